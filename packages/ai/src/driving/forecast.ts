import type { Body } from '@foi/sim';
import { brakingOf, type Driver, type Street } from './driver';
import { Cursor } from './line';

/** A forecast covers this many stretches of so many seconds. */
export const STRETCHES = 5;
export const STRETCH_SECONDS = 0.5;
/** m/s² that a driver is taken to gain speed at. */
const PICK_UP = 3.5;
/** The share of its way back to the line that a car still has to go after a stretch. */
const LINGER = 0.45;

const numbers = (): Float64Array => new Float64Array(STRETCHES + 1);
const cursor = new Cursor();

/** Where a car will be at the end of each stretch, and facing which way. */
export class Forecast {
  readonly x = numbers();
  readonly z = numbers();
  readonly dirX = numbers();
  readonly dirZ = numbers();
  /** Metres driven by then. */
  readonly metres = numbers();

  /** For a car whose plans are unknown: straight on. */
  coast(body: Body): void {
    const { x, z, vx, vz, dirX, dirZ } = body;
    for (let i = 0; i <= STRETCHES; i++) {
      this.x[i] = x + vx * i * STRETCH_SECONDS;
      this.z[i] = z + vz * i * STRETCH_SECONDS;
      this.dirX[i] = dirX;
      this.dirZ[i] = dirZ;
    }
  }

  /** For a car that follows its line at its wanted speed, easing over to `dodge`. */
  follow(driver: Driver, street: Street): void {
    const { body } = driver.car;
    const braking = (cursor.braking = brakingOf(driver, street.models[driver.car.model]));
    cursor.find(driver);
    const isEndless = driver.lineEnd === 'open' || driver.goalSpeed > 1;
    cursor.rest = 1e9;
    if (!isEndless) cursor.findRest(driver);
    const end = cursor.rest - driver.goalGap;
    let left = (body.x - cursor.x) * cursor.dirZ - (body.z - cursor.z) * cursor.dirX;
    let speed = Math.max(body.vx * body.dirX + body.vz * body.dirZ, 0);
    this.x[0] = body.x;
    this.z[0] = body.z;
    this.dirX[0] = body.dirX;
    this.dirZ[0] = body.dirZ;
    for (let i = 1; i <= STRETCHES; i++) {
      cursor.findLimit(driver);
      const wanted = Math.min(driver.speed, cursor.limit, speed + PICK_UP * STRETCH_SECONDS);
      const next = Math.max(wanted, speed - braking * STRETCH_SECONDS, 0);
      const step = Math.max(Math.min(((speed + next) / 2) * STRETCH_SECONDS, end - this.metres[i - 1]), 0);
      cursor.stride = step;
      cursor.advance(driver);
      speed = next;
      // A car moves sideways only by moving forward.
      left += (driver.dodge - left) * Math.min(1 - LINGER, step / 6);
      this.metres[i] = this.metres[i - 1] + step;
      this.x[i] = cursor.x + cursor.dirZ * left;
      this.z[i] = cursor.z - cursor.dirX * left;
      const turned = Math.min(this.metres[i] / 6, 1);
      const dirX = body.dirX + (cursor.dirX - body.dirX) * turned;
      const dirZ = body.dirZ + (cursor.dirZ - body.dirZ) * turned;
      const length = Math.sqrt(dirX * dirX + dirZ * dirZ) + 1e-9;
      this.dirX[i] = dirX / length;
      this.dirZ[i] = dirZ / length;
    }
  }
}
