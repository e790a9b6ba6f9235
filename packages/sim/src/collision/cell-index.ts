import { clamp, type Bounds } from '../math/plane';
import { Box, BOX_SIZE, HALF_LENGTH, HALF_WIDTH, unpackBox, type Probe } from './box';

/** Cells grow until there are no more than this many of them, and of entries in them. */
const MAX_CELLS = 4_000_000;
const MAX_ENTRIES = 16_000_000;

/** A square grid over the map that lists, for each cell, the packed boxes that come within `margin` of it. */
export class CellIndex {
  readonly minX: number;
  readonly minZ: number;
  readonly cellsPerMetre: number;
  readonly columns: number;
  readonly rows: number;
  /** Half of what it covers, in metres along x and z. */
  readonly halfWidth: number;
  readonly halfDepth: number;
  /** Cell `c` lists `items[starts[c]]` up to `items[starts[c + 1]]`, in the order that `members` gave. */
  readonly starts: Int32Array;
  readonly items: Int32Array;

  constructor(
    bounds: Bounds,
    cellSize: number,
    readonly margin: number,
    boxes: Float64Array,
    members: readonly number[],
  ) {
    const [width, depth] = [bounds.maxX - bounds.minX + 2, bounds.maxZ - bounds.minZ + 2];
    let size = cellSize;
    while (width * depth > MAX_CELLS * size * size || entriesAt(size, margin, boxes, members) > MAX_ENTRIES)
      size *= 2;
    this.minX = bounds.minX - 1;
    this.minZ = bounds.minZ - 1;
    this.cellsPerMetre = 1 / size;
    this.columns = Math.ceil(width / size) | 0;
    this.rows = Math.ceil(depth / size) | 0;
    this.halfWidth = (this.columns * size) / 2;
    this.halfDepth = (this.rows * size) / 2;

    // Counted first, then filled from the back, which leaves each cell's start behind.
    const starts = (this.starts = new Int32Array(this.columns * this.rows + 1));
    const spans: number[] = [];
    const box = new Box();
    for (const member of members) {
      unpackBox(boxes, member, box);
      this.cover(box, member, spans);
    }
    for (let i = 0; i < spans.length; i += 3)
      for (let cell = spans[i + 1]; cell <= spans[i + 2]; cell++) starts[cell]++;
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    this.items = new Int32Array(starts[starts.length - 1]);
    for (let i = spans.length - 3; i >= 0; i -= 3) {
      for (let cell = spans[i + 1]; cell <= spans[i + 2]; cell++) this.items[--starts[cell]] = spans[i];
    }
  }

  /** Off the grid, the nearest column. */
  column(x: number): number {
    return nearestOf(this.columns, ((x - this.minX) * this.cellsPerMetre) | 0);
  }

  row(z: number): number {
    return nearestOf(this.rows, ((z - this.minZ) * this.cellsPerMetre) | 0);
  }

  cell(x: number, z: number): number {
    return this.row(z) * this.columns + this.column(x);
  }

  /** The same, with no fractions for an engine to box. */
  cellUnder(probe: Probe): number {
    const column = ((probe.x - this.minX) * this.cellsPerMetre) | 0;
    const row = ((probe.z - this.minZ) * this.cellsPerMetre) | 0;
    return nearestOf(this.rows, row) * this.columns + nearestOf(this.columns, column);
  }

  /** Appends the member with its first and last cell, for each row that its box crosses. */
  private cover(box: Box, member: number, spans: number[]): void {
    const size = 1 / this.cellsPerMetre;
    const halfLength = box.halfLength + this.margin + 1e-6;
    const halfWidth = box.halfWidth + this.margin + 1e-6;
    const reachX = halfLength * Math.abs(box.dirX) + halfWidth * Math.abs(box.dirZ);
    const reachZ = halfLength * Math.abs(box.dirZ) + halfWidth * Math.abs(box.dirX);
    for (let row = this.row(box.z - reachZ), last = this.row(box.z + reachZ); row <= last; row++) {
      let west = -reachX;
      let east = reachX;
      if (Math.abs(box.dirZ) > 1e-3) {
        // The row cuts a stretch out of the band that the box's long sides enclose.
        const middle = ((this.minZ + (row + 0.5) * size - box.z) * box.dirX) / box.dirZ;
        const half = (halfWidth + (size / 2) * Math.abs(box.dirX)) / Math.abs(box.dirZ);
        west = clamp(middle - half, -reachX, reachX);
        east = clamp(middle + half, -reachX, reachX);
      }
      const start = row * this.columns;
      spans.push(member, start + this.column(box.x + west), start + this.column(box.x + east));
    }
  }
}

/** The cells of an index that between them list every box within a probe's radius. */
export class CellRange {
  firstColumn = 0;
  lastColumn = 0;
  firstRow = 0;
  lastRow = 0;

  cover(index: CellIndex, probe: Probe): void {
    const { cellsPerMetre, columns, rows } = index;
    const beyond = probe.radius - index.margin;
    const spread = beyond > 0 ? beyond * cellsPerMetre : 0;
    const x = (probe.x - index.minX) * cellsPerMetre;
    const z = (probe.z - index.minZ) * cellsPerMetre;
    this.firstColumn = nearestOf(columns, (x - spread) | 0);
    this.lastColumn = nearestOf(columns, (x + spread) | 0);
    this.firstRow = nearestOf(rows, (z - spread) | 0);
    this.lastRow = nearestOf(rows, (z + spread) | 0);
  }
}

function nearestOf(count: number, place: number): number {
  return place < 0 ? 0 : place < count ? place : count - 1;
}

/** About how many cells the boxes cover beyond one each. */
function entriesAt(size: number, margin: number, boxes: Float64Array, members: readonly number[]): number {
  let entries = 0;
  for (const member of members) {
    const along = (2 * (boxes[member * BOX_SIZE + HALF_LENGTH] + margin)) / size;
    const across = (2 * (boxes[member * BOX_SIZE + HALF_WIDTH] + margin)) / size;
    entries += along * across + along + across;
  }
  return entries;
}
