import { between, nearestShare, span, strip, type Ring, type Vec2 } from '../math/plane';

/** A rectangle along a segment, in its own terms: metres along it, and metres to the left of its middle line. */
export class Bar {
  readonly run: number;
  readonly dirX: number;
  readonly dirZ: number;

  constructor(
    readonly from: Vec2,
    readonly to: Vec2,
    readonly width = 0,
  ) {
    this.run = span(from, to);
    this.dirX = (to[0] - from[0]) / this.run;
    this.dirZ = (to[1] - from[1]) / this.run;
  }

  at(along: number, aside = 0): Vec2 {
    const { from } = this;
    return [from[0] + this.dirX * along - this.dirZ * aside, from[1] + this.dirZ * along + this.dirX * aside];
  }

  along(x: number, z: number): number {
    return (x - this.from[0]) * this.dirX + (z - this.from[1]) * this.dirZ;
  }

  aside(x: number, z: number): number {
    return (z - this.from[1]) * this.dirX - (x - this.from[0]) * this.dirZ;
  }

  /** The bar between two distances along this one, moved to the left by `aside`. */
  part(start: number, end: number, width = this.width, aside = 0): Bar {
    return new Bar(this.at(start, aside), this.at(end, aside), width);
  }

  outline(): Ring {
    return strip(this.from, this.to, this.width);
  }

  /** Metres from its middle line to the point. */
  distanceTo(point: Vec2): number {
    return span(point, between(this.from, this.to, nearestShare(this.from, this.to, point)));
  }

  /** The cosine of the turn from this bar's direction to the other's. */
  cosineTo(other: Bar): number {
    return this.dirX * other.dirX + this.dirZ * other.dirZ;
  }

  /** The sine of that turn: positive to the left. */
  sineTo(other: Bar): number {
    return this.dirX * other.dirZ - this.dirZ * other.dirX;
  }

  /** Whether the two go more than `depth` metres into each other. */
  overlaps(other: Bar, depth = 0.001): boolean {
    return this.reaches(other, depth) && other.reaches(this, depth);
  }

  private reaches(other: Bar, depth: number): boolean {
    const cosine = Math.abs(this.cosineTo(other));
    const sine = Math.abs(this.sineTo(other));
    const x = (other.from[0] + other.to[0]) / 2;
    const z = (other.from[1] + other.to[1]) / 2;
    return (
      Math.abs(this.aside(x, z)) + depth < (this.width + other.run * sine + other.width * cosine) / 2 &&
      Math.abs(this.along(x, z) - this.run / 2) + depth <
        (this.run + other.run * cosine + other.width * sine) / 2
    );
  }
}

export function sidesOf(ring: Ring): Bar[] {
  return ring.map((from, i) => new Bar(from, ring[(i + 1) % ring.length]));
}
