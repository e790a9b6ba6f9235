import { clamp, clearRun, distance, hypot, toTicks, type Drum } from '@foi/sim';
import {
  askForSearch,
  brakingOf,
  forwardSpeed,
  speedBefore,
  type Driver,
  type Goal,
  type Street,
} from './driver';
import { giveWay } from './give-way';
import { addPoint, clearLine, Cursor } from './line';
import { beginManoeuvre, endManoeuvre, manoeuvre } from './manoeuvre';
import { BEHIND, lookAt, ROOMY_RADIUS, steerForward } from './steer';
import { isStanding } from './stuck';

/** Seconds from wanting a speed to having it. */
export const PEDAL_LAG = 0.25;
/** Routes are asked for no more often than this. */
const REROUTE_TICKS = toTicks(0.4);
/** Metres off the line at which it no longer serves. */
const STRAYED = 8;
/** A queue for a goal is joined within this many metres of it. */
const QUEUE_METRES = 40;
/** m/s at which a car can turn aside from a wall, and the metres that it needs to. */
const TURN_ASIDE_SPEED = 9;
const TURN_ASIDE_METRES = 11;

/** How long a car stands before it shunts round a body in its way, and out from between walls. */
const PATIENCE_TICKS = toTicks(0.3);
const WEDGED_TICKS = toTicks(1);

const here = new Cursor();
const ahead = new Cursor();
const aim = { x: 0.5, z: 0.5 };
const drum: Drum = { radius: 0.5, height: 0.5 };

function setGoal(driver: Driver, goal: Goal): void {
  driver.goalX = goal.x;
  driver.goalZ = goal.z;
  driver.goalSpeed = goal.speed;
  driver.goalGap = goal.gap;
}

/** Drives to the goal by road, asking for a new route when the one in hand no longer serves. */
export function driveTo(driver: Driver, street: Street, goal: Goal): void {
  if (isShunting(driver, street, goal)) return;
  setGoal(driver, goal);
  const hasLine = driver.lineX.length > 1;
  if (hasLine) here.find(driver);
  if (hasLine) driver.progress = here.index;
  const isDue = street.tick - driver.routedTick >= REROUTE_TICKS;
  if (!driver.routed || (isDue && !driver.queued && isStale(driver, hasLine)))
    askForSearch(driver, street.tick);
  if (hasLine) follow(driver, street);
  else standStill(driver);
}

function isStale(driver: Driver, hasLine: boolean): boolean {
  const { body } = driver.car;
  const moved = hypot(driver.goalX - driver.routedX, driver.goalZ - driver.routedZ);
  if (moved > 3 + 0.25 * hypot(driver.goalX - body.x, driver.goalZ - body.z)) return true;
  if (!hasLine) return false;
  const needed = 25 + 3.5 * forwardSpeed(body);
  const runsOut = driver.lineEnd === 'open' && driver.progress > 1 && here.remaining(driver) < needed;
  return runsOut || distance(body, here) > STRAYED;
}

/** Whether a car could drive straight from where it is to the point, with a little to spare. */
export function hasClearRun({ car }: Driver, { space }: Street, point: Goal, spare: number): boolean {
  drum.radius = Math.min(car.halfWidth + spare, 2);
  drum.height = car.height;
  return clearRun(space, car.body, point, drum) === 1;
}

/** Drives straight at the goal, no faster than would let it turn aside from a wall beyond. */
export function driveStraightAt(driver: Driver, street: Street, goal: Goal): void {
  if (isShunting(driver, street, goal)) return;
  const { car } = driver;
  const { body } = car;
  const braking = brakingOf(driver, street.models[car.model]);
  const speed = forwardSpeed(body);
  const metres = distance(body, goal) + 1e-6;
  const stopping = (speed * speed) / (2 * braking) + speed + TURN_ASIDE_METRES;
  aim.x = body.x + ((goal.x - body.x) / metres) * stopping;
  aim.z = body.z + ((goal.z - body.z) / metres) * stopping;
  drum.radius = 0.5;
  drum.height = car.height;
  const free = stopping * clearRun(street.space, body, aim, drum);
  const limit = speedBefore(TURN_ASIDE_SPEED, free - TURN_ASIDE_METRES - speed * PEDAL_LAG, braking);

  setGoal(driver, goal);
  clearLine(driver);
  addPoint(driver, body.x, body.z, limit);
  addPoint(driver, goal.x, goal.z, limit);
  driver.lineEnd = 'goal';
  driver.routed = driver.queued = false;
  here.find(driver);
  follow(driver, street);
}

