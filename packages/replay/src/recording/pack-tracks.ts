import { MAX_ROWS } from '@foi/hash';
import { whole } from '@foi/sim';
import * as v from 'valibot';
import { MOVING, NUMBERS, type Look, type TrackFrame } from './tracks';

// An actor's numbers, and last its look's, are each stored as the miss from a guess. A byte says which of the eight
// misses are not 0, and those follow: as a byte, or as `WIDE` and 32 bits, or as `WIDEST` and a double.
const STRIDE = NUMBERS + 1;
const WIDE = -127;
const WIDEST = -128;

/** Frames as a chunk holds them: the looks, the number of actors in each frame, and the bytes of the rest. */
export interface PackedTracks {
  looks: Look[];
  counts: number[];
}

export const tracksSchema = v.object({
  looks: v.array(v.looseObject({ kind: v.string(), role: v.string(), mode: v.string() })),
  counts: v.pipe(v.array(whole(0, MAX_ROWS)), v.maxLength(1000)),
}) as v.GenericSchema as v.GenericSchema<unknown, PackedTracks>;

/** Guesses by the place in the frame, which keeps its actor unless somebody comes or goes. */
class Guesses {
  readonly next: Float64Array;
  private readonly last: Float64Array;

  constructor(counts: readonly number[]) {
    this.last = new Float64Array(STRIDE * Math.max(...counts, 0));
    this.next = new Float64Array(this.last.length);
  }

  /** What moves is taken to go on as it did, unless that was a jump. */
  learn(at: number, value: number): void {
    const change = value - this.last[at];
    this.next[at] = at % STRIDE < MOVING && Math.abs(change) < 1000 ? value + change : value;
    this.last[at] = value;
  }
}

/** Numbers looks in the order met, by content, since which are one object depends on what was rolled back. */
class Wardrobe {
  readonly looks: Look[] = [];
  private readonly numbers = new Map<Look | string, number>();

  numberOf(look: Look): number {
    const known = this.numbers.get(look);
    if (known !== undefined) return known;
    const text = Object.values(look).join('\n');
    const number = this.numbers.get(text) ?? this.looks.push(look) - 1;
    this.numbers.set(text, number).set(look, number);
    return number;
  }
}

export function packTracks(frames: readonly TrackFrame[]): [PackedTracks, Uint8Array] {
  const counts = frames.map((frame) => frame.looks.length);
  const wardrobe = new Wardrobe();
  const guesses = new Guesses(counts);
  const view = new DataView(
    new ArrayBuffer((1 + 9 * STRIDE) * counts.reduce((sum, count) => sum + count, 0)),
  );
  let end = 0;
  let before: readonly Look[] = [];
  for (const { numbers, looks } of frames) {
    for (let i = 0, at = 0; i < looks.length; i++) {
      const isAsBefore = i < before.length && before[i] === looks[i];
      const look = isAsBefore ? guesses.next[at + NUMBERS] : wardrobe.numberOf(looks[i]);
      const start = end++;
      let mask = 0;
      for (let j = 0; j < STRIDE; j++, at++) {
        const value = j < NUMBERS ? numbers[NUMBERS * i + j] : look;
        const miss = value - guesses.next[at];
        guesses.learn(at, value);
        if (miss === 0) continue;
        mask |= 1 << j;
        const isByte = miss > WIDE && miss < 128;
        view.setInt8(end++, isByte ? miss : (miss | 0) === miss ? WIDE : WIDEST);
        if (isByte) continue;
        if ((miss | 0) === miss) view.setInt32((end += 4) - 4, miss, true);
        else view.setFloat64((end += 8) - 8, miss, true);
      }
      view.setUint8(start, mask);
    }
    before = looks;
  }
  return [{ looks: wardrobe.looks, counts }, new Uint8Array(view.buffer, 0, end)];
}

/** Undefined if the bytes do not fit the counts and the looks. */
export function unpackTracks({ looks, counts }: PackedTracks, bytes: Uint8Array): TrackFrame[] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const guesses = new Guesses(counts);
  let next = 0;
  // Past the end it is NaN, which no check below passes.
  const readMiss = (): number => {
    const miss = next < bytes.length ? view.getInt8(next++) : NaN;
    if (miss === WIDE) return (next += 4) > bytes.length ? NaN : view.getInt32(next - 4, true);
    if (miss === WIDEST) return (next += 8) > bytes.length ? NaN : view.getFloat64(next - 8, true);
    return miss;
  };
  const frames: TrackFrame[] = [];
  for (const count of counts) {
    if (next + count > bytes.length) return undefined;
    const frame: TrackFrame = { numbers: new Float64Array(NUMBERS * count), looks: [] };
    for (let i = 0, at = 0; i < count; i++) {
      const mask = bytes[next++];
      for (let j = 0; j < STRIDE; j++, at++) {
        const value = guesses.next[at] + (mask & (1 << j) ? readMiss() : 0);
        guesses.learn(at, value);
        if (!Number.isInteger(value) || (j === NUMBERS && !looks[value])) return undefined;
        if (j < NUMBERS) frame.numbers[NUMBERS * i + j] = value;
        else frame.looks.push(looks[value]);
      }
    }
    frames.push(frame);
  }
  return next === bytes.length ? frames : undefined;
}
