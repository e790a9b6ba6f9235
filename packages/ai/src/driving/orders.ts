import type { Table } from '@foi/hash';
import { distance, hypot, TICK_SECONDS } from '@foi/sim';
import { Goal, takeWheel, type Driver, type DriveStatus, type Street } from './driver';
import { driveStraightAt, driveTo, hasArrived, hasClearRun, standStill } from './follow';
import { applyAngle, applySpeed } from './pedals';
import { turnAround } from './steer';
import { BACK_OUT_TICKS, backOut, isStanding, isStuck, noteProgress } from './stuck';

/** A car under orders is steered once in so many ticks, staggered by id. */
export const STEER_TICKS = 4;
/** Metres within which a goal with a clear run to it needs no route. */
const DIRECT_METRES = 40;
/** Metres from where it was told to stop that count as there. */
const THERE_METRES = 2.5;
/** A car that makes no headway for this long is `stuck`. It keeps trying. */
const HOPELESS_TICKS = 480;

/** Where and how to drive. Make one and change its fields. */
export class DriveOrder {
  x = 0.5;
  z = 0.5;
  /** How the goal moves, in m/s. The car matches that speed on reaching it, and parks at a goal that stands. */
  vx = 0;
  vz = 0;
  /** Metres short of the goal to keep its middle. Below 0, it drives through the goal. */
  gap = 0;
  /** m/s. */
  topSpeed = 14;
  /** From 0 to 1: how much of the tyres and of the road it uses. */
  daring = 0.5;
  /** Metres to the left of the road's middle. */
  lane = -1.5;
  /** A car that it makes no effort to miss, or 0. */
  quarry = 0;
}

/** Has the car driven until the next order, and returns how that is going. Repeat it as the goal moves. */
export function orderDrive(driver: Driver, { tick }: Street, order: DriveOrder): DriveStatus {
  const isElsewhere = hypot(order.x - driver.orderX, order.z - driver.orderZ) > THERE_METRES;
  if (driver.order === 'none') takeWheel(driver, tick);
  if (driver.order !== 'drive' || (isElsewhere && driver.status !== 'stuck')) driver.status = 'driving';
  driver.order = 'drive';
  driver.orderTick = tick;
  driver.orderX = order.x;
  driver.orderZ = order.z;
  driver.orderVx = order.vx;
  driver.orderVz = order.vz;
  driver.orderGap = order.gap;
  driver.topSpeed = order.topSpeed;
  driver.daring = order.daring;
  driver.lane = order.lane;
  driver.quarry = order.quarry;
  return driver.status;
}

/** Brakes to a standstill, and stays there. */
export function orderStop(driver: Driver): void {
  driver.order = 'stop';
  driver.status = 'idle';
  driver.queued = false;
}

/** Leaves the controls to whoever else writes them. */
export function dropOrder(driver: Driver): void {
  driver.order = 'none';
  driver.status = 'idle';
}

const goal = new Goal();

/** Turns the orders of the drivers whose turn it is into controls. */
export function steerDrivers(street: Street & { readonly drivers: Table<Driver> }): void {
  const { rows, ids } = street.drivers;
  const { tick } = street;
  for (let i = 0; i < rows.length; i++)
    if ((tick + ids[i]) % STEER_TICKS === 0 && rows[i].order !== 'none') obey(rows[i], street);
}

function obey(driver: Driver, street: Street): void {
  const { tick } = street;
  noteProgress(driver, tick);
  if (tick >= driver.backOutUntil && isStuck(driver, tick)) driver.backOutUntil = tick + BACK_OUT_TICKS;
  if (driver.order === 'stop') standStill(driver);
  else if (tick < driver.backOutUntil) backOut(driver, street, driver.backOutUntil - BACK_OUT_TICKS);
  else drive(driver, street);
  applyAngle(driver, street);
  applySpeed(driver, street);
}

function drive(driver: Driver, street: Street): void {
  const { body } = driver.car;
  const seconds = Math.min((street.tick - driver.orderTick) * TICK_SECONDS, 0.5);
  goal.x = driver.orderX + driver.orderVx * seconds;
  goal.z = driver.orderZ + driver.orderVz * seconds;
  goal.speed = hypot(driver.orderVx, driver.orderVz);
  goal.gap = driver.orderGap;
  const metres = distance(body, goal);
  const isDirect = metres < DIRECT_METRES && hasClearRun(driver, street, goal, driver.routed ? 0.9 : 0.3);
  if (isDirect) driveStraightAt(driver, street, goal);
  else driveTo(driver, street, goal);
  turnAround(driver, street);

  const isParked = driver.settled && isStanding(body) && !driver.queued;
  if (isParked && metres < goal.gap + THERE_METRES) driver.status = 'arrived';
  else if (isParked && (isDirect || hasArrived(driver, DIRECT_METRES))) driver.status = 'short';
  else driver.status = street.tick - driver.absoluteStuckTick > HOPELESS_TICKS ? 'stuck' : 'driving';
}
