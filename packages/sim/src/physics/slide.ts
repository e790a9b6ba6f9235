import { unpackBox } from '../collision/box';
import { Overlap } from '../collision/overlap';
import { ONE_SIDED, STOPS_BODIES, type Space } from '../collision/space';
import { ANY_WALL, NearWalls } from '../collision/walls';
import { STEP_HEIGHT } from '../map/geometry';
import { STEP_SHARE, WALL_SLACK } from '../state/leeway';
import { blameFor, type Car } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { changeGate } from './change-gate';
import { collide, Hull } from './hull';

/** How deep a body may be left in a wall, in metres. */
const TOLERANCE = 0.02;
const MAX_PUSHES = 6;
const SMASH_SPEED_KEPT = 0.8;
/** Metres a step that a body overhanging the side of a slope is eased off it. */
const EASE_OFF = 0.06;

const near = new NearWalls();
const contact = new Overlap();
const wall = new Hull();
wall.vx = wall.vz = wall.yawRate = wall.inverseMass = wall.inverseInertia = 0;
contact.movedX = contact.movedZ = 0;

/**
 * Makes the hull's move, sliding along walls and bouncing off them. A step that would wedge it is not made,
 * so it never ends in a wall or beyond one. Returns false if it could not even turn to its new direction.
 */
export function slide(world: WorldState, hull: Hull, onlyWall = ANY_WALL): boolean {
  const { box } = hull;
  const travel = Math.sqrt(hull.moveX * hull.moveX + hull.moveZ * hull.moveZ);
  near.x = box.x;
  near.z = box.z;
  near.radius = hull.reach + travel + WALL_SLACK;
  near.low = hull.y + STEP_HEIGHT;
  near.high = hull.y + hull.height;
  hull.nearWalls = near.gather(world.space, onlyWall);
  const steps = near.count > 0 ? ((travel / (STEP_SHARE * box.halfWidth)) | 0) + 1 : 1;
  hull.moveX /= steps;
  hull.moveZ /= steps;

  for (let step = 0; step < steps; step++) {
    const { x, z } = box;
    box.x += hull.moveX;
    box.z += hull.moveZ;
    if (near.count === 0) break;
    easeOffSlopes(world, hull);
    const freed = pushOut(world, hull);
    // Getting from one side of a wall to the other takes a whole width.
    const jump = (box.x - x) * (box.x - x) + (box.z - z) * (box.z - z);
    if (freed && jump < 3 * box.halfWidth * box.halfWidth) continue;
    box.x = x;
    box.z = z;
    jam(hull);
    if (step > 0) break;
    box.dirX = hull.fromDirX;
    box.dirZ = hull.fromDirZ;
    return false;
  }
  return true;
}

function jam(hull: Hull): void {
  const speed = Math.sqrt(hull.vx * hull.vx + hull.vz * hull.vz);
  if (speed > hull.hitSpeed) {
    hull.hitSpeed = speed;
    hull.hitX = hull.box.x;
    hull.hitZ = hull.box.z;
  }
  hull.vx = hull.vz = hull.yawRate = 0;
}

/** Deepest wall first: once out of that, a body no longer catches on the end of the next wall in line. */
function pushOut(world: WorldState, hull: Hull): boolean {
  const { space } = world;
  for (let pushes = 0, cleared = -1; ; pushes++) {
    let deepest = -1;
    let depth = 1e-9;
    let latest = -1;
    for (let i = 0; i < near.count; i++) {
      const index = near.walls[i];
      if (index === cleared || (space.wallBits[index] & (ONE_SIDED | STOPS_BODIES)) !== STOPS_BODIES)
        continue;
      latest = index;
      if (!touches(space, index, hull) || contact.depth <= depth) continue;
      deepest = index;
      depth = contact.depth;
    }
    if (deepest < 0) return true;
    if (pushes === MAX_PUSHES) return depth < TOLERANCE;
    if (latest !== deepest) touches(space, deepest, hull);
    if (!smashes(world, hull, deepest)) resolve(world, hull);
    cleared = deepest;
  }
}

/** A fast car breaks a door or a breakable wall, and goes on through with most of its speed. */
function smashes(world: WorldState, hull: Hull, wall: number): boolean {
  const speed = -(hull.vx * contact.normalX + hull.vz * contact.normalZ);
  const gate =
    hull.round || speed < world.tuning.doors.smashSpeed ? undefined : world.space.wallGates.get(wall);
  if (gate === undefined || !world.gates.isRammable(gate)) return false;
  if (!changeGate(world, gate, 'broken', blameFor(world.cars.get(hull.id) as Car))) return false;
  hull.vx *= SMASH_SPEED_KEPT;
  hull.vz *= SMASH_SPEED_KEPT;
  return true;
}

/** A body can overhang a slope's side by half its size, too much to undo in one step without a jerk. */
function easeOffSlopes(world: WorldState, hull: Hull): void {
  const { space } = world;
  for (let i = 0; i < near.count; i++) {
    const index = near.walls[i];
    if (!(space.wallBits[index] & ONE_SIDED) || !touches(space, index, hull)) continue;
    if (space.wallDrops[2 * index] !== space.wallDrops[2 * index + 1]) {
      // Its low end is no obstacle, so it only ever pushes sideways.
      contact.normalX = wall.box.dirZ;
      contact.normalZ = -wall.box.dirX;
    }
    const inward = -(hull.moveX * contact.normalX + hull.moveZ * contact.normalZ);
    contact.depth = Math.min(contact.depth, Math.max(inward, 0) + EASE_OFF);
    resolve(world, hull);
  }
}

function touches(space: Space, index: number, hull: Hull): boolean {
  unpackBox(space.boxes, index, wall.box);
  return hull.round ? contact.ofBoxAndDisc(wall.box, hull.box) : contact.ofBoxes(wall.box, hull.box);
}

function resolve(world: WorldState, hull: Hull): void {
  const { normalX, normalZ, depth } = contact;
  if (hull.round) {
    // People neither bounce, rub nor spin.
    const into = Math.min(hull.vx * normalX + hull.vz * normalZ, 0);
    hull.vx -= normalX * into;
    hull.vz -= normalZ * into;
  } else {
    contact.locate(wall.box, hull.box);
    collide(wall, hull, contact, world.tuning.crash);
  }
  hull.box.x += normalX * depth;
  hull.box.z += normalZ * depth;
  const inward = Math.min(hull.moveX * normalX + hull.moveZ * normalZ, 0);
  hull.moveX -= normalX * inward;
  hull.moveZ -= normalZ * inward;
}
