import { distance, type Point, type Vec3, type WorldState } from '@foi/sim';
import { Spot } from '../brain/spot';

/** Metres between the points of a walk that are tried. */
const STRIDE = 2;

const step = new Spot();

/**
 * Where a car should make for, to let its crew out for a place: that place if a car can get there, or else the
 * last point of the walk to it that a car can. The nearest point as the crow flies may be at a blank wall.
 * Returns the nodes that its search expanded.
 */
export function findKerb({ map }: WorldState, from: Point, to: Vec3, kerb: Point): number {
  const isDrivable = (point: Vec3): boolean =>
    map.openGround.isWalkable(point) && map.openGround.isReachable(from, point);
  kerb.x = to.x;
  kerb.z = to.z;
  if (isDrivable(to)) return 0;
  const { count, corners, expanded } = map.navigation.planOnce(from, to);
  for (let i = 3 * count - 3; i > 0; i -= 3) {
    const end = { x: corners[i], z: corners[i + 2] };
    const start = { x: corners[i - 3], z: corners[i - 1] };
    const steps = Math.ceil(distance(start, end) / STRIDE);
    for (let back = 0; back < steps; back++) {
      step.x = end.x + ((start.x - end.x) * back) / steps;
      step.y = Math.min(corners[i + 1], corners[i - 2]);
      step.z = end.z + ((start.z - end.z) * back) / steps;
      if (!isDrivable(step)) continue;
      kerb.x = step.x;
      kerb.z = step.z;
      return expanded;
    }
  }
  return expanded;
}
