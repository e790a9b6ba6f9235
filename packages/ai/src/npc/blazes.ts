import { CarTable, type Car, type WorldState } from '@foi/sim';
import type { Npc } from './npc';

/** Metres beyond the danger within which one goes no nearer. */
const MARGIN = 2.5;

const CAR = CarTable.places;

/** Lists the cars that are on fire. */
export function findBlazes({ cars }: WorldState, blazes: Car[]): void {
  if (blazes.length > 0) blazes.length = 0;
  const { u8 } = cars.memory;
  for (let slot = 0, { used } = cars; slot < used; slot++) {
    const car = u8[8 * cars.startOf(slot) + CAR.burnt] !== 0 ? cars.inSlot(slot) : undefined;
    if (car && car.body.burningUntil > 0) blazes.push(car);
  }
}

/** Overrules an NPC's legs near a burning car, which will blow up. */
export function keepFromBlazes(npc: Npc, blazes: readonly Car[]): void {
  const { body } = npc;
  const { blastRadius, reach } = npc.world.tuning.fire;
  for (let i = 0; i < blazes.length && !body.car && body.stance === 'standing'; i++) {
    const blaze = blazes[i].body;
    const dx = blaze.x - body.x;
    const dz = blaze.z - body.z;
    const spare = Math.sqrt(dx * dx + dz * dz) - blaze.reach - (blazes[i].exploded ? reach : blastRadius - 1);
    if (spare > MARGIN || Math.abs(blaze.y - body.y) > 2) continue;
    if (spare < 0) return npc.runFrom(blaze);
    if (!blazes[i].exploded && dx * body.vx + dz * body.vz >= 0) npc.stop();
  }
}
