// Engines disagree on the last bits of Math.sin and its kin, but never on + - * /, which is all these use.

export const TAU = 2 * Math.PI;

// π in two parts, the first with trailing zeros, so that subtracting a multiple of it loses nothing.
const PI_HEAD = 3.1415926534682512;
const PI_TAIL = 1.2154201013012384e-10;

/** The sine, within 1e-15 of the true value for angles up to a million radians. */
export function sin(angle: number): number {
  const halfTurns = Math.floor(angle * (1 / Math.PI) + 0.5);
  const x = angle - halfTurns * PI_HEAD - halfTurns * PI_TAIL;
  const q = x * x;
  const tail = 1 / 355687428096000 - q * 8.22063524662433e-18;
  const high = -1 / 39916800 + q * (1 / 6227020800 + q * (-1 / 1307674368000 + q * tail));
  const value = x + x * q * (-1 / 6 + q * (1 / 120 + q * (-1 / 5040 + q * (1 / 362880 + q * high))));
  return halfTurns & 1 ? -value : value;
}

/** The cosine, as accurate as {@link sin}. */
export function cos(angle: number): number {
  const halfTurns = Math.floor(angle * (1 / Math.PI) + 0.5);
  const x = angle - halfTurns * PI_HEAD - halfTurns * PI_TAIL;
  const q = x * x;
  const tail = 1 / 20922789888000 + q * (-1 / 6402373705728000 + q * 4.110317623312165e-19);
  const high = -1 / 3628800 + q * (1 / 479001600 + q * (-1 / 87178291200 + q * tail));
  const value = 1 + q * (-1 / 2 + q * (1 / 24 + q * (-1 / 720 + q * (1 / 40320 + q * high))));
  return halfTurns & 1 ? -value : value;
}

const ATAN_OF_EIGHTHS = new Float64Array([
  0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
  0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
]);

/** The angle of the point (x, y), in -π to π, within 1e-15. `atan2(dx, dz)` is a heading; the origin gives 0. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(y);
  const along = Math.abs(x);
  const steep = across > along;
  if (!steep && along === 0) return 0;
  const ratio = steep ? along / across : across / along;
  // The series converges in six terms once the nearest tabled angle is taken out.
  const eighths = (ratio * 8 + 0.5) | 0;
  const u = (8 * ratio - eighths) / (8 + ratio * eighths);
  const q = u * u;
  const rest = u + u * q * (-1 / 3 + q * (1 / 5 + q * (-1 / 7 + q * (1 / 9 - q * (1 / 11)))));
  let angle = ATAN_OF_EIGHTHS[eighths] + rest;
  if (steep) angle = Math.PI / 2 - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

/** The same direction as an angle from -π to π. */
export function wrapAngle(angle: number): number {
  // Unlike subtracting a multiple, the remainder is exact however large the angle is.
  const rest = angle > Math.PI || angle < -Math.PI ? angle % TAU : angle;
  return rest > Math.PI ? rest - TAU : rest < -Math.PI ? rest + TAU : rest;
}
