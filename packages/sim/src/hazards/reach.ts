import { Ray } from '../collision/ray';
import { STOPS_BODIES, STOPS_SIGHT, type Space } from '../collision/space';
import { heightOf } from '../health/recover';
import type { Vec3 } from '../math/plane';
import { ScratchPoint } from '../math/scratch';
import type { Body } from '../state/tables';

const ray = new Ray();
ray.radius = ray.height = 0;
ray.stoppedBy = STOPS_BODIES | STOPS_SIGHT;

/** Whether air gets from `lift` metres above one point to another, with no wall, window, door or floor between. */
export function isOpenAir(space: Space, from: Vec3, lift: number, to: Vec3): boolean {
  ray.x = from.x;
  ray.y = from.y + lift;
  ray.z = from.z;
  ray.dx = to.x - from.x;
  ray.dy = to.y - ray.y;
  ray.dz = to.z - from.z;
  return !ray.isBlocked(space);
}

const head = new ScratchPoint();

/** The same, to a body's head. One that ducks behind a low wall is out of reach. */
export function reaches(space: Space, from: Vec3, lift: number, body: Body): boolean {
  head.x = body.x;
  head.y = body.y + (body.kind === 'car' ? 1 : 0.9 * heightOf(body));
  head.z = body.z;
  return isOpenAir(space, from, lift, head);
}

export function isWithin(from: Vec3, body: Vec3, metres: number): boolean {
  const dx = body.x - from.x;
  const dy = body.y - from.y;
  const dz = body.z - from.z;
  return dx * dx + dy * dy + dz * dz < metres * metres;
}
