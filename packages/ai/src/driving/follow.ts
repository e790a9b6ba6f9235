import { hypot, toTicks, type Handling } from '@foi/sim';
import { STEER_TICKS } from './attention';
import { askForSearch, brakingOf, Place, type Driver, Goal, type Street } from './driver';
import { Run } from './fence';
import { noteZones } from './keep-out';
import { giveWay } from './give-way';
import { addPoint, clearLine, Cursor } from './line';
import { beginManoeuvre, endManoeuvre, manoeuvre } from './manoeuvre';
import { BEHIND, lookAt, ROOMY_RADIUS, steerForward } from './steer';
import { isStanding } from './stuck';

/** Seconds from wanting a speed to having it. */
export const PEDAL_LAG = 0.25;
/** Routes are asked for no more often than this. */
const REROUTE_TICKS = toTicks(0.4);
/** The share of its distance that a goal may move before the route to it no longer serves. */
const MOVED_SHARE = 0.45;
/** Metres off the line at which it no longer serves. */
const STRAYED = 8;
/** A queue for a goal is joined within this many metres of it. */
const QUEUE_METRES = 40;
/** m/s at which a car can turn aside from a wall, and the metres that it needs to. */
const TURN_ASIDE_SPEED = 9;
const TURN_ASIDE_METRES = 11;

/** How long a car stands before it shunts round a body in its way. */
const PATIENCE_TICKS = toTicks(0.3);
/** How long it stands wedged, and turns back and forth with no headway, before it plans a way out. */
const CALM = { wedgedTicks: toTicks(1), shuttleTicks: toTicks(5) };
const WITH_SIREN = { wedgedTicks: toTicks(0.4), shuttleTicks: toTicks(2.5) };

const here = new Cursor();
const ahead = new Cursor();
const point = new Goal();
const aim = new Place();
const runway = new Run();

function setGoal(driver: Driver, goal: Goal): void {
  driver.goalX = goal.x;
  driver.goalZ = goal.z;
  driver.goalSpeed = goal.speed;
  driver.goalGap = goal.gap;
}

/** Drives to the goal by road, asking for a new route when the one in hand no longer serves. */
export function driveTo(driver: Driver, street: Street, goal: Goal): void {
  noteZones(driver, street);
  if (isShunting(driver, street, goal)) return;
  setGoal(driver, goal);
  const hasLine = driver.lineX.length > 1;
  if (hasLine) here.find(driver);
  if (hasLine) driver.progress = here.index;
  if (hasLine) here.findRest(driver);
  const isDue = street.tick - driver.routedTick >= REROUTE_TICKS;
  if (!driver.routed || (isDue && !driver.queued && isStale(driver, hasLine)))
    askForSearch(driver, street.tick);
  if (hasLine) follow(driver, street);
  else standStill(driver);
}

function isStale(driver: Driver, hasLine: boolean): boolean {
  const { x, z } = driver.car.body;
  const { goalX, goalZ } = driver;
  const movedX = goalX - driver.routedX;
  const movedZ = goalZ - driver.routedZ;
  const allowed = 3 + MOVED_SHARE * Math.sqrt((goalX - x) * (goalX - x) + (goalZ - z) * (goalZ - z));
  if (movedX * movedX + movedZ * movedZ > allowed * allowed && driver.zone !== 'inside') return true;
  if (!hasLine) return false;
  const runsOut = driver.lineEnd === 'open' && driver.progress > 1 && here.rest < 25 + 3.5 * driver.pace;
  return runsOut || (here.x - x) * (here.x - x) + (here.z - z) * (here.z - z) > STRAYED * STRAYED;
}

/** Whether a car could drive straight from where it is to the point, with a little to spare. */
export function hasClearRun(driver: Driver, street: Street, point: Goal, spare: number): boolean {
  if (driver.zone === 'inside') return false;
  runway.begin(driver, street);
  runway.toX = point.x;
  runway.toZ = point.z;
  runway.radius = Math.min(driver.car.halfWidth + spare, 2);
  return runway.isOpen(street.space);
}

/** Drives straight at a goal that it has a clear run to, no faster than would let it turn aside from a wall beyond. */
export function driveStraightAt(driver: Driver, street: Street, goal: Goal): void {
  noteZones(driver, street);
  if (driver.zone === 'inside') return driveTo(driver, street, goal);
  if (isShunting(driver, street, goal)) return;
  setGoal(driver, goal);
  limitByWallBeyond(driver, street, goal);
  clearLine(driver);
  point.x = driver.car.body.x;
  point.z = driver.car.body.z;
  addPoint(driver, point);
  point.x = goal.x;
  point.z = goal.z;
  addPoint(driver, point);
  driver.lineEnd = 'goal';
  driver.routed = driver.queued = false;
  here.find(driver);
  here.findRest(driver);
  follow(driver, street);
}

