import type { Vec3 } from './plane';

/**
 * A point to work in. Literals with the same keys share one shape across the process, and once any of them has held
 * something that is not a number, every fraction stored in one allocates. A class has a shape of its own.
 */
export class ScratchPoint implements Vec3 {
  x = 0.5;
  y = 0.5;
  z = 0.5;
}
