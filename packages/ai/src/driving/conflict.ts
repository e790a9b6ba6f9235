import type { Body, Car } from '@foi/sim';
import type { Driver, Street } from './driver';
import { Forecast, STRETCH_SECONDS, STRETCHES } from './forecast';
import type { Mover, Traffic } from './traffic';

/** Metres to leave beside and behind another car, and the seconds of headway on top of that. */
export const SIDE_GAP = 0.7;
const NOSE_GAP = 1.2;
const HEADWAY_SECONDS = 0.3;

/** A search for the first car or person that a driver would run into. Its measures are along and to the left of the driver. */
export class Conflict {
  readonly own = new Forecast();
  body: Body | undefined = undefined;
  /** Its car, unless it is a person. */
  car: Car | undefined = undefined;
  /** Given: how far ahead to look. Found: how soon it is. */
  seconds = 0.5;
  /** Where the driver would be then, and facing which way. */
  x = 0.5;
  z = 0.5;
  dirX = 0.5;
  dirZ = 0.5;
  /** Where the other car would be, and how far to either side of its middle is too close. */
  left = 0.5;
  width = 0.5;
  speedAlong = 0.5;
  speedAcross = 0.5;
  /** The metres that the driver has in hand now, if it falls in behind. Negative when it is too close already. */
  gap = 0.5;

  private halfLength = 0.5;
  private halfWidth = 0.5;
  /** The way that the driver faces over each stretch. */
  private readonly wayX = new Float64Array(STRETCHES);
  private readonly wayZ = new Float64Array(STRETCHES);

  find(driver: Driver, street: Street, traffic: Traffic): boolean {
    const { own, wayX, wayZ } = this;
    this.body = undefined;
    own.follow(driver, street);
    for (let i = 0; i < STRETCHES; i++) {
      const sumX = own.dirX[i] + own.dirX[i + 1];
      const sumZ = own.dirZ[i] + own.dirZ[i + 1];
      const scale = 1 / (Math.sqrt(sumX * sumX + sumZ * sumZ) + 1e-9);
      wayX[i] = sumX * scale;
      wayZ[i] = sumZ * scale;
    }
    this.halfLength = driver.car.halfLength;
    this.halfWidth = driver.car.halfWidth;
    for (let i = 0; i < traffic.count; i++) this.check(traffic.movers[i]);
    return this.body !== undefined;
  }

  /** Takes each stretch as a ray against a box, in the driver's own frame. */
  private check(theirs: Mover): void {
    const { own } = this;
    const { halfLength, halfWidth, yields } = theirs;
    const widest = this.halfWidth + halfLength + halfWidth + SIDE_GAP;
    for (let i = 0; i < STRETCHES && i * STRETCH_SECONDS < this.seconds; i++) {
      const dirX = this.wayX[i];
      const dirZ = this.wayZ[i];
      const offX = theirs.x[i] - own.x[i];
      const offZ = theirs.z[i] - own.z[i];
      const changeX = theirs.x[i + 1] - own.x[i + 1] - offX;
      const changeZ = theirs.z[i + 1] - own.z[i + 1] - offZ;
      const left = offX * dirZ - offZ * dirX;
      const drift = changeX * dirZ - changeZ * dirX || 1e-9;
      if (Math.abs(left + drift / 2) - Math.abs(drift / 2) > widest) continue;

      const facing = dirX * theirs.dirX[i] + dirZ * theirs.dirZ[i];
      const cosine = Math.abs(facing);
      const sine = Math.abs(dirX * theirs.dirZ[i] - dirZ * theirs.dirX[i]);
      const stride = own.metres[i + 1] - own.metres[i];
      const margin = NOSE_GAP + (HEADWAY_SECONDS / STRETCH_SECONDS) * stride;
      const depth = this.halfLength + halfLength * cosine + halfWidth * sine + margin / 2;
      const width = this.halfWidth + halfLength * sine + halfWidth * cosine + SIDE_GAP;
      const along = offX * dirX + offZ * dirZ - margin / 2;
      const closing = changeX * dirX + changeZ * dirZ || 1e-9;
      if (Math.abs(along + closing / 2) - Math.abs(closing / 2) > depth) continue;
      const level = Math.abs(depth / closing);
      const inLine = Math.abs(width / drift);
      const share = Math.max(-along / closing - level, -left / drift - inLine, 0);
      const seconds = (i + share) * STRETCH_SECONDS;
      if (share > Math.min(-along / closing + level, -left / drift + inLine, 1) || seconds >= this.seconds)
        continue;

      // Whichever is further on goes first. One that may not give way goes first unless it is plainly behind.
      const ahead = along + closing * share + margin / 2;
      const behind = -((offX + changeX * share) * theirs.dirX[i] + (offZ + changeZ * share) * theirs.dirZ[i]);
      if (ahead < -1 || (yields && facing > -0.8 && ahead < behind)) return;
      this.body = theirs.body;
      this.car = theirs.car;
      this.seconds = seconds;
      this.x = own.x[i] + (own.x[i + 1] - own.x[i]) * share;
      this.z = own.z[i] + (own.z[i + 1] - own.z[i]) * share;
      this.dirX = dirX;
      this.dirZ = dirZ;
      this.left = left + drift * share;
      this.width = width;
      const movedX = theirs.x[i + 1] - theirs.x[i];
      const movedZ = theirs.z[i + 1] - theirs.z[i];
      this.speedAlong = (movedX * dirX + movedZ * dirZ) / STRETCH_SECONDS;
      this.speedAcross = (movedX * dirZ - movedZ * dirX) / STRETCH_SECONDS;
      const driven = own.metres[i] + stride * share;
      this.gap = driven + along + closing * share - depth - Math.max(this.speedAlong, 0) * seconds;
      return;
    }
  }
}
