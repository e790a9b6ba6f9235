import {
  manifestOf,
  momentOf,
  type Room,
  type RoomEvent,
  type RoomObserver,
  type RoomView,
  type Snapshot,
} from '@foi/ai';
import { bytesOf, concat, FileWriter } from '@foi/hash';
import { check, FoiError, whole } from '@foi/sim';
import * as v from 'valibot';
import { CHUNK_TICKS, KEYFRAME_TICKS, RECORDING_VERSION } from './format';
import { Packing, type Frame, type Keyframe } from './packing';
import { frameOf, TRACK_TICKS, trackedIn, type TrackFrame } from './tracks';
import { Flat, Flattener } from './values';

export interface RecordOptions {
  /**
   * Is given the file piece by piece, as ticks are confirmed. With it, the recorder keeps no bytes. If it throws,
   * the recording stops and the match goes on: see `error`.
   */
  write?(bytes: Uint8Array): void;
  /** A tick confirms itself once it is this many ticks old. With `Infinity`, only `confirm` does. Default 300. */
  rollbackTicks?: number;
}

const optionsSchema = v.strictObject({
  write: v.optional(v.function()),
  rollbackTicks: v.optional(
    v.union([whole(0, 1e9), v.literal(Infinity)], 'must be a whole number, or Infinity'),
    300,
  ),
});

/** Where in the recording a snapshot was taken: after the tick that left `hash`, and these commands of the next. */
interface Mark {
  tick: number;
  hash: string;
  commands: Flat;
}

const NOTHING = new Flat();

/** A host may take a snapshot every tick, so this copies nothing. */
function checksumOf({ words, length }: Snapshot): number {
  let sum = length;
  for (let i = 0; i < length; i++) sum = Math.imul(sum ^ (sum >>> 15) ^ words[i], 0x2c1b3c6d);
  return sum >> 1;
}

/** Writes down all that happens in a room, until `finish`. */
export class Recorder {
  /** Ticks before this one are confirmed, and can no longer be rolled back. */
  confirmedTick: number;
  /** Why it stopped early, as when `write` threw. `finish` throws it. */
  error: FoiError | undefined;
  private readonly firstTick: number;
  private writer = new FileWriter();
  private readonly parts: Uint8Array[] = [];
  private readonly write: (bytes: Uint8Array) => void;
  private readonly rollbackTicks: number;
  /** With the checksum that the snapshot had, since its memory may be used again elsewhere. */
  private readonly marks = new WeakMap<Snapshot, Mark & { checksum: number }>();
  private readonly stopObserving: () => void;
  private isFinished = false;
  /** The ticks that are not yet written, the first of which is `writtenTick`, and the hash before them. */
  private frames: Frame[] = [];
  private writtenTick: number;
  private writtenHash: string;
  /** The first chunk of those, while it is part packed. */
  private packing: Packing | undefined;
  private commands = NOTHING;
  private readonly commandShapes = new Flattener([], true);
  private readonly eventShapes = new Flattener(['tick', 'key'], false);
  private view: RoomView | undefined;
  private lastTrack: TrackFrame | undefined;

  constructor(
    private readonly room: Room,
    options: RecordOptions,
  ) {
    const { write, rollbackTicks } = check(optionsSchema, options, 'record options');
    this.write = write ?? ((bytes) => this.parts.push(bytes));
    this.rollbackTicks = rollbackTicks;
    this.firstTick = this.confirmedTick = this.writtenTick = room.tick;
    this.writtenHash = room.hash();
    const { writer } = this;
    const { data, navigation } = room.map;
    this.write(
      concat([
        writer.start('recording', RECORDING_VERSION),
        writer.chunk('ROOM', manifestOf(room.scene)),
        writer.chunk('MAPD', { data, walkerRadius: navigation.walkerRadius }),
        writer.chunk('KEYF', ...this.keyframe()),
      ]),
    );
    this.stopObserving = room.observe(this.observer());
  }

  /** Says that no tick before this one will be rolled back. Default: all that have run. */
  confirm(tick = this.room.tick): void {
    this.mustBeRunning();
    check(whole(0, this.room.tick), tick, 'the tick to confirm');
    this.attempt(() => this.advance(tick));
  }

  /**
   * Ends the recording, and returns its bytes unless `write` has had them. It holds every tick that has run, or
   * with `rollbackTicks: Infinity`, those confirmed.
   */
  finish(): Uint8Array {
    this.mustBeRunning();
    this.isFinished = true;
    this.stopObserving();
    this.attempt(() => this.writeEnd());
    if (this.error) throw this.error;
    return concat(this.parts.splice(0));
  }

  /** The file that `finish` would make now, less what `write` has had. The recording goes on. */
  soFar(): Uint8Array {
    this.mustBeRunning();
    if (this.error) throw this.error;
    return concat([...this.parts, ...this.ending()]);
  }

  private mustBeRunning(): void {
    if (this.isFinished)
      throw new FoiError('bad-argument', 'this recording is finished; call record for another');
  }

  /** A failure must not come out of the room's step, and nothing may be written after a piece that was lost. */
  private attempt(work: () => void): void {
    if (this.error) return;
    try {
      work();
    } catch (cause) {
      this.stopObserving();
      this.frames = [];
      const message = `the recording stopped at tick ${this.writtenTick}: ${String(cause)}`;
      this.error = new FoiError('blocked', `${message}; mend that, and call record for another`);
      this.error.cause = cause;
    }
  }

