import { clearRun, type Body, type Drum } from '@foi/sim';
import { Conflict, SIDE_GAP } from './conflict';
import { brakingOf, forwardSpeed, speedBefore, type Driver, type Street } from './driver';
import { STANDING_SPEED } from './obstacles';
import { Traffic } from './traffic';

/** m/s² sideways that a swerve counts on. */
const SWERVE = 4;
const MAX_DODGE = 7;
/** m/s slower than the driver that a moving car must be to be worth passing. */
const WORTH_PASSING = { colleague: 8, other: 4 };
/** Metres past the other car that must be clear of walls too. */
const RUN_OUT = 10;

/** Ticks between looks at the traffic: with nobody about, and with nobody in the way for a good while. */
const ALONE_TICKS = 20;
const CALM_TICKS = 12;
const CALM_SECONDS = 1.5;

const traffic = new Traffic();
const conflict = new Conflict();
const trial = new Conflict();
const beside = { x: 0.5, z: 0.5 };
const beyond = { x: 0.5, z: 0.5 };
const drum: Drum = { radius: 0.5, height: 0.5 };

/**
 * Sets `dodge` to pass the cars and people on the line where there is room, and lowers `speed` where there is not.
 * Returns the body that holds it up.
 */
export function giveWay(driver: Driver, street: Street): Body | undefined {
  const { tick } = street;
  if (tick < driver.lookTick) return undefined;
  traffic.gather(driver, street);
  const wanted = driver.speed;
  if (traffic.count === 0) driver.dodge = Math.abs(driver.dodge) < 0.3 ? 0 : 0.8 * driver.dodge;
  const heldBy = traffic.count > 0 ? passOrFollow(driver, street) : undefined;
  const isCalm =
    driver.dodge === 0 &&
    !traffic.isClose &&
    driver.speed === wanted &&
    (traffic.count === 0 || conflict.seconds > CALM_SECONDS);
  driver.lookTick = isCalm ? tick + (traffic.count === 0 ? ALONE_TICKS : CALM_TICKS) : 0;
  return heldBy;
}

function passOrFollow(driver: Driver, street: Street): Body | undefined {
  // Back toward the line, unless that is toward what it is passing.
  const held = driver.dodge;
  driver.dodge = Math.abs(held) < 0.3 ? 0 : 0.8 * held;
  conflict.seconds = Infinity;
  if (!conflict.find(driver, street, traffic)) return undefined;
  if (held !== 0) {
    driver.dodge = held;
    conflict.seconds = Infinity;
    if (!conflict.find(driver, street, traffic)) return undefined;
  }

  const { body, gap, speedAlong } = conflict;
  const braking = 0.8 * brakingOf(driver, street.models[driver.car.model]);
  const following = Math.max(Math.max(speedAlong, 0) + (gap > 0 ? speedBefore(0, gap, braking) : gap), 0);
  const isInTime = isPassable(driver, street) ? pass(driver, street) : undefined;
  if (!isInTime)
    driver.speed = Math.min(driver.speed, isInTime === false ? Math.max(following, 3) : following);
  return isInTime === undefined ? body : undefined;
}

function isPassable(driver: Driver, street: Street): boolean {
  const { car, speedAlong, speedAcross } = conflict;
  if (Math.abs(speedAcross) > 3 + 0.3 * Math.abs(speedAlong)) return false;
  const isColleague = car !== undefined && street.colleagueOf(driver, car) !== undefined;
  const margin = isColleague ? WORTH_PASSING.colleague : WORTH_PASSING.other;
  return speedAlong < Math.max(forwardSpeed(driver.car.body) - margin, STANDING_SPEED);
}

/** Moves `dodge` to a clear side. Returns whether it gets over without braking, or undefined if neither is clear. */
function pass(driver: Driver, street: Street): boolean | undefined {
  const { seconds, left, width, speedAlong } = conflict;
  const held = driver.dodge;
  // Two cars nose to nose must choose the same way: each to its right, unless they are already clear to the left.
  const nearer = -left > (speedAlong < -1 ? 0.5 : 0) ? 1 : -1;
  for (let side = nearer, tries = 0; tries < 2; side = -side, tries++) {
    const shift = left + side * (width + 0.2);
    const isInTime = Math.abs(shift) - SIDE_GAP <= (SWERVE * seconds * seconds) / 2;
    if (Math.abs(held + shift) > MAX_DODGE || !hasRoom(driver, street, shift)) continue;
    driver.dodge = held + shift;
    trial.seconds = seconds + 0.5;
    if (!trial.find(driver, street, traffic)) return isInTime;
    if (trial.body === conflict.body) return false;
  }
  driver.dodge = held;
  return undefined;
}

function hasRoom({ car }: Driver, { space }: Street, shift: number): boolean {
  const { x, z, dirX, dirZ } = conflict;
  drum.radius = Math.min(car.halfWidth + 0.4, 2);
  drum.height = car.height;
  beside.x = x + dirZ * shift;
  beside.z = z - dirX * shift;
  beyond.x = beside.x + dirX * RUN_OUT;
  beyond.z = beside.z + dirZ * RUN_OUT;
  return clearRun(space, car.body, beside, drum) === 1 && clearRun(space, beside, beyond, drum) === 1;
}
