import { clearRun, hypot, type Car, type Drum } from '@foi/sim';
import { brakingOf, forwardSpeed, speedBefore, type Driver, type Street } from './driver';
import { Cursor } from './line';

/** A driver looks this many stretches of so many seconds along its line. */
const STRETCHES = 4;
const STRETCH_SECONDS = 0.65;
/** Metres to leave beside and behind another car. */
const SIDE_GAP = 0.7;
const NOSE_GAP = 1.5;
/** m/s² sideways that a swerve counts on. */
const SWERVE = 4.5;
const MAX_DODGE = 6;

/** The first car that a driver would run into, measured along and to the left of its line. */
class Conflict {
  car: Car | undefined = undefined;
  seconds = 0.5;
  /** Where on the line the driver would be. */
  readonly at = new Cursor();
  left = 0.5;
  /** How far to either side of that car's middle is too close. */
  width = 0.5;
  speedAlong = 0.5;
  speedAcross = 0.5;
}

const conflict = new Conflict();
const ahead = new Cursor();
const stretchStart = new Cursor();
const passing = { x: 0.5, z: 0.5 };
const drum: Drum = { radius: 0.5, height: 0.5 };

/**
 * Sets `dodge` to pass the cars on the line where there is room, and lowers `speed` where there is not.
 * Returns the car that holds it up, or 0.
 */
export function giveWay(driver: Driver, street: Street, here: Cursor): number {
  const { body } = driver.car;
  const pace = Math.max(Math.min(forwardSpeed(body) + 2, driver.speed), forwardSpeed(body), 2);
  const offset = (body.x - here.x) * here.dirZ - (body.z - here.z) * here.dirX;
  // Back toward the line, unless that is into the car being passed.
  const eased = Math.abs(driver.dodge) < 0.3 ? 0 : 0.8 * driver.dodge;
  if (!findConflict(driver, street, here, pace, eased)) {
    driver.dodge = eased;
    return 0;
  }

  const { car, seconds, left, width, speedAlong, speedAcross } = conflict;
  const metres = seconds * pace - (speedAlong > 0 ? seconds * speedAlong : (seconds * pace) / 4);
  const following =
    Math.max(speedAlong, 0) + speedBefore(0, metres, brakingOf(driver, street.models[driver.car.model]));
  // Two cars nose to nose must choose the same way: each to its right, unless they are already clear to the left.
  const side = offset - left > (speedAlong < -1 ? 0.5 : 0) ? 1 : -1;
  const isCrossing = Math.abs(speedAcross) > 3 + 0.3 * Math.abs(speedAlong);
  passing.x = conflict.at.x;
  passing.z = conflict.at.z;
  const { dirX, dirZ } = conflict.at;
  for (let turn = 0; turn < 2 && !isCrossing; turn++) {
    const dodge = left + (turn ? -side : side) * (width + 0.2);
    const shift = Math.abs(dodge - offset) - SIDE_GAP;
    if (Math.abs(dodge) > MAX_DODGE || (turn && shift > (SWERVE * seconds * seconds) / 2)) continue;
    if (
      !hasRoom(driver, street, dirX, dirZ, dodge) ||
      findConflict(driver, street, here, pace, dodge, seconds + 0.5)
    )
      continue;
    driver.dodge = dodge;
    if (shift > (SWERVE * seconds * seconds) / 2)
      driver.speed = Math.min(driver.speed, Math.max(following, 3));
    return 0;
  }
  driver.dodge = eased;
  driver.speed = Math.min(driver.speed, following);
  return car?.id ?? 0;
}

const beyond = { x: 0.5, z: 0.5 };
const beside = { x: 0.5, z: 0.5 };

function hasRoom(
  { car }: Driver,
  { map: { space } }: Street,
  dirX: number,
  dirZ: number,
  dodge: number,
): boolean {
  drum.radius = Math.min(car.halfWidth + 0.5, 2);
  drum.height = car.height;
  beside.x = passing.x + dirZ * dodge;
  beside.z = passing.z - dirX * dodge;
  beyond.x = beside.x + dirX * 10;
  beyond.z = beside.z + dirZ * 10;
  return clearRun(space, car.body, beside, drum) === 1 && clearRun(space, beside, beyond, drum) === 1;
}

