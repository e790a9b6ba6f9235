import type { Vec3 } from '../math/plane';
import { begin, claim, placeOf, type Noise } from './things';
import type { WorldState } from './world-state';

/** How long a noise can be heard for: long enough for every brain to have had its turn to think. */
export const NOISE_TICKS = 20;

/** Makes a noise that can be heard within `range` metres. It replaces the same maker's last of its kind. */
export function makeNoise(world: WorldState, kind: Noise['kind'], at: Vec3, by: number, range: number): void {
  if (range <= 0) return;
  const { noises, clock } = world;
  const { tick } = clock;
  // Rows are reused where they lie, since a gunfight would otherwise add and remove one in every tick.
  let row: Noise | undefined;
  for (let i = 0; i < noises.rows.length; i++) {
    const noise = noises.rows[i];
    if (by !== 0 && noise.by === by && noise.kind === kind && noise.untilTick > tick) row = noise;
    else if (noise.untilTick <= tick) row ??= noise;
  }
  row = row ? begin(row, at, by, tick, NOISE_TICKS) : claim(noises, at, by, tick, NOISE_TICKS);
  row.kind = kind;
  row.range = range;
  clock.quietTick = row.untilTick;
  // A siren is in the view for as long as it sounds.
  if (kind !== 'siren') world.report('noise', { kind, by, at: placeOf(at), range });
}
