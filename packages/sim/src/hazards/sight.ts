import { raise } from '../collision/sight';
import { Ray } from '../collision/ray';
import { heightOf } from '../health/recover';
import type { Point } from '../math/plane';
import { ScratchPoint } from '../math/scratch';
import type { Body } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { isSmoked } from './clouds';

/** The share of a person's height that their eyes are at, and the metres that a car's driver's are. */
const EYE_SHARE = 0.89;
const CAR_EYES = 1.3;

const ray = new Ray();
ray.radius = ray.height = 0;
const from = new ScratchPoint();
const to = new ScratchPoint();

/** Whether eyes at one point see eyes at another, past this world's walls, doors and smoke. */
export function seesPoint(world: WorldState, a: Point, b: Point): boolean {
  raise(world.space, a, from);
  raise(world.space, b, to);
  return seesLine(world, from, to);
}

/** The same for two bodies, at the heights that they stand, crouch, sit or lie at. */
export function seesBody(world: WorldState, a: Body, b: Body): boolean {
  from.x = a.x;
  from.y = a.y + (a.kind === 'car' ? CAR_EYES : EYE_SHARE * heightOf(a));
  from.z = a.z;
  to.x = b.x;
  to.y = b.y + (b.kind === 'car' ? CAR_EYES : EYE_SHARE * heightOf(b));
  to.z = b.z;
  return seesLine(world, from, to);
}

/** The same for two points at their own heights. */
export function seesLine(world: WorldState, from: ScratchPoint, to: ScratchPoint): boolean {
  ray.x = from.x;
  ray.y = from.y;
  ray.z = from.z;
  ray.dx = to.x - from.x;
  ray.dy = to.y - from.y;
  ray.dz = to.z - from.z;
  return !ray.isBlocked(world.space) && !isSmoked(world, from, to);
}
