import { STEP_HEIGHT } from '../map/geometry';
import type { Point } from '../math/plane';
import { BOTTOM, BOX_SIZE, Probe, TOP } from './box';
import type { CellIndex } from './cell-index';
import { Pin } from './outlines';
import type { Space } from './space';

const probe = new Probe();
const pin = new Pin();

/** A search for what a body stands on and what is over it. Fill in the first six fields and `find`. */
export class Footing {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** How far the body just moved, which on a slope is how much higher the floor may be. */
  movedX = 0.5;
  movedZ = 0.5;
  /** How far above `y` to look for a ceiling. */
  headroom = 0.5;

  floor = 0.5;
  slopeX = 0.5;
  slopeZ = 0.5;
  ceiling = 0.5;

  find(space: Space): void {
    const { boxes, forFloors: index } = space;
    const { x, y, z } = this;
    probe.x = pin.x = x;
    probe.z = pin.z = z;
    this.floor = this.slopeX = this.slopeZ = 0;
    this.ceiling = Infinity;
    const cell = index.cellUnder(probe);
    for (let i = index.starts[cell], end = index.starts[cell + 1]; i < end; i++) {
      const item = index.items[i];
      if (boxes[item * BOX_SIZE + BOTTOM] > y + this.headroom) return;
      probe.measureTo(boxes, item);
      if (probe.gapSquared > 1e-6) continue;
      const surface = item - space.wallCount;
      const { y: base, slopeX, slopeZ, underside } = space.surfaces[surface];
      const height = base + slopeX * x + slopeZ * z;
      const climb = STEP_HEIGHT + Math.abs(slopeX * this.movedX + slopeZ * this.movedZ);
      if (underside || height > y + climb) {
        if (height > y && height < this.ceiling && pin.isIn(space.outlines, surface)) this.ceiling = height;
      } else if (height > this.floor && pin.isIn(space.outlines, surface)) {
        this.floor = height;
        this.slopeX = slopeX;
        this.slopeZ = slopeZ;
      }
    }
  }
}

/** The height of the floor that a point means: the nearest to its `y`, or without one, the ground. */
export function floorAt(space: Space, point: Point): number {
  const { boxes, forFloors: index } = space;
  const y = point.y ?? 0;
  const cell = index.cell(point.x, point.z);
  let floor = 0;
  for (let i = index.starts[cell], end = index.starts[cell + 1]; i < end; i++) {
    const item = index.items[i];
    const bottom = boxes[item * BOX_SIZE + BOTTOM];
    if (bottom > y + Math.abs(y - floor) + 1e-6) break;
    const surface = space.surfaces[item - space.wallCount];
    const height = surface.y + surface.slopeX * point.x + surface.slopeZ * point.z;
    // Nobody stands under a slope, so it stands in for the floor that it rises from.
    const covers = bottom < floor + 1e-6 && height > floor;
    if (surface.underside || !(covers || Math.abs(height - y) < Math.abs(floor - y))) continue;
    pin.x = point.x;
    pin.z = point.z;
    if (pin.isIn(space.outlines, item - space.wallCount)) floor = height;
  }
  return floor;
}

/** Whether the point is inside a solid building, or the solid storeys of one. */
export function insideBlock(space: Space, x: number, y: number, z: number): boolean {
  return volumeRound(space, space.forBlocks, x, y, z) >= 0;
}

/** The place in the map of the building that the point is in, solid or hollow, or -1. */
export function buildingRound(space: Space, x: number, y: number, z: number): number {
  const volume = volumeRound(space, space.forBuildings, x, y, z);
  return volume < 0 ? -1 : volume - space.firstBuilding;
}

function volumeRound(space: Space, index: CellIndex, x: number, y: number, z: number): number {
  const { boxes } = space;
  const cell = index.cell(x, z);
  pin.x = x;
  pin.z = z;
  for (let i = index.starts[cell], end = index.starts[cell + 1]; i < end; i++) {
    const item = index.items[i];
    if (boxes[item * BOX_SIZE + BOTTOM] > y) break;
    const volume = item - space.wallCount;
    if (y < boxes[item * BOX_SIZE + TOP] && pin.isIn(space.outlines, volume)) return volume;
  }
  return -1;
}
