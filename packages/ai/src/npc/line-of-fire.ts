import {
  Bearing,
  heightOf,
  muzzleHeight,
  seesBody,
  SHIELD_RADIUS,
  type Body,
  type Car,
  type WorldState,
} from '@foi/sim';
import { Circle, type Neighbours } from '../brain/neighbours';
import type { Watch } from '../perception/perceive';

/** All that taking aim needs. */
export type FiringRange = Watch & { readonly neighbours: Neighbours };

/** Metres by which a shot, and a swing, must clear everybody else. */
const CLEARANCE = 0.2;
const SWING_CLEARANCE = 0.35;
/** Metres from the middle of the longest car to its corner, and some over. */
const CAR_REACH = 16;
const STRETCH_METRES = 16;
/** The shares of a mark's height that are aimed at. In a car, the chest is behind the door. */
const CHEST = 0.7;
const SHOULDERS = 0.85;
const HEAD = 0.93;
/** Metres up to which the lowest car stops bullets. */
const LEAST_ROOF = 1.4;
/** Metres above its feet that `seesBody` takes a standing person's eyes to be. */
const EYES = 1.602;

/** One shot, as it is being weighed. */
export class Shot {
  readonly yaw = new Bearing();
  /** To the mark, and the height aimed at. */
  metres = 0.5;
  y = 0.5;
  spread = 0.5;
  range = 0.5;
  isSwing = false;
}

/** An end of a line of sight, which can be put at any height. */
class Eye {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  readonly kind = 'person';
  readonly stance = 'standing';
  readonly car = 0;
  readonly crouch = false;
}

const muzzle = new Eye();
const spot = new Eye();
const circle = new Circle();
const seen = { along: 0.5, across: 0.5, halfWidth: 0.5 };

/** Sets the height to aim at: the chest, or else the head. Returns false if walls hide both from the muzzle. */
export function findOpening(world: WorldState, body: Body, mark: Body, shot: Shot): boolean {
  const height = heightOf(mark);
  muzzle.x = body.x;
  muzzle.y = muzzleHeight(body) - EYES;
  muzzle.z = body.z;
  spot.x = mark.x;
  spot.z = mark.z;
  for (let tries = 0; tries < 2; tries++) {
    shot.y = mark.y + (tries ? HEAD : mark.car ? SHOULDERS : CHEST) * height;
    // A line that only grazes the cover would lose half of its shots to the spread.
    spot.y = shot.y - 0.08 - EYES;
    if (seesBody(world, muzzle as Body, spot as Body)) return true;
  }
  return false;
}

/** Only enemies may be in the cone, out to where the mark's car or the range ends it. */
export function isLineClear(range: FiringRange, body: Body, mark: Body, shot: Shot): boolean {
  const { world, neighbours } = range;
  const cover = world.cars.get(mark.car);
  if (cover) {
    for (let seat = 0; seat < cover.seats.length; seat++) {
      const other = world.bodies.get(cover.seats.get(seat));
      if (other && isPersonInTheWay(range, body, mark, other, shot)) return false;
    }
    measure(body, cover, shot);
    const stray = seen.along * shot.spread;
    const isUnderRoof = HEAD * heightOf(mark) + stray / 2 < Math.max(cover.height, LEAST_ROOF);
    // A slanting shot may meet the car well past its middle, and the shooter's own car stops nothing.
    if (isUnderRoof && seen.across + stray < seen.halfWidth && cover.id !== body.car)
      shot.range = Math.min(shot.range, Math.max(seen.along, shot.metres) + cover.halfWidth);
  }

  const { x, z } = body;
  const { x: dirX, z: dirZ } = shot.yaw;
  // Stretch by stretch, since whoever is in the way is mostly near.
  for (let start = 0; start < shot.range; start += STRETCH_METRES) {
    const end = Math.min(start + STRETCH_METRES, shot.range);
    const halfWidth = 1 + end * shot.spread;
    circle.x = x + (dirX * (start + end)) / 2;
    circle.z = z + (dirZ * (start + end)) / 2;
    circle.radius = (end - start) / 2 + halfWidth;
    for (let i = 0, count = neighbours.findPeople(circle); i < count; i++) {
      const other = neighbours.people[i];
      if (Math.abs((other.x - x) * dirZ - (other.z - z) * dirX) > halfWidth) continue;
      if (isPersonInTheWay(range, body, mark, other, shot)) return false;
    }
  }
  circle.x = x + (dirX * shot.range) / 2;
  circle.z = z + (dirZ * shot.range) / 2;
  circle.radius = shot.range * (0.5 + shot.spread) + CAR_REACH;
  for (let i = 0, count = neighbours.findCars(circle); i < count; i++) {
    const car = neighbours.cars[i];
    if (car !== cover && car.id !== body.car && isCarInTheWay(world, body, car, shot)) return false;
  }
  return true;
}

function isPersonInTheWay(range: FiringRange, body: Body, mark: Body, other: Body, shot: Shot): boolean {
  if (other === body || other === mark) return false;
  const { yaw } = shot;
  const dx = other.x - body.x;
  const dz = other.z - body.z;
  const along = dx * yaw.x + dz * yaw.z;
  if (along < 0 || along > shot.range + other.reach) return false;
  const isShieldOn =
    other.busy && other.dirX * yaw.x + other.dirZ * yaw.z < 0 && range.world.people.get(other.id)?.shield;
  const reach = isShieldOn ? SHIELD_RADIUS : other.reach;
  const clearance = reach + (shot.isSwing ? SWING_CLEARANCE : CLEARANCE) + along * shot.spread;
  if (Math.abs(dx * yaw.z - dz * yaw.x) > clearance || other.stance === 'dead') return false;
  if (range.roster.isHostile(body, other) && range.mayShoot(body, other)) return false;
  // Somebody behind a wall is safe.
  return along < shot.metres || seesBody(range.world, body, other);
}

function isCarInTheWay(world: WorldState, body: Body, car: Car, shot: Shot): boolean {
  measure(body, car, shot);
  const { along, across, halfWidth } = seen;
  if (along < -car.halfWidth || along > shot.range + car.body.reach) return false;
  if (across > halfWidth + CLEARANCE + Math.max(along, 0) * shot.spread) return false;
  for (let seat = 0; seat < car.seats.length; seat++)
    if (car.seats.get(seat)) return along < shot.metres || seesBody(world, body, car.body);
  // An empty car matters only as cover.
  return along < shot.metres && across < halfWidth;
}

/** Where a car is along and across the aim, and how wide it looks. */
function measure(body: Body, car: Car, { yaw }: Shot): void {
  const { x, z, dirX, dirZ } = car.body;
  const dx = x - body.x;
  const dz = z - body.z;
  seen.along = dx * yaw.x + dz * yaw.z;
  seen.across = Math.abs(dx * yaw.z - dz * yaw.x);
  seen.halfWidth =
    Math.abs(dirX * yaw.z - dirZ * yaw.x) * car.halfLength +
    Math.abs(dirX * yaw.x + dirZ * yaw.z) * car.halfWidth;
}
