import type { Vec3 } from '../math/plane';
import type { NoiseEvent } from './events';
import { NEVER } from './tables';
import { begin, NoiseTable, placeOf, type Noise } from './things';
import type { WorldState } from './world-state';

/** How long a noise can be heard for: long enough for every brain to have had its turn to think. */
export const NOISE_TICKS = 20;

const NOISE = NoiseTable.places;

/** Makes a noise that can be heard within `range` metres. It replaces the same maker's last of its kind. */
export function makeNoise(world: WorldState, kind: Noise['kind'], at: Vec3, by: number, range: number): void {
  if (range <= 0) return;
  const { clock } = world;
  const { tick } = clock;
  const row = begin(rowFor(world, kind, by), at, by, tick, NOISE_TICKS);
  row.kind = kind;
  row.range = range;
  clock.quietTick = row.untilTick;
  // A siren is in the view for as long as it sounds.
  if (kind !== 'siren') world.emit<NoiseEvent>({ tick, type: 'noise', kind, by, at: placeOf(at), range });
}

/** Rows are reused where they lie, since a gunfight would otherwise add and remove one in every tick. */
function rowFor({ noises, clock: { tick } }: WorldState, kind: Noise['kind'], by: number): Noise {
  const { i32 } = noises.memory;
  const { rows } = noises;
  let oldest = -1;
  let oldestEnd = NEVER;
  // No noise is ever removed, so its slot is its place among the rows.
  for (let slot = 0; slot < rows.length; slot++) {
    const at = 2 * noises.startOf(slot);
    const end = i32[at + NOISE.untilTick];
    const isOwn = i32[at + NOISE.by] === by && by !== 0 && end > tick;
    if (isOwn && rows[slot].kind === kind) return rows[slot];
    if (end >= oldestEnd) continue;
    oldest = slot;
    oldestEnd = end;
  }
  return oldestEnd <= tick || noises.free === 0 ? rows[oldest] : noises.add();
}
