import { generateCity, importMap } from '@foi/maps';
import { compileMap, type MapData } from '@foi/sim';
import type { Comparison } from '../harness/benchmark';
import { race } from '../harness/timing';
import { asGeoJson, asGrid, asOsm, asTiledObjects, asTiledTiles } from './files';

/** Blocks a side: the usual city, and one of ten times its area. */
const BLOCKS = [8, 23];
/** Each building of the large city may cost up to twice as much. Work that grows with the square costs ten times. */
const TARGET = 0.5;

type Work = () => { map: MapData } | { data: MapData };

function importing(write: (city: MapData) => string): (city: MapData) => Work {
  return (city) => {
    const text = write(city);
    return () => importMap('city', text);
  };
}

const IMPORT_WORK: Record<string, (city: MapData) => Work> = {
  OSM: importing(asOsm),
  GeoJSON: importing(asGeoJson),
  'Tiled tiles': importing(asTiledTiles),
  'Tiled objects': importing(asTiledObjects),
  grid: importing(asGrid),
  compileMap: (city) => () => compileMap(city),
};

/** The peer here is ourselves: the usual city, scaled by the count of buildings. */
export function benchImport(): Comparison[] {
  const cities = BLOCKS.map((blocks) => generateCity({ seed: 'import', blocks }));
  const [few, many] = cities.map(({ buildings = [] }) => buildings.length);
  const scale = many / few;
  return Object.entries(IMPORT_WORK).map(([name, prepare]) => {
    const [usual, large] = cities.map(prepare);
    const { ours, theirs } = race(large, usual, { rounds: 3, warmRounds: 1 });
    const made = [usual(), large()].map(
      (result) => ('map' in result ? result.map : result.data).buildings?.length ?? 0,
    );
    return {
      work: `${name}, large city`,
      peer: `the usual city × ${scale.toFixed(1)}`,
      ours,
      theirs: theirs * scale,
      target: TARGET,
      did: [`${made[0]} buildings in ${(theirs / 1000).toFixed(1)} ms, and then ${made[1]}`],
      sound: made[1] > 0.8 * scale * made[0],
    };
  });
}
