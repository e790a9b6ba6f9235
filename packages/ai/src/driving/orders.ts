import { hypot, TICK_SECONDS } from '@foi/sim';
import { STEER_TICKS, ticksToHold } from './attention';
import { Goal, metresToGo, takeWheel, type Driver, type DriveStatus, type Street } from './driver';
import { driveStraightAt, driveTo, hasArrived, hasClearRun, standStill } from './follow';
import { noteZones } from './keep-out';
import { beginManoeuvre, endManoeuvre, isThere, manoeuvre } from './manoeuvre';
import { applyAngle, applySpeed } from './pedals';
import { RAM_SPEED, recoil } from './ram';
import { turnAround } from './turn';
import { BACK_OUT_TICKS, backOut, isStanding, isStuck, noteProgress } from './stuck';
import { alignWithNeighbour, letOthersBy, othersArePressingIn } from './together';

/** Metres within which a goal with a clear run to it needs no route: one that stands, and one that moves. */
const DIRECT_METRES = 40;
const TAILING_METRES = 90;
/** Metres short of a goal that stands at which a car plans how to park. */
const PARKING_METRES = 34;
/** Metres that a goal may shift and still be the same place. */
const SAME_PLACE = 0.75;
/** Metres that it must jump for a car that is under way to be steered at once. */
const NEW_PLACE = 8;
const DRIFT_TICKS = 40;
/** m/s below which a goal stands. */
const STANDS = 0.5;
/** Seconds ahead of a moving goal that a car on top of it steers for. */
const LEAD_SECONDS = 0.7;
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
  /** The heading to park along, facing either way. Without one, or with a gap, it parks as it comes. */
  heading: number | undefined = undefined;
  /** A car or person that it makes no effort to miss, or 0. */
  quarry = 0;
}

/** Has the car driven until the next order, and returns how that is going. Repeat it as the goal moves. */
export function orderDrive(driver: Driver, { tick }: Street, order: DriveOrder): DriveStatus {
  const moved = hypot(order.x - driver.orderX, order.z - driver.orderZ);
  const isElsewhere = moved > SAME_PLACE;
  if (driver.order !== 'drive' || moved > (driver.settled ? SAME_PLACE : NEW_PLACE)) driver.steerTick = 0;
  if (driver.order === 'drive' && moved > SAME_PLACE / 3 && moved < NEW_PLACE)
    driver.driftUntil = tick + DRIFT_TICKS;
  if (driver.order === 'none') takeWheel(driver, tick);
  if (driver.order !== 'drive' || (isElsewhere && driver.status !== 'stuck')) driver.status = 'driving';
  driver.order = 'drive';
  driver.orderTick = tick;
  driver.orderX = order.x;
  driver.orderZ = order.z;
  driver.orderVx = order.vx;
  driver.orderVz = order.vz;
  driver.orderGap = order.gap;
  if (order.heading !== undefined) driver.orderHeading = order.heading;
  driver.orderAligned =
    order.gap === 0 && (order.heading !== undefined || (driver.orderAligned && !isElsewhere));
  driver.topSpeed = order.topSpeed;
  driver.daring = order.daring;
  driver.lane = order.lane;
  driver.quarry = order.quarry;
  return driver.status;
}

/** Brakes to a standstill, and stays there. */
export function orderStop(driver: Driver): void {
  endManoeuvre(driver);
  if (driver.order !== 'stop') driver.steerTick = 0;
  driver.order = 'stop';
  driver.status = 'idle';
  driver.queued = false;
}

/** Leaves the controls to whoever else writes them. */
export function dropOrder(driver: Driver): void {
  endManoeuvre(driver);
  driver.order = 'none';
  driver.status = 'idle';
}

const goal = new Goal();
const led = new Goal();
/** From the car to its goal. */
const away = { metres: 0.5 };

/** Turns the orders of the drivers whose turn it is into controls. */
export function steerDrivers(street: Street): void {
  const { rows } = street.drivers;
  const { tick } = street;
  if (tick % STEER_TICKS !== 0) return;
  for (let i = 0; i < rows.length; i++)
    if (tick >= rows[i].steerTick && rows[i].order !== 'none') obey(rows[i], street);
}

function obey(driver: Driver, street: Street): void {
  const { tick } = street;
  driver.road = 'tight';
  if (driver.order === 'stop') standStill(driver);
  noteProgress(driver, tick);
  if (tick >= driver.backOutUntil && isStuck(driver, tick)) driver.backOutUntil = tick + BACK_OUT_TICKS;
  if (driver.order === 'drive') {
    if (tick < driver.backOutUntil) backOut(driver, street, driver.backOutUntil - BACK_OUT_TICKS);
    else drive(driver, street);
    if (driver.speed > 0 && goalStands(driver)) letOthersBy(driver, street);
    driver.status = statusOf(driver, street);
  }
  applyAngle(driver, street);
  applySpeed(driver, street);
  driver.steerTick = tick + (isAboutToPark(driver, tick) ? STEER_TICKS : ticksToHold(driver, street));
}

