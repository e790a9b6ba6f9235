import {
  atan2,
  clamp,
  clearRun,
  hypot,
  sin,
  toTicks,
  type Body,
  type Drum,
  type Handling,
  type Point,
} from '@foi/sim';
import {
  brakingOf,
  corneringOf,
  forwardSpeed,
  speedBefore,
  tightest,
  type Driver,
  type Street,
} from './driver';
import { Feelers } from './feelers';

/** Radians off the nose beyond which the way lies behind, and within which a turn is done. */
export const BEHIND = 2;
const AHEAD = 1;
/** m/s. */
const TURNING_SPEED = 4.5;
const BACKING_SPEED = 8;
const CHANGE_GEAR_SPEED = 1.5;
const RUNAWAY_SPEED = 7;
/** Metres. */
const MAX_FEEL = 45;
/** A straight way that is clear by this much to each side holds any gentle arc along it. */
export const ROOMY_RADIUS = 2;
/** Metres of room with which a car counts as blocked, and with which it can get going. */
const BLOCKED = 0.45;
const FREE = 5;
const MIN_LEG_TICKS = toTicks(0.5);
const MAX_LEG_TICKS = toTicks(3);
/** Other arcs to try, as shares of the tightest that the speed allows, when the wanted one is blocked. */
const SWERVES = [0.12, 0.3, 0.6, 1.1];

const feelers = new Feelers();

/** Sets `bearing` and `sight` for a point. They are measured from the rear axle, which goes where it points. */
export function lookAt(driver: Driver, model: Handling, point: Point): void {
  const { x, z, dirX, dirZ } = driver.car.body;
  const dx = point.x - x + (dirX * model.wheelbase) / 2;
  const dz = point.z - z + (dirZ * model.wheelbase) / 2;
  const bearing = atan2(dx * dirZ - dz * dirX, dx * dirX + dz * dirZ);
  if (Math.abs(bearing) < AHEAD && driver.gear === 'forward') driver.turnSide = 0;
  // Dead astern flickers between left and right, so a turn once begun keeps its way round.
  driver.bearing =
    Math.abs(bearing) > BEHIND && driver.turnSide ? driver.turnSide * Math.abs(bearing) : bearing;
  driver.sight = hypot(dx, dz);
}

/**
 * Sets `angle` to drive forward to the point looked at, on the nearest arc that is clear, and lowers `speed` to
 * what that arc allows. Returns the car or person that stands in the way.
 */
export function steerForward(driver: Driver, street: Street, isRoomy: boolean): Body | undefined {
  const model = street.models[driver.car.model];
  const { bearing, sight } = driver;
  const speed = Math.max(forwardSpeed(driver.car.body), 0);
  const limit = Math.min(tightest(model), model.grip / (speed * speed + 1e-9));
  const isBehind = Math.abs(bearing) > BEHIND;
  const wanted =
    Math.abs(bearing) > AHEAD ? Math.sign(bearing) * tightest(model) : (2 * sin(bearing)) / sight;
  const cornering = Math.sqrt((1.15 * corneringOf(driver, model)) / (Math.abs(wanted) + 1e-9));
  // Far too fast for its line, a car must find an arc that it can stop on, wherever that leads.
  const isRunaway = speed > Math.min(driver.speed, isBehind ? 0 : cornering) + RUNAWAY_SPEED;
  const stopping = isRunaway ? Math.min((speed * speed) / (2 * model.braking), MAX_FEEL) : 0;
  const range = Math.max(Math.min(sight, 2 + 0.8 * speed), stopping, 3);

  const bulge = Math.abs(bearing) * (sight / 4 + 1);
  const isClear =
    isRoomy && !isRunaway && speed > TURNING_SPEED && driver.car.halfWidth + bulge < ROOMY_RADIUS - 0.2;
  if (!isClear) feelers.gather(driver, street, range, 0.15 + 0.008 * speed);
  else if (street.tick < driver.lookTick) feelers.clear();
  else feelers.gatherIfCrowded(driver, street, range, 0.15 + 0.008 * speed);
  const curvature = isBehind ? 0 : clamp(wanted, -limit, limit);
  const room = swerve(range, curvature, Math.abs(bearing) > AHEAD && speed < TURNING_SPEED + 2 ? 0 : limit);
  driver.angle = atan2(model.wheelbase * swerved.curvature, 1);
  driver.speed = Math.min(driver.speed, isBehind ? 0 : cornering, speedFor(driver, model, room, range));
  return room < range ? swerved.blocker : undefined;
}

