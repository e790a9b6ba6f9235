import { Bearing, type Box, type Point } from '@foi/sim';

const bearing = new Bearing();

/** A car's rear axle, which rolls where it points while the body swings about it. */
export class Axle {
  x = 0.5;
  z = 0.5;
  dirX = 0.5;
  dirZ = 0.5;
  /** Metres from it to the middle of the car. */
  arm = 0.5;
  /** The arc that it is to roll: positive to the left, and negative metres in reverse. */
  curvature = 0.5;
  metres = 0.5;

  copy(other: Axle): void {
    this.x = other.x;
    this.z = other.z;
    this.dirX = other.dirX;
    this.dirZ = other.dirZ;
    this.arm = other.arm;
  }

  putUnder(car: Box): void {
    this.x = car.x - car.dirX * this.arm;
    this.z = car.z - car.dirZ * this.arm;
    this.dirX = car.dirX;
    this.dirZ = car.dirZ;
  }

  /** Moves the car's box to where the axle has it. */
  carry(car: Box): void {
    car.x = this.x + this.dirX * this.arm;
    car.z = this.z + this.dirZ * this.arm;
    car.dirX = this.dirX;
    car.dirZ = this.dirZ;
  }

  roll(): void {
    const half = (this.curvature * this.metres) / 2;
    const squared = half * half;
    // The chord as a share of the arc. Most arcs are short enough for a few terms of the series.
    let share = 1 - squared * (1 / 6 - squared * (1 / 120 - squared * (1 / 5040)));
    let cosine = 1 - squared * (1 / 2 - squared * (1 / 24 - squared * (1 / 720)));
    if (squared > 0.1) {
      bearing.angle = half;
      bearing.findDirection();
      share = bearing.x / half;
      cosine = bearing.z;
    }
    const sine = share * half;
    const chordX = this.dirX * cosine + this.dirZ * sine;
    const chordZ = this.dirZ * cosine - this.dirX * sine;
    this.x += chordX * this.metres * share;
    this.z += chordZ * this.metres * share;
    this.dirX = chordX * cosine + chordZ * sine;
    this.dirZ = chordZ * cosine - chordX * sine;
  }

  /** Sets the arc that brings the axle to a point, or else the middle of the car, the shorter way round. */
  aimAt(point: Point, isForMiddle: boolean): void {
    const arm = isForMiddle ? this.arm : 0;
    const along = (point.x - this.x) * this.dirX + (point.z - this.z) * this.dirZ;
    const left = (point.x - this.x) * this.dirZ - (point.z - this.z) * this.dirX;
    const curvature = (2 * left) / (along * along + left * left - arm * arm || 1e-9) || 1e-9;
    bearing.x = curvature * (along - arm * (1 - left * curvature));
    bearing.z = 1 - left * curvature + along * arm * curvature * curvature;
    bearing.findAngle();
    this.curvature = curvature;
    this.metres = bearing.angle / curvature;
  }
}
