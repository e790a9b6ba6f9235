import { placeOf, type Vec3 } from '@foi/sim';
import { DRIVING, Guess, HIDING, type Beat } from '../police-search/spread';
import type { Scene } from '../room/scene';

/** Where a lost suspect could be, and who is to look where. */
export interface SpreadView {
  suspect: number;
  /** Each is as likely as any other. `by` is the beat that will look at it, or 0. */
  guesses: { at: Vec3; doing: 'driving' | 'walking' | 'hiding'; by: number }[];
  /** One for each car or officer on foot, which is at `from`. */
  beats: { id: number; duty: Exclude<Beat['duty'], 'none'>; from: Vec3; at: Vec3 }[];
}

export function viewSpreads({ spreads, beats }: Scene): SpreadView[] {
  return spreads.rows.map((spread) => {
    const own = beats.rows.filter((beat) => beat.spread === spread.id);
    return {
      suspect: spread.id,
      guesses: Array.from({ length: spread.roads.length }, (_, i) => {
        const guess = new Guess().load(spread, i);
        const by = own.find(({ claims }) => claims.length > 0 && claims.get(i >> 5) & (1 << (i & 31)));
        const doing = guess.mode === DRIVING ? 'driving' : guess.mode === HIDING ? 'hiding' : 'walking';
        return { at: placeOf(guess), doing, by: by?.id ?? 0 };
      }),
      beats: own.flatMap(({ id, duty, member, x, y, z }) =>
        duty === 'none' ? [] : [{ id, duty, from: placeOf(member.body), at: placeOf({ x, y, z }) }],
      ),
    };
  });
}
