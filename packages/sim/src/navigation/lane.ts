import { Bar } from '../map/bar';
import type { Slope } from '../map/geometry';
import type { Ring } from '../math/plane';

/** A slope as a walker of some radius can use it. */
export class Lane extends Bar {
  readonly slope: Slope;
  /** How far from the middle a walker's centre may go. */
  readonly halfWidth: number;

  constructor(slope: Slope, radius: number) {
    super(slope.from, slope.to, slope.width);
    this.slope = slope;
    this.halfWidth = slope.width / 2 - radius;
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
