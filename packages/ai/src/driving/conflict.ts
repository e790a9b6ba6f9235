import type { Body, Car } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { forwardSpeed, type Driver, type Street } from './driver';
import { Forecast, STRETCH_SECONDS, STRETCHES } from './forecast';
import { mustMiss, PERSON_ROOM } from './obstacles';

/** Metres to leave beside and behind another car, and the seconds of headway on top of that. */
export const SIDE_GAP = 0.7;
const NOSE_GAP = 1.2;
const HEADWAY_SECONDS = 0.3;

const theirs = new Forecast();
const circle = new Circle();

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

  find(driver: Driver, street: Street): boolean {
    const { body } = driver.car;
    const { x, z } = body;
    const pace = Math.max(forwardSpeed(body), 0) + 4;
    const { cars } = street;
    let isForecast = false;
    this.body = undefined;
    for (let i = 0; i < cars.length; i++) {
      const other = cars[i];
      const at = other.body;
      const reach = (pace + Math.abs(at.vx) + Math.abs(at.vz)) * STRETCHES * STRETCH_SECONDS + 12;
      if (Math.abs(at.x - x) > reach || Math.abs(at.z - z) > reach) continue;
      if (!mustMiss(driver, at)) continue;
      // What comes from behind is for its own driver to avoid.
      if ((at.x - x) * body.dirX + (at.z - z) * body.dirZ < -body.reach - at.reach) continue;
      if (!isForecast) this.own.follow(driver, street);
      isForecast = true;
      const colleague = street.colleagueOf(driver, other);
      const isPlanned =
        colleague?.gear === 'forward' &&
        colleague.speed > 0 &&
        colleague.turnSide === 0 &&
        colleague.manoeuvre === 'none';
      if (isPlanned) theirs.follow(colleague, street);
      else theirs.coast(at);
      this.check(driver.car, at, other, isPlanned);
    }
    // People are slow, so it is enough to look over the ground that the car needs to stop on.
    const half = 1 + pace * (0.3 + pace / 24);
    circle.x = x + body.dirX * half;
    circle.z = z + body.dirZ * half;
    circle.radius = half + 3;
    for (let i = 0, count = street.neighbours.findPeople(circle); i < count; i++) {
      const person = street.neighbours.people[i];
      if (!mustMiss(driver, person)) continue;
      if (!isForecast) this.own.follow(driver, street);
      isForecast = true;
      theirs.coast(person);
      this.check(driver.car, person, undefined, false);
    }
    return this.body !== undefined;
  }

  /** Takes each stretch as a ray against a box, in the driver's own frame. */
  private check(car: Car, body: Body, other: Car | undefined, yields: boolean): void {
    const { own } = this;
    const halfLength = other ? other.halfLength : PERSON_ROOM;
    const halfWidth = other ? other.halfWidth : PERSON_ROOM;
    for (let i = 0; i < STRETCHES && i * STRETCH_SECONDS < this.seconds; i++) {
      const sumX = own.dirX[i] + own.dirX[i + 1];
      const sumZ = own.dirZ[i] + own.dirZ[i + 1];
      const length = Math.sqrt(sumX * sumX + sumZ * sumZ) + 1e-9;
      const dirX = sumX / length;
      const dirZ = sumZ / length;
      const facing = dirX * theirs.dirX[i] + dirZ * theirs.dirZ[i];
      const cosine = Math.abs(facing);
      const sine = Math.abs(dirX * theirs.dirZ[i] - dirZ * theirs.dirX[i]);
      const stride = own.metres[i + 1] - own.metres[i];
      const margin = NOSE_GAP + (HEADWAY_SECONDS / STRETCH_SECONDS) * stride;
      const depth = car.halfLength + halfLength * cosine + halfWidth * sine + margin / 2;
      const width = car.halfWidth + halfLength * sine + halfWidth * cosine + SIDE_GAP;

      const offX = theirs.x[i] - own.x[i];
      const offZ = theirs.z[i] - own.z[i];
      const changeX = theirs.x[i + 1] - own.x[i + 1] - offX;
      const changeZ = theirs.z[i + 1] - own.z[i + 1] - offZ;
      const along = offX * dirX + offZ * dirZ - margin / 2;
      const left = offX * dirZ - offZ * dirX;
      const closing = changeX * dirX + changeZ * dirZ || 1e-9;
      const drift = changeX * dirZ - changeZ * dirX || 1e-9;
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
      this.body = body;
      this.car = other;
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
