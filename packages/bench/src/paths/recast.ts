import { boundsRing, strip, type Geometry, type Ring } from '@foi/sim';
import { init, type NavMesh } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';

export const RECAST_CELL_METRES = 0.25;

/** Of tiles from 128 to 1,024 cells a side, these give Detour its quickest long paths. */
const TILE_CELLS = 512;

/** Makes the triangles for a map, outside any timing, and returns the work of baking them. */
export async function prepareRecast({ bounds, levels, slopes }: Geometry): Promise<() => NavMesh> {
  await init();
  const positions: number[] = [];
  const indices: number[] = [];
  const addQuad = (corners: Ring, heights: number[]): void => {
    indices.push(...[0, 2, 1, 0, 3, 2].map((corner) => positions.length / 3 + corner));
    corners.forEach(([x, z], i) => positions.push(x, heights[i], z));
  };
  addQuad(boundsRing(bounds), [0, 0, 0, 0]);
  // Roofs are left off, since Recast would spend time making them walkable and we do not.
  for (const ring of levels[0].obstacles.flat()) {
    ring.forEach((a, i) => {
      const b = ring[(i + 1) % ring.length];
      addQuad([a, b, b, a], [0, 0, 3, 3]);
    });
  }
  for (const { from, to, width, bottom, top } of slopes)
    addQuad(strip(from, to, width), [bottom, top, top, bottom]);

  // Lengths are in cells. One cell is less than our walker's radius, which errs in Recast's favour.
  const config = {
    cs: RECAST_CELL_METRES,
    ch: 0.2,
    tileSize: TILE_CELLS,
    walkableRadius: 1,
    walkableHeight: 9,
    walkableClimb: 1,
    // The default cuts walls every 3 m, which makes eight times the polygons and Detour four times slower.
    maxEdgeLen: 0,
  };
  return () => {
    const baked = generateTiledNavMesh(positions, indices, config);
    if (!baked.success) throw new Error(`Recast failed: ${baked.error}`);
    return baked.navMesh;
  };
}
