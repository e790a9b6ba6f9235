import { signedArea, type Polygon, type Ring, type Vec2 } from '@foi/sim';

export interface Cells {
  width: number;
  height: number;
  /** 1 for a blocked cell, row by row. */
  blocked: Uint8Array;
}

/** Headings in the order that an outline of positive area takes them: +x, +z, -x, -z. */
const STEP_X = [1, 0, -1, 0];
const STEP_Z = [0, 1, 0, -1];
/** The corner of a cell at which its side of each heading starts. */
const CORNER_X = [0, 1, 1, 0];
const CORNER_Z = [0, 0, 1, 1];

/** How many points the outlines will have, found without tracing them. */
export function countCorners({ width, height, blocked }: Cells): number {
  const at = (x: number, z: number): number =>
    x >= 0 && x < width && z >= 0 && z < height ? blocked[z * width + x] : 0;
  let corners = 0;
  for (let z = 0; z <= height; z++) {
    // This is 1 where one or three cells around a point are blocked, and 2 where two touch diagonally.
    for (let x = 0; x <= width; x++)
      corners += Math.abs(at(x - 1, z - 1) + at(x, z) - at(x - 1, z) - at(x, z - 1));
  }
  return corners;
}

/** The outline and holes of each region of blocked cells joined by their sides, in cell units. */
export function traceRegions(cells: Cells): Polygon[] {
  const { width, blocked } = cells;
  const region = labelRegions(cells);
  const polygons: Ring[][] = [];
  const traced = new Uint8Array(blocked.length);
  for (let cell = 0; cell < blocked.length; cell++) {
    // Every ring has a side that runs along the top of a cell.
    if (!blocked[cell] || traced[cell] || region[cell - width] === region[cell]) continue;
    const ring = traceRing(cells, region, cell, traced);
    if (signedArea(ring) > 0) polygons.push([ring]);
    else polygons[region[cell] - 1].push(ring);
  }
  return polygons;
}

/** Numbers the regions from 1, in the order that their first cells come. */
function labelRegions({ width, blocked }: Cells): Int32Array {
  const region = new Int32Array(blocked.length);
  const pending: number[] = [];
  let count = 0;
  const visit = (cell: number): void => {
    if (!blocked[cell] || region[cell]) return;
    region[cell] = count;
    pending.push(cell);
  };
  for (let start = 0; start < blocked.length; start++) {
    if (!blocked[start] || region[start]) continue;
    count++;
    visit(start);
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (cell % width > 0) visit(cell - 1);
      if (cell % width < width - 1) visit(cell + 1);
      if (cell >= width) visit(cell - width);
      if (cell + width < blocked.length) visit(cell + width);
    }
  }
  return region;
}

function traceRing({ width, height }: Cells, region: Int32Array, start: number, traced: Uint8Array): Ring {
  const inside = (x: number, z: number): boolean =>
    x >= 0 && x < width && z >= 0 && z < height && region[z * width + x] === region[start];
  const ring: Vec2[] = [];
  let [x, z, heading] = [start % width, Math.floor(start / width), 0];
  do {
    if (heading === 0) traced[z * width + x] = 1;
    const outward = (heading + 3) % 4;
    const aheadX = x + STEP_X[heading];
    const aheadZ = z + STEP_Z[heading];
    const before = heading;
    // Crossing to a cell of the region that touches at a corner keeps every ring free of repeated points.
    if (inside(aheadX + STEP_X[outward], aheadZ + STEP_Z[outward])) {
      [x, z, heading] = [aheadX + STEP_X[outward], aheadZ + STEP_Z[outward], outward];
    } else if (inside(aheadX, aheadZ)) [x, z] = [aheadX, aheadZ];
    else heading = (heading + 1) % 4;
    if (heading !== before) ring.push([x + CORNER_X[heading], z + CORNER_Z[heading]]);
  } while (heading !== 0 || z * width + x !== start);
  return ring;
}