export function standStill(driver: Driver): void {
  driver.speed = driver.angle = driver.bearing = driver.dodge = 0;
  driver.settled = true;
}

/** Whether a route to the present goal has been driven to its end. */
export function hasArrived(driver: Driver, within: number): boolean {
  const last = driver.lineX.length - 1;
  if (!driver.routed || driver.queued || driver.lineEnd === 'open') return false;
  const { x, z } = driver.car.body;
  return hypot(driver.lineX.get(last) - x, driver.lineZ.get(last) - z) <= within;
}

function follow(driver: Driver, street: Street): void {
  const { body } = driver.car;
  const model = street.models[driver.car.model];
  const braking = brakingOf(driver, model);
  const speed = Math.abs(forwardSpeed(body));
  const remaining = here.remaining(driver);

  ahead.copy(here);
  ahead.advance(driver, speed * PEDAL_LAG);
  driver.speed = Math.min(
    driver.topSpeed,
    here.speedLimit(driver, braking),
    ahead.speedLimit(driver, braking),
  );
  if (driver.lineEnd !== 'open')
    driver.speed = Math.min(driver.speed, arrivalSpeed(driver, remaining, speed, braking));
  if (driver.speed < 0.5) return standStill(driver);

  const heldBy = driver.gear === 'forward' ? giveWay(driver, street) : undefined;
  const isTurning = driver.turnSide !== 0 || driver.gear !== 'forward';
  const isRoomy = findAim(driver, street, isTurning ? 9 : clamp(2 + 0.45 * speed, 3.5, 22));
  lookAt(driver, model, aim);
  const blocker = steerForward(driver, street, isRoomy) ?? heldBy;
  driver.settled = false;
  driver.held =
    blocker !== undefined && isStanding(blocker) && !isTurning && Math.abs(driver.bearing) < BEHIND;
  // Letting a car go by is not being stuck.
  if (heldBy && !isStanding(heldBy)) driver.stuckTick = street.tick;
  const isQueueing = blocker !== undefined && driver.goalSpeed < 1 && remaining < QUEUE_METRES;
  if (isQueueing && driver.speed < 1 && street.driverOf(blocker.id)?.settled) return standStill(driver);
  const waited = street.tick - driver.stuckTick;
  if (waited < PATIENCE_TICKS || driver.speed >= 3 || driver.queued) return;
  if (driver.held) beginManoeuvre(driver, street.tick, 'passing');
  else if (waited >= WEDGED_TICKS && waited < WEDGED_TICKS + 4)
    beginManoeuvre(driver, street.tick, 'freeing');
}

/** Carries on round whatever held it up, unless the goal has gone elsewhere. Returns whether it does. */
function isShunting(driver: Driver, street: Street, goal: Goal): boolean {
  if (driver.manoeuvre === 'none') return false;
  setGoal(driver, goal);
  const isElsewhere = hypot(goal.x - driver.routedX, goal.z - driver.routedZ) > 15;
  if (isElsewhere && driver.movesLeft === 0 && !driver.queued) endManoeuvre(driver);
  else manoeuvre(driver, street);
  return driver.manoeuvre !== 'none';
}

/** Closes on a moving goal as on a standing one, and drops back from it when too near. */
function arrivalSpeed(driver: Driver, remaining: number, speed: number, braking: number): number {
  const pace = driver.lineEnd === 'goal' ? driver.goalSpeed : 0;
  const gap = driver.lineEnd === 'goal' ? driver.goalGap : driver.car.halfLength + 1;
  const spare = remaining - gap - Math.max(speed - pace, 0) * PEDAL_LAG;
  return pace + (spare > 0 ? Math.min(speedBefore(0, spare, 0.8 * braking), 1 + 1.5 * spare) : spare);
}

/** The point of the line so far ahead, or a nearer one if a wall hides that. Returns whether walls are well clear. */
function findAim(driver: Driver, { space }: Street, metres: number): boolean {
  const { car } = driver;
  drum.height = car.height;
  for (let reach = metres; ; reach *= 0.6) {
    ahead.copy(here);
    ahead.advance(driver, reach);
    aim.x = ahead.x + ahead.dirZ * driver.dodge;
    aim.z = ahead.z - ahead.dirX * driver.dodge;
    drum.radius = ROOMY_RADIUS;
    if (reach === metres && clearRun(space, car.body, aim, drum) === 1) return true;
    drum.radius = car.halfWidth;
    if (reach < 5 || clearRun(space, car.body, aim, drum) === 1) return false;
    driver.dodge /= 2;
  }
}
