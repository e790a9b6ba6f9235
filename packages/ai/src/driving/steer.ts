import { Bearing, clamp, sin, type Body, type Handling } from '@foi/sim';
import {
  brakingOf,
  corneringOf,
  speedBefore,
  tightest,
  type Driver,
  type Place,
  type Street,
} from './driver';
import { Feelers } from './feelers';

/** Radians off the nose beyond which the way lies behind, and within which a turn is done. */
export const BEHIND = 2;
export const AHEAD = 1;
/** m/s. */
export const TURNING_SPEED = 4.5;
const ROLLING_SPEED = 2.5;
const BACKING_SPEED = 8;
const RUNAWAY_SPEED = 7;
/** Metres. */
const MAX_FEEL = 45;
const SLIDE = 0.45;
/** A straight way that is clear by this much to each side holds any gentle arc along it. */
export const ROOMY_RADIUS = 2;
/** Metres of room with which a car counts as blocked. */
export const BLOCKED = 0.45;
/** Other arcs to try, as shares of the tightest that the speed allows, when the wanted one is blocked. */
const SWERVES = [0.12, 0.3, 0.6, 1.1];

const feelers = new Feelers();
const trig = new Bearing();

/** Sets `bearing` and `sight` for a point. They are measured from the rear axle, which goes where it points. */
export function lookAt(driver: Driver, model: Handling, point: Place): void {
  const { x, z, dirX, dirZ } = driver.car.body;
  const dx = point.x - x + (dirX * model.wheelbase) / 2;
  const dz = point.z - z + (dirZ * model.wheelbase) / 2;
  trig.x = dx * dirZ - dz * dirX;
  trig.z = dx * dirX + dz * dirZ;
  trig.findAngle();
  const bearing = trig.angle;
  if (Math.abs(bearing) < AHEAD && driver.gear === 'forward') driver.turnSide = 0;
  // Dead astern flickers between left and right, so a turn once begun keeps its way round.
  driver.bearing =
    Math.abs(bearing) > BEHIND && driver.turnSide ? driver.turnSide * Math.abs(bearing) : bearing;
  driver.sight = Math.sqrt(dx * dx + dz * dz);
}

/**
 * Sets `angle` to drive forward to the point looked at, on the nearest arc that is clear, and lowers `speed` to
 * what that arc allows. Returns the car or person that stands in the way.
 */
export function steerForward(driver: Driver, street: Street, isRoomy: boolean): Body | undefined {
  const model = street.models[driver.car.model];
  const { bearing, sight } = driver;
  const off = Math.abs(bearing);
  const speed = Math.max(driver.pace, 0);
  const lock = tightest(model);
  const limit = Math.min(lock, model.grip / (speed * speed + 1e-9));
  trig.angle = bearing;
  trig.findDirection();
  const wanted = off > AHEAD ? Math.sign(bearing) * lock : (2 * trig.x) / sight;
  const cornering = Math.sqrt((1.15 * corneringOf(driver, model)) / (Math.abs(wanted) + 1e-9));
  driver.speed = Math.min(driver.speed, off > BEHIND ? 0 : cornering);
  // Far too fast for its line, a car must find an arc that it can stop on, wherever that leads.
  const isRunaway = speed > driver.speed + RUNAWAY_SPEED;
  const stopping = isRunaway ? Math.min((speed * speed) / (2 * model.braking), MAX_FEEL) : 0;
  feelers.range = Math.max(Math.min(sight, 2 + 0.8 * speed), stopping, 3);
  // Tyres that are near their limit run wide of the arc.
  const load = Math.min((Math.abs(wanted) * speed * speed) / model.grip, 1);
  feelers.margin = 0.15 + 0.008 * speed + SLIDE * load * load;

  const width = driver.car.halfWidth + off * (sight / 4 + 1);
  const isClear = isRoomy && !isRunaway && speed > ROLLING_SPEED && width < ROOMY_RADIUS - 0.2;
  if (isClear && street.tick < driver.lookTick && !driver.crowded) feelers.clear();
  else if (isClear) feelers.gatherIfCrowded(driver, street);
  else feelers.gather(driver, street);
  swerved.curvature = off > BEHIND ? 0 : Math.min(Math.max(wanted, -limit), limit);
  swerved.limit = off > AHEAD && speed < TURNING_SPEED + 2 ? 0 : limit;
  swerve(driver, model);
  if (swerved.room >= feelers.range) {
    if (off < AHEAD && driver.gear === 'forward') driver.road = isRoomy ? 'roomy' : 'clear';
    return undefined;
  }
  driver.speed = Math.min(driver.speed, speedFor(driver, model, swerved.room, feelers.range));
  return swerved.blocker;
}

/** Given: the wanted arc, and the tightest allowed. Found: the arc chosen, its room, and what was on the first. */
const swerved = { curvature: 0.5, limit: 0.5, room: 0.5, blocker: undefined as Body | undefined };

/** Sets `angle` for the arc with the most room, near the wanted one. */
function swerve(driver: Driver, model: Handling): void {
  const { curvature: wanted, limit } = swerved;
  const full = Math.abs(feelers.range);
  feelers.curvature = wanted;
  feelers.feel();
  swerved.room = feelers.room;
  swerved.blocker = feelers.blocker;
  for (let i = 0; i < 2 * SWERVES.length && swerved.room < full && limit > 0; i++) {
    feelers.curvature = Math.min(
      Math.max(wanted + (i & 1 ? 1 : -1) * SWERVES[i >> 1] * limit, -limit),
      limit,
    );
    feelers.feel();
    if (feelers.room < full && feelers.room < swerved.room + 0.25 * full) continue;
    swerved.room = feelers.room;
    swerved.curvature = feelers.curvature;
  }
  trig.x = model.wheelbase * swerved.curvature;
  trig.z = 1;
  trig.findAngle();
  driver.angle = trig.angle;
}

export function speedFor(driver: Driver, model: Handling, room: number, range: number): number {
  if (room >= range) return Infinity;
  return room < BLOCKED ? 0 : speedBefore(0, room - 0.3, 0.6 * brakingOf(driver, model));
}

/** Follows the line tail first. Returns false if it cannot. */
export function steerBackward(driver: Driver, street: Street, model: Handling): boolean {
  const range = 3 + 0.7 * Math.max(-driver.pace, 0);
  const limit = (swerved.limit = tightest(model));
  feelers.range = -range;
  feelers.margin = 0.1;
  feelers.gather(driver, street);
  swerved.curvature = clamp((2 * sin(driver.bearing)) / driver.sight, -limit, limit);
  swerve(driver, model);
  driver.speed = -Math.min(BACKING_SPEED, speedFor(driver, model, swerved.room, range));
  return swerved.room >= BLOCKED;
}
