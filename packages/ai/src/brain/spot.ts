/**
 * A scratch point. Object literals with the same keys share a shape across the process, and once any of them has held
 * something that is not a number, every fraction stored in one allocates. A class has a shape of its own.
 */
export class Spot {
  x = 0.5;
  y = 0.5;
  z = 0.5;
}
