// Engines disagree on the last bits of Math.sin and its kin, but never on + - * /, which is all these use.

export const TAU = 2 * Math.PI;

// π in two parts, the first with trailing zeros, so that subtracting a multiple of it loses nothing.
const PI_HEAD = 3.1415926534682512;
const PI_TAIL = 1.2154201013012384e-10;

const ATAN_OF_EIGHTHS = new Float64Array([
  0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
  0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
]);

/**
 * A heading and its direction on the ground. Code that runs in every tick keeps one and works through its fields,
 * because an engine allocates for each fraction passed to or from a function that it has not inlined.
 */
export class Bearing {
  angle = 0.5;
  x = 0.5;
  z = 0.5;

  /** Sets `x` and `z` to the sine and cosine of `angle`. */
  findDirection(): void {
    const { angle } = this;
    const halfTurns = Math.floor(angle * (1 / Math.PI) + 0.5);
    const sign = 1 - 2 * (halfTurns & 1);
    const x = angle - halfTurns * PI_HEAD - halfTurns * PI_TAIL;
    const q = x * x;
    const oddTail = 1 / 355687428096000 - q * 8.22063524662433e-18;
    const odd = -1 / 39916800 + q * (1 / 6227020800 + q * (-1 / 1307674368000 + q * oddTail));
    const evenTail = 1 / 20922789888000 + q * (-1 / 6402373705728000 + q * 4.110317623312165e-19);
    const even = -1 / 3628800 + q * (1 / 479001600 + q * (-1 / 87178291200 + q * evenTail));
    this.x = sign * (x + x * q * (-1 / 6 + q * (1 / 120 + q * (-1 / 5040 + q * (1 / 362880 + q * odd)))));
    this.z = sign * (1 + q * (-1 / 2 + q * (1 / 24 + q * (-1 / 720 + q * (1 / 40320 + q * even)))));
  }

  /** Makes `angle` the same direction from -π to π. */
  wrap(): void {
    const { angle } = this;
    // Unlike subtracting a multiple, the remainder is exact however large the angle is.
    const rest = Math.abs(angle) > Math.PI ? angle % TAU : angle;
    this.angle = rest > Math.PI ? rest - TAU : rest < -Math.PI ? rest + TAU : rest;
  }

  /** Sets `angle` to the heading of `x` and `z`, which may be of any length. */
  findAngle(): void {
    const across = Math.abs(this.x);
    const along = Math.abs(this.z);
    const steep = across > along;
    this.angle = 0;
    if (!steep && along === 0) return;
    const ratio = steep ? along / across : across / along;
    // The series converges in six terms once the nearest tabled angle is taken out.
    const eighths = (ratio * 8 + 0.5) | 0;
    const u = (8 * ratio - eighths) / (8 + ratio * eighths);
    const q = u * u;
    const rest = u + u * q * (-1 / 3 + q * (1 / 5 + q * (-1 / 7 + q * (1 / 9 - q * (1 / 11)))));
    let angle = ATAN_OF_EIGHTHS[eighths] + rest;
    if (steep) angle = Math.PI / 2 - angle;
    if (this.z < 0) angle = Math.PI - angle;
    this.angle = this.x < 0 ? -angle : angle;
  }
}

const bearing = new Bearing();

/** The sine, within 1e-15 of the true value for angles up to a million radians. */
export function sin(angle: number): number {
  bearing.angle = angle;
  bearing.findDirection();
  return bearing.x;
}

/** The cosine, as accurate as {@link sin}. */
export function cos(angle: number): number {
  bearing.angle = angle;
  bearing.findDirection();
  return bearing.z;
}

/** The angle of the point (x, y), in -π to π, within 1e-15. `atan2(dx, dz)` is a heading; the origin gives 0. */
export function atan2(y: number, x: number): number {
  bearing.x = y;
  bearing.z = x;
  bearing.findAngle();
  return bearing.angle;
}

/** The same direction as an angle from -π to π. */
export function wrapAngle(angle: number): number {
  bearing.angle = angle;
  bearing.wrap();
  return bearing.angle;
}
