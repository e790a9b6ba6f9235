import { Footing } from '../collision/floors';
import { ANY_WALL } from '../collision/walls';
import { PERSON_HEIGHT, STEP_HEIGHT } from '../map/geometry';
import { TICK_SECONDS } from '../math/time';
import { atan2, Bearing } from '../math/trig';
import type { CrashEvent, LandedEvent } from '../state/events';
import { NO_WALL } from '../state/leeway';
import type { Body, Car } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { Hull } from './hull';
import { slide } from './slide';

/** How far the floor may drop away in a tick with a car's wheels still on it. People follow a whole step. */
const SUSPENSION_TRAVEL = 0.05;
/** Radians a second that a flying car comes level by, and the share of its spin that it keeps from tick to tick. */
const LEVELLING_RATE = 0.8;
const SPIN_KEPT = 0.8;

const bearing = new Bearing();
const hull = new Hull();
const footing = new Footing();

/** Wraps a heading that has just been written, and brings `dirX` and `dirZ` into line with it. */
export function faceHeading(body: Body): void {
  bearing.angle = body.heading;
  if (Math.abs(bearing.angle) > Math.PI) bearing.wrap();
  body.heading = bearing.angle;
  bearing.findDirection();
  body.dirX = bearing.x;
  body.dirZ = bearing.z;
}

/** Carries a person on by their velocity for one tick. `place` is where their leeway is kept. */
export function movePerson(world: WorldState, body: Body, place: number): void {
  const wall = world.leeway.wallAhead(place, body, undefined);
  if (wall === NO_WALL) coast(body);
  else if (wall === ANY_WALL) feelWay(world, body, undefined, place);
  else slideBody(world, body, undefined, wall);
}

/** Carries a car on by its velocity and yaw for one tick. */
export function moveCar(world: WorldState, car: Car, place: number): void {
  const { body } = car;
  const wall = world.leeway.wallAhead(place, body, car);
  if (wall === ANY_WALL) return feelWay(world, body, car, place);
  if (wall !== NO_WALL) return slideBody(world, body, car, wall);
  coast(body);
  turnCar(car);
}

function coast(body: Body): void {
  body.x += body.vx * TICK_SECONDS;
  body.z += body.vz * TICK_SECONDS;
}

function turnCar({ body, yawRate }: Car): void {
  if (yawRate === 0) return;
  body.heading += yawRate * TICK_SECONDS;
  faceHeading(body);
}

/** The move of a body that may meet any wall or a change of floor. */
function feelWay(world: WorldState, body: Body, car: Car | undefined, place: number): void {
  slideBody(world, body, car, ANY_WALL);
  keepFooting(world, body, car);
  if (hull.nearWalls <= 1 && body.y === 0) world.leeway.measure(place, body, car);
}

function slideBody(world: WorldState, body: Body, car: Car | undefined, onlyWall: number): void {
  const before = body.heading;
  hull.load(body, car, world.tuning);
  hull.moveX = hull.vx * TICK_SECONDS;
  hull.moveZ = hull.vz * TICK_SECONDS;
  if (car) {
    turnCar(car);
    hull.box.dirX = body.dirX;
    hull.box.dirZ = body.dirZ;
  }
  if (!slide(world, hull, onlyWall) && car) {
    body.heading = before;
    faceHeading(body);
  }
  hull.store(body, car);
  if (car) reportCrash(world, body, 0, hull);
}

/** Reports the hull's hardest hit as the car's crash, if it was hard enough. */
export function reportCrash(world: WorldState, car: Body, other: number, hit: Hull): void {
  if (hit.hitSpeed < world.tuning.crash.reportSpeed) return;
  const at = { x: hit.hitX, y: car.y, z: hit.hitZ };
  world.emit<CrashEvent>({
    tick: world.clock.tick,
    type: 'crash',
    id: car.id,
    other,
    speed: hit.hitSpeed,
    at,
  });
}

function keepFooting(world: WorldState, body: Body, car: Car | undefined): void {
  const { y, vy } = body;
  footing.x = body.x;
  footing.y = y;
  footing.z = body.z;
  footing.movedX = body.vx * TICK_SECONDS;
  footing.movedZ = body.vz * TICK_SECONDS;
  footing.headroom = hull.height + Math.abs(vy) * TICK_SECONDS;
  footing.find(world.space);
  if (footing.floor !== y || vy !== 0 || body.airborne) riseOrFall(world, body, car);
}

function riseOrFall(world: WorldState, body: Body, car: Car | undefined): void {
  const pull = world.tuning.gravity * TICK_SECONDS;
  const vy = body.vy - pull;
  const flying = body.y + (vy + pull / 2) * TICK_SECONDS;
  // A person is not thrown by the top of a flight of stairs.
  const stays =
    !body.airborne &&
    (car ? flying - footing.floor < SUSPENSION_TRAVEL : body.y - footing.floor < STEP_HEIGHT);
  if (!stays && flying < body.y && footing.floor < body.y) {
    hull.load(body, car, world.tuning);
    hull.y = Math.max(flying, footing.floor);
    dropPastWalls(world, body);
  }
  const { floor, slopeX, slopeZ } = footing;
  if (!stays && flying > floor) {
    const highest = Math.max(footing.ceiling - (car ? car.height : PERSON_HEIGHT), floor);
    body.y = Math.min(flying, Math.max(highest, body.y));
    body.vy = flying > highest ? Math.min(vy, 0) : vy;
    body.airborne = true;
    if (car) holdLevel(car);
    return;
  }

  if (body.airborne)
    world.emit<LandedEvent>({ tick: world.clock.tick, type: 'landed', id: body.id, speed: -vy });
  if (car) {
    // The floor takes the part of the velocity that goes into it, which is also what slows a climb.
    const into = (body.vx * slopeX + body.vz * slopeZ - vy) / (1 + slopeX * slopeX + slopeZ * slopeZ);
    body.vx -= into * slopeX;
    body.vz -= into * slopeZ;
    car.tilt = atan2(body.dirX * slopeX + body.dirZ * slopeZ, 1);
  }
  body.y = floor;
  body.vy = body.vx * slopeX + body.vz * slopeZ + 0;
  body.airborne = false;
}

/** Nothing steers a car in the air, so it is helped to come down flat, and facing the way that it goes. */
function holdLevel(car: Car): void {
  const most = LEVELLING_RATE * TICK_SECONDS;
  car.tilt -= Math.min(Math.max(car.tilt, -most), most);
  car.yawRate *= SPIN_KEPT;
}

/**
 * A falling body comes down beside walls that it was above. It is nudged clear of them, or if it overhangs too far
 * or the gap is too narrow, it rests on top until it has moved on.
 */
function dropPastWalls(world: WorldState, body: Body): void {
  hull.vx = hull.vz = hull.yawRate = hull.moveX = hull.moveZ = 0;
  if (slide(world, hull)) {
    body.x = hull.box.x;
    body.z = hull.box.z;
  } else {
    footing.floor = body.y;
    footing.slopeX = footing.slopeZ = 0;
  }
}
