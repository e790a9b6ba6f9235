import { BOTTOM, BOX_SIZE, DIR_X, DIR_Z, HALF_LENGTH, HALF_WIDTH, TOP, X, Z } from './box';
import type { CellIndex } from './cell-index';
import { Pin } from './outlines';
import { ONE_SIDED, STOPS_SIGHT, type Space } from './space';
import { wallTop } from './walls';

/** Stands in for a zero that is about to be divided by. */
const TINY = 1e-30;

const pin = new Pin();

/** A reusable ray. Fill in the first nine fields, then ask `isBlocked` or `cast`. */
export class Ray {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** From its start to its end. */
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  /** Above 0, it is a drum that only walls stop: up to `MAX_RAY_RADIUS` wide, rising `height` from `y`. */
  radius = 0.5;
  height = 0.5;
  /** The bits of the walls that stop it. */
  stoppedBy = STOPS_SIGHT;

  /** How much of the way it got, from 0 to 1. */
  share = 0.5;
  /** The wall or surface that stopped it, or -1. */
  item = -1;
  private enter = 0.5;
  private leave = 0.5;

  /** Cheaper than `cast`: it stops at any hit, which need not be the nearest. */
  isBlocked(space: Space): boolean {
    return this.walk(space, true);
  }

  /** Finds the nearest hit, and returns whether there is one. */
  cast(space: Space): boolean {
    return this.walk(space, false);
  }

  /** As `isBlocked`, for a ray beside the last one: the wall that stopped that is tried first. */
  isStillBlocked(space: Space): boolean {
    const { item } = this;
    this.share = 1;
    return (item >= 0 && item < space.wallCount && this.meetWall(space, item)) || this.walk(space, true);
  }

  private walk(space: Space, anyHit: boolean): boolean {
    const { boxes } = space;
    const index = this.radius > 0 ? space.forBodies : space.forRays;
    const { starts, items, columns, cellsPerMetre } = index;
    this.share = 1;
    this.item = -1;
    if (!this.clipTo(index)) return false;

    const { x, y, z, dx, dy, dz, radius, enter, leave } = this;
    const column = index.column(x + dx * enter);
    const row = index.row(z + dz * enter);
    let columnsLeft = Math.abs(index.column(x + dx * leave) - column) | 0;
    let rowsLeft = Math.abs(index.row(z + dz * leave) - row) | 0;
    const perColumn = 1 / (Math.abs(dx) * cellsPerMetre + TINY);
    const perRow = 1 / (Math.abs(dz) * cellsPerMetre + TINY);
    let nextColumn = Math.abs(column + +(dx >= 0) - (x - index.minX) * cellsPerMetre) * perColumn;
    let nextRow = Math.abs(row + +(dz >= 0) - (z - index.minZ) * cellsPerMetre) * perRow;
    const columnStep = 2 * +(dx >= 0) - 1;
    const rowStep = (2 * +(dz >= 0) - 1) * columns;

    const halfX = dx / 2;
    const halfZ = dz / 2;
    const middleX = x + halfX;
    const middleZ = z + halfZ;
    const lowest = y + (dy - Math.abs(dy)) / 2;
    const highest = lowest + Math.abs(dy) + this.height;

    for (let cell = row * columns + column; ;) {
      for (let i = starts[cell], end = starts[cell + 1]; i < end; i++) {
        const item = items[i];
        const at = item * BOX_SIZE;
        if (boxes[at + BOTTOM] > highest) break;
        // Separating axes: the box's two and the ray's own. Joined without branches, as each is a coin toss.
        const dirX = boxes[at + DIR_X];
        const dirZ = boxes[at + DIR_Z];
        const offX = middleX - boxes[at + X];
        const offZ = middleZ - boxes[at + Z];
        const halfLength = boxes[at + HALF_LENGTH] + radius;
        const halfWidth = boxes[at + HALF_WIDTH] + radius;
        const across = Math.abs(halfX * dirZ - halfZ * dirX);
        const along = Math.abs(halfX * dirX + halfZ * dirZ);
        const apart =
          +(Math.abs(offX * dirZ - offZ * dirX) > halfWidth + across + 1e-9) |
          +(Math.abs(offX * dirX + offZ * dirZ) > halfLength + along) |
          +(Math.abs(offX * halfZ - offZ * halfX) > halfLength * across + halfWidth * along + 1e-9) |
          +(boxes[at + TOP] < lowest);
        if (apart) continue;
        const hit = item < space.wallCount ? this.meetWall(space, item) : this.meetSurface(space, item);
        if (hit && anyHit) return true;
      }
      const sideways = columnsLeft > 0 && (nextColumn < nextRow || rowsLeft === 0);
      if ((sideways ? nextColumn : nextRow) > this.share || columnsLeft + rowsLeft === 0)
        return this.item >= 0;
      if (sideways) {
        cell += columnStep;
        nextColumn += perColumn;
        columnsLeft--;
      } else {
        cell += rowStep;
        nextRow += perRow;
        rowsLeft--;
      }
    }
  }

