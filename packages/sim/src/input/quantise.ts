import * as v from 'valibot';
import { clamp } from '../math/plane';
import { wrapAngle } from '../math/trig';
import { finite } from './check';

// Commands are rounded before they apply, so that what is recorded is what ran. Adding 0 turns -0 into 0.

/** The nearest thousandth, within ±`limit`. */
export function toThousandths(value: number, limit: number): number {
  return Math.round(clamp(value, -limit, limit) * 1000) / 1000 + 0;
}

function thousandths(limit: number): v.GenericSchema<number> {
  return v.pipe(
    finite,
    v.transform((value) => toThousandths(value, limit)),
  );
}

export const metres = thousandths(1e9);
export const velocity = thousandths(1000);
/** A stick or a pedal, from -1 to 1. */
export const axis = thousandths(1);

/** Rounded to a millionth, and kept inside ±π so that rounding it again changes nothing. */
export const angle: v.GenericSchema<number> = v.pipe(
  finite,
  v.transform((value) => clamp(Math.round(wrapAngle(value) * 1e6), -3141592, 3141592) / 1e6 + 0),
);

/** An angle that is clamped, and not wrapped. */
export const radians: v.GenericSchema<number> = v.pipe(
  finite,
  v.transform((value) => Math.round(clamp(value, -4, 4) * 1e6) / 1e6 + 0),
);

export const id: v.GenericSchema<number> = v.pipe(v.number(), v.integer('must be an id'));

/** Other keys pass unread, so that an actor from a view serves as a point. */
export const point = v.object({ x: metres, y: v.optional(metres), z: metres });
