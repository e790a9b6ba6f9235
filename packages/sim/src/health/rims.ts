import { TICK_SECONDS } from '../math/time';
import type { WorldState } from '../state/world-state';
import { setCarHealth } from './hurt';

const WEAR_TICKS = 30;

/** A car that is driven on its rims grinds to a halt. That alone never wrecks it or sets it alight. */
export function wearRims(world: WorldState): void {
  if (world.clock.tick % WEAR_TICKS !== 0) return;
  const { rows } = world.cars;
  for (let i = 0; i < rows.length; i++) {
    const { flats, body } = rows[i];
    if (flats === 0 || body.hosted || body.airborne) continue;
    const { rimWear, stallHealth } = world.tuning.carDamage;
    const rims = (flats & 1) + ((flats >> 1) & 1) + ((flats >> 2) & 1) + (flats >> 3);
    const metres = Math.sqrt(body.vx * body.vx + body.vz * body.vz) * WEAR_TICKS * TICK_SECONDS;
    const health = Math.max(body.health - (rims * rimWear * metres) / 100, stallHealth);
    if (health < body.health) setCarHealth(world, rows[i], health, 0, 'crash');
  }
}