/** The arc that `swerve` chose. */
const swerved = { curvature: 0.5, blocker: undefined as Body | undefined };

/** Finds the arc with the most room, near the wanted one and no tighter than `limit`. Returns that room. */
function swerve(range: number, wanted: number, limit: number): number {
  const full = Math.abs(range);
  let room = feelers.room(range, wanted);
  swerved.curvature = wanted;
  swerved.blocker = feelers.blocker;
  for (let i = 0; i < 2 * SWERVES.length && room < full && limit > 0; i++) {
    const curvature = clamp(wanted + (i & 1 ? 1 : -1) * SWERVES[i >> 1] * limit, -limit, limit);
    const other = feelers.room(range, curvature);
    if (other < full && other < room + 0.25 * full) continue;
    room = other;
    swerved.curvature = curvature;
  }
  return room;
}

function speedFor(driver: Driver, model: Handling, room: number, range: number): number {
  if (room >= range) return Infinity;
  return room < BLOCKED ? 0 : speedBefore(0, room - 0.3, 0.6 * brakingOf(driver, model));
}

/**
 * Puts the car in reverse when its way lies behind it or its nose is blocked, and in forward again when it can go
 * on: a turn of as many points as it takes. Where there is no room to turn, it backs along its line.
 */
export function turnAround(driver: Driver, street: Street): void {
  const model = street.models[driver.car.model];
  const isSlow = forwardSpeed(driver.car.body) < CHANGE_GEAR_SPEED;
  const isBehind = Math.abs(driver.bearing) > BEHIND;
  if (driver.settled || driver.manoeuvre !== 'none') return shift(driver, street, 'forward');
  if (driver.held && !isBehind) return;
  if (
    driver.gear === 'forward' &&
    isSlow &&
    driver.speed === 0 &&
    street.tick - driver.gearTick >= MIN_LEG_TICKS
  ) {
    if (isBehind && isTooNarrowToTurn(driver, street)) shift(driver, street, 'backing');
    else if (isBehind || isNoseBlocked(driver, street, model)) beginTurn(driver, street, model);
  }
  if (driver.gear === 'backing' && !(Math.abs(driver.bearing) > AHEAD && isTooNarrowToTurn(driver, street))) {
    beginTurn(driver, street, model);
  }
  if (driver.gear === 'backing') backAlong(driver, street, model);
  else if (driver.gear === 'turning') reverseLeg(driver, street, model);
  else if (isBehind && isSlow) forwardLeg(driver, street, model);
}

function shift(driver: Driver, street: Street, gear: Driver['gear']): void {
  if (driver.gear !== gear) driver.gearTick = street.tick;
  driver.gear = gear;
}

function roomOnLock(driver: Driver, street: Street, model: Handling, range: number, side: number): number {
  feelers.gather(driver, street, range, 0.15);
  return feelers.room(range, side * tightest(model));
}

function isNoseBlocked(driver: Driver, street: Street, model: Handling): boolean {
  const side = clamp(driver.angle / model.lock, -1, 1);
  return roomOnLock(driver, street, model, 3, side) < BLOCKED;
}

export function isTailBlocked(driver: Driver, street: Street): boolean {
  return roomOnLock(driver, street, street.models[driver.car.model], -1, 0) < BLOCKED;
}

