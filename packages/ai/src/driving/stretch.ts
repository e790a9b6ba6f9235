import type { Point } from '@foi/sim';

/** A straight piece of a route. */
export class Stretch {
  x = 0.5;
  z = 0.5;
  dx = 0.5;
  dz = 0.5;
  length = 0.5;

  /** Whether it goes by a point within so many whole metres. */
  passes(point: Point, within: number): boolean {
    const { dx, dz, length } = this;
    const x = point.x - this.x;
    const z = point.z - this.z;
    const along = x * dx + z * dz;
    return Math.abs(x * dz - z * dx) < within * length && along > 0 && along < (length + 2) * length;
  }
}
