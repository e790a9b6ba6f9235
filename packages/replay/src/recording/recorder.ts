import { manifestOf, type Room, type RoomEvent, type RoomObserver, type Snapshot } from '@foi/ai';
import { concat, FileWriter } from '@foi/hash';
import { check, FoiError, whole } from '@foi/sim';
import * as v from 'valibot';
import { ByteWriter } from './bytes';
import { CHUNK_TICKS, RECORDING_VERSION } from './format';
import { Keyframe } from './keyframe';
import { Reel } from './reel';
import { Flattener, type Pending } from './values';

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
  commands?: Pending;
}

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
  private readonly writer = new FileWriter();
  private readonly scratch = new ByteWriter();
  private readonly parts: Uint8Array[] = [];
  private readonly write: (bytes: Uint8Array) => void;
  private readonly rollbackTicks: number;
  /** With the checksum that the snapshot had, since its memory may be used again elsewhere. */
  private readonly marks = new WeakMap<Snapshot, Mark & { checksum: number }>();
  private readonly stopObserving: () => void;
  private isFinished = false;
  private isAtWork = false;
  /** The ticks that are not yet written, the first of which is `writtenTick`, and the hash before them. */
  private readonly reels: Reel[];
  private writtenTick: number;
  private writtenHash: string;
  /** The last of those, which is never full; and one that has been written. */
  private reel: Reel;
  private spare: Reel | undefined;
  private readonly commandShapes = new Flattener(false);
  private readonly eventShapes = new Flattener(true);

  constructor(
    private readonly room: Room,
    options: RecordOptions,
  ) {
    const { write, rollbackTicks } = check(optionsSchema, options, 'record options');
    this.write = write ?? ((bytes) => this.parts.push(bytes));
    this.rollbackTicks = rollbackTicks;
    this.firstTick = this.confirmedTick = this.writtenTick = room.tick;
    this.writtenHash = room.hash();
    this.reel = new Reel().startAt(room.tick);
    this.reels = [this.reel];
    const { data, navigation } = room.map;
    const { writer } = this;
    const opening = [
      writer.start('recording', RECORDING_VERSION),
      writer.chunk('ROOM', manifestOf(room.scene)),
      writer.chunk('MAPD', { data, walkerRadius: navigation.walkerRadius }),
    ];
    // To compress the rest would cost more than all else that recording does.
    writer.compresses = false;
    this.write(concat([...opening, new Keyframe().take(room).chunk(writer, this.scratch)]));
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
    if (this.isAtWork)
      throw new FoiError('bad-argument', 'write cannot call its own recorder; do that between steps');
  }

  /** A failure must not come out of the room's step, and nothing may be written after a piece that was lost. */
  private attempt(work: () => void): void {
    if (this.error) return;
    this.isAtWork = true;
    try {
      work();
    } catch (cause) {
      this.stopObserving();
      const message = `the recording stopped at tick ${this.writtenTick}: ${String(cause)}`;
      this.error = new FoiError('blocked', `${message}; mend that, and call record for another`);
      this.error.cause = cause;
    }
    this.isAtWork = false;
  }

  private observer(): RoomObserver {
    let target: Mark;
    return {
      applied: (command) => this.commandShapes.add(command, this.reel.commands),
      stepped: (events) => this.attempt(() => this.addTick(events)),
      tookSnapshot: (snapshot) => {
        const { tick } = this.room;
        const hash = this.hashAt(tick);
        // An earlier observer took it, before the recorder was told of the step.
        if (hash === undefined) return;
        this.marks.set(snapshot, {
          tick,
          hash,
          commands: this.reel.commands.pending(),
          checksum: checksumOf(snapshot),
        });
      },
      willRestore: (snapshot) => this.mustReach((target = this.markOf(snapshot))),
      restored: () => this.rollBack(target),
    };
  }

  private addTick(events: readonly RoomEvent[]): void {
    const { room, reel } = this;
    for (let i = 0; i < events.length; i++) this.eventShapes.add(events[i], reel.events);
    reel.endTick(room);
    if (reel.isFull) {
      this.reels.push((this.reel = (this.spare ?? new Reel()).startAt(room.tick)));
      this.spare = undefined;
    }
    this.advance(room.tick - this.rollbackTicks);
  }

  private hashAt(tick: number): string | undefined {
    const place = tick - this.writtenTick - 1;
    if (place < 0) return tick === this.writtenTick ? this.writtenHash : undefined;
    return this.reels[Math.floor(place / CHUNK_TICKS)]?.hashes[place % CHUNK_TICKS];
  }

  private markOf(snapshot: Snapshot): Mark {
    const known = this.marks.get(snapshot);
    if (known?.checksum === checksumOf(snapshot)) return known;
    // One that was taken elsewhere fits in only between two ticks.
    const { state } = this.room;
    const now = state.snapshot();
    state.restore(snapshot);
    const mark = { tick: state.clock.tick, hash: state.store.hash() };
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
    const { reels } = this;
    while (this.reel.from > tick) {
      this.spare = reels.pop();
      this.reel = reels[reels.length - 1];
    }
    this.reel.rewind(tick, commands);
  }

  /** Writes the chunks that are confirmed. */
  private advance(tick: number): void {
    if (tick > this.confirmedTick) this.confirmedTick = tick;
    while (this.confirmedTick - this.writtenTick >= CHUNK_TICKS) {
      const [reel] = this.reels;
      this.write(concat(reel.chunks(CHUNK_TICKS, this.writer, this.scratch)));
      this.spare = this.reels.shift();
      this.writtenTick += CHUNK_TICKS;
      this.writtenHash = reel.hashes[CHUNK_TICKS - 1];
    }
  }

  private writeEnd(): void {
    if (this.rollbackTicks !== Infinity) this.advance(this.room.tick);
    for (const piece of this.ending()) this.write(piece);
  }

  /** The pieces that would end the file now. It changes nothing. */
  private ending(): Uint8Array[] {
    const { room, scratch } = this;
    const tick = this.rollbackTicks === Infinity ? this.confirmedTick : room.tick;
    const writer = this.writer.copy();
    const pieces = this.reels
      .filter(({ from }) => from < tick)
      .map((reel) => concat(reel.chunks(Math.min(tick - reel.from, CHUNK_TICKS), writer, scratch)));
    // The state at the end lets a mismatch in the last ticks name its fields too. A command since, or a step
    // that threw half way, has left the room in another.
    const isAtEnd = !this.reel.commands.hasPending && room.hash() === this.hashAt(tick);
    if (isAtEnd && (tick - this.firstTick) % CHUNK_TICKS > 0)
      pieces.push(new Keyframe().take(room).chunk(writer, scratch));
    return [...pieces, writer.chunk('DONE', { tick })];
  }
}

/** Starts recording a room from where it is now. */
export function record(room: Room, options: RecordOptions = {}): Recorder {
  if (typeof room?.observe !== 'function')
    throw new FoiError('bad-argument', 'record needs what createRoom returned');
  return new Recorder(room, options);
}
