import { boundsOf, Runway, type Bounds, type Ring, type Space } from '@foi/sim';
import type { Driver, Street } from './driver';

const NO_OUTLINES: readonly Ring[] = [];
/** The furthest that a gap is measured to, and the shortest step along a run, in metres. */
const FAR = 200;
const MIN_STEP = 0.4;

const bounds = new WeakMap<Ring, Bounds>();

/** The outlines that a driver keeps out of. One that is on its way out of a zone heeds none. */
export function outlinesFor(driver: Driver, street: Street): readonly Ring[] {
  return driver.zone === 'outside' ? street.barredTo(driver.car.body) : NO_OUTLINES;
}

/** Measures from a place to the edges of the zones that a car may not enter. */
export class Fence {
  outlines = NO_OUTLINES;
  x = 0.5;
  z = 0.5;
  /** Found: metres to the nearest edge, negative inside a zone. */
  gap = 0.5;

  get isUp(): boolean {
    return this.outlines.length > 0;
  }

  measure(): void {
    this.gap = FAR;
    for (let i = 0; i < this.outlines.length; i++) this.measureTo(this.outlines[i]);
  }

  private measureTo(ring: Ring): void {
    const { x, z } = this;
    if (!bounds.has(ring)) bounds.set(ring, boundsOf(ring));
    const { minX, minZ, maxX, maxZ } = bounds.get(ring) as Bounds;
    if (Math.max(minX - x, x - maxX, minZ - z, z - maxZ) > Math.max(this.gap, 0)) return;
    let squared = Infinity;
    let isInside = false;
    for (let i = 0, from = ring[ring.length - 1]; i < ring.length; from = ring[i++]) {
      const edgeX = ring[i][0] - from[0];
      const edgeZ = ring[i][1] - from[1];
      const dx = x - from[0];
      const dz = z - from[1];
      const along = (dx * edgeX + dz * edgeZ) / (edgeX * edgeX + edgeZ * edgeZ + 1e-9);
      const share = Math.min(Math.max(along, 0), 1);
      const offX = dx - edgeX * share;
      const offZ = dz - edgeZ * share;
      squared = Math.min(squared, offX * offX + offZ * offZ);
      if (from[1] > z !== ring[i][1] > z && dx < (dz / edgeZ) * edgeX) isInside = !isInside;
    }
    this.gap = Math.min(this.gap, (isInside ? -1 : 1) * Math.sqrt(squared));
  }
}

/** A straight run for a car, which walls and the edges of zones both stop. */
export class Run extends Runway {
  readonly fence = new Fence();

  /** Starts it at the driver's car. */
  begin(driver: Driver, street: Street): void {
    const { body, height } = driver.car;
    this.x = body.x;
    this.y = body.y;
    this.z = body.z;
    this.height = height;
    this.fence.outlines = outlinesFor(driver, street);
  }

  isOpen(space: Space): boolean {
    this.isClear(space);
    if (this.fence.isUp) this.stopAtEdge();
    return this.share === 1;
  }

  /** Cuts `share` short at the first edge. A run that starts too close to one may still leave or go alongside. */
  stopAtEdge(): void {
    const { fence } = this;
    const dx = this.toX - this.x;
    const dz = this.toZ - this.z;
    const length = Math.sqrt(dx * dx + dz * dz) + 1e-9;
    let radius = Math.max(this.radius, MIN_STEP);
    for (let share = 0, clear = 0; clear < this.share;) {
      fence.x = this.x + dx * share;
      fence.z = this.z + dz * share;
      fence.measure();
      if (share === 0) radius = Math.min(radius, fence.gap - 0.05);
      if (fence.gap < radius) this.share = clear;
      clear = share;
      share = Math.min(share + Math.max(fence.gap - radius, MIN_STEP) / length, this.share);
    }
  }
}
