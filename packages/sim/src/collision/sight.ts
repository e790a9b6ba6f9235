import type { Point } from '../math/plane';
import { ScratchPoint } from '../math/scratch';
import { floorAt } from './floors';
import { Ray } from './ray';
import type { Space } from './space';

/** How far above the floor people see from, and are seen at. */
export const EYE_HEIGHT = 1.6;

const ray = new Ray();
ray.radius = ray.height = 0;
const eyes = new ScratchPoint();

/** Whether eyes at one point see eyes at the other. A point higher above its floor than eyes are stays there. */
export function seesAcross(space: Space, from: Point, to: Point): boolean {
  raise(space, from, eyes);
  ray.x = eyes.x;
  ray.y = eyes.y;
  ray.z = eyes.z;
  raise(space, to, eyes);
  ray.dx = eyes.x - ray.x;
  ray.dy = eyes.y - ray.y;
  ray.dz = eyes.z - ray.z;
  return !ray.isBlocked(space);
}

/** Metres between the rays that look for a slit. */
const SLIT = 0.05;

/** Whether eyes at one point see anything within so many metres to either side of another, if only through a slit. */
export function seesBeside(space: Space, from: Point, to: Point, metres: number): boolean {
  if (seesAcross(space, from, to)) return true;
  const { dx, dz } = ray;
  const length = Math.sqrt(dx * dx + dz * dz) + 1e-9;
  for (let aside = -metres; aside <= metres; aside += SLIT) {
    ray.dx = dx - (dz * aside) / length;
    ray.dz = dz + (dx * aside) / length;
    if (!ray.isStillBlocked(space)) return true;
  }
  return false;
}

/** Writes where eyes at a point are. Points come in many shapes, so each is read only once. */
export function raise(space: Space, point: Point, out: ScratchPoint): void {
  out.x = point.x;
  out.y = point.y ?? 0;
  out.z = point.z;
  out.y = Math.max(out.y, floorAt(space, out) + EYE_HEIGHT);
}
