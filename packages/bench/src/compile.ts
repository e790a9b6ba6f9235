import { compileMap } from '@foi/sim';
import { city, cityData } from './city';
import type { Comparison } from './harness/benchmark';
import { race } from './harness/timing';
import { prepareRecast, RECAST_CELL_METRES } from './paths/recast';

export async function benchCompile(): Promise<Comparison[]> {
  const bake = await prepareRecast(city);
  let polygons = 0;
  const bakeAndFree = (): void => {
    const mesh = bake();
    polygons = 0;
    for (let i = 0; i < mesh.getMaxTiles(); i++) polygons += mesh.getTile(i).header()?.polyCount() ?? 0;
    mesh.destroy();
  };
  const times = race(() => compileMap(cityData), bakeAndFree, { rounds: 3, warmRounds: 1 });
  const did = [
    `ours: the whole of compileMap, with a mesh of ${city.navigation.cells().length} cells`,
    `Recast: the mesh alone, of ${polygons} polygons`,
  ];
  return [
    { work: 'compiling the map', peer: `Recast, ${RECAST_CELL_METRES} m cells`, ...times, target: 6, did },
  ];
}
