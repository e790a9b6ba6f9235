export const TICKS_PER_SECOND = 60;

/** The length of a tick. */
export const TICK_SECONDS = 1 / 60;

/** The nearest whole number of ticks. */
export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND) | 0;
}
