import { hypot } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { forwardSpeed, speedBefore } from '../driving/driver';
import { applyAngle, applySpeed } from '../driving/pedals';
import { turnAround } from '../driving/turn';
import { easeUp } from '../police-team/ease-up';
import type { Entity } from './cruiser';

/** Metres between middles within which another police car is close. */
const CLOSE_METRES = 14;
/** m/s by which one may outrun another that is right beside it, and the m/s more for each metre between them. */
const PASSING_SPEED = 3;
const PASSING_SPEED_A_METRE = 1.2;
/** Cars that roll the same way, no further apart sideways than this, keep so many metres and seconds in file. */
const FILE_WIDTH = 8;
/** The seconds apply only this close sideways. */
const LANE_WIDTH = 2.5;
const FILE_METRES = 6.5;
const FILE_SECONDS = 0.3;
const FILE_BRAKING = 5;
const ROLLING = 1.5;

const circle = new Circle();

/** Facing away from the target, reverses to swing the nose round. */
export function reverseIfBack({ self, driver, scene }: Entity): void {
  if (self.mode !== 'stuck' && self.mode !== 'block') turnAround(driver, scene);
}

/** Passes other police cars slowly, and keeps out of the corner of one that goes its way, so that there is no pile-up. */
export function slowDownForCops({ self: { body, mode }, driver, scene, role }: Entity): void {
  const speed = forwardSpeed(body);
  if (role && driver.speed > 0) easeUp(driver, scene);
  if (driver.speed <= 0 || mode === 'block') return;
  circle.x = body.x;
  circle.z = body.z;
  circle.radius = CLOSE_METRES + Math.abs(speed);
  for (let i = scene.neighbours.findCars(circle) - 1; i >= 0; i--) {
    const other = scene.neighbours.cars[i].body;
    if (other === body || !scene.isPolice(other.id)) continue;
    const dx = other.x - body.x;
    const dz = other.z - body.z;
    const metres = hypot(dx, dz);
    const theirs = Math.max(other.vx * body.dirX + other.vz * body.dirZ, 0);
    if (metres < CLOSE_METRES && dx * body.dirX + dz * body.dirZ > 0)
      driver.speed = Math.min(driver.speed, theirs + PASSING_SPEED + PASSING_SPEED_A_METRE * metres);

    // Measured along the mean of the two headings, so that both agree on which is in front.
    const wayX = body.dirX + other.dirX;
    const wayZ = body.dirZ + other.dirZ;
    const length = hypot(wayX, wayZ);
    const ahead = (dx * wayX + dz * wayZ) / length;
    const aside = Math.abs(dx * wayZ - dz * wayX) / length;
    if (length < 1.5 || ahead <= 0 || aside > FILE_WIDTH || theirs < ROLLING) continue;
    const spare = ahead - FILE_METRES - (aside < LANE_WIDTH ? FILE_SECONDS * speed : 0);
    const safe = spare > 0 ? speedBefore(theirs, spare, FILE_BRAKING) : theirs + 0.8 * spare;
    driver.speed = Math.min(driver.speed, Math.max(safe, 0.5));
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
