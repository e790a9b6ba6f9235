import { between, strip, type CompiledMap, type Polygon, type Ring, type Vec2 } from '@foi/sim';
import { init, type NavMesh } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { obstaclesOn } from './obstacles';

export const RECAST_CELL_METRES = 0.25;

/** Of tiles from 128 to 1,024 cells a side, these give Detour its quickest long paths. */
const TILE_CELLS = 512;

/** Metres: too high to step over, and short of the floor above. */
const WALL_HEIGHT = 2;

/** Makes the triangles for a map, outside any timing, and returns the work of baking them. */
export async function prepareRecast(map: CompiledMap): Promise<() => NavMesh> {
  await init();
  const positions: number[] = [];
  const indices: number[] = [];
  const addQuad = (corners: Ring, heights: number[]): void => {
    indices.push(...[0, 2, 1, 0, 3, 2].map((corner) => positions.length / 3 + corner));
    corners.forEach(([x, z], i) => positions.push(x, heights[i], z));
  };
  // Roofs are left off, since Recast would spend time making them walkable and we do not.
  for (const level of map.geometry.levels) {
    const { y } = level;
    for (const quad of trapezoids(level.area)) addQuad(quad, [y, y, y, y]);
    for (const ring of obstaclesOn(map, level).flat()) {
      ring.forEach((a, i) => {
        const b = ring[(i + 1) % ring.length];
        addQuad([a, b, b, a], [y, y, y + WALL_HEIGHT, y + WALL_HEIGHT]);
      });
    }
  }
  for (const { from, to, width, bottom, top } of map.geometry.slopes)
    addQuad(strip(from, to, width), [bottom, top, top, bottom]);

  // Lengths are in cells. One cell is less than our walker's radius, which errs in Recast's favour.
  const config = {
    cs: RECAST_CELL_METRES,
    ch: 0.2,
    tileSize: TILE_CELLS,
    walkableRadius: 1,
    walkableHeight: 9,
    walkableClimb: 2,
    // The default cuts walls every 3 m, which makes eight times the polygons and Detour four times slower.
    maxEdgeLen: 0,
  };
  return () => {
    const baked = generateTiledNavMesh(positions, indices, config);
    if (!baked.success) throw new Error(`Recast failed: ${baked.error}`);
    return baked.navMesh;
  };
}

/** Cuts a floor, round its holes, into strips between the x of one corner and the next. */
function trapezoids(polygon: Polygon): Ring[] {
  const edges = polygon.flatMap((ring) => ring.map((a, i) => [a, ring[(i + 1) % ring.length]]));
  const cuts = [...new Set(edges.map(([a]) => a[0]))].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((east, i) => {
    const west = cuts[i];
    const crossings = edges
      .filter(([a, b]) => Math.min(a[0], b[0]) <= west && Math.max(a[0], b[0]) >= east)
      .map(([a, b]) => [west, east].map((x): Vec2 => between(a, b, (x - a[0]) / (b[0] - a[0]))))
      .sort((p, q) => p[0][1] + p[1][1] - q[0][1] - q[1][1]);
    return crossings.flatMap((near, at) => (at % 2 ? [] : [[...near, ...crossings[at + 1].toReversed()]]));
  });
}
