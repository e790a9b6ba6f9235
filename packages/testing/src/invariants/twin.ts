import type { Room } from '@foi/ai';
import { mustBeRoom } from '../observe';
import { describeChanges, isSame, outcomeOf, type Outcome } from '../outcome';
import type { Invariant } from './invariant';

/**
 * Another room, restored from this one after each command, has the same future. It must have the same map, tuning,
 * limits and brains. Reuse it for many runs, and whatever it keeps outside its tables is left over from other matches.
 */
export function sameFutureIn(twin: Room): Invariant<Outcome> {
  mustBeRoom(twin, 'sameFutureIn');
  return {
    name: 'sameFutureIn',
    before(room, last) {
      if (!last || room.state.events.length > 0 || room.hash() !== twin.hash()) twin.restore(room.snapshot());
      return outcomeOf(twin, twin.step());
    },
    check(room, events, theirs) {
      // With no step, as in checkInvariants, there is nothing to compare.
      if (room.tick !== twin.tick) return undefined;
      const ours = outcomeOf(room, events);
      if (isSame(ours, theirs)) return undefined;
      return `the restored room differs:${describeChanges(twin.diff(room.snapshot()), ours.events, theirs.events)}`;
    },
  };
}
