import { clamp, hypot, toTicks, type Body } from '@foi/sim';
import type { Driver, Street } from './driver';
import { endManoeuvre } from './manoeuvre';
import { speedFor } from './steer';
import { beginTurn, isTailBlocked, roomOnLock } from './turn';

/** m/s below which a car is not moving. */
const MOVING = 0.8;
/** Metres that a car must get from where it was to count as making headway. */
const HEADWAY = 12;
export const STUCK_TICKS = toTicks(1.6);
export const BACK_OUT_TICKS = toTicks(1.2);
const BACK_OUT_SPEED = 4;
const NUDGE_SPEED = 1;
const BACK_OUT_METRES = 3;
const SNAG_TICKS = toTicks(20);

export function isStanding({ vx, vz }: Body): boolean {
  return vx * vx + vz * vz <= MOVING * MOVING;
}

/** Reads the car's pace, and keeps the two stuck clocks. Call it at the start of each thought. */
export function noteProgress(driver: Driver, tick: number): void {
  const { body } = driver.car;
  const { x, z } = body;
  driver.pace = body.vx * body.dirX + body.vz * body.dirZ;
  if (driver.settled || !isStanding(body)) driver.stuckTick = tick;
  if (!driver.settled && hypot(x - driver.anchorX, z - driver.anchorZ) < HEADWAY) return;
  driver.absoluteStuckTick = tick;
  driver.anchorX = x;
  driver.anchorZ = z;
}

export function isStuck(driver: Driver, tick: number): boolean {
  return tick - driver.stuckTick > STUCK_TICKS;
}

/** Has routes avoid the ground at the car's nose for a while. Returns false if they already did. */
export function markSnag(driver: Driver, tick: number): boolean {
  const { body, halfLength } = driver.car;
  const isNew = tick >= driver.snagUntil || hypot(driver.snagX - body.x, driver.snagZ - body.z) > HEADWAY;
  driver.snagX = body.x + body.dirX * (halfLength + 2);
  driver.snagZ = body.z + body.dirZ * (halfLength + 2);
  driver.snagUntil = tick + SNAG_TICKS;
  return isNew;
}

/**
 * Reverses away from whatever holds the car, or drives forward if it stuck while reversing or cannot, with the wheels the
 * other way from last time. If that has not helped before, the next route avoids the place.
 */
export function backOut(driver: Driver, street: Street, startTick: number): void {
  const model = street.models[driver.car.model];
  if (street.tick === startTick) {
    endManoeuvre(driver);
    const wasReversing = driver.gear !== 'forward' || driver.speed < 0 || isTailBlocked(driver, street);
    driver.speed = wasReversing ? BACK_OUT_SPEED : -BACK_OUT_SPEED;
    driver.turnSide = 0;
    beginTurn(driver, street, model);
    driver.angle = (wasReversing ? 1 : -1) * driver.turnSide * model.lock * 0.7;
    driver.gear = 'forward';
    driver.routed = false;
    if (street.tick - driver.absoluteStuckTick > 3 * STUCK_TICKS) markSnag(driver, street.tick);
  }
  // What it is up against may give way to a nudge, but is not to be run into.
  const way = driver.speed < 0 ? -1 : 1;
  const room = roomOnLock(driver, street, model, way * BACK_OUT_METRES, driver.angle / model.lock);
  driver.speed = way * clamp(speedFor(driver, model, room, BACK_OUT_METRES), NUDGE_SPEED, BACK_OUT_SPEED);
  driver.settled = false;
  driver.stuckTick = driver.gearTick = street.tick;
}
