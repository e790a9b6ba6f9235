import type { Body } from '@foi/sim';
import { Conflict, SIDE_GAP } from './conflict';
import { brakingOf, speedBefore, type Driver, type Street } from './driver';
import { Run } from './fence';
import { STANDING_SPEED } from './obstacles';
import { Traffic } from './traffic';

/** m/s² sideways that a swerve counts on. */
const SWERVE = 4;
const MAX_DODGE = 7;
/** m/s slower than the driver that a moving car must be to be worth passing. */
const WORTH_PASSING = { colleague: 8, other: 4 };
/** Metres past the other car that must be clear of walls too. */
const RUN_OUT = 10;

/** Ticks between looks at the traffic: with nobody about, with nobody in the way, and with time in hand. */
const ALONE_TICKS = 24;
const CALM_TICKS = 16;
const BUSY_TICKS = 8;
const URGENT_SECONDS = 0.8;

const traffic = new Traffic();
const conflict = new Conflict();
const trial = new Conflict();
const runway = new Run();
const aside = { metres: 0.5 };

/**
 * Sets `dodge` to pass the cars and people on the line where there is room, and lowers `speed` where there is not.
 * Returns the body that holds it up.
 */
export function giveWay(driver: Driver, street: Street): Body | undefined {
  const { tick } = street;
  const wanted = driver.speed;
  if (tick < driver.lookTick) {
    driver.speed = Math.min(wanted, driver.trafficSpeed);
    return undefined;
  }
  traffic.gather(driver, street);
  conflict.seconds = Infinity;
  if (traffic.count === 0) driver.dodge = Math.abs(driver.dodge) < 0.3 ? 0 : 0.8 * driver.dodge;
  const heldBy = traffic.count > 0 ? passOrFollow(driver, street) : undefined;
  const isSlowed = driver.speed < wanted;
  const isUrgent =
    driver.dodge !== 0 || (isSlowed && (driver.speed < 6 || conflict.seconds < URGENT_SECONDS));
  driver.wary = traffic.isInTheWay;
  driver.crowded = traffic.isCrowded;
  driver.trafficSpeed = driver.topSpeed;
  if (isSlowed) driver.trafficSpeed = driver.speed;
  if (isUrgent) driver.lookTick = tick + 1;
  else if (isSlowed || traffic.isClose) driver.lookTick = tick + BUSY_TICKS;
  else driver.lookTick = tick + (traffic.count === 0 ? ALONE_TICKS : CALM_TICKS);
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
  return speedAlong < Math.max(driver.pace - margin, STANDING_SPEED);
}

/** Moves `dodge` to a clear side. Returns whether it gets over without braking, or undefined if neither is clear. */
function pass(driver: Driver, street: Street): boolean | undefined {
  const { seconds, left, width, speedAlong } = conflict;
  const held = driver.dodge;
  // Two cars nose to nose must choose the same way: each to its own side, unless they are already clear to the other.
  const bias = speedAlong >= -1 ? 0 : street.trafficSide === 'left' ? -0.5 : 0.5;
  const nearer = -left > bias ? 1 : -1;
  for (let side = nearer, tries = 0; tries < 2; side = -side, tries++) {
    const shift = (aside.metres = left + side * (width + 0.2));
    const isInTime = Math.abs(shift) - SIDE_GAP <= (SWERVE * seconds * seconds) / 2;
    if (Math.abs(held + shift) > MAX_DODGE || !hasRoom(driver, street)) continue;
    driver.dodge = held + shift;
    trial.seconds = seconds + 0.5;
    if (!trial.find(driver, street, traffic)) return isInTime;
    if (trial.body === conflict.body) return false;
  }
  driver.dodge = held;
  return undefined;
}

/** Whether walls leave room to get over by `aside`, and to go on from there. */
function hasRoom(driver: Driver, street: Street): boolean {
  const { x, z, dirX, dirZ } = conflict;
  runway.begin(driver, street);
  runway.radius = Math.min(driver.car.halfWidth + 0.4, 2);
  runway.toX = x + dirZ * aside.metres;
  runway.toZ = z - dirX * aside.metres;
  if (!runway.isOpen(street.space)) return false;
  runway.toX = (runway.x = runway.toX) + dirX * RUN_OUT;
  runway.toZ = (runway.z = runway.toZ) + dirZ * RUN_OUT;
  return runway.isOpen(street.space);
}
