import type { Slope } from '../map/geometry';
import { span, type Ring, type Vec2 } from '../math/plane';

/** A slope in its own terms: metres along it from the foot, and metres to the left of its middle. */
export class Lane {
  readonly slope: Slope;
  readonly run: number;
  /** How far from the middle a walker's centre may go. */
  readonly halfWidth: number;
  readonly dirX: number;
  readonly dirZ: number;

  constructor(slope: Slope, radius: number) {
    this.slope = slope;
    this.run = span(slope.from, slope.to);
    this.halfWidth = slope.width / 2 - radius;
    this.dirX = (slope.to[0] - slope.from[0]) / this.run;
    this.dirZ = (slope.to[1] - slope.from[1]) / this.run;
  }

  at(along: number, aside: number): Vec2 {
    const { from } = this.slope;
    return [from[0] + this.dirX * along - this.dirZ * aside, from[1] + this.dirZ * along + this.dirX * aside];
  }

  along(x: number, z: number): number {
    return (x - this.slope.from[0]) * this.dirX + (z - this.slope.from[1]) * this.dirZ;
  }

  aside(x: number, z: number): number {
    return (z - this.slope.from[1]) * this.dirX - (x - this.slope.from[0]) * this.dirZ;
  }

  /** The rectangle between two distances along, as a ring of positive area. */
  stretch(start: number, end: number, half = this.halfWidth): Ring {
    return [this.at(start, -half), this.at(end, -half), this.at(end, half), this.at(start, half)];
  }

  /** The height at the origin, and its growth with x and with z. */
  plane(): [number, number, number] {
    const { bottom, top } = this.slope;
    const grade = (top - bottom) / this.run;
    return [bottom + grade * this.along(0, 0), grade * this.dirX, grade * this.dirZ];
  }
}
