import { STATION_SPACING, type Station } from '@foi/sim';

/** The most stations that a line looks ahead over: enough to brake from any pursuit speed. */
const MAX_POINTS = 60;
/** Fixed points before the first and after the last, which hold the directions of the ends. */
const PAD = 6;
export const FIRST = PAD;
/** Each pass evens out the bend over points this far apart: wide passes shape a corner, narrow ones finish it. */
const STRIDES = [3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];

const numbers = (): Float64Array => new Float64Array(MAX_POINTS + 2 * PAD);

/**
 * A line like a springy rod, threaded through a ring at each station. Each ring is clear of walls, so wherever the
 * rod settles it is safe to drive, and it settles on wide entries and late apexes by itself.
 */
export class Band {
  /** One past the last point. */
  end = FIRST;
  readonly x = numbers();
  readonly z = numbers();
  /** Metres from each ring's middle to the nearest wall. */
  readonly clearance = numbers();
  readonly middleX = numbers();
  readonly middleZ = numbers();
  private readonly radius = numbers();

  get isFull(): boolean {
    return this.end === FIRST + MAX_POINTS;
  }

  clear(): void {
    this.end = FIRST;
  }

  /** Adds a ring of at most `slack` metres, unless it is too near the last to keep the spacing even. */
  add(station: Station, slack: number, force = false): void {
    let at = this.end;
    const dx = station.x - this.middleX[at - 1];
    const dz = station.z - this.middleZ[at - 1];
    const crowded = at > FIRST && dx * dx + dz * dz < 0.36 * STATION_SPACING * STATION_SPACING;
    if (crowded ? !force : this.isFull) return;
    if (crowded && at > FIRST + 1) at--;
    this.x[at] = this.middleX[at] = station.x;
    this.z[at] = this.middleZ[at] = station.z;
    this.clearance[at] = station.clearance;
    this.radius[at] = slack;
    this.end = at + 1;
  }

  /** Shrinks each ring so that a car anywhere in it is `keep` metres from the walls. */
  keepClear(keep: number): void {
    const { radius, clearance } = this;
    for (let i = FIRST; i < this.end; i++) radius[i] = Math.max(Math.min(radius[i], clearance[i] - keep), 0);
  }

  /** Moves the points sideways: by `from` metres to the left at the start, easing to `to` over `points` of them. */
  shift(from: number, to: number, points: number): void {
    const { middleX, middleZ } = this;
    for (let i = FIRST + 1; i < this.end - 1; i++) {
      const share = Math.min((i - FIRST) / points, 1);
      const dx = middleX[i + 1] - middleX[Math.max(i - 1, FIRST + 1)];
      const dz = middleZ[i + 1] - middleZ[Math.max(i - 1, FIRST + 1)];
      const left =
        (from + (to - from) * share * share * (3 - 2 * share)) / Math.sqrt(dx * dx + dz * dz + 1e-9);
      this.x[i] += dz * left;
      this.z[i] -= dx * left;
    }
  }

  /** Lets the rod settle, leaving its start along the given direction. */
  relax(dirX: number, dirZ: number): void {
    const { x, z, middleX, middleZ, radius } = this;
    const last = this.end - 1;
    if (last - FIRST < 2) return;
    for (let i = 1; i <= PAD; i++) {
      x[FIRST - i] = x[FIRST] - dirX * i * STATION_SPACING;
      z[FIRST - i] = z[FIRST] - dirZ * i * STATION_SPACING;
      x[last + i] = x[last] + (middleX[last] - middleX[last - 1]) * i;
      z[last + i] = z[last] + (middleZ[last] - middleZ[last - 1]) * i;
    }
    for (let pass = 0; pass < STRIDES.length; pass++) {
      const k = STRIDES[pass];
      for (let i = FIRST + 1; i < last; i++) {
        const offX = (4 * (x[i - k] + x[i + k]) - x[i - 2 * k] - x[i + 2 * k]) * (1 / 6) - middleX[i];
        const offZ = (4 * (z[i - k] + z[i + k]) - z[i - 2 * k] - z[i + 2 * k]) * (1 / 6) - middleZ[i];
        const squared = offX * offX + offZ * offZ;
        const scale = squared > radius[i] * radius[i] ? radius[i] / Math.sqrt(squared) : 1;
        x[i] = middleX[i] + offX * scale;
        z[i] = middleZ[i] + offZ * scale;
      }
    }
  }
}