function findConflict(
  driver: Driver,
  street: Street,
  here: Cursor,
  pace: number,
  dodge: number,
  within = Infinity,
): boolean {
  const { x, y, z } = driver.car.body;
  conflict.car = undefined;
  conflict.seconds = within;
  for (let i = 0; i < street.cars.length; i++) {
    const other = street.cars[i];
    const { body } = other;
    const reach = (pace + Math.abs(body.vx) + Math.abs(body.vz)) * STRETCHES * STRETCH_SECONDS + 12;
    if (Math.abs(body.x - x) > reach || Math.abs(body.z - z) > reach || Math.abs(body.y - y) > 2) continue;
    if (other !== driver.car && other.id !== driver.quarry) checkCar(driver, other, here, pace, dodge);
  }
  return conflict.car !== undefined;
}

/** Follows both cars through each stretch, in the frame of that stretch, as a ray against a box. */
function checkCar(driver: Driver, other: Car, here: Cursor, pace: number, dodge: number): void {
  const { car } = driver;
  const { x, z, vx, vz } = other.body;
  // What comes from behind is for its own driver to avoid.
  if ((x - here.x) * here.dirX + (z - here.z) * here.dirZ < -car.halfLength) return;
  const end =
    driver.lineEnd === 'open' || driver.goalSpeed > 1 ? Infinity : here.remaining(driver) - driver.goalGap;
  ahead.copy(here);
  for (
    let start = 0;
    start < STRETCHES * STRETCH_SECONDS && start < conflict.seconds;
    start += STRETCH_SECONDS
  ) {
    stretchStart.copy(ahead);
    ahead.advance(driver, pace * STRETCH_SECONDS);
    const length = hypot(ahead.x - stretchStart.x, ahead.z - stretchStart.z) + 1e-9;
    const dirX = (ahead.x - stretchStart.x) / length;
    const dirZ = (ahead.z - stretchStart.z) / length;
    const cosine = Math.abs(dirX * other.body.dirX + dirZ * other.body.dirZ);
    const sine = Math.abs(dirX * other.body.dirZ - dirZ * other.body.dirX);
    const depth = car.halfLength + other.halfLength * cosine + other.halfWidth * sine + NOSE_GAP;
    const width = car.halfWidth + other.halfLength * sine + other.halfWidth * cosine + SIDE_GAP;
    const offX = x + vx * start - stretchStart.x;
    const offZ = z + vz * start - stretchStart.z;
    const along = offX * dirX + offZ * dirZ;
    const left = offX * dirZ - offZ * dirX;
    const speedAlong = vx * dirX + vz * dirZ;
    const speedAcross = vx * dirZ - vz * dirX;
    const closing = speedAlong - length / STRETCH_SECONDS || 1e-9;
    const drift = speedAcross || 1e-9;
    const levelFrom = -along / closing - Math.abs(depth / closing);
    const levelUntil = -along / closing + Math.abs(depth / closing);
    const inLineFrom = (dodge - left) / drift - Math.abs(width / drift);
    const inLineUntil = (dodge - left) / drift + Math.abs(width / drift);
    const after = Math.max(levelFrom, inLineFrom, 0);
    if (after > Math.min(levelUntil, inLineUntil, STRETCH_SECONDS) || start + after >= conflict.seconds)
      continue;
    // Of two cars whose ways cross, the one that gets there first goes on.
    if (along + closing * after < -1 || (start + after) * pace > end) return;
    conflict.car = other;
    conflict.seconds = start + after;
    conflict.at.copy(stretchStart);
    conflict.at.advance(driver, pace * after);
    conflict.left = left + speedAcross * after;
    conflict.width = width;
    conflict.speedAlong = speedAlong;
    conflict.speedAcross = speedAcross;
    return;
  }
}
