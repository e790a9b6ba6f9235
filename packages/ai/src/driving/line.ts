import { clamp, hypot, type Handling } from '@foi/sim';
import { FIRST, type Band } from './band';
import { brakingOf, corneringOf, Goal, speedBefore, type Driver } from './driver';
import { paceInGap } from './lanes';

/** m/s. No corner is planned slower than a car turns at full lock, nor an open end faster than it could turn there. */
const CRAWL = 4;
const OPEN_END_SPEED = 10;

/** A point is kept when the line would stray this many metres from a chord without it, or after this many. */
const KEEP_SAG = 0.15;
const KEEP_METRES = 40;

const point = new Goal();
const speeds = new Float64Array(128);
const bends = new Float64Array(128);
const lengths = new Float64Array(128);

/** Works out the speed at each point of a settled band, and gives the driver the points that matter.
 * `runOut` is the clear ground beyond its end. */
export function writeLine(
  driver: Driver,
  model: Handling,
  band: Band,
  end: Driver['lineEnd'],
  runOut: number,
): void {
  const { x, z } = band;
  const last = band.end - 1;
  const cornering = corneringOf(driver, model);
  const braking = brakingOf(driver, model);
  speeds[last] =
    end === 'open' ? OPEN_END_SPEED : speedBefore(CRAWL, runOut - 2 * driver.car.halfLength, braking);
  for (let i = last - 1; i >= FIRST; i--) {
    lengths[i] = hypot(x[i + 1] - x[i], z[i + 1] - z[i]) + 1e-6;
    speeds[i] = speedBefore(speeds[i + 1], lengths[i], braking);
    if (i === FIRST) break;
    const before = hypot(x[i] - x[i - 1], z[i] - z[i - 1]) + 1e-6;
    // The change in direction, which for small bends is their angle.
    bends[i] = hypot(
      (x[i + 1] - x[i]) / lengths[i] - (x[i] - x[i - 1]) / before,
      (z[i + 1] - z[i]) / lengths[i] - (z[i] - z[i - 1]) / before,
    );
    const spare = band.clearance[i] - driver.car.halfWidth;
    const corner = Math.sqrt((cornering * (lengths[i] + before)) / (2 * bends[i] + 1e-9));
    speeds[i] = Math.min(speeds[i], Math.max(Math.min(corner, paceInGap(spare)), CRAWL));
  }

  clearLine(driver);
  driver.lineEnd = end;
  keepPoint(driver, band, FIRST);
  for (let i = FIRST + 1, turned = 0, run = 0, kept = FIRST; i <= last; i++) {
    run += lengths[i - 1];
    turned += i < last ? bends[i] : 0;
    // Between kept points a driver assumes steady braking, so any point that is slower than that must stay.
    const isSlow =
      i < last && speeds[i] < 0.97 * Math.min(speedBefore(speeds[i + 1], lengths[i], braking), speeds[kept]);
    if (i < last && !isSlow && turned * run < 8 * KEEP_SAG && run < KEEP_METRES) continue;
    keepPoint(driver, band, i);
    turned = run = 0;
    kept = i;
  }
}

function keepPoint(driver: Driver, band: Band, i: number): void {
  point.x = band.x[i];
  point.z = band.z[i];
  point.speed = speeds[i];
  if (!addPoint(driver, point)) driver.lineEnd = 'open';
}

export function clearLine(driver: Driver): void {
  driver.lineX.clear();
  driver.lineZ.clear();
  driver.lineSpeed.clear();
  // A new line starts where the car is, dodge included.
  driver.progress = driver.dodge = 0;
}

export function addPoint(driver: Driver, { x, z, speed }: Goal): boolean {
  const { lineX, lineZ, lineSpeed } = driver;
  return lineX.push(x) && lineZ.push(z) && lineSpeed.push(speed);
}

/** A place on a driver's line. Past the end, the line runs straight on. */
export class Cursor {
  x = 0.5;
  z = 0.5;
  dirX = 0.5;
  dirZ = 0.5;
  /** It is `along` metres into the piece, `length` long, that starts at this point of the line. */
  index = 0;
  along = 0.5;
  length = 0.5;
  /** Given: the metres to `advance` by, and the m/s² that `findLimit` counts on. */
  stride = 0.5;
  braking = 0.5;
  /** Found: the metres to the end of the line, and the most m/s that the line allows here. */
  rest = 0.5;
  limit = 0.5;

  /** Moves to the place nearest the car, never going back along the line. */
  find(driver: Driver): void {
    const { x, z } = driver.car.body;
    this.project(driver, driver.progress);
    while (this.index < driver.lineX.length - 2) {
      const { index, dirX, dirZ } = this;
      const isAtEnd = this.length - this.along < 2;
      const squared = (x - this.x) * (x - this.x) + (z - this.z) * (z - this.z);
      this.project(driver, index + 1);
      // Where the line doubles back, the way back is near long before the car has been to the end.
      const doublesBack = dirX * this.dirX + dirZ * this.dirZ < 0;
      if (doublesBack ? isAtEnd : (x - this.x) * (x - this.x) + (z - this.z) * (z - this.z) <= squared + 1e-3)
        continue;
      return this.project(driver, index);
    }
  }

  copy(other: Cursor): void {
    this.x = other.x;
    this.z = other.z;
    this.dirX = other.dirX;
    this.dirZ = other.dirZ;
    this.index = other.index;
    this.along = other.along;
    this.length = other.length;
  }

  advance(driver: Driver): void {
    let left = this.stride;
    while (this.along + left > this.length && this.index < driver.lineX.length - 2) {
      left -= this.length - this.along;
      this.enter(driver, this.index + 1);
    }
    this.along += left;
    this.x += this.dirX * left;
    this.z += this.dirZ * left;
  }

  findRest({ lineX, lineZ }: Driver): void {
    let metres = this.length - this.along;
    for (let i = this.index + 2; i < lineX.length; i++) {
      metres += hypot(lineX.get(i) - lineX.get(i - 1), lineZ.get(i) - lineZ.get(i - 1));
    }
    this.rest = metres;
  }

  findLimit({ lineSpeed }: Driver): void {
    const next = lineSpeed.get(this.index + 1);
    const reachable = Math.sqrt(next * next + 2 * this.braking * Math.max(this.length - this.along, 0));
    this.limit = Math.min(reachable, Math.max(lineSpeed.get(this.index), next));
  }

  private enter({ lineX, lineZ }: Driver, index: number): void {
    this.index = index;
    this.along = 0;
    this.x = lineX.get(index);
    this.z = lineZ.get(index);
    const dx = lineX.get(index + 1) - this.x;
    const dz = lineZ.get(index + 1) - this.z;
    this.length = Math.sqrt(dx * dx + dz * dz) + 1e-6;
    this.dirX = dx / this.length;
    this.dirZ = dz / this.length;
  }

  private project(driver: Driver, index: number): void {
    const { x, z } = driver.car.body;
    this.enter(driver, index);
    this.along = clamp((x - this.x) * this.dirX + (z - this.z) * this.dirZ, 0, this.length);
    this.x += this.dirX * this.along;
    this.z += this.dirZ * this.along;
  }
}
