import type { Body } from '@foi/sim';
import { isTouching } from '../driving/together';
import { hasStopped, type CrimeRecord } from '../police/record';
import type { Entity } from './cruiser';

// A car that is spun or blocked is off again in a moment, before anybody could park round it.

/** m/s below which a suspect's car is held up. */
const HELD_UP = 1.5;
/** Metres within which a cruiser closes on one, and the cosine of the most that it may be off the nose. */
const PRESS_METRES = 12;
const FACING = 0.7;

/** Whether a cruiser that may make contact should keep at the suspect's car, and not go for a side of it. */
export function shouldPress(car: Body, record: CrimeRecord, tick: number): boolean {
  if (record.car === 0 || hasStopped(record, tick)) return false;
  if (!isHeldUp(record)) return true;
  const dx = record.x - car.x;
  const dz = record.z - car.z;
  const metres = Math.sqrt(dx * dx + dz * dz);
  return metres < PRESS_METRES && dx * car.dirX + dz * car.dirZ > FACING * metres;
}

export function isHeldUp({ vx, vz }: CrimeRecord): boolean {
  return vx * vx + vz * vz < HELD_UP * HELD_UP;
}

/** Whether it is up against a suspect's car that is held up, where it does most good with its brake on. */
export function isPinning({ self, driver, record, scene: { cars } }: Entity): boolean {
  if (driver.quarry === 0 || !record || !isHeldUp(record)) return false;
  // One that has braked stays so while the suspect inches off, or it would stutter after them.
  const slack = self.mode === 'stop' ? 2 : 1;
  for (let i = 0; i < cars.length; i++)
    if (cars[i].id === driver.quarry) return isTouching(driver.car, cars[i], slack);
  return false;
}
