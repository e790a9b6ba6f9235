import type { Room } from '@foi/ai';
import type { FileWriter } from '@foi/hash';
import type { ByteWriter } from './bytes';
import { CHUNK_TICKS, putHashes, type PackedValues } from './format';
import { Keyframe } from './keyframe';
import { packTracks } from './pack-tracks';
import { framesIn, TRACK_TICKS, Tracks } from './tracks';
import { Tape, type Pending } from './values';

/** The ticks of one chunk, from the first of them until they are written. Then its memory serves another. */
export class Reel {
  from = 0;
  /** After each tick. */
  readonly hashes: string[] = [];
  readonly commands = new Tape();
  readonly events = new Tape();
  private readonly tracks = new Tracks();
  private readonly keyframe = new Keyframe();

  get isFull(): boolean {
    return this.hashes.length === CHUNK_TICKS;
  }

  startAt(from: number): this {
    this.from = from;
    this.rewind(from);
    return this;
  }

  /** Ends a tick whose commands and events are on their tapes, with the state that it left. */
  endTick(room: Room): void {
    this.commands.endTick();
    this.events.endTick();
    this.hashes.push(room.hash());
    if (room.tick % TRACK_TICKS === 0) this.tracks.add(room);
    if (this.isFull) this.keyframe.take(room);
  }

  /** Goes back to when the room was at a tick, and had had those commands. */
  rewind(tick: number, commands?: Pending): void {
    const count = tick - this.from;
    this.hashes.length = count;
    this.commands.rewind(count, commands);
    this.events.rewind(count);
    this.tracks.rewind(framesIn(this.from, count));
  }

  /** A TICK chunk of the first so many ticks, and after a whole one its KEYF. */
  chunks(count: number, writer: FileWriter, scratch: ByteWriter): Uint8Array[] {
    const { from } = this;
    const pack = (tape: Tape): PackedValues<unknown> => {
      const start = scratch.length;
      return { shapes: tape.pack(count, scratch), bytes: scratch.length - start };
    };
    scratch.length = 0;
    putHashes(this.hashes.slice(0, count), scratch);
    const [commands, events] = [pack(this.commands), pack(this.events)];
    const tracks = packTracks(this.tracks, framesIn(from, count), scratch);
    const ticks = writer.chunk('TICK', { from, count, commands, events, tracks }, scratch.written);
    return count === CHUNK_TICKS ? [ticks, this.keyframe.chunk(writer, scratch)] : [ticks];
  }
}
