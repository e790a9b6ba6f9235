import type { AnyBrain, Room, RoomEvent, RoomView } from '@foi/ai';
import { blendViews } from '@foi/colyseus/client';
import {
  createSeeker,
  type Comparison,
  type ExpectationResult,
  type Recording,
  type Seeker,
} from '@foi/replay';
import { clamp, TICK_SECONDS, TICKS_PER_SECOND, type CompiledMap } from '@foi/sim';
import { signal } from '@preact/signals';
import type { Frame, Source, Timeline } from '../session/source';
import type { Edits } from './edits';
import type { Scene } from './scene';
import { Tracks, withEvents } from './track-view';

/** A recording that is ready to show. */
export interface Take {
  title: string;
  bytes: Uint8Array;
  recording: Recording;
  map: CompiledMap;
  events: readonly RoomEvent[];
  /** What it is a run of, and with which changes. */
  scene: Scene;
  edits?: Edits;
  results: readonly ExpectationResult[];
  notes: readonly string[];
}

/** A second recording, laid over the one shown. */
export interface Ghost {
  title: string;
  recording: Recording;
  tracks: Tracks;
  comparison: Comparison;
}

/** A seek that is not done by then shows the tracks, and goes on over the next frames. */
const SEEK_MS = 50;
const STEPS_AT_ONCE = 10;

/** Plays a recording: by replaying it while that gives the recorded hashes, and otherwise from its tracks. */
export class ReplaySource implements Source, Timeline {
  readonly title: string;
  readonly map: CompiledMap;
  readonly player: number;
  readonly timeline: Timeline = this;
  readonly firstTick: number;
  readonly lastTick: number;
  /** Why it is shown from its tracks, if it is. */
  readonly whyTracks = signal<string | undefined>(undefined);
  readonly ghost = signal<Ghost | undefined>(undefined);
  private readonly tracks: Tracks;
  private seeker: Seeker | undefined;
  /** In ticks, with a fraction while it plays. */
  private position: number;
  /** The events before this tick have been given out. */
  private toldTick: number;
  private isThere = true;
  private hasJumped = true;
  private views: { before?: RoomView; after?: RoomView } = {};

  constructor(
    readonly take: Take,
    brains: readonly AnyBrain[],
  ) {
    const { title, map, recording } = take;
    this.title = title;
    this.map = map;
    this.position = this.toldTick = this.firstTick = recording.firstTick;
    this.lastTick = recording.lastTick;
    this.tracks = new Tracks(recording);
    this.player = this.tracks.firstPlayer();
    this.replay(() => (this.seeker = createSeeker(recording, { brains, map })));
  }

  get tick(): number {
    return Math.ceil(this.position);
  }

  /** Only ever in the state that was recorded at `tick`. */
  get room(): Room | undefined {
    return this.isThere ? this.seeker?.room : undefined;
  }

  /** From 0 to 1: how much has been replayed, checked and cached. */
  get prepared(): number {
    const { firstTick, lastTick, seeker } = this;
    return seeker && lastTick > firstTick ? (seeker.preparedTick - firstTick) / (lastTick - firstTick) : 1;
  }

  events(from = this.firstTick, to = this.lastTick): readonly RoomEvent[] {
    return this.take.events.slice(this.placeOf(from), this.placeOf(to));
  }

  seek(tick: number): void {
    const target = clamp(Math.round(tick), this.firstTick, this.lastTick);
    // A step forward follows on, so its shots and radio lines are shown.
    if (target !== this.tick + 1) [this.hasJumped, this.toldTick] = [true, target];
    this.position = target;
    this.catchUp();
  }

  /** Caches a little more. Returns whether there is more to do. */
  prepare(): boolean {
    return this.replay(() => this.seeker?.prepare()) ?? false;
  }

  advance(ms: number): Frame {
    if (!this.isThere) this.catchUp();
    else if (ms > 0) this.play(ms);
    else this.position = this.tick;
    const { tick, position, hasJumped } = this;
    const events = this.events(this.toldTick, tick);
    [this.hasJumped, this.toldTick] = [false, tick];
    return { view: this.view(), events, seconds: position * TICK_SECONDS, hasJumped };
  }

  private play(ms: number): void {
    this.position = Math.min(this.position + (ms * TICKS_PER_SECOND) / 1000, this.lastTick);
    const { tick, seeker, views } = this;
    if (!seeker || seeker.room.tick === tick) return;
    this.replay(() => {
      seeker.seek(tick - 1);
      const before = views.after?.tick === tick - 1 ? views.after : seeker.room.view();
      seeker.seek(tick);
      this.views = { before };
    });
  }

  private catchUp(): void {
    const end = performance.now() + SEEK_MS;
    do this.isThere = this.replay(() => this.seeker?.seek(this.tick, STEPS_AT_ONCE)) ?? true;
    while (!this.isThere && performance.now() < end);
    this.views = {};
  }

  private view(): RoomView {
    const { room, views, position, tick, map } = this;
    if (!room) return withEvents(this.tracks.viewAt(position), this.take.events, map.geometry.gates.length);
    views.after ??= room.view();
    const { before, after } = views;
    return before && position < tick ? blendViews(before, after, 1 - (tick - position)) : after;
  }

  /** Once the replay has failed anywhere, none of it is shown again. */
  private replay<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.seeker = undefined;
      this.whyTracks.value = (error as Error).message;
      return undefined;
    }
  }

  /** Of the first event that is not before a tick. */
  private placeOf(tick: number): number {
    const { events } = this.take;
    let [low, high] = [0, events.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (events[middle].tick < tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
