import { Footing } from '../collision/floors';
import { NearWalls } from '../collision/walls';
import { PERSON_HEIGHT, STEP_HEIGHT } from '../map/geometry';
import { TICK_SECONDS } from '../math/time';
import { atan2, cos, sin, wrapAngle } from '../math/trig';
import type { CrashEvent, LandedEvent } from '../state/events';
import { PERSON_RADIUS, type Body, type Car } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { Hull } from './hull';
import { slide } from './slide';

/** How far the floor may drop away in a tick with a car's wheels still on it. People follow a whole step. */
const SUSPENSION_TRAVEL = 0.05;
/** Radians a second that a flying car's nose drops. */
const NOSE_DROP = 0.25;

const hull = new Hull();
const near = new NearWalls();
const footing = new Footing();

export function setHeading(body: Body, heading: number): void {
  body.heading = heading;
  body.dirX = sin(heading);
  body.dirZ = cos(heading);
}

/** Carries a person on by their velocity for one tick. */
export function movePerson(world: WorldState, body: Body): void {
  const moveX = body.vx * TICK_SECONDS;
  const moveZ = body.vz * TICK_SECONDS;
  const { x, y, z } = body;
  near.x = x;
  near.z = z;
  near.radius = PERSON_RADIUS + Math.abs(moveX) + Math.abs(moveZ);
  near.low = y + STEP_HEIGHT;
  near.high = y + PERSON_HEIGHT;
  // Most people touch nothing in most ticks.
  if (near.gather(world.space) === 0) {
    body.x = x + moveX;
    body.z = z + moveZ;
  } else {
    slidePerson(world, body);
  }
  keepFooting(world, body, undefined);
}

function slidePerson(world: WorldState, body: Body): void {
  hull.load(body, undefined, world.tuning);
  hull.moveX = hull.vx * TICK_SECONDS;
  hull.moveZ = hull.vz * TICK_SECONDS;
  slide(world, hull);
  hull.store(body, undefined);
}

/** Carries a car on by its velocity and yaw for one tick. */
export function moveCar(world: WorldState, car: Car): void {
  const { body } = car;
  const before = body.heading;
  hull.load(body, car, world.tuning);
  hull.moveX = hull.vx * TICK_SECONDS;
  hull.moveZ = hull.vz * TICK_SECONDS;
  if (hull.yawRate !== 0) turnCar(car);
  if (!slide(world, hull)) setHeading(body, before);
  hull.store(body, car);
  reportCrash(world, body, 0, hull);
  keepFooting(world, body, car);
}

function turnCar({ body }: Car): void {
  setHeading(body, wrapAngle(body.heading + hull.yawRate * TICK_SECONDS));
  hull.box.dirX = body.dirX;
  hull.box.dirZ = body.dirZ;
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
  footing.headroom = (car ? car.height : PERSON_HEIGHT) + Math.abs(vy) * TICK_SECONDS;
  footing.find(world.space);
  if (footing.floor !== y || vy !== 0 || body.airborne) riseOrFall(world, body, car);
}

function riseOrFall(world: WorldState, body: Body, car: Car | undefined): void {
  const { floor, slopeX, slopeZ } = footing;
  const pull = world.tuning.gravity * TICK_SECONDS;
  const vy = body.vy - pull;
  const flying = body.y + (vy + pull / 2) * TICK_SECONDS;
  // A person is not thrown by the top of a flight of stairs.
  const stays = !body.airborne && (car ? flying - floor < SUSPENSION_TRAVEL : body.y - floor < STEP_HEIGHT);
  if (!stays && flying > floor) {
    const highest = Math.max(footing.ceiling - (car ? car.height : PERSON_HEIGHT), floor);
    body.y = Math.min(flying, Math.max(highest, body.y));
    body.vy = flying > highest ? Math.min(vy, 0) : vy;
    body.airborne = true;
    if (car) car.tilt = Math.max(car.tilt - NOSE_DROP * TICK_SECONDS, -Math.PI / 4);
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
