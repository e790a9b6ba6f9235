/** A turn smaller than this is rounding: corners lie on whole millimetres. */
export const STRAIGHT = 1e-7;

/**
 * Twice the area of the triangle a, b, c. It is positive when c lies to the left of the line from a to b,
 * where left, throughout navigation, is the side that +z is of +x.
 */
export function turn(ax: number, az: number, bx: number, bz: number, cx: number, cz: number): number {
  return (bx - ax) * (cz - az) - (bz - az) * (cx - ax);
}
