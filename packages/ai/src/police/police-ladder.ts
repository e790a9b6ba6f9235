import { within, whole } from '@foi/sim';
import * as v from 'valibot';

export const MAX_STARS = 6;

/** What one wanted level takes, and what it brings. */
export interface Rung {
  /** The crime score that earns it. */
  score: number;
  /** How many of each kind of unit it asks for. */
  units: Record<string, number>;
  /** m/s that its cars go at the most. */
  speed: number;
  /** From 0 to 1: how hard its cars corner and brake, and how close to walls they cut. */
  pathPerformance: number;
  /** Whether its cars may make contact with a car that flees. */
  ram: boolean;
  /** Whether its cruisers work as a team: they cut a car off, block it and box it in. Default false. */
  cutOffs?: boolean;
  /** Whether crews surround a building, and leave the entry to SWAT. */
  perimeter: boolean;
  /** Whether a cruiser may spin a car that flees, where that is safe. Default false. */
  pit?: boolean;
  /** Whether a helicopter watches from above. Default false. */
  helicopter?: boolean;
  /** Whether a lost suspect is looked for wherever they could have got to. Default false. */
  search?: boolean;
  /** How long a suspect must stay unidentified to get away. */
  evadeSeconds: number;
}

// prettier-ignore
export const LADDER: readonly Rung[] = [
  { score: 10,  speed: 25, pathPerformance: 0.1,  ram: false, cutOffs: false, perimeter: false, evadeSeconds: 20, units: { cruiser: 1 } },
  { score: 40,  speed: 28, pathPerformance: 0.2,  ram: false, cutOffs: false, perimeter: false, evadeSeconds: 25, search: true, units: { cruiser: 2 } },
  { score: 100, speed: 29, pathPerformance: 0.3,  ram: false, cutOffs: true,  perimeter: false, evadeSeconds: 30, pit: true, search: true, units: { cruiser: 3, k9: 1 } },
  { score: 200, speed: 30, pathPerformance: 0.45, ram: true,  cutOffs: true,  perimeter: false, evadeSeconds: 35, pit: true, search: true, units: { cruiser: 4, k9: 1, roadblock: 4 } },
  { score: 350, speed: 38, pathPerformance: 0.9,  ram: true,  cutOffs: true,  perimeter: false, evadeSeconds: 45, pit: true, search: true, helicopter: true, units: { cruiser: 5, k9: 1, negotiator: 1, roadblock: 4 } },
  { score: 600, speed: 42, pathPerformance: 1,    ram: true,  cutOffs: true,  perimeter: true,  evadeSeconds: 180, pit: true, search: true, helicopter: true, units: { cruiser: 5, swat: 1, negotiator: 1, roadblock: 4 } },
];

const rungSchema = v.strictObject({
  score: whole(1, 1e6),
  units: v.record(v.string(), whole(0, 100)),
  speed: within(1, 120),
  pathPerformance: within(0, 1),
  ram: v.boolean(),
  cutOffs: v.optional(v.boolean()),
  perimeter: v.boolean(),
  pit: v.optional(v.boolean(), false),
  helicopter: v.optional(v.boolean(), false),
  search: v.optional(v.boolean(), false),
  evadeSeconds: within(0, 86_400),
});

export const ladderSchema = v.optional(
  v.pipe(
    v.array(rungSchema),
    v.length(MAX_STARS, `must have ${MAX_STARS} rungs`),
    v.check(
      (rungs) => rungs.every((rung, i) => i === 0 || rung.score > rungs[i - 1].score),
      'must have rising scores',
    ),
  ),
  () => [...LADDER],
);

export function starsFor(ladder: readonly Rung[], score: number): number {
  let stars = 0;
  while (stars < ladder.length && score >= ladder[stars].score) stars++;
  return stars;
}

/** How hard a pursuit car drives. */
export interface PursuitProfile extends Pick<Rung, 'speed' | 'pathPerformance' | 'ram'> {
  stars: number;
}

/** The profile for a crime score. A score below the first rung gets that rung's driving, with no stars. */
export function pursuitAggression(
  score: number,
  ladder: readonly Rung[] = LADDER,
  into: PursuitProfile = { stars: 0, speed: 0.5, pathPerformance: 0.5, ram: false },
): PursuitProfile {
  into.stars = starsFor(ladder, score);
  const rung = ladder[Math.max(into.stars - 1, 0)];
  into.speed = rung.speed;
  into.pathPerformance = rung.pathPerformance;
  into.ram = rung.ram;
  return into;
}
