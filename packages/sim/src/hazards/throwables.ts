import { BOX_SIZE, DIR_X, DIR_Z, HALF_LENGTH, HALF_WIDTH, TOP, X, Z } from '../collision/box';
import { Footing } from '../collision/floors';
import { Ray } from '../collision/ray';
import { STOPS_BODIES, STOPS_SIGHT, type Space } from '../collision/space';
import { reportHit, setStance } from '../health/hurt';
import { hypot, type Vec3 } from '../math/plane';
import { ScratchPoint } from '../math/scratch';
import { TICK_SECONDS, toTicks } from '../math/time';
import { cos, sin } from '../math/trig';
import type { Throwable } from '../state/gear';
import { makeNoise } from '../state/noise';
import type { Person } from '../state/tables';
import { claim, placeOf, type Item } from '../state/things';
import type { WorldState } from '../state/world-state';
import { gapTo } from '../vehicles/seats';
import { aimOf, muzzleHeight } from '../weapons/shoot';
import { releaseCloud } from './clouds';
import { startFire } from './fire';
import { isWithin, reaches } from './reach';

/** Metres that a thing keeps from what it bounces off. It is well above the rounding of its stored position. */
const SKIN = 0.05;
/** The share of its speed along a surface that it keeps at each bounce, and the m/s at which it lies still. */
const SLIDE = 0.6;
const RESTING_SPEED = 0.6;
/** A firebomb has no fuse, but does not fly for ever. */
const FIREBOMB_TICKS = toTicks(20);
/** The share of the full stun that a flashbang gives at the edge of its reach. */
const EDGE_STUN = 0.5;

const ray = new Ray();
ray.radius = ray.height = 0;
ray.stoppedBy = STOPS_BODIES | STOPS_SIGHT;
const normal = new ScratchPoint();
const footing = new Footing();

/** Throws what the person has asked to, once their hands are free. */
export function throwItem(world: WorldState, person: Person, item: Throwable): void {
  const { body } = person;
  const { tick } = world.clock;
  const { speed, loft, everySeconds, fuseSeconds } = world.tuning.throwing;
  if (tick < person.readyTick) return;
  person.readyTick = tick + toTicks(everySeconds);
  body.throw = 'none';
  const hand = { x: body.x, y: muzzleHeight(body), z: body.z };
  const thing = claim(
    world.items,
    hand,
    body.id,
    tick,
    item === 'firebomb' ? FIREBOMB_TICKS : toTicks(fuseSeconds),
  );
  const level = speed * cos(body.pitch + loft);
  thing.item = item;
  thing.vx = body.vx + level * sin(aimOf(body));
  thing.vy = speed * sin(body.pitch + loft);
  thing.vz = body.vz + level * cos(aimOf(body));
  world.report('thrown', { by: body.id, item });
}

export function flyItems(world: WorldState): void {
  const { rows } = world.items;
  for (let i = 0; i < rows.length; i++) {
    const thing = rows[i];
    const { item } = thing;
    const hasStruck = !thing.resting && fly(world, thing);
    if (world.clock.tick < thing.untilTick && !(hasStruck && item === 'firebomb')) continue;
    if (item !== 'shield') detonate(world, thing, item);
    world.items.remove(thing.id);
  }
}

/** Returns whether it struck anything. */
function fly(world: WorldState, thing: Item): boolean {
  thing.vy -= world.tuning.gravity * TICK_SECONDS;
  const speed = Math.sqrt(thing.vx * thing.vx + thing.vy * thing.vy + thing.vz * thing.vz) + 1e-9;
  // The ray looks a skin further than the flight, so that the flight never ends nearer than that to what is ahead.
  const stretch = TICK_SECONDS + SKIN / speed;
  ray.x = thing.x;
  ray.y = thing.y;
  ray.z = thing.z;
  ray.dx = thing.vx * stretch;
  ray.dy = thing.vy * stretch;
  ray.dz = thing.vz * stretch;
  if (meetsMap(world.space) || meetsCar(world, thing)) {
    rebound(world, thing);
    return true;
  }
  thing.x += thing.vx * TICK_SECONDS;
  thing.y += thing.vy * TICK_SECONDS;
  thing.z += thing.vz * TICK_SECONDS;
  return false;
}

function setNormal(x: number, y: number, z: number): true {
  const length = Math.sqrt(x * x + y * y + z * z) + 1e-9;
  normal.x = x / length;
  normal.y = y / length;
  normal.z = z / length;
  return true;
}

