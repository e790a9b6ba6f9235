import { between, boundsOf, span, type Bounds } from '@foi/sim';
import type { Segment } from './lines';

const CELL_METRES = 24;

/** Finds what may be near a place without looking at everything. Answers come in a repeatable order. */
export class Buckets<Item> {
  private readonly cells = new Map<number, Item[]>();

  addAlong(segment: Segment, margin: number, item: Item): void {
    for (const box of boxesAlong(segment, margin)) this.addWithin(box, item);
  }

  addWithin(box: Bounds, item: Item): void {
    for (const key of cellsOf(box)) {
      const cell = this.cells.get(key);
      if (!cell) this.cells.set(key, [item]);
      else if (cell.at(-1) !== item) cell.push(item);
    }
  }

  along(segment: Segment, margin: number): Item[] {
    return this.within(...boxesAlong(segment, margin));
  }

  within(...boxes: Bounds[]): Item[] {
    const found = new Set<Item>();
    for (const box of boxes) {
      for (const key of cellsOf(box)) for (const item of this.cells.get(key) ?? []) found.add(item);
    }
    return [...found];
  }
}

/** Covers a segment with small boxes, so that a long diagonal costs its length and not its square. */
function boxesAlong({ from, to }: Segment, margin: number): Bounds[] {
  const count = Math.floor(span(from, to) / (CELL_METRES + margin)) + 1;
  const boxes: Bounds[] = [];
  for (let i = 0; i < count; i++) {
    boxes.push(boundsOf([between(from, to, i / count), between(from, to, (i + 1) / count)], margin));
  }
  return boxes;
}

function cellsOf({ minX, minZ, maxX, maxZ }: Bounds): number[] {
  const keys: number[] = [];
  for (let x = Math.floor(minX / CELL_METRES); x * CELL_METRES <= maxX; x++) {
    for (let z = Math.floor(minZ / CELL_METRES); z * CELL_METRES <= maxZ; z++) keys.push(x * 16384 + z);
  }
  return keys;
}
