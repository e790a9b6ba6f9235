import { Ray } from '../collision/ray';
import { STOPS_BODIES, type Space } from '../collision/space';
import { STEP_HEIGHT } from '../map/geometry';

const ray = new Ray();
ray.stoppedBy = STOPS_BODIES;
ray.dy = 0;

/** `clearRun` for a driver's every thought: it works through its own fields, and so allocates nothing. */
export class Runway {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  toX = 0.5;
  toZ = 0.5;
  radius = 0.5;
  height = 0.5;
  /** How much of the way was clear, from 0 to 1. */
  share = 0.5;

  isClear(space: Space): boolean {
    ray.dx = this.toX - (ray.x = this.x);
    ray.dz = this.toZ - (ray.z = this.z);
    ray.y = this.y + STEP_HEIGHT + 1e-6;
    ray.radius = this.radius;
    ray.height = this.height - STEP_HEIGHT;
    ray.cast(space);
    this.share = ray.share;
    return this.share === 1;
  }
}
