import { ChaserBrain, PROFILES } from '@foi/ai';
import { WEAPONS } from '@foi/sim';
import fc from 'fast-check';

/** Seeded and quick. `FOI_RUNS=2000` searches afresh, and for longer. */
export const runs = (numRuns, seed) =>
  process.env.FOI_RUNS ? { numRuns: Number(process.env.FOI_RUNS) } : { numRuns, seed };

/** In tenths, since fast-check's own fractions crowd round zero. */
export const between = (min, max) =>
  fc.noBias(fc.integer({ min: 10 * min, max: 10 * max })).map((tenths) => tenths / 10);

export const point = (half) => fc.record({ x: between(-half, half), z: between(-half, half) });

const stock = fc.constantFrom(...Object.keys(PROFILES));
const seconds = (max) => fc.oneof(fc.constant(0), between(0, max), between(0, max));

export const profile = fc.oneof(
  stock,
  fc.record(
    {
      like: stock,
      faction: fc.constantFrom('guards', 'gang'),
      weapon: fc.constantFrom(...WEAPONS),
      doors: fc.constantFrom('open', 'none', 'force'),
      tactic: fc.constantFrom('follow', 'ram', 'box-in'),
      sightRange: between(0, 100),
      fieldOfView: between(0, 6.2),
      hearing: between(0, 3),
      pace: between(0.1, 12),
      approachDistance: between(0.6, 25),
      flankOffset: between(0, 10),
      fireRange: between(0, 80),
      aimError: between(0, 1),
      searchRadius: between(0, 30),
      exitDistance: between(0, 60),
      daring: between(0, 1),
      memorySeconds: seconds(6),
      reactionSeconds: seconds(4),
      leadSeconds: seconds(10),
      pauseSeconds: seconds(2),
      searchSeconds: seconds(4),
      respawnSeconds: seconds(3),
      fleeSeconds: seconds(4),
      tracks: fc.boolean(),
      returnsHome: fc.boolean(),
      respawns: fc.boolean(),
      getsOut: fc.boolean(),
      dismounts: fc.boolean(),
      takesCars: fc.boolean(),
    },
    { requiredKeys: [] },
  ),
);

export const nameOf = ({ from, to }) => `${from} > ${to}`;

export const DECLARED = Object.entries(ChaserBrain.transitions).flatMap(([from, next]) =>
  next.map((to) => nameOf({ from, to })),
);

/** Each field of the room's state that is not a finite number, or is the id of a row that has gone. */
export function brokenFields({ state: { store } }) {
  const broken = [];
  for (const { definition, rows } of store.tables) {
    for (const [key, { kind, table, capacity }] of Object.entries(definition.fields)) {
      if (kind === 'enum' || kind === 'flag') continue;
      const referred = store.tables.find((other) => other.definition.name === table);
      for (const row of rows)
        for (const value of capacity ? row[key].toJSON() : [row[key]])
          if (!Number.isFinite(value) || (referred && value !== 0 && !referred.get(value)))
            broken.push(`${definition.name} ${row.id}: ${key} is ${value}`);
    }
  }
  return broken;
}
