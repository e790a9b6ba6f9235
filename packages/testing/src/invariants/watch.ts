import type { Room } from '@foi/ai';
import { check } from '@foi/sim';
import * as v from 'valibot';
import { mustBeRoom, observe } from '../observe';
import { flightRule } from './air';
import { nobodyInAWall, noSeatHeldTwice } from './bodies';
import { noShotAtACivilian, witnessRule } from './civilians';
import { noDanglingId, noNaN } from './fields';
import { Breach, type Invariant } from './invariant';
import { boundedModeChanges, onlyDeclaredTransitions } from './modes';
import { pitRule } from './pit';
import { teamRule } from './team';
import { forceRule, policeCap, spawnRule } from './police';
import { roadblockRule, spikeRule } from './roadblocks';
import { junctionRule, populationRule } from './population';
import { searchRule } from './search';
import { noBlindShot, noShotAtOneWhoSurrenders, noShotAtTheFallen, noShotThroughAColleague } from './shots';

/** Causes come before their effects, since the first to break is the one reported. */
export const INVARIANTS: readonly Invariant[] = Object.freeze([
  noNaN,
  noDanglingId,
  noSeatHeldTwice,
  nobodyInAWall,
  onlyDeclaredTransitions,
  boundedModeChanges,
  policeCap,
  spawnRule,
  spikeRule,
  roadblockRule,
  searchRule,
  flightRule,
  populationRule,
  junctionRule,
  pitRule,
  teamRule,
  forceRule,
  noShotThroughAColleague,
  noShotAtOneWhoSurrenders,
  noShotAtTheFallen,
  noBlindShot,
  noShotAtACivilian,
  witnessRule,
]);

const listSchema = v.array(
  v.object({ name: v.string(), check: v.function() }, 'must be an invariant, with a name and a check'),
  'must be a list of invariants',
);

function mustHold({ name }: Invariant, tick: number, fault: string | undefined): void {
  if (fault) throw new Breach(name, tick, fault);
}

/** From now on, a step that breaks an invariant throws a `Breach`. Returns a function that ends the watch. */
export function watchInvariants(room: Room, invariants: readonly Invariant[] = INVARIANTS): () => void {
  mustBeRoom(room, 'watchInvariants');
  check(listSchema, invariants, 'watchInvariants: invariants');
  let notes: unknown[] = [];
  let tick = -1;
  return observe(room, {
    beforeStep() {
      const last = room.tick === tick + 1 ? notes : [];
      tick = room.tick;
      notes = invariants.map((invariant, i) => invariant.before?.(room, last[i]));
    },
    afterStep(events) {
      invariants.forEach((invariant, i) =>
        mustHold(invariant, tick, invariant.check(room, events, notes[i])),
      );
    },
    afterCommand(command, id) {
      invariants.forEach((invariant, i) =>
        mustHold(invariant, room.tick, invariant.checkCommand?.(room, command, id, notes[i])),
      );
    },
  });
}

/** Checks the room as it stands, once. Rules about what happens in a step have nothing to judge. */
export function checkInvariants(room: Room, invariants: readonly Invariant[] = INVARIANTS): void {
  mustBeRoom(room, 'checkInvariants');
  check(listSchema, invariants, 'checkInvariants: invariants');
  for (const invariant of invariants)
    mustHold(invariant, room.tick, invariant.check(room, [], invariant.before?.(room, undefined)));
}
