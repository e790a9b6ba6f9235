import type { Vec3 } from '@foi/sim';
import type { Lane } from './lanes';

/** Where a route starts from: a car, or where one was last seen. */
export interface Departure extends Vec3 {
  dirX: number;
  dirZ: number;
  vx: number;
  vz: number;
}

/** A stretch of one lane, reached by way of `before`. */
export class Leg {
  lane!: Lane;
  fromStep = 0;
  toStep = 0;
  before: Leg | undefined = undefined;
  /** From the departure to the end of this leg. */
  seconds = 0.5;
  metres = 0.5;
  arrives = false;
  /** For one that arrives, the metres from its end to the goal. */
  metresOff = 0.5;
}
