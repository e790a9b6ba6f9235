import { fromGrid, fromOsm, type GridOptions, type ImportedMap } from '@foi/maps';
import { compileMap, FoiError, type CompiledMap, type MapData } from '@foi/sim';
import { extname } from 'node:path';
import { explaining, readText } from './files';

export interface LoadedMap {
  map: CompiledMap;
  notes: string[];
}

type Importer = (text: string, options: GridOptions) => ImportedMap;

const IMPORTERS = new Map<string, Importer>([
  ['.osm', (text) => fromOsm(text)],
  ['.xml', (text) => fromOsm(text)],
  ['.map', fromGrid],
  ['.json', (text) => ({ map: JSON.parse(text) as MapData, notes: [] })],
]);

export function loadMap(path: string, options: GridOptions): LoadedMap {
  const importer = IMPORTERS.get(extname(path).toLowerCase());
  if (!importer) {
    const cure = 'give OpenStreetMap XML (.osm), a grid (.map) or a foi map (.json)';
    throw new FoiError('bad-map', `cannot tell what kind of map "${path}" is; ${cure}`);
  }
  if (options.cellSize !== undefined && importer !== fromGrid)
    throw new FoiError('bad-argument', `a cell size is for a grid (.map), not "${path}"; leave it out`);
  const text = readText(path);
  return explaining(path, () => {
    const { map, notes } = importer(text, options);
    return { map: compileMap(map), notes };
  });
}
