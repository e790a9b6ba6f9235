import type { Point } from '../math/plane';
import { floorAt } from './floors';
import { Ray } from './ray';
import type { Space } from './space';

/** How far above the floor people see from, and are seen at. */
export const EYE_HEIGHT = 1.6;

const ray = new Ray();
ray.radius = ray.height = 0;

/** Whether eyes at one point see eyes at the other. A point higher above its floor than eyes are stays there. */
export function seesAcross(space: Space, from: Point, to: Point): boolean {
  ray.x = from.x;
  ray.y = eyeLevel(space, from);
  ray.z = from.z;
  ray.dx = to.x - from.x;
  ray.dy = eyeLevel(space, to) - ray.y;
  ray.dz = to.z - from.z;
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

export function eyeLevel(space: Space, point: Point): number {
  const eyes = floorAt(space, point) + EYE_HEIGHT;
  return point.y !== undefined && point.y > eyes ? point.y : eyes;
}
