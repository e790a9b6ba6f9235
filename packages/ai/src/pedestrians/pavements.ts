import { indexStations, type Bounds, type Point } from '@foi/sim';

/** A place on a pavement, about two metres from the next. */
export class Slab {
  readonly y = 0;
  /** Its place among the slabs. */
  index = 0;
  /** The pavement runs straight through it, and nothing branches off. */
  isStraight = false;
  /** The slabs that it leads to along the pavement, and over a road. */
  readonly beside: Slab[] = [];
  readonly across: Slab[] = [];

  constructor(
    readonly x: number,
    readonly z: number,
    /** Metres that a person may walk to either side of it. */
    readonly clearance: number,
  ) {}
}

const CELL_METRES = 8;

/** Where pedestrians walk. It follows from the map alone, and never changes. */
export class Pavements {
  /** What the last `gather` found, up to the count that it returned. */
  readonly found: Slab[] = [];
  private readonly cells: ReturnType<typeof indexStations>;

  constructor(
    readonly slabs: readonly Slab[],
    bounds: Bounds,
  ) {
    slabs.forEach((slab, i) => (slab.index = i));
    this.cells = indexStations(slabs, bounds, CELL_METRES, 0);
  }

  /** Finds the slabs within so many whole metres of a point. */
  gather({ x, z }: Point, metres: number): number {
    const { cells, slabs, found } = this;
    const { starts, items, columns } = cells;
    const west = cells.column(x - metres);
    const east = cells.column(x + metres);
    let count = 0;
    for (let row = cells.row(z - metres), last = cells.row(z + metres); row <= last; row++) {
      for (let i = starts[row * columns + west]; i < starts[row * columns + east + 1]; i++) {
        const slab = slabs[items[i]];
        if ((slab.x - x) * (slab.x - x) + (slab.z - z) * (slab.z - z) <= metres * metres)
          found[count++] = slab;
      }
    }
    return count;
  }

  nearest(point: Point, metres: number): Slab | undefined {
    const { x, z } = point;
    let best: Slab | undefined;
    let least = Infinity;
    for (let i = 0, count = this.gather(point, metres); i < count; i++) {
      const slab = this.found[i];
      const square = (slab.x - x) * (slab.x - x) + (slab.z - z) * (slab.z - z);
      if (square >= least) continue;
      least = square;
      best = slab;
    }
    return best;
  }
}
