import { hypot } from '../math/plane';
import { UNITS_PER_METRE, type Overlay } from './sketch';
import type { Triangulation } from './triangulation';

/** The mesh while it is being baked. The cells are laid out as in `Mesh`. */
export class Draft {
  readonly cornerStart = [0];
  readonly corners: number[] = [];
  readonly cellSurface: number[] = [];
  readonly cellZone: number[] = [];
  /** For each opening, the cell on its left and the cell on its right, and the `x, z` of its start and its end. */
  readonly openingCells: number[] = [];
  readonly openingEnds: number[] = [];

  addOpening(left: number, right: number, fromX: number, fromZ: number, toX: number, toZ: number): void {
    this.openingCells.push(left, right);
    this.openingEnds.push(fromX, fromZ, toX, toZ);
  }
}

/** More than any count of edges, so that a length and an edge sort as one number and never tie. */
const EDGE_LIMIT = 134_217_728;

/** A search tries every way out of a cell for each way in, so a street with a thousand doors is not one cell. */
const MOST_SIDES = 48;

/** Adds the triangles of no positive weight to the draft, merged into convex cells. Uses the overlay up. */
export function addCells(draft: Draft, overlay: Overlay, surface: number): void {
  const { triangles, weight, zone } = overlay;
  const { next } = triangles;
  mergeTriangles(overlay);
  const cellOf = new Int32Array(next.length).fill(-1);
  const firstEdges: number[] = [];
  for (let first = 0; first < next.length; first++) {
    if (weight[first] > 0 || next[first] < 0 || cellOf[first] >= 0) continue;
    for (let edge = first; cellOf[edge] < 0; edge = next[edge]) cellOf[edge] = draft.cellZone.length;
    draft.cellZone.push(zone[first]);
    draft.cellSurface.push(surface);
    firstEdges.push(first);
  }
  for (const first of firstEdges) addOutline(draft, triangles, cellOf, first);
}

/** Takes out every edge whose two sides make a convex cell together, longest first, to leave short portals. */
function mergeTriangles({ triangles, weight, zone }: Overlay): void {
  const { xs, zs, origin, next } = triangles;
  const previous = new Int32Array(next.length);
  const keys: number[] = [];
  for (let edge = 0; edge < next.length; edge++) {
    if (weight[edge] > 0) continue;
    previous[next[edge]] = edge;
    if (edge & 1 || weight[edge ^ 1] > 0 || zone[edge] !== zone[edge ^ 1]) continue;
    const length = hypot(xs[origin[edge]] - xs[origin[edge ^ 1]], zs[origin[edge]] - zs[origin[edge ^ 1]]);
    keys.push(Math.floor(length) * EDGE_LIMIT + edge);
  }
  const staysConvex = (edge: number): boolean =>
    previous[edge] !== (next[edge ^ 1] ^ 1) &&
    triangles.turn(origin[previous[edge]], origin[edge], origin[next[edge ^ 1] ^ 1]) >= 0;
  const bypass = (edge: number): void => {
    next[previous[edge]] = next[edge ^ 1];
    previous[next[edge ^ 1]] = previous[edge];
  };
  const sorted = new Float64Array(keys).sort();
  for (let i = sorted.length - 1; i >= 0; i--) {
    const edge = sorted[i] - Math.floor(sorted[i] / EDGE_LIMIT) * EDGE_LIMIT;
    if (!staysConvex(edge) || !staysConvex(edge ^ 1)) continue;
    if (countSides(next, edge) + countSides(next, edge ^ 1) - 2 > MOST_SIDES) continue;
    bypass(edge);
    bypass(edge ^ 1);
    next[edge] = next[edge ^ 1] = -1;
  }
}

function countSides(next: Int32Array, first: number): number {
  let count = 1;
  for (let edge = next[first]; edge !== first; edge = next[edge]) count++;
  return count;
}

function addOutline(draft: Draft, triangles: Triangulation, cellOf: Int32Array, first: number): void {
  const { xs, zs, origin, next } = triangles;
  let edge = first;
  do {
    const a = origin[edge];
    const b = origin[edge ^ 1];
    const x = xs[b] / UNITS_PER_METRE;
    const z = zs[b] / UNITS_PER_METRE;
    if (triangles.turn(a, b, origin[next[edge] ^ 1]) !== 0) draft.corners.push(x, z);
    const beyond = cellOf[edge ^ 1];
    if (beyond > cellOf[edge])
      draft.addOpening(cellOf[edge], beyond, xs[a] / UNITS_PER_METRE, zs[a] / UNITS_PER_METRE, x, z);
    edge = next[edge];
  } while (edge !== first);
  draft.cornerStart.push(draft.corners.length);
}
