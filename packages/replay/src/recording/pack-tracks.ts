import { MAX_ROWS } from '@foi/hash';
import { whole } from '@foi/sim';
import * as v from 'valibot';
import { readAll, unzigzag, zigzag, type ByteReader, type ByteWriter } from './bytes';
import { lookFrom, valuesOf, type Look, type Sighting, type Word } from './looks';
import { MOST_SMALL_BYTES, NibbleReader, NibbleWriter } from './nibbles';
import { ID, LOOK, MOVING, STRIDE, type TrackFrame, type Tracks } from './tracks';
import { Places } from './values';

// Each number of a row is stored as the miss from a guess. A mask says which of the eight misses are not 0, and
// those follow. After all the rows come the looks.

/** What goes with the bytes: the number of rows in each frame, and what the looks are made of. */
export interface PackedTracks {
  counts: number[];
  words: Word[];
  lookBytes: number;
}

/** Every body, with room to spare for the helicopters; and tens of thousands of looks. */
const MOST_ROWS = MAX_ROWS + 1024;
const MOST_LOOK_BYTES = 1 << 18;

export const tracksSchema: v.GenericSchema<unknown, PackedTracks> = v.object({
  counts: v.pipe(v.array(whole(0, MOST_ROWS)), v.maxLength(100)),
  words: v.array(v.union([v.string(), v.number(), v.boolean()])),
  lookBytes: whole(0, MOST_LOOK_BYTES),
});

/** Holds, for each place in a frame, the number that is expected there next. */
class Guesses {
  readonly next: Int32Array;
  private readonly last: Int32Array;

  constructor(counts: readonly number[]) {
    this.last = new Int32Array(STRIDE * Math.max(...counts, 0));
    this.next = new Int32Array(this.last.length);
  }

  /** What moves is taken to go on as it did, unless that was a jump. The rest is taken to stay. */
  learn(at: number, value: number): void {
    const { last, next } = this;
    if (at % STRIDE >= MOVING) return void (next[at] = value);
    const change = (value - last[at]) | 0;
    next[at] = change > -1000 && change < 1000 ? value + change : value;
    last[at] = value;
  }
}

const misses = new Int32Array(STRIDE);

/** Writes the row that starts at `from` in `numbers`, and at `at` in its frame. */
function packRow(
  numbers: Int32Array,
  from: number,
  at: number,
  look: number,
  guesses: Guesses,
  nibbles: NibbleWriter,
): void {
  const { next } = guesses;
  let mask = 0;
  let count = 0;
  for (let column = 0; column < STRIDE; column++) {
    const value = column === LOOK ? look : numbers[from + column];
    const miss = (value - next[at + column]) | 0;
    guesses.learn(at + column, value);
    const isMiss = (miss | (0 - miss)) >>> 31;
    misses[count] = zigzag(miss);
    mask |= isMiss << column;
    count += isMiss;
  }
  nibbles.putSmall(mask);
  for (let i = 0; i < count; i++) nibbles.putSmall(misses[i]);
}

/** Writes the first so many frames. */
export function packTracks(tracks: Tracks, frames: number, out: ByteWriter): PackedTracks {
  const { numbers, starts, wardrobe } = tracks;
  const counts = starts.slice(0, frames).map((start, i) => (starts[i + 1] - start) / STRIDE);
  const guesses = new Guesses(counts);
  const nibbles = new NibbleWriter(out);
  // The wardrobe may hold looks that were rolled back, so they are numbered anew in the order met.
  const places = new Int32Array(wardrobe.looks.length).fill(-1);
  const looks: Sighting[] = [];
  for (let frame = 0; frame < frames; frame++) {
    const start = starts[frame];
    const length = starts[frame + 1] - start;
    out.reserve(MOST_SMALL_BYTES * (length + counts[frame]));
    for (let at = 0; at < length; at += STRIDE) {
      const known = numbers[start + at + LOOK];
      const isFree = numbers[start + at + ID] === 0;
      if (!isFree && places[known] < 0) places[known] = looks.push(wardrobe.looks[known]) - 1;
      packRow(numbers, start + at, at, isFree ? 0 : places[known], guesses, nibbles);
    }
  }
  nibbles.finish();
  const rows = out.length;
  return { counts, words: packLooks(looks, out), lookBytes: out.length - rows };
}

/** For each, how many values it has, and their places among the words that it returns. */
function packLooks(looks: readonly Sighting[], out: ByteWriter): Word[] {
  const words = new Places<Word>();
  for (const look of looks) {
    const values = valuesOf(look);
    out.reserve(5 * (1 + values.length));
    out.putWhole(values.length);
    for (const value of values) out.putWhole(words.placeOf(value));
  }
  return words.all;
}

function unpackLooks(words: readonly Word[], reader: ByteReader): Look[] {
  const looks: Look[] = [];
  while (reader.left > 0) {
    const values: Word[] = [];
    for (let left = reader.takeWhole(); left > 0; left--) {
      const place = reader.takeWhole();
      if (place >= words.length) throw new RangeError('no such word');
      values.push(words[place]);
    }
    const look = lookFrom(values);
    if ([look.kind, look.role, look.mode].some((name) => typeof name !== 'string'))
      throw new RangeError('no such look');
    looks.push(look);
  }
  return looks;
}

/** Undefined if the bytes do not fit the counts and the looks. */
export function unpackTracks(packed: PackedTracks, bytes: Uint8Array): TrackFrame[] | undefined {
  const rows = bytes.length - packed.lookBytes;
  const looks = readAll(bytes.subarray(rows), (reader) => unpackLooks(packed.words, reader));
  if (rows < 0 || !looks) return undefined;
  const guesses = new Guesses(packed.counts);
  return readAll(bytes.subarray(0, rows), (reader) => {
    const nibbles = new NibbleReader(reader);
    return packed.counts.map((count) => {
      const numbers = new Int32Array(STRIDE * count);
      for (let row = 0; row < numbers.length; row += STRIDE) {
        const mask = nibbles.takeSmall();
        for (let column = 0, at = row; column < STRIDE; column++, at++) {
          numbers[at] = guesses.next[at] + (mask & (1 << column) ? unzigzag(nibbles.takeSmall()) : 0);
          guesses.learn(at, numbers[at]);
        }
        if (numbers[row + ID] !== 0 && !looks[numbers[row + LOOK]]) throw new RangeError('no such look');
      }
      return { numbers, looks };
    });
  });
}