  /** Sets `enter` and `leave` to the part of the ray over the grid, if any is. */
  private clipTo(index: CellIndex): boolean {
    const { halfWidth, halfDepth } = index;
    const x = this.x - index.minX - halfWidth;
    const z = this.z - index.minZ - halfDepth;
    this.enter = 0;
    this.leave = 1;
    const inside =
      Math.abs(x + this.dx / 2) + Math.abs(this.dx / 2) < halfWidth &&
      Math.abs(z + this.dz / 2) + Math.abs(this.dz / 2) < halfDepth;
    return inside || (this.narrow(x, this.dx, halfWidth) && this.narrow(z, this.dz, halfDepth));
  }

  /** Narrows `enter` and `leave` to where `start + share * change` is within `half` of zero. */
  private narrow(start: number, change: number, half: number): boolean {
    const rate = 1 / (change || TINY);
    const middle = -start * rate;
    const reach = Math.abs(half * rate);
    if (middle - reach > this.enter) this.enter = middle - reach;
    if (middle + reach < this.leave) this.leave = middle + reach;
    return this.enter <= this.leave;
  }

  private meetWall(space: Space, wall: number): boolean {
    const bits = space.wallBits[wall];
    if (!(bits & this.stoppedBy)) return false;
    const { boxes } = space;
    const at = wall * BOX_SIZE;
    const dirX = boxes[at + DIR_X];
    const dirZ = boxes[at + DIR_Z];
    const offX = this.x - boxes[at + X];
    const offZ = this.z - boxes[at + Z];
    const across = offX * dirZ - offZ * dirX;
    const along = offX * dirX + offZ * dirZ;
    const alongChange = this.dx * dirX + this.dz * dirZ;
    const halfLength = boxes[at + HALF_LENGTH];
    const halfWidth = boxes[at + HALF_WIDTH];
    let radius = this.radius;
    if (radius > 0) {
      if (bits & ONE_SIDED && across < 0) return false;
      // A drum that starts too close may still leave or run alongside.
      const gap = Math.max(Math.abs(across) - halfWidth, Math.abs(along) - halfLength);
      radius = Math.max(0, Math.min(radius, gap - 0.05));
    }
    const halfHeight = (boxes[at + TOP] - boxes[at + BOTTOM] + this.height) / 2;
    this.enter = 0;
    this.leave = this.share;
    const meets =
      this.narrow(across, this.dx * dirZ - this.dz * dirX, halfWidth + radius) &&
      this.narrow(along, alongChange, halfLength + radius) &&
      this.narrow(this.y - boxes[at + TOP] + halfHeight, this.dy, halfHeight);
    if (!meets) return false;
    if (bits & ONE_SIDED && !this.meetsSlopingTop(space, wall, along, alongChange)) return false;
    this.share = this.enter;
    this.item = wall;
    return true;
  }

  private meetsSlopingTop(space: Space, wall: number, along: number, alongChange: number): boolean {
    const { y, dy, enter, leave } = this;
    return (
      y + dy * enter <= wallTop(space, wall, along + alongChange * enter) ||
      y + dy * leave <= wallTop(space, wall, along + alongChange * leave)
    );
  }

  private meetSurface(space: Space, item: number): boolean {
    const { y, slopeX, slopeZ } = space.surfaces[item - space.wallCount];
    const above = this.y - y - slopeX * this.x - slopeZ * this.z;
    const share = above / (slopeX * this.dx + slopeZ * this.dz - this.dy);
    if (!(share > 0 && share < this.share)) return false;
    pin.x = this.x + this.dx * share;
    pin.z = this.z + this.dz * share;
    if (!pin.isIn(space.outlines, item - space.wallCount)) return false;
    this.share = share;
    this.item = item;
    return true;
  }
}
