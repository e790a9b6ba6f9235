import type { Car } from '@foi/sim';
import { STRETCH_SECONDS, STRETCHES, type Forecast } from '../driving/forecast';
import { STANDING_SPEED } from '../driving/obstacles';
import type { Motorists } from './motorist';

/**
 * What another driver reads from a car's lane and indicators: it goes on along its way at the speed that it has.
 * Returns false for a car that is not keeping to a lane.
 */
export function foresee({ table, network: { ways } }: Motorists, car: Car, forecast: Forecast): boolean {
  const self = table.get(car.id);
  if (!self || self.mode === 'rejoining' || self.mode === 'pulledOver') return false;
  const { x, z, vx, vz, dirX, dirZ } = car.body;
  const pace = vx * dirX + vz * dirZ;
  let way = ways[self.way];
  let point = self.point;
  if (pace < STANDING_SPEED || way.turnAt > 0) return false;
  const left = (x - way.x[point]) * way.dirZ[point] - (z - way.z[point]) * way.dirX[point];
  let along = (x - way.x[point]) * way.dirX[point] + (z - way.z[point]) * way.dirZ[point];
  for (let i = 0; i <= STRETCHES; i++, along += pace * STRETCH_SECONDS) {
    for (; along > way.step; along -= way.step, point++) {
      if (point < way.last) continue;
      if (way.id !== self.way && !way.from) break;
      way = way.from ? way.next[0] : ways[self.next];
      point = 0;
    }
    const wayX = (forecast.dirX[i] = way.dirX[point]);
    const wayZ = (forecast.dirZ[i] = way.dirZ[point]);
    forecast.x[i] = way.x[point] + wayX * along + wayZ * left;
    forecast.z[i] = way.z[point] + wayZ * along - wayX * left;
  }
  return true;
}