function meetsMap(space: Space): boolean {
  if (!ray.cast(space)) return ray.y + ray.dy <= 0 && setNormal(0, 1, 0);
  if (ray.item >= space.wallCount) {
    const { slopeX, slopeZ } = space.surfaces[ray.item - space.wallCount];
    return setNormal(-slopeX, 1, -slopeZ);
  }
  const { boxes } = space;
  const at = ray.item * BOX_SIZE;
  const dx = ray.x + ray.dx * ray.share - boxes[at + X];
  const dz = ray.z + ray.dz * ray.share - boxes[at + Z];
  const [dirX, dirZ] = [boxes[at + DIR_X], boxes[at + DIR_Z]];
  const inFromSide = boxes[at + HALF_WIDTH] - Math.abs(dx * dirZ - dz * dirX);
  const inFromEnd = boxes[at + HALF_LENGTH] - Math.abs(dx * dirX + dz * dirZ);
  if (Math.min(inFromSide, inFromEnd) > 1e-6 || ray.y > boxes[at + TOP] + SKIN) return setNormal(0, 1, 0);
  return inFromSide <= inFromEnd ? setNormal(dirZ, 0, -dirX) : setNormal(dirX, 0, dirZ);
}

/** What leaves a car's window is already inside that car, and is not stopped by it. */
function meetsCar(world: WorldState, thing: Item): boolean {
  const end = { x: ray.x + ray.dx, y: ray.y + ray.dy, z: ray.z + ray.dz };
  for (const car of world.cars.rows) {
    const { x, y, z, dirX, dirZ } = car.body;
    const holds = (point: Vec3): boolean =>
      point.y > y && point.y < y + car.height && gapTo(car, point) === 0;
    if (!holds(end) || holds(thing)) continue;
    if (thing.y >= y + car.height) return setNormal(0, 1, 0);
    const isBeside = Math.abs((thing.x - x) * dirZ - (thing.z - z) * dirX) > car.halfWidth;
    return isBeside ? setNormal(dirZ, 0, -dirX) : setNormal(dirX, 0, dirZ);
  }
  return false;
}

function rebound(world: WorldState, thing: Item): void {
  const into = thing.vx * normal.x + thing.vy * normal.y + thing.vz * normal.z;
  const back = into * (SLIDE + world.tuning.throwing.bounce);
  thing.vx = thing.vx * SLIDE - normal.x * back;
  thing.vy = thing.vy * SLIDE - normal.y * back;
  thing.vz = thing.vz * SLIDE - normal.z * back;
  const isOnFloor =
    Math.abs(normal.y) > 0.7 && thing.vy >= 0 && thing.y - floorUnder(world.space, thing) < 4 * SKIN;
  if (!isOnFloor || hypot(thing.vx, thing.vz) + thing.vy > RESTING_SPEED) return;
  thing.vx = thing.vy = thing.vz = 0;
  thing.resting = true;
}

function floorUnder(space: Space, { x, y, z }: Vec3): number {
  Object.assign(footing, { x, y: y - 0.3, z, movedX: 0, movedZ: 0, headroom: 1 });
  footing.find(space);
  return footing.floor;
}

function detonate(world: WorldState, thing: Item, item: Throwable): void {
  const { by } = thing;
  const floor = { x: thing.x, y: floorUnder(world.space, thing), z: thing.z };
  world.report('detonated', { item, by, at: placeOf(thing) });
  if (item === 'flashbang') flash(world, thing);
  else if (item === 'firebomb') startFire(world, floor, by);
  else releaseCloud(world, item === 'smoke' ? 'smoke' : 'gas', floor, by);
}

function flash(world: WorldState, thing: Item): void {
  const { radius, stunSeconds } = world.tuning.flashbang;
  makeNoise(world, 'blast', thing, thing.by, world.tuning.loudness.blast / 2);
  for (const person of world.people.rows) {
    const { body } = person;
    if (!isWithin(thing, body, radius) || body.stance === 'dead' || !reaches(world.space, thing, SKIN, body))
      continue;
    const share = 1 - ((1 - EDGE_STUN) * hypot(body.x - thing.x, body.z - thing.z)) / radius;
    reportHit(world, person, thing.by, 'flashbang', 'stunned', 0, stunSeconds * share);
    if (body.hosted) continue;
    const until = Math.max(
      world.clock.tick + toTicks(stunSeconds * share),
      body.stance === 'boarding' ? 0 : person.stanceTick,
    );
    if (body.stance !== 'down') setStance(person, 'stunned');
    person.stanceTick = until;
  }
}
