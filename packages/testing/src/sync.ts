import type { Command, Difference, Room, RoomEvent, Snapshot } from '@foi/ai';
import { check, whole } from '@foi/sim';
import * as v from 'valibot';
import { mustBeRoom, observe, type BareCalls, type Observer } from './observe';
import { describeChanges, isSame, outcomeOf, type Outcome } from './outcome';

export interface SyncOptions {
  /** How far it rolls back. Default: one more than the longest `thinkTicks` of the room's brains, from 9 to 61. */
  ticks?: number;
  /** It rolls back only once in so many ticks, and further, to cover them. Default 1. */
  every?: number;
}

const CURE =
  'Something outside the declared state decides this. Keep all that changes in `state`, and draw from npc.random().';

/** A tick, or a command, came out differently the second time. */
export class Desync extends Error {
  override readonly name = 'Desync';

  constructor(
    readonly tick: number,
    /** From the first run to the second. Empty if only the events differ. */
    readonly differences: readonly Difference[],
    what: string,
    first?: readonly string[],
    replayed?: readonly string[],
  ) {
    super(
      `${what} came out differently after a rollback:${describeChanges(differences, first, replayed)}\n${CURE}`,
    );
  }
}

interface Frame extends Outcome {
  tick: number;
  /** None if nothing came between the last tick and this, so that a replay can run straight on. */
  before: Snapshot | undefined;
  after: Snapshot;
}

const optionsSchema = v.strictObject({
  ticks: v.optional(whole(1, 3600)),
  every: v.optional(whole(1, 3600), 1),
});

/**
 * From now on, each step rolls the room back and replays it, and each command is applied twice. Any difference
 * throws a `Desync`. Returns a function that ends the watch.
 */
export function watchSync(room: Room, options: SyncOptions = {}): () => void {
  mustBeRoom(room, 'watchSync');
  // A note that one thought leaves for the next shows only if the rollback spans both.
  const thinkTicks = Math.max(8, ...room.scene.brains.map((brain) => brain.thinkTicks));
  const { ticks = Math.min(thinkTicks, 60) + 1, every } = check(optionsSchema, options, 'watchSync options');
  return observe(room, new SyncTest(room, ticks + every - 1, every));
}

class SyncTest implements Observer {
  private frames: Frame[] = [];
  /** Snapshots that are done with, whose memory is used again. */
  private readonly spare: Snapshot[] = [];
  /** Of the state before this step or command, unless the step follows on. */
  private before: Snapshot | undefined;

  constructor(
    private readonly room: Room,
    private readonly depth: number,
    private readonly every: number,
  ) {}

  beforeCommand(): void {
    this.before = this.room.snapshot();
  }

  afterCommand(command: Command, _: number, bare: BareCalls): void {
    const { room } = this;
    const [first, hash] = [room.snapshot(), room.hash()];
    room.restore(this.before ?? first);
    bare.apply(command);
    if (room.hash() !== hash)
      throw new Desync(room.tick, room.diff(first), `${command.type} in tick ${room.tick}`);
  }

  beforeStep(): void {
    const { room } = this;
    // The host may have rolled back too.
    if (this.frames.at(-1)?.tick !== room.tick - 1) this.frames = [];
    const followsOn = room.state.events.length === 0 && room.hash() === this.frames.at(-1)?.hash;
    this.before = followsOn ? undefined : room.snapshot();
  }

  afterStep(events: readonly RoomEvent[], bare: BareCalls): void {
    const { room, frames, before, spare } = this;
    frames.push({
      tick: room.tick - 1,
      before,
      after: room.snapshot(spare.pop()),
      ...outcomeOf(room, events),
    });
    if (frames.length > this.depth) this.dropOldest();
    if (room.tick % this.every !== 0) return;
    for (const frame of frames) {
      if (frame.before) room.restore(frame.before);
      this.compare(frame, outcomeOf(room, bare.step()));
    }
  }

  private dropOldest(): void {
    const [oldest, next] = this.frames;
    this.frames.shift();
    if (oldest.before) this.spare.push(oldest.before);
    if (!next.before) next.before = oldest.after;
  }

  private compare(frame: Frame, replayed: Outcome): void {
    if (isSame(frame, replayed)) return;
    const { tick, after, events } = frame;
    throw new Desync(tick, this.room.diff(after), `tick ${tick}`, events, replayed.events);
  }
}
