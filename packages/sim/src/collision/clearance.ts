import { STEP_HEIGHT } from '../map/geometry';
import { inBounds, type Point, type Vec3 } from '../math/plane';
import { insideBlock } from './floors';
import { Ray } from './ray';
import { STOPS_BODIES, type Space } from './space';
import { NearWalls } from './walls';

/** The room that a body needs: a drum, in metres. */
export interface Drum {
  radius: number;
  height: number;
}

const ray = new Ray();
ray.stoppedBy = STOPS_BODIES;
ray.dy = 0;
const near = new NearWalls();

/** How much of the level run from one point to another, from 0 to 1, the drum makes before it meets a wall. */
export function clearRun(space: Space, from: Point, to: Point, drum: Drum): number {
  ray.x = from.x;
  ray.y = (from.y ?? 0) + STEP_HEIGHT + 1e-6;
  ray.z = from.z;
  ray.dx = to.x - from.x;
  ray.dz = to.z - from.z;
  ray.radius = drum.radius;
  ray.height = drum.height - STEP_HEIGHT;
  ray.cast(space);
  return ray.share;
}

/** Metres from a point to the nearest wall, looking no further than the drum's radius. */
export function clearanceAt(space: Space, at: Point, drum: Drum): number {
  near.x = at.x;
  near.z = at.z;
  near.radius = drum.radius;
  near.low = (at.y ?? 0) + STEP_HEIGHT;
  near.high = (at.y ?? 0) + drum.height;
  near.gather(space);
  return Math.sqrt(near.nearestSquared);
}

const PIN: Drum = { radius: 0.01, height: 1 };

/** Whether a point on a floor is on the map, and in no wall or building. */
export function isOpen(space: Space, at: Vec3): boolean {
  if (!inBounds(space.bounds, at) || insideBlock(space, at.x, at.y + STEP_HEIGHT, at.z)) return false;
  return clearanceAt(space, at, PIN) > 0;
}
