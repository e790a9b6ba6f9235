import { NEVER, type Car } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { gap, measureGap } from './guess';
import { isNear, isStandOff, STANDS } from './stand-off';
import type { Chaser, Chasers } from './state';
import { isAwaited } from './take-car';
import { isBoundForKerb } from './steer-vehicle';

/** Leaves the car if there is cause to. Returns whether it is doing so. */
export function considerGettingOut(self: Chaser, npc: Npc, chasers: Chasers, car: Car): boolean {
  const isWreck = car.body.stance === 'dead';
  self.leaving ||=
    car.burnt ||
    (self.getsOut && (isWreck || car.stalledUntil === NEVER)) ||
    (npc.driver ? self.getsOut && hasCause(self, npc) : isDriverOut(self, npc, chasers, car));
  if (!self.leaving) return false;

  // Waiting for a crawl is for a car that is safe to wait in.
  if (isWreck || car.burnt || npc.exitMode === 'step') npc.getOut();
  else npc.letGo();
  npc.stop();
  npc.holdFire();
  return true;
}

function hasCause(self: Chaser, npc: Npc): boolean {
  const { senses, driver } = npc;
  const { mode } = self;
  if (self.recalled || senses.target === 0 || (mode !== 'chase' && mode !== 'search')) return false;
  measureGap(npc);
  const isParked = driver?.status === 'short' || driver?.status === 'stuck';
  const isAtKerb = driver?.status === 'arrived' && isBoundForKerb(self);
  if (senses.car === 0) return isParked || isAtKerb || gap.metres < self.exitDistance;
  const hasStopped = senses.vx * senses.vx + senses.vz * senses.vz < STANDS * STANDS;
  if (hasStopped && self.tactic !== 'box-in' && isStandOff(self, npc)) return true;
  if (!self.dismounts || !senses.isFresh || npc.exitMode !== 'step') return false;
  const hasPulledUp = self.side === 'none' ? isParked || driver?.settled : self.boxing;
  return hasStopped && !!hasPulledUp && isNear(self, npc);
}

function isDriverOut(self: Chaser, npc: Npc, chasers: Chasers, car: Car): boolean {
  const driver = npc.world.bodies.get(car.seats.get(0));
  if (driver) return driver.stance === 'dead' ? self.getsOut : !!chasers.get(driver.id)?.leaving;
  return !isAwaited(chasers, car.id, 0);
}
