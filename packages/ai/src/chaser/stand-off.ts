import { toTicks, wheelOf, type Car } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { gap, measureGap } from './guess';
import type { Chaser } from './state';

/** How long a stand-off lasts before one that may gets out, and before one that may not fires from its seat. */
const GET_OUT_TICKS = toTicks(6);
const OPEN_FIRE_TICKS = toTicks(1.5);
/** m/s below which a car stands. */
export const STANDS = 1;

/** One that may get out waits on the target's car, and one that may not, on its own. */
export function noteStandOff(self: Chaser, npc: Npc, car: Car): void {
  const { senses, tick, world } = npc;
  const vx = self.getsOut ? senses.vx : car.body.vx;
  const vz = self.getsOut ? senses.vz : car.body.vz;
  const rammed = self.getsOut && self.tactic === 'ram' ? world.cars.get(senses.car) : undefined;
  // A car that is only being rammed along is as good as parked.
  const isShoved = !!rammed && !rammed.body.hosted && wheelOf(world, rammed).throttle === 0;
  const isStill = isShoved || vx * vx + vz * vz < STANDS * STANDS;
  if (!isStill || (self.getsOut && !(senses.car !== 0 && isNear(self, npc)))) self.stirTick = tick;
}

export function isStandOff(self: Chaser, { tick }: Npc): boolean {
  return self.mode === 'chase' && tick - self.stirTick > (self.getsOut ? GET_OUT_TICKS : OPEN_FIRE_TICKS);
}

export function isNear(self: Chaser, npc: Npc): boolean {
  measureGap(npc);
  return gap.metres < self.approachDistance + self.exitDistance;
}
