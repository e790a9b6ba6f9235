import { WORDS, type Beat, type Hunt } from './spread';

/** A bit for each guess that another beat will look at. Fill it with `findTaken`. */
export const taken = new Int32Array(WORDS);

export function findTaken({ beats: { rows } }: Hunt, own: Beat): void {
  taken.fill(0);
  for (let i = 0; i < rows.length; i++) {
    const { claims } = rows[i];
    if (rows[i] === own || rows[i].spread !== own.spread) continue;
    for (let word = 0; word < claims.length; word++) taken[word] |= claims.get(word);
  }
}

/** Gives a beat the bits from `bits[at]` on. */
export function claim({ claims }: Beat, bits: Int32Array, at: number): void {
  claims.clear();
  for (let word = 0; word < WORDS; word++) claims.push(bits[at + word]);
}

export function setBit(bits: Int32Array, set: number, index: number): void {
  bits[WORDS * set + (index >> 5)] |= 1 << (index & 31);
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function setDuty({ tick }: Hunt, beat: Beat, duty: Beat['duty']): void {
  if (beat.duty === duty) return;
  beat.duty = duty;
  beat.sinceTick = tick;
}
