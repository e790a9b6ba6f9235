import { clamp, clearRun, sin, toTicks, type Drum, type Handling } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { Place, tightest, type Driver, type Street } from './driver';
import { Feelers } from './feelers';
import { AHEAD, BEHIND, BLOCKED, speedFor, steerBackward, TURNING_SPEED } from './steer';

/** m/s. */
const CHANGE_GEAR_SPEED = 1.5;
const SIREN_REVERSE_SPEED = 5.5;
/** Metres of room with which a car can get going. */
const FREE = 5;
/** Metres wider than a car's diagonal that a street must be to turn in. In a hurry, backing beats a turn of many points. */
const TURNING_ROOM = { calm: 1.2, siren: 3.5 };
const MIN_LEG_TICKS = toTicks(0.5);
const MAX_LEG_TICKS = toTicks(3);

/** Metres within which a colleague leaves no room to turn, and that must be clear behind to back away. */
const SCRUM = { metres: 9, room: 6 };

const feelers = new Feelers();
const circle = new Circle();

/**
 * Puts the car in reverse when its way lies behind it or its nose is blocked, and in forward again when it can go
 * on: a turn of as many points as it takes. Where there is no room to turn, it backs along its line.
 */
export function turnAround(driver: Driver, street: Street): void {
  const model = street.models[driver.car.model];
  const isSlow = driver.pace < CHANGE_GEAR_SPEED;
  const isBehind = Math.abs(driver.bearing) > BEHIND;
  if (driver.settled || driver.manoeuvre !== 'none') return shift(driver, street, 'forward');
  if (driver.held && !isBehind) return;
  if (
    driver.gear === 'forward' &&
    isSlow &&
    driver.speed === 0 &&
    street.tick - driver.gearTick >= MIN_LEG_TICKS
  ) {
    if (isBehind && mustBack(driver, street, model)) shift(driver, street, 'backing');
    else if (isBehind || isNoseBlocked(driver, street, model)) beginTurn(driver, street, model);
  }
  if (driver.gear === 'backing' && !(Math.abs(driver.bearing) > AHEAD && mustBack(driver, street, model))) {
    beginTurn(driver, street, model);
  }
  if (driver.gear === 'backing') {
    if (!steerBackward(driver, street, model)) shift(driver, street, 'forward');
  } else if (driver.gear === 'turning') reverseLeg(driver, street, model);
  else if (isBehind && (isSlow || (driver.turnSide !== 0 && driver.pace < TURNING_SPEED + 1)))
    forwardLeg(driver, street, model);
}

function shift(driver: Driver, street: Street, gear: Driver['gear']): void {
  if (driver.gear !== gear) driver.gearTick = street.tick;
  driver.gear = gear;
}

export function roomOnLock(
  driver: Driver,
  street: Street,
  model: Handling,
  range: number,
  side: number,
): number {
  return feelers.roomFor(driver, street, range, side * tightest(model));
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
    roomOnLock(driver, street, model, -3, -driver.turnSide) >= BLOCKED ||
    feelers.roomFor(driver, street, -3, 0) >= 1;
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
  // So does one that has a wall along its side, and can swing neither end.
  if (room < BLOCKED && (Math.abs(off) < BEHIND || roomOnLock(driver, street, model, 3, driver.turnSide) < 2))
    room = feelers.roomFor(driver, street, -4, (side = 0));
  if (room < BLOCKED || ticks > MAX_LEG_TICKS || (goesOn && ticks >= MIN_LEG_TICKS))
    return shift(driver, street, 'forward');
  driver.road = room < 4 ? 'tight' : 'clear';
  driver.angle = side * model.lock;
  const most = driver.car.body.siren ? SIREN_REVERSE_SPEED : TURNING_SPEED;
  driver.speed = -Math.min(most, speedFor(driver, model, room, 4));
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

/** Cars that all turn on the spot are in each other's way, so one that can back out of a scrum turns outside it. */
function mustBack(driver: Driver, street: Street, model: Handling): boolean {
  if (isTooNarrowToTurn(driver, street)) return true;
  if (Math.abs(driver.bearing) < BEHIND || !isInScrum(driver, street)) return false;
  const lock = tightest(model);
  const curvature = clamp((2 * sin(driver.bearing)) / driver.sight, -lock, lock);
  return feelers.roomFor(driver, street, -SCRUM.room, curvature) >= SCRUM.room;
}

function isInScrum(driver: Driver, street: Street): boolean {
  const { car } = driver;
  if (!car.body.siren) return false;
  circle.x = car.body.x;
  circle.z = car.body.z;
  circle.radius = SCRUM.metres;
  for (let i = street.neighbours.findCars(circle) - 1; i >= 0; i--) {
    const other = street.neighbours.cars[i];
    if (other !== car && street.colleagueOf(driver, other)) return true;
  }
  return false;
}

const PIN: Drum = { radius: 0.01, height: 1.5 };
const WIDE = 8;
const here = new Place();
const aside = new Place();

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
  const { reach, siren } = driver.car.body;
  const spare = widthTo(driver, street, 1, 0) + widthTo(driver, street, -1, 0) - 2 * reach;
  return siren ? spare < TURNING_ROOM.siren : spare < TURNING_ROOM.calm;
}