/** Starts the reverse leg of a turn, if there is room for one. */
export function beginTurn(driver: Driver, street: Street, model: Handling): void {
  const off = Math.abs(driver.bearing);
  if (driver.turnSide === 0 || off < BEHIND) {
    const isOpen = off < 0.25 || off > 2.7;
    driver.turnSide = isOpen ? roomierSide(driver, street, model, off < AHEAD) : Math.sign(driver.bearing);
  }
  const canReverse =
    roomOnLock(driver, street, model, -3, -driver.turnSide) >= BLOCKED || feelers.room(-3, 0) >= 1;
  shift(driver, street, canReverse ? 'turning' : 'forward');
}

/** The way round with more room: for the nose to pass something, or for the tail to swing into. */
function roomierSide(driver: Driver, street: Street, model: Handling, passing: boolean): number {
  const left = widthTo(driver, street, 1, passing ? driver.car.halfLength + model.wheelbase : 0);
  const right = widthTo(driver, street, -1, passing ? driver.car.halfLength + model.wheelbase : 0);
  if (Math.abs(left - right) < 0.5) return driver.bearing < 0 ? -1 : 1;
  return left > right === passing ? 1 : -1;
}

function reverseLeg(driver: Driver, street: Street, model: Handling): void {
  const ticks = street.tick - driver.gearTick;
  const off = driver.bearing * driver.turnSide;
  const goesOn =
    Math.abs(off) < 1.3 && driver.speed > TURNING_SPEED && roomAhead(driver, street, model) >= FREE;
  // Past the way that it wants, it reverses straight, to get the room to drive round what blocked it.
  let side = off > -0.5 ? -driver.turnSide : 0;
  let room = roomOnLock(driver, street, model, -4, side);
  if (room < BLOCKED && Math.abs(off) < BEHIND) room = feelers.room(-4, (side = 0));
  if (room < BLOCKED || ticks > MAX_LEG_TICKS || (goesOn && ticks >= MIN_LEG_TICKS))
    return shift(driver, street, 'forward');
  driver.angle = side * model.lock;
  driver.speed = -Math.min(TURNING_SPEED, speedFor(driver, model, room, 4));
}

function roomAhead(driver: Driver, street: Street, model: Handling): number {
  return roomOnLock(driver, street, model, FREE, clamp(driver.angle / model.lock, -1, 1));
}

/** The forward leg of a turn that still has more than a quarter to go. */
function forwardLeg(driver: Driver, street: Street, model: Handling): void {
  const side = driver.turnSide || Math.sign(driver.bearing);
  driver.angle = side * model.lock;
  driver.speed = Math.min(
    TURNING_SPEED,
    speedFor(driver, model, roomOnLock(driver, street, model, 4, side), 4),
  );
}

function backAlong(driver: Driver, street: Street, model: Handling): void {
  const speed = -forwardSpeed(driver.car.body);
  const range = 3 + 0.7 * Math.max(speed, 0);
  const limit = tightest(model);
  feelers.gather(driver, street, -range, 0.1);
  const room = swerve(-range, clamp((2 * sin(driver.bearing)) / driver.sight, -limit, limit), limit);
  if (room < BLOCKED) return shift(driver, street, 'forward');
  driver.angle = atan2(model.wheelbase * swerved.curvature, 1);
  driver.speed = -Math.min(BACKING_SPEED, speedFor(driver, model, room, range));
}

const PIN: Drum = { radius: 0.01, height: 1.5 };
const WIDE = 8;
const here = { x: 0.5, y: 0.5, z: 0.5 };
const aside = { x: 0.5, z: 0.5 };

/** Metres of clear ground to one side of the car's axis, so far ahead of its middle. */
function widthTo({ car: { body } }: Driver, { space }: Street, side: number, ahead: number): number {
  here.x = body.x;
  here.y = body.y;
  here.z = body.z;
  aside.x = body.x + body.dirX * ahead + body.dirZ * side * WIDE;
  aside.z = body.z + body.dirZ * ahead - body.dirX * side * WIDE;
  return WIDE * clearRun(space, here, aside, PIN);
}

function isTooNarrowToTurn(driver: Driver, street: Street): boolean {
  return widthTo(driver, street, 1, 0) + widthTo(driver, street, -1, 0) < 2 * driver.car.body.reach + 1.2;
}
