import { boundsOf, contains, type Bounds } from '../../math/plane';
import { sidesOf, type Bar } from '../bar';
import type { Block } from '../geometry';
import type { Plan } from './plan';
import { SHELL } from './runs';

/** The finest grid's cells, in metres. */
const CELL = 32;

/** Finds what else stands in a building's footprint: other buildings, free-standing walls and ramps. */
export class Surroundings {
  private readonly bounds: Bounds[];
  /** By the size of their cells. Each block is in the finest grid whose cells are as big as it is. */
  private readonly grids = new Map<number, Map<number, number[]>>();

  /** The buildings come first, in the map's order. */
  constructor(private readonly blocks: readonly Block[]) {
    this.bounds = blocks.map(({ polygon }) => boundsOf(polygon[0]));
    this.bounds.forEach((bounds, block) => {
      let size = CELL;
      while (size < Math.max(bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ)) size *= 4;
      const grid = this.grids.get(size) ?? new Map<number, number[]>();
      this.grids.set(size, grid);
      for (const cell of cellsUnder(bounds, size)) {
        if (!grid.get(cell)?.push(block)) grid.set(cell, [block]);
      }
    });
  }

  /** What reaches into the building, further than a neighbour that shares a wall does. Stops at `most`. */
  intruders(plan: Plan, most: number): Block[] {
    const own = this.bounds[plan.index];
    const lines = plan.shell
      .flat()
      .flatMap(({ line }) => (line.run > 2 * SHELL ? [line.part(SHELL, line.run - SHELL, 0)] : []));
    const seen = new Set([plan.index]);
    const found: Block[] = [];
    for (const [size, grid] of this.grids) {
      for (const cell of cellsUnder(own, size)) {
        for (const block of grid.get(cell) ?? []) {
          if (!overlapBy(own, this.bounds[block], SHELL / 2) || seen.has(block)) continue;
          seen.add(block);
          if (intrudes(this.blocks[block], plan, lines) && found.push(this.blocks[block]) === most)
            return found;
        }
      }
    }
    return found;
  }
}

function cellsUnder({ minX, minZ, maxX, maxZ }: Bounds, size: number): number[] {
  const cells: number[] = [];
  for (let row = Math.floor(minZ / size); row * size <= maxZ; row++) {
    for (let column = Math.floor(minX / size); column * size <= maxX; column++)
      cells.push(row * 16_384 + column);
  }
  return cells;
}

function overlapBy(a: Bounds, b: Bounds, depth: number): boolean {
  return (
    a.minX + depth < b.maxX && b.minX + depth < a.maxX && a.minZ + depth < b.maxZ && b.minZ + depth < a.maxZ
  );
}

/** `lines` are the middles of the building's outside walls. */
function intrudes({ polygon }: Block, plan: Plan, lines: Bar[]): boolean {
  if (lines.some(({ from }) => contains(polygon, from[0], from[1]))) return true;
  return polygon.some((ring) =>
    sidesOf(ring).some(
      (side) =>
        lines.some((line) => line.overlaps(side, 0)) ||
        (contains(plan.polygon, ...side.from) &&
          lines.every((line) => line.distanceTo(side.from) > 2 * SHELL)),
    ),
  );
}