/** Sets the speed of `point`. */
function limitByWallBeyond(driver: Driver, street: Street, goal: Goal): void {
  const { pace, car } = driver;
  point.speed = TURN_ASIDE_SPEED;
  if (pace < TURN_ASIDE_SPEED - 3) return;
  const braking = brakingOf(driver, street.models[car.model]);
  const stopping = (pace * pace) / (2 * braking) + pace + TURN_ASIDE_METRES;
  runway.begin(driver, street);
  const { x, z } = runway;
  const scale = stopping / (hypot(goal.x - x, goal.z - z) + 1e-6);
  runway.toX = x + (goal.x - x) * scale;
  runway.toZ = z + (goal.z - z) * scale;
  runway.radius = 0.5;
  runway.share = 1;
  // As far as the goal, the run is known to be clear.
  if (scale > 1) runway.isOpen(street.space);
  const spare = Math.max(stopping * runway.share - TURN_ASIDE_METRES - pace * PEDAL_LAG, 0);
  point.speed = Math.sqrt(TURN_ASIDE_SPEED * TURN_ASIDE_SPEED + 2 * braking * spare);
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
  const model = street.models[driver.car.model];
  setSpeed(driver, model);
  if (driver.speed < 0.5) return standStill(driver);

  const heldBy = driver.gear === 'forward' ? giveWay(driver, street) : undefined;
  const isTurning = driver.turnSide !== 0 || driver.gear !== 'forward';
  const isRoomy = findAim(driver, street, isTurning);
  lookAt(driver, model, aim);
  const blocker = steerForward(driver, street, isRoomy) ?? heldBy;
  driver.settled = false;
  driver.held =
    blocker !== undefined && isStanding(blocker) && !isTurning && Math.abs(driver.bearing) < BEHIND;
  // Letting a car go by is not being stuck, unless it is on the way out of a turn.
  if (heldBy && !isTurning && !isStanding(heldBy)) driver.stuckTick = street.tick;
  const endsInAStop = driver.goalSpeed < 1 || driver.lineEnd === 'short';
  const isQueueing = blocker !== undefined && endsInAStop && here.rest < QUEUE_METRES;
  if (isQueueing && driver.speed < 1 && street.driverOf(blocker.id)?.settled) return standStill(driver);
  const { wedgedTicks, shuttleTicks } = driver.car.body.siren ? WITH_SIREN : CALM;
  const waited = street.tick - driver.stuckTick;
  const shuttled = street.tick - driver.absoluteStuckTick;
  if (
    driver.gear === 'turning' &&
    shuttled > shuttleTicks &&
    street.tick - driver.gearTick <= 2 * STEER_TICKS &&
    !driver.queued
  )
    return beginManoeuvre(driver, street.tick, 'freeing');
  if (waited < PATIENCE_TICKS || driver.speed >= 3 || driver.queued) return;
  if (driver.held) beginManoeuvre(driver, street.tick, 'passing');
  else if (waited >= wedgedTicks && waited < wedgedTicks + 2 * STEER_TICKS)
    beginManoeuvre(driver, street.tick, 'freeing');
}

/** Carries on round whatever held it up, unless the goal has gone elsewhere. Returns whether it does. */
function isShunting(driver: Driver, street: Street, goal: Goal): boolean {
  if (driver.manoeuvre === 'none') return false;
  setGoal(driver, goal);
  const isElsewhere = hypot(goal.x - driver.routedX, goal.z - driver.routedZ) > 15;
  if (isElsewhere && driver.movesLeft === 0 && !driver.queued) endManoeuvre(driver);
  else manoeuvre(driver, street);
  return (driver.manoeuvre as Driver['manoeuvre']) !== 'none';
}

/** Sets `speed` by the line. It closes on a moving goal as on a standing one, and drops back when too near. */
function setSpeed(driver: Driver, model: Handling): void {
  const braking = (here.braking = ahead.braking = brakingOf(driver, model));
  const speed = Math.abs(driver.pace);
  ahead.copy(here);
  ahead.stride = speed * PEDAL_LAG;
  ahead.advance(driver);
  here.findLimit(driver);
  ahead.findLimit(driver);
  driver.speed = Math.min(driver.topSpeed, here.limit, ahead.limit);
  if (driver.lineEnd === 'open') return;
  const pace = driver.lineEnd === 'goal' ? driver.goalSpeed : 0;
  const gap = driver.lineEnd === 'goal' ? driver.goalGap : driver.car.halfLength + 1;
  const spare = here.rest - gap - Math.max(speed - pace, 0) * PEDAL_LAG;
  const closing = spare > 0 ? Math.min(Math.sqrt(1.6 * braking * spare), 1 + 1.5 * spare) : spare;
  driver.speed = Math.min(driver.speed, pace + closing);
}

/** A point of the line some way ahead, or a nearer one if a wall hides that. Returns whether walls are well clear. */
function findAim(driver: Driver, street: Street, isTurning: boolean): boolean {
  const { space } = street;
  const { car } = driver;
  runway.begin(driver, street);
  ahead.stride = isTurning ? 9 : Math.min(Math.max(2 + 0.45 * Math.abs(driver.pace), 3.5), 22);
  for (let isFirst = true; ; isFirst = false) {
    ahead.copy(here);
    ahead.advance(driver);
    runway.toX = aim.x = ahead.x + ahead.dirZ * driver.dodge;
    runway.toZ = aim.z = ahead.z - ahead.dirX * driver.dodge;
    runway.radius = ROOMY_RADIUS;
    if (isFirst && runway.isOpen(space)) return true;
    runway.radius = car.halfWidth;
    if (ahead.stride < 5 || runway.isOpen(space)) return false;
    driver.dodge /= 2;
    ahead.stride *= 0.6;
  }
}
