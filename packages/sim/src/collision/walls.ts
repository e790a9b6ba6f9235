import { BOTTOM, BOX_SIZE, HALF_LENGTH, Probe, TOP } from './box';
import { CellRange } from './cell-index';
import { ONE_SIDED, STOPS_BODIES, type Space } from './space';

/** In place of a wall, where it is not known which are near. */
export const ANY_WALL = -1;

const cells = new CellRange();

/** A search for the walls that could stop a body near a point. Fill in the probe and the heights, and `gather`. */
export class NearWalls extends Probe {
  /** The heights between which a wall is in the way. */
  low = 0.5;
  high = 0.5;

  count = 0;
  readonly walls: number[] = [];
  /** The square of the distance to the nearest of them, or of `radius` if there are none. */
  nearestSquared = 0.5;

  /** Returns how many walls it found. A caller that knows of `only` one that could be near saves the search. */
  gather(space: Space, only = ANY_WALL): number {
    this.count = 0;
    this.nearestSquared = this.radius * this.radius;
    if (only === ANY_WALL) this.search(space);
    else this.consider(space, only);
    return this.count;
  }

  private search(space: Space): void {
    const index = space.forBodies;
    const { starts, items, columns } = index;
    cells.cover(index, this);
    for (let row = cells.firstRow; row <= cells.lastRow; row++) {
      for (let cell = row * columns + cells.firstColumn; cell <= row * columns + cells.lastColumn; cell++) {
        for (let i = starts[cell], end = starts[cell + 1]; i < end; i++)
          if (!this.consider(space, items[i])) break;
      }
    }
  }

  /** Keeps the wall if it is in the way. Returns false for one overhead, since those after it in a cell are too. */
  private consider(space: Space, wall: number): boolean {
    const { boxes } = space;
    const at = wall * BOX_SIZE;
    if (boxes[at + BOTTOM] >= this.high) return false;
    this.measureTo(boxes, wall);
    const squared = this.gapSquared;
    if (squared >= this.radius * this.radius || boxes[at + TOP] <= this.low) return true;
    const bits = space.wallBits[wall];
    if (!(bits & STOPS_BODIES) || this.has(wall)) return true;
    if (bits & ONE_SIDED && (this.across < 0 || wallTop(space, wall, this.along) <= this.low)) return true;
    this.walls[this.count++] = wall;
    if (squared < this.nearestSquared) this.nearestSquared = squared;
    return true;
  }

  private has(wall: number): boolean {
    for (let i = 0; i < this.count; i++) if (this.walls[i] === wall) return true;
    return false;
  }
}

/** The height of a wall's top, `along` metres from its middle. */
export function wallTop({ boxes, wallDrops }: Space, wall: number, along: number): number {
  const share = Math.min(Math.max(0.5 + along / (2 * boxes[wall * BOX_SIZE + HALF_LENGTH]), 0), 1);
  return boxes[wall * BOX_SIZE + TOP] - wallDrops[2 * wall] * (1 - share) - wallDrops[2 * wall + 1] * share;
}
