import { clamp, type Bounds } from '../math/plane';
import { groupBy, type Groups } from './groups';
import { Marks } from './marks';

/** Finds convex shapes by place. The buckets at the rim reach outward without end. */
export class ShapeGrid {
  /** The shapes that touch each bucket, in rising order. */
  readonly buckets: Groups;
  /** What `gather` found. */
  readonly found: Int32Array;
  private readonly seen: Marks;
  private readonly minX: number;
  private readonly minZ: number;
  private readonly perMetre: number;
  private readonly columns: number;
  private readonly rows: number;

  /** Shape `s` has the `x, z` pairs from `corners[start[s]]` up to `corners[start[s + 1]]`. */
  constructor(start: ArrayLike<number>, corners: ArrayLike<number>, bucketsPerShape: number) {
    const count = start.length - 1;
    const [minX, width] = busyRange(corners, 0);
    const [minZ, depth] = busyRange(corners, 1);
    const wanted = 1 + count * bucketsPerShape;
    this.minX = minX;
    this.minZ = minZ;
    this.perMetre = Math.min(Math.sqrt(wanted / (width * depth)), wanted / Math.max(width, depth));
    this.columns = Math.ceil(width * this.perMetre) | 0;
    this.rows = Math.ceil(depth * this.perMetre) | 0;
    this.found = new Int32Array(count);
    this.seen = new Marks(count);
    this.buckets = this.fill(start, corners);
  }

  bucketAt(x: number, z: number): number {
    return this.row(z) * this.columns + this.column(x);
  }

  /** Puts in `found` every shape that may touch the bounds, once each. Returns how many. */
  gather({ minX, minZ, maxX, maxZ }: Bounds): number {
    const { start, items } = this.buckets;
    const first = this.column(minX);
    const last = this.column(maxX);
    const lastRow = this.row(maxZ);
    let count = 0;
    this.seen.clear();
    for (let row = this.row(minZ); row <= lastRow; row++) {
      const end = start[row * this.columns + last + 1];
      for (let at = start[row * this.columns + first]; at < end; at++) {
        if (this.seen.add(items[at])) this.found[count++] = items[at];
      }
    }
    return count;
  }

  private column(x: number): number {
    return clamp((x - this.minX) * this.perMetre, 0, this.columns - 1) | 0;
  }

  private row(z: number): number {
    return clamp((z - this.minZ) * this.perMetre, 0, this.rows - 1) | 0;
  }

  private fill(start: ArrayLike<number>, corners: ArrayLike<number>): Groups {
    const buckets: number[] = [];
    const shapes: number[] = [];
    const firsts = new Int32Array(this.rows).fill(this.columns);
    const lasts = new Int32Array(this.rows).fill(-1);
    const cover = (row: number, column: number): void => {
      firsts[row] = Math.min(firsts[row], column);
      lasts[row] = Math.max(lasts[row], column);
    };
    for (let shape = 0; shape + 1 < start.length; shape++) {
      let lowest = this.rows;
      for (let b = start[shape], a = start[shape + 1] - 2; b < start[shape + 1]; a = b, b += 2) {
        const from = this.row(corners[a + 1]);
        const to = this.row(corners[b + 1]);
        lowest = Math.min(lowest, to);
        cover(to, this.column(corners[b]));
        for (let row = Math.min(from, to) + 1; row <= Math.max(from, to); row++) {
          const share =
            (this.minZ + row / this.perMetre - corners[a + 1]) / (corners[b + 1] - corners[a + 1]);
          const column = this.column(corners[a] + (corners[b] - corners[a]) * clamp(share, 0, 1));
          cover(row - 1, column);
          cover(row, column);
        }
      }
      for (let row = lowest; row < this.rows && lasts[row] >= 0; row++) {
        for (let column = firsts[row]; column <= lasts[row]; column++) {
          buckets.push(row * this.columns + column);
          shapes.push(shape);
        }
        firsts[row] = this.columns;
        lasts[row] = -1;
      }
    }
    return groupBy(buckets, this.rows * this.columns, shapes);
  }
}

/** The start and length of the stretch that holds most corners, so that a town on a wide plain gets fine buckets. */
function busyRange(corners: ArrayLike<number>, axis: 0 | 1): [number, number] {
  if (corners.length === 0) return [0, 1];
  const stride = 2 * Math.ceil(corners.length / 1024);
  const sample: number[] = [];
  for (let at = axis; at < corners.length; at += stride) sample.push(corners[at]);
  const sorted = new Float64Array(sample).sort();
  const outliers = sorted.length >> 7;
  return [sorted[outliers], Math.max(1, sorted[sorted.length - 1 - outliers] - sorted[outliers])];
}