function drive(driver: Driver, street: Street): void {
  noteZones(driver, street);
  placeGoal(driver, street.tick);
  const parks = goal.gap >= 0 && goalStands(driver);
  if (driver.manoeuvre === 'parking') {
    if (parks && isSameSpot(driver)) return manoeuvre(driver, street);
    endManoeuvre(driver);
  }

  const staysPut = isStill(driver, street.tick);
  const isDirect = away.metres < (staysPut ? DIRECT_METRES : TAILING_METRES) && canGoStraight(driver, street);
  if (isDirect) pace(driver, street);
  if (goal.gap < 0) goal.speed += RAM_SPEED;
  if (isDirect) driveStraightAt(driver, street, goal);
  else driveTo(driver, street, goal);
  turnAround(driver, street);
  if (goal.gap < 0) recoil(driver, street);

  if (!parks || !staysPut || away.metres >= PARKING_METRES + goal.gap) return;
  if (isDirect || (driver.lineEnd === 'goal' && hasArrived(driver, 10 + goal.gap))) {
    alignWithNeighbour(driver, street);
    beginManoeuvre(driver, street.tick, 'parking');
  }
}

/** Sets `goal` to where the order's goal has got to by now, and `away`. */
function placeGoal(driver: Driver, tick: number): void {
  const { orderVx, orderVz } = driver;
  const seconds = Math.min((tick - driver.orderTick) * TICK_SECONDS, 0.5);
  const dx = (goal.x = driver.orderX + orderVx * seconds) - driver.car.body.x;
  const dz = (goal.z = driver.orderZ + orderVz * seconds) - driver.car.body.z;
  goal.gap = driver.orderGap;
  goal.speed = Math.sqrt(orderVx * orderVx + orderVz * orderVz);
  away.metres = Math.sqrt(dx * dx + dz * dz);
}

/** It takes more room to leave a route than to stay off one. Two calls, since a fraction picked at run time is boxed. */
function canGoStraight(driver: Driver, street: Street): boolean {
  return driver.routed ? hasClearRun(driver, street, goal, 0.9) : hasClearRun(driver, street, goal, 0.3);
}

function isSameSpot({ routedX, routedZ }: Driver): boolean {
  return hypot(goal.x - routedX, goal.z - routedZ) < SAME_PLACE + 0.2 * goal.gap;
}

/** Sets the speed to arrive at: that at which the goal draws away. */
function pace(driver: Driver, street: Street): void {
  const { body } = driver.car;
  const { orderVx, orderVz } = driver;
  const { speed } = goal;
  const isAbreast = away.metres < LEAD_SECONDS * speed && goal.gap >= 0 && goal.gap < 3;
  // Steering for a point that it is level with would have it weave, or turn back.
  if (isAbreast && orderVx * body.dirX + orderVz * body.dirZ > 0) {
    led.x = goal.x + orderVx * LEAD_SECONDS;
    led.z = goal.z + orderVz * LEAD_SECONDS;
    if (hasClearRun(driver, street, led, 0.3)) {
      goal.x = led.x;
      goal.z = led.z;
      goal.gap += LEAD_SECONDS * speed;
    }
  }
  const dx = goal.x - body.x;
  const dz = goal.z - body.z;
  goal.speed = Math.max((dx * orderVx + dz * orderVz) / (Math.sqrt(dx * dx + dz * dz) + 1e-9), 0);
}

function goalStands({ orderVx, orderVz }: Driver): boolean {
  return orderVx * orderVx + orderVz * orderVz < STANDS * STANDS;
}

function isStill(driver: Driver, tick: number): boolean {
  return tick >= driver.driftUntil && goalStands(driver);
}

/** Cars come together where they park, and one that starts to plan late is too fast for its spot. */
function isAboutToPark(driver: Driver, tick: number): boolean {
  if (driver.settled || driver.manoeuvre !== 'none' || !isStill(driver, tick)) return false;
  return metresToGo(driver) < 2 * PARKING_METRES;
}

function statusOf(driver: Driver, street: Street): DriveStatus {
  if (!driver.settled || driver.queued || !isStanding(driver.car.body)) {
    // Shunting into a spot among others takes a while, and covers little ground.
    const patience = driver.manoeuvre === 'parking' ? 2 * HOPELESS_TICKS : HOPELESS_TICKS;
    return street.tick - driver.absoluteStuckTick > patience ? 'stuck' : 'driving';
  }
  if (isThere(driver)) return 'arrived';
  if (driver.manoeuvre !== 'none')
    return driver.sceneSum === 0 || othersArePressingIn(driver, street) ? 'driving' : 'short';
  return hasArrived(driver, DIRECT_METRES) ? 'short' : 'driving';
}
