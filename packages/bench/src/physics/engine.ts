/** One world of a physics engine. Bodies are numbered with the people first, then the cars. */
export interface Engine {
  /** Three numbers a body: x, z and heading. */
  readonly poses: Float64Array;
  /** Steps one tick and reads every pose back. Nothing else is timed. */
  tick(): void;
  /** Has a person walk along a heading until told otherwise. */
  walk(body: number, heading: number): void;
  /** Has a car make for a speed, in m/s, with its wheel turned from -1 to 1. */
  drive(body: number, speed: number, steer: number): void;
}

/** How often each body is told what to do. */
export const ORDER_TICKS = 6;
