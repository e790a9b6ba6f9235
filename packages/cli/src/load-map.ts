import { fromGrid, fromOsm, generateCity, type ImportedMap } from '@foi/maps';
import { compileMap, FoiError, type CompiledMap, type MapData } from '@foi/sim';
import { basename, extname } from 'node:path';
import { explaining, readText } from './files';

export interface MapFlags {
  map?: string;
  seed: string;
  blocks: number;
  cellSize: number;
}

export interface LoadedMap {
  name: string;
  map: CompiledMap;
  notes: string[];
}

type Importer = (text: string, flags: MapFlags) => ImportedMap;

const IMPORTERS = new Map<string, Importer>([
  ['.osm', (text) => fromOsm(text)],
  ['.xml', (text) => fromOsm(text)],
  ['.map', (text, { cellSize }) => fromGrid(text, { cellSize })],
  ['.json', (text) => ({ map: JSON.parse(text) as MapData, notes: [] })],
]);

/** The map that the flags name, or else a city made from the seed. */
export function loadMap(flags: MapFlags): LoadedMap {
  const { map: path, seed, blocks } = flags;
  if (path === undefined)
    return { name: 'a generated city', map: compileMap(generateCity({ seed, blocks })), notes: [] };

  const importer = IMPORTERS.get(extname(path).toLowerCase());
  if (!importer) {
    const cure = 'give OpenStreetMap XML (.osm), a grid (.map) or a foi map (.json)';
    throw new FoiError('bad-map', `cannot tell what kind of map "${path}" is; ${cure}`);
  }
  const text = readText(path);
  return explaining(path, () => {
    const { map, notes } = importer(text, flags);
    return { name: basename(path), map: compileMap(map), notes };
  });
}
