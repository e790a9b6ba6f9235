import type { Geometry, Surface, WallKind } from '../map/geometry';
import { boundsOf, span, type Bounds, type Polygon } from '../math/plane';
import { BOTTOM, BOX_SIZE, packBox, TOP } from './box';
import { CellIndex } from './cell-index';
import { packOutlines, type Outlines } from './outlines';

// What a wall stops, as bits.
export const STOPS_BODIES = 1;
export const STOPS_SIGHT = 2;
/** Marks the side of a slope, which stops bodies only from outside. */
export const ONE_SIDED = 4;

const WALL_BITS: Readonly<Record<WallKind, number>> = {
  solid: STOPS_BODIES | STOPS_SIGHT,
  window: STOPS_BODIES,
  rail: STOPS_BODIES,
  skirt: STOPS_BODIES | STOPS_SIGHT | ONE_SIDED,
  edge: STOPS_BODIES,
};

/** The widest ray that can be cast, and how far round a point one cell of walls is complete. */
export const MAX_RAY_RADIUS = 2;

/** A map's geometry, packed and indexed for collision and rays. */
export interface Space {
  readonly bounds: Bounds;
  /** The walls' boxes, then the bounding boxes of the surfaces, of the blocks and of the buildings. */
  readonly boxes: Float64Array;
  readonly wallCount: number;
  /** What each wall stops. A world whose doors differ from the map's has its own copy, with 0 for those open. */
  wallBits: Uint8Array;
  /** How far a wall's top falls short of its box's, at the `from` end and at the `to` end. */
  readonly wallDrops: Float64Array;
  /** The gate that a wall is, by the wall's place. */
  readonly wallGates: ReadonlyMap<number, number>;
  readonly surfaces: readonly Surface[];
  /** Those of the surfaces, of the solid blocks, and from `firstBuilding` on, of the room that each building takes. */
  readonly outlines: Outlines;
  readonly firstBuilding: number;
  /** Each index lists a cell's boxes lowest first, so that a search can stop at the first that is overhead. */
  readonly forRays: CellIndex;
  readonly forBodies: CellIndex;
  readonly forFloors: CellIndex;
  readonly forBlocks: CellIndex;
  readonly forBuildings: CellIndex;
}

export function buildSpace({ bounds, walls, surfaces, blocks, buildings, gates }: Geometry): Space {
  const volumes = [...blocks, ...buildings];
  const wallGates = new Map(gates.map(({ wall, index }) => [wall, index]));
  const boxes = new Float64Array(BOX_SIZE * (walls.length + surfaces.length + volumes.length));
  const wallBits = new Uint8Array(walls.length);
  const wallDrops = new Float64Array(2 * walls.length);
  let count = 0;

  function setHeights(bottom: number, top: number): number {
    boxes[count * BOX_SIZE + BOTTOM] = bottom;
    boxes[count * BOX_SIZE + TOP] = top;
    return count++;
  }

  function packPolygon(polygon: Polygon): void {
    const { minX, minZ, maxX, maxZ } = boundsOf(polygon[0]);
    packBox(boxes, count, [minX, (minZ + maxZ) / 2], [maxX, (minZ + maxZ) / 2], span([0, minZ], [0, maxZ]));
  }

  const wallItems = walls.map(({ kind, from, to, thickness, bottom, tops }) => {
    const top = Math.max(tops[0], tops[1]);
    packBox(boxes, count, from, to, thickness);
    wallBits[count] = WALL_BITS[kind];
    wallDrops[2 * count] = top - tops[0];
    wallDrops[2 * count + 1] = top - tops[1];
    return setHeights(bottom, top);
  });
  const surfaceItems = surfaces.map(({ polygon, y, slopeX, slopeZ }) => {
    packPolygon(polygon);
    const heights = boundsOf(polygon[0].map(([x, z]) => [y + slopeX * x + slopeZ * z, 0]));
    return setHeights(heights.minX, heights.maxX);
  });
  const volumeItems = volumes.map(({ polygon, bottom, top }) => {
    packPolygon(polygon);
    return setHeights(bottom, top);
  });

  function index(cellSize: number, margin: number, items: number[]): CellIndex {
    const lowestFirst = items.sort(
      (a, b) => boxes[a * BOX_SIZE + BOTTOM] - boxes[b * BOX_SIZE + BOTTOM] || a - b,
    );
    return new CellIndex(bounds, cellSize, margin, boxes, lowestFirst);
  }

  return copySpace({
    bounds,
    boxes,
    wallCount: walls.length,
    wallBits,
    wallDrops,
    wallGates,
    surfaces,
    outlines: packOutlines([...surfaces, ...volumes].map(({ polygon }) => polygon)),
    firstBuilding: surfaces.length + blocks.length,
    forRays: index(8, 0, [...wallItems, ...surfaceItems]),
    forBodies: index(4, MAX_RAY_RADIUS, wallItems),
    forFloors: index(8, 0, surfaceItems),
    forBlocks: index(16, 0, volumeItems.slice(0, blocks.length)),
    forBuildings: index(16, 0, volumeItems.slice(blocks.length)),
  });
}

/** Spelt out, since each spread has a shape of its own, and all that reads a space would have to tell them apart. */
export function copySpace(space: Space, wallBits = space.wallBits): Space {
  const { bounds, boxes, wallCount, wallDrops, wallGates, surfaces, outlines, firstBuilding } = space;
  const { forRays, forBodies, forFloors, forBlocks, forBuildings } = space;
  // prettier-ignore
  return {
    bounds, boxes, wallCount, wallBits, wallDrops, wallGates, surfaces, outlines, firstBuilding,
    forRays, forBodies, forFloors, forBlocks, forBuildings,
  };
}
