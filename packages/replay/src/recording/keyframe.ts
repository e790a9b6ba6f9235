import { momentOf, type Room, type Snapshot } from '@foi/ai';
import { FILE_LIMITS, refuseFile, type Chunk, type FileWriter } from '@foi/hash';
import { readAll, type ByteReader, type ByteWriter } from './bytes';

// A state is its number of 32-bit words, and then runs of rows: for each, its words and the words in a row.
// Sixteen words at a time, two bits say what each is, and those that are `SHORT` or `LONG` follow.
const ZERO = 0;
const AS_ROW_BEFORE = 1;
const SHORT = 2;
const LONG = 3;
const GROUP = 16;

/** A room's state at one tick. Its memory is used again by the next `take`. */
export class Keyframe {
  private snapshot: Snapshot | undefined;
  private moment: unknown;
  /** They end where the snapshot does. What is before the tables' rows is one long row. */
  private runs: [words: number, stride: number][] = [];

  take({ state, scene }: Room): this {
    const snapshot = (this.snapshot = state.snapshot(this.snapshot));
    this.moment = JSON.parse(JSON.stringify(momentOf(scene, snapshot)));
    this.runs = [];
    let left = snapshot.length;
    for (const { rows, definition } of state.store.tables) {
      const stride = definition.stride / 4;
      if (rows.length * stride > 0) this.runs.push([rows.length * stride, stride]);
      left -= rows.length * stride;
    }
    this.runs.unshift([left, left]);
    return this;
  }

  chunk(writer: FileWriter, scratch: ByteWriter): Uint8Array {
    const { words, length } = this.snapshot as Snapshot;
    scratch.length = 0;
    scratch.reserve(5 + 5 * length + 14 * this.runs.length);
    scratch.putWhole(length);
    let start = 0;
    for (const [count, stride] of this.runs) {
      scratch.putWhole(count);
      scratch.putWhole(stride);
      packRun(words, start, (start += count), stride, scratch);
    }
    return writer.chunk('KEYF', this.moment, scratch.written);
  }
}

function packRun(words: Int32Array, start: number, end: number, stride: number, out: ByteWriter): void {
  for (let i = start; i < end;) {
    const head = out.length;
    out.length += 4;
    let codes = 0;
    for (let shift = 0, last = Math.min(i + GROUP, end); i < last; i++, shift += 2) {
      const word = words[i];
      if (word === 0) continue;
      if (i - stride >= start && word === words[i - stride]) {
        codes |= AS_ROW_BEFORE << shift;
      } else if (word >>> 21 === 0) {
        codes |= SHORT << shift;
        out.putWhole(word);
      } else {
        codes |= LONG << shift;
        out.putWord(word);
      }
    }
    out.view.setInt32(head, codes, true);
  }
}

/** A KEYF chunk, as a save holds one. */
export function readKeyframe(chunk: Chunk): { json: unknown; bytes: Uint8Array } {
  const { json, bytes } = chunk.read();
  const words = readAll(bytes, unpackWords) ?? refuseFile('recording', 'a keyframe does not add up');
  return { json, bytes: new Uint8Array(words.buffer) };
}

function unpackWords(reader: ByteReader): Int32Array {
  const length = reader.takeWhole();
  if (length > 4 * reader.left || 4 * length > FILE_LIMITS.chunkBytes) throw new RangeError('too many words');
  const words = new Int32Array(length);
  for (let start = 0; start < length;) {
    const [count, stride] = [reader.takeWhole(), reader.takeWhole()];
    if (start + count > length) throw new RangeError('too long a run');
    for (let i = 0, codes = 0; i < count; i++, codes >>>= 2) {
      if (i % GROUP === 0) codes = reader.takeWord();
      const code = codes & 3;
      if (code === ZERO) continue;
      if (code === AS_ROW_BEFORE) words[start + i] = words[start + i - stride];
      else words[start + i] = code === SHORT ? reader.takeWhole() : reader.takeWord();
    }
    start += count;
  }
  return words;
}
