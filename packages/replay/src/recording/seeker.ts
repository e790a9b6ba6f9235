import { manifestOf, type Room, type Snapshot } from '@foi/ai';
import { snapshotOf } from '@foi/hash';
import { check, FoiError, whole } from '@foi/sim';
import { hashesAlike } from './compare';
import { asRecording, type Recording, type ReplayOptions } from './recording';
import { whyForeign } from './verify';

export interface SeekOptions extends ReplayOptions {
  /** The most memory that its snapshots along the match may take. Default 128 MiB. */
  cacheBytes?: number;
}

/** Between cached snapshots. It doubles whenever they outgrow their memory. */
const SPACING_TICKS = 30;
/** So many ticks before the one sought are each kept, for stepping back. */
const RECENT_TICKS = 64;

/** Moves one room to and fro in a recording. Every tick that it runs is checked against the recorded hash. */
export class Seeker {
  /** To read, and not to change. After a throw, its state is of no use until the next seek. */
  readonly room: Room;
  /** Up to here, `prepare` has run and checked every tick. */
  preparedTick: number;
  private prepared: Snapshot;
  private readonly cacheBytes: number;
  private readonly cache = new Map<number, Snapshot>();
  private usedBytes = 0;
  private spacing = SPACING_TICKS;
  private readonly recent: { tick: number; snapshot: Snapshot }[] = [];
  private readonly keyframes: number[];
  private isSound = true;

  constructor(
    readonly recording: Recording,
    { cacheBytes = 128 * 1024 * 1024, ...options }: SeekOptions,
  ) {
    this.cacheBytes = check(whole(0, 1e12), cacheBytes, 'cacheBytes');
    this.room = recording.roomAt(recording.firstTick, options);
    const manifest = manifestOf(this.room.scene);
    if (!hashesAlike(recording, { manifest })) {
      const cause = whyForeign(recording.manifest.release, manifest.release);
      throw new FoiError('mismatch', `the rules differ: ${cause}; record it again`);
    }
    this.keyframes = recording.keyframeTicks;
    this.preparedTick = recording.firstTick;
    this.prepared = this.room.snapshot();
  }

  /**
   * Puts the room at a tick, before that tick's commands. It runs `maxSteps` ticks at the most, and returns
   * whether it got there; another call goes on from where it stopped.
   */
  seek(tick: number, maxSteps = Infinity): boolean {
    const { room, recording, recent } = this;
    check(whole(recording.firstTick, recording.lastTick), tick, 'the tick');
    if (maxSteps !== Infinity) check(whole(0, 1e9), maxSteps, 'maxSteps');
    this.startBefore(tick);
    for (let steps = 0; room.tick < tick && steps < maxSteps; steps++) {
      const slot = room.tick % RECENT_TICKS;
      if (tick - room.tick <= RECENT_TICKS)
        recent[slot] = { tick: room.tick, snapshot: room.snapshot(recent[slot]?.snapshot) };
      this.step();
    }
    return room.tick === tick;
  }

  /** Runs a little more of the match to cache it, and puts the room back. Returns whether there is more to do. */
  prepare(): boolean {
    const { room, recording, isSound } = this;
    const end = Math.min(this.preparedTick + SPACING_TICKS, recording.lastTick);
    const now = isSound ? room.snapshot() : this.prepared;
    room.restore(this.prepared);
    try {
      while (room.tick < end) this.step();
      this.prepared = room.snapshot();
      this.preparedTick = end;
    } finally {
      this.restore(now);
    }
    return end < recording.lastTick;
  }

  /** Restores the latest known state that is not after a tick, unless the room is in it. */
  private startBefore(tick: number): void {
    const { room, recording, cache } = this;
    const keyframe = this.keyframes.findLast((each) => each <= tick) as number;
    const here = this.isSound && room.tick <= tick ? room.tick : -1;
    for (let at = tick; at > here; at--) {
      const recent = this.recent[at % RECENT_TICKS];
      const known = recent?.tick === at ? recent.snapshot : cache.get(at);
      if (known) return this.restore(known);
      if (at > keyframe) continue;
      const { tables, events } = recording.stateAt(keyframe);
      this.isSound = false;
      room.restore({ ...snapshotOf(room.state.store, tables), events });
      if (keyframe > recording.firstTick) this.mustMatch(keyframe);
      this.isSound = true;
      return this.remember();
    }
  }

  private restore(snapshot: Snapshot): void {
    this.room.restore(snapshot);
    this.isSound = true;
  }

  private step(): void {
    const { room, recording } = this;
    const { tick } = room;
    this.isSound = false;
    recording.stepOn(room);
    this.mustMatch(tick + 1);
    this.isSound = true;
    this.remember();
  }

  private mustMatch(tick: number): void {
    const { room, recording } = this;
    if (room.hash() === recording.hashAt(tick)) return;
    const [theirs, ours] = [recording.manifest.release, manifestOf(room.scene).release];
    const cause = theirs === ours ? 'the rules or the brains have changed' : whyForeign(theirs, ours);
    throw new FoiError('mismatch', `the replay parts from the recording at tick ${tick}: ${cause}`);
  }

  private remember(): void {
    const { room, cache } = this;
    const isDue = (tick: number): boolean => (tick - this.recording.firstTick) % this.spacing === 0;
    if (!isDue(room.tick) || cache.has(room.tick)) return;
    const snapshot = room.snapshot();
    cache.set(room.tick, snapshot);
    this.usedBytes += snapshot.words.byteLength;
    while (this.usedBytes > this.cacheBytes) {
      if (cache.size > 1) this.spacing *= 2;
      for (const [tick, { words }] of cache) {
        if (isDue(tick) && cache.size > 1) continue;
        cache.delete(tick);
        this.usedBytes -= words.byteLength;
      }
    }
  }
}

/** Throws a `mismatch` if the recording needs other brains, or if its hashes cannot be compared with this release's. */
export function createSeeker(source: Uint8Array | Recording, options: SeekOptions = {}): Seeker {
  return new Seeker(asRecording(source), options);
}
