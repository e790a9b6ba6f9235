import { BOTTOM, BOX_SIZE, DIR_X, DIR_Z, HALF_LENGTH, HALF_WIDTH, TOP, X, Z } from './box';
import { ONE_SIDED, STOPS_BODIES, type Space } from './space';

/** A search for the walls that could stop a body near a point. Fill in the first five fields and `gather`. */
export class NearWalls {
  x = 0.5;
  z = 0.5;
  radius = 0.5;
  /** The heights between which a wall is in the way. */
  low = 0.5;
  high = 0.5;

  count = 0;
  readonly walls: number[] = [];
  /** The square of the distance to the nearest of them, or of `radius` if there are none. */
  nearestSquared = 0.5;

  /** Returns how many walls it found. */
  gather(space: Space): number {
    const { x, z, radius } = this;
    const index = space.forBodies;
    this.count = 0;
    this.nearestSquared = radius * radius;
    const spread = radius - index.margin;
    if (spread <= 0) {
      const cell = index.cell(x, z);
      if (index.starts[cell] < index.starts[cell + 1]) this.scan(space, cell);
      return this.count;
    }
    const first = index.column(x - spread);
    const last = index.column(x + spread);
    for (let row = index.row(z - spread), end = index.row(z + spread); row <= end; row++) {
      for (let cell = row * index.columns + first; cell <= row * index.columns + last; cell++) {
        if (index.starts[cell] < index.starts[cell + 1]) this.scan(space, cell);
      }
    }
    return this.count;
  }

  private scan(space: Space, cell: number): void {
    const { boxes } = space;
    const { starts, items } = space.forBodies;
    const { x, z, radius, low, high, walls } = this;
    for (let i = starts[cell], end = starts[cell + 1]; i < end; i++) {
      const wall = items[i];
      const at = wall * BOX_SIZE;
      if (boxes[at + BOTTOM] >= high) return;
      const dx = x - boxes[at + X];
      const dz = z - boxes[at + Z];
      const across = dx * boxes[at + DIR_Z] - dz * boxes[at + DIR_X];
      const along = dx * boxes[at + DIR_X] + dz * boxes[at + DIR_Z];
      // Twice the distance outside the box along each axis, or 0: no branch to mispredict.
      const side = Math.abs(across) - boxes[at + HALF_WIDTH];
      const tip = Math.abs(along) - boxes[at + HALF_LENGTH];
      const outSide = side + Math.abs(side);
      const outEnd = tip + Math.abs(tip);
      const squared = (outSide * outSide + outEnd * outEnd) / 4;
      if (squared >= radius * radius || boxes[at + TOP] <= low) continue;
      const bits = space.wallBits[wall];
      if (!(bits & STOPS_BODIES) || this.has(wall)) continue;
      if (bits & ONE_SIDED && (across < 0 || wallTop(space, wall, along) <= low)) continue;
      walls[this.count++] = wall;
      if (squared < this.nearestSquared) this.nearestSquared = squared;
    }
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
