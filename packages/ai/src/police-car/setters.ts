import { applyAngle, applySpeed } from '../driving/pedals';
import { turnAround } from '../driving/steer';
import type { Entity } from './cruiser';

/** Metres between middles within which another police car is close. */
const CLOSE_METRES = 14;
/** m/s by which one may outrun another that is right beside it, and the m/s more for each metre between them. */
const PASSING_SPEED = 3;
const PASSING_SPEED_A_METRE = 1.2;

/** Facing away from the target, reverses to swing the nose round. */
export function reverseIfBack({ self, driver, scene }: Entity): void {
  if (self.mode !== 'stuck') turnAround(driver, scene);
}

/** Passes other police cars slowly, so that one mistake does not become a pile-up. */
export function slowDownForCops({ self: { body }, driver, scene }: Entity): void {
  const { cars } = scene;
  for (let i = 0; i < cars.length; i++) {
    const other = cars[i].body;
    const dx = other.x - body.x;
    const dz = other.z - body.z;
    const squared = dx * dx + dz * dz;
    if (squared > CLOSE_METRES * CLOSE_METRES || dx * body.dirX + dz * body.dirZ <= 0) continue;
    if (!scene.isPolice(other.id)) continue;
    const theirs = Math.max(other.vx * body.dirX + other.vz * body.dirZ, 0);
    driver.speed = Math.min(
      driver.speed,
      theirs + PASSING_SPEED + PASSING_SPEED_A_METRE * Math.sqrt(squared),
    );
  }
}

export function setAngle({ driver, scene }: Entity): void {
  applyAngle(driver, scene);
}

export function setSpeed({ driver, scene }: Entity): void {
  applySpeed(driver, scene);
}

/** Run in this order after the state, in every thought. */
export const SETTERS = [reverseIfBack, slowDownForCops, setAngle, setSpeed] as const;
