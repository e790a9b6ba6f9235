import type { Gate } from '../map/geometry';
import { clamp, type Bounds, type Point } from '../math/plane';
import { ScratchPoint } from '../math/scratch';
import type { Barriers } from './barriers';
import type { Groups } from './groups';
import type { ShapeGrid } from './shape-grid';
import { turn } from './turn';

/** Says whether a walker can get through the gate with this index. It must not itself ask for a path. */
export type Passable = (gate: number) => boolean;

/** Convex cells that cover every place where a walker's centre may be. */
export interface Mesh {
  radius: number;
  bounds: Bounds;
  /** Cell `c` has the `x, z` pairs from `corners[cornerStart[c]]` up to the next cell's, in order of positive area. */
  cornerStart: Int32Array;
  corners: Float64Array;
  /** Surfaces are the levels, then the slopes. */
  cellSurface: Int32Array;
  /** The zone is an index into `zoneGates`, and 0 where no gate is within the radius. */
  cellZone: Int32Array;
  /** The ways out of cell `c` are the portals from `portalStart[c]` up to the next cell's. */
  portalStart: Int32Array;
  portalTo: Int32Array;
  /** Right x, right z, left x and left z, as seen on the way out. */
  portalEnds: Float64Array;
  /** An opening is a portal and the one that leads back. This is twice its number, plus 1 for the way back. */
  portalOpening: Int32Array;
  openingWidth: Float64Array;
  /** For each surface, its height at the origin and how that grows with x and with z. */
  planes: Float64Array;
  /** For each surface, the level that it is or that it stands on. */
  surfaceLevel: Int32Array;
  zoneGates: Groups;
  /** By index. */
  gates: Gate[];
  grid: ShapeGrid;
  barriers: Barriers;
}

/** Metres from the origin: far beyond any map, yet small enough to square. */
const FAR = 1e9;

/** A place, and the cell that it is in. */
export class Spot {
  x = NaN;
  /** NaN stands for a point that gave no height. */
  y = NaN;
  z = NaN;
  cell = -1;
  /** The square of its distance from the point that it was found for, if `nearestInCell` found it. */
  square = NaN;

  /** Points come in many shapes; reading each once keeps the code behind this fast. */
  read(point: Point): this {
    if (point instanceof ScratchPoint) {
      // These three reads see one shape, and so allocate nothing.
      this.x = point.x;
      this.y = point.y;
      this.z = point.z;
    } else {
      this.readAny(point);
    }
    if (Math.abs(this.x) + Math.abs(this.z) > FAR) this.drawIn();
    return this;
  }

  private readAny(point: Point): void {
    this.x = point.x;
    this.y = point.y ?? NaN;
    this.z = point.z;
  }

  private drawIn(): void {
    this.x = clamp(this.x, -FAR, FAR);
    this.z = clamp(this.z, -FAR, FAR);
  }

  copy(other: Spot): void {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    this.cell = other.cell;
  }
}

export function heightAt({ planes, cellSurface }: Mesh, cell: number, x: number, z: number): number {
  const at = 3 * cellSurface[cell];
  return planes[at] + planes[at + 1] * x + planes[at + 2] * z;
}

/** Whether every gate that the cell lies against lets this walker through. */
export function isOpen({ cellZone, zoneGates }: Mesh, cell: number, passable: Passable): boolean {
  const zone = cellZone[cell];
  if (zone === 0) return true;
  for (let at = zoneGates.start[zone]; at < zoneGates.start[zone + 1]; at++) {
    if (!passable(zoneGates.items[at])) return false;
  }
  return true;
}

export function cellHolds({ corners, cornerStart }: Mesh, cell: number, { x, z }: Spot): boolean {
  const end = cornerStart[cell + 1];
  for (let b = cornerStart[cell], a = end - 2; b < end; a = b, b += 2) {
    // This is `turn`, which would box six fractions wherever it is not inlined.
    const left =
      (corners[b] - corners[a]) * (z - corners[a + 1]) - (corners[b + 1] - corners[a + 1]) * (x - corners[a]);
    if (left < -1e-9) return false;
  }
  return true;
}

/** Writes the place in the cell that is nearest on the ground plan, with the square of the distance. */
export function nearestInCell(mesh: Mesh, cell: number, to: Spot, out: Spot): void {
  const { corners, cornerStart } = mesh;
  const end = cornerStart[cell + 1];
  let least = Infinity;
  out.x = to.x;
  out.z = to.z;
  for (let b = cornerStart[cell], a = end - 2; b < end; a = b, b += 2) {
    const dx = corners[b] - corners[a];
    const dz = corners[b + 1] - corners[a + 1];
    const x = to.x - corners[a];
    const z = to.z - corners[a + 1];
    if (dx * z - dz * x >= 0) continue;
    const share = clamp((x * dx + z * dz) / (dx * dx + dz * dz), 0, 1);
    const square = (x - dx * share) * (x - dx * share) + (z - dz * share) * (z - dz * share);
    if (square >= least) continue;
    least = square;
    out.x = corners[a] + dx * share;
    out.z = corners[a + 1] + dz * share;
  }
  out.y = heightAt(mesh, cell, out.x, out.z);
  out.cell = cell;
  out.square = least === Infinity ? 0 : least;
}

/** Twice the area of the triangle from a cell's first corner to the corner at `at` and the one before it. */
export function fanArea({ corners, cornerStart }: Mesh, cell: number, at: number): number {
  const first = cornerStart[cell];
  return turn(
    corners[first],
    corners[first + 1],
    corners[at - 2],
    corners[at - 1],
    corners[at],
    corners[at + 1],
  );
}