  private observer(): RoomObserver {
    let target: Mark;
    return {
      applied: (command) => {
        if (this.commands === NOTHING) this.commands = new Flat();
        this.commandShapes.add(command, this.commands);
      },
      stepped: (events) => this.attempt(() => this.addFrame(events)),
      tookSnapshot: (snapshot) => {
        const { tick } = this.room;
        this.marks.set(snapshot, {
          tick,
          hash: this.hashAt(tick) as string,
          commands: this.commands.copy(),
          checksum: checksumOf(snapshot),
        });
      },
      willRestore: (snapshot) => this.mustReach((target = this.markOf(snapshot))),
      restored: () => this.rollBack(target),
    };
  }

  private addFrame(events: readonly RoomEvent[]): void {
    const { room, commands } = this;
    const { tick } = room;
    const track =
      tick % TRACK_TICKS === 0
        ? (this.lastTrack = frameOf(trackedIn((this.view = room.view(undefined, this.view))), this.lastTrack))
        : undefined;
    const keyframe = (tick - this.firstTick) % KEYFRAME_TICKS === 0 ? this.keyframe() : undefined;
    const flat = events.length > 0 ? new Flat() : NOTHING;
    for (let i = 0; i < events.length; i++) this.eventShapes.add(events[i], flat);
    this.frames.push({
      commands,
      hash: room.hash(),
      events: flat,
      track,
      keyframe,
    });
    this.commands = NOTHING;
    this.advance(tick - this.rollbackTicks, 1);
  }

  private keyframe(): Keyframe {
    const snapshot = this.room.state.snapshot();
    return [JSON.parse(JSON.stringify(momentOf(this.room.scene, snapshot))), bytesOf(snapshot)];
  }

  private hashAt(tick: number): string | undefined {
    return tick === this.writtenTick ? this.writtenHash : this.frames[tick - this.writtenTick - 1]?.hash;
  }

  private markOf(snapshot: Snapshot): Mark {
    const known = this.marks.get(snapshot);
    if (known?.checksum === checksumOf(snapshot)) return known;
    // One that was taken elsewhere fits in only between two ticks.
    const { state } = this.room;
    const now = state.snapshot();
    state.restore(snapshot);
    const mark = { tick: state.clock.tick, hash: state.store.hash(), commands: NOTHING };
    state.restore(now);
    return mark;
  }

  private mustReach({ tick, hash }: Mark): void {
    const cure = 'finish the recording first';
    if (tick < this.confirmedTick && tick >= this.firstTick) {
      const cause = `the recording has confirmed every tick before ${this.confirmedTick}`;
      throw new FoiError(
        'mismatch',
        `cannot restore tick ${tick}: ${cause}; raise rollbackTicks, or ${cure}`,
      );
    }
    if (this.hashAt(tick) !== hash)
      throw new FoiError(
        'mismatch',
        `cannot restore tick ${tick}: that state is not in the match being recorded; ${cure}`,
      );
  }

  private rollBack({ tick, commands }: Mark): void {
    this.frames.length = tick - this.writtenTick;
    this.commands = commands.sizes.length > 0 ? commands.copy() : NOTHING;
  }

  /** Writes the chunks that are confirmed. A step does one stage of that, since the whole would hold it up. */
  private advance(tick: number, stages = Infinity): void {
    if (tick > this.confirmedTick) this.confirmedTick = tick;
    for (; stages > 0 && this.confirmedTick - this.writtenTick >= CHUNK_TICKS; stages--) {
      this.packing ??= new Packing(this.writer, this.writtenTick, this.frames.slice(0, CHUNK_TICKS));
      const bytes = this.packing.advance();
      if (!bytes) continue;
      this.writer = this.packing.writer;
      this.packing = undefined;
      const frames = this.frames.splice(0, CHUNK_TICKS);
      this.write(bytes);
      this.writtenTick += CHUNK_TICKS;
      this.writtenHash = frames[CHUNK_TICKS - 1].hash;
    }
  }

  private writeEnd(): void {
    if (this.rollbackTicks !== Infinity) this.advance(this.room.tick);
    for (const piece of this.ending()) this.write(piece);
  }

  /** The pieces that would end the file now. It changes nothing. */
  private ending(): Uint8Array[] {
    const { room, writtenTick } = this;
    const tick = this.rollbackTicks === Infinity ? this.confirmedTick : room.tick;
    let writer = this.writer.copy();
    const pieces: Uint8Array[] = [];
    const frames = this.frames.slice(0, tick - writtenTick);
    for (let i = 0; i < frames.length; i += CHUNK_TICKS) {
      const packing = new Packing(writer, writtenTick + i, frames.slice(i, i + CHUNK_TICKS));
      pieces.push(packing.finish());
      ({ writer } = packing);
    }
    // The state at the end lets a mismatch in the last ticks name its fields too. A command since, or a step
    // that threw half way, has left the room in another.
    const isAtEnd = this.commands === NOTHING && room.hash() === this.hashAt(tick);
    if (isAtEnd && (tick - this.firstTick) % KEYFRAME_TICKS > 0)
      pieces.push(writer.chunk('KEYF', ...this.keyframe()));
    return [...pieces, writer.chunk('DONE', { tick })];
  }
}

/** Starts recording a room from where it is now. */
export function record(room: Room, options: RecordOptions = {}): Recorder {
  if (typeof room?.observe !== 'function')
    throw new FoiError('bad-argument', 'record needs what createRoom returned');
  return new Recorder(room, options);
}
