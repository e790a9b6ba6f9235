import { FoiError, type Vec2 } from '@foi/sim';
import type { Tags } from '../osm/extract';
import { quote, refuse } from '../text';
import { DEEPEST } from './read-document';
import { layerSchema, read, type Chunk, type RawLayer, type RawLevel } from './schema';

/** A tile or object layer, with what it takes from the groups around it. */
export interface Layer extends Pick<RawLayer, 'encoding' | 'compression' | 'objects'> {
  label: string;
  /** Its name, after those of its groups. */
  path: string[];
  /** Its class and name, and then those of its groups from the inside out. */
  hints: string[];
  offset: Vec2;
  properties: Tags;
  chunks: Chunk[];
}

type Inherited = Pick<Layer, 'path' | 'hints' | 'offset' | 'properties'>;

export const MOST_CELLS = 4096 * 4096;
/** In all layers together. */
export const MOST_TILES = 8 * MOST_CELLS;

export function checkCount(count: number, most: number, what: string): void {
  if (count <= most) return;
  throw new FoiError('too-large', `Tiled map has ${count} ${what}, over the limit of ${most}; crop it`);
}

/** Every layer of the map, out of its groups. Nothing is decoded yet, so a map that is too large costs nothing. */
export function listLayers(level: RawLevel): Layer[] {
  const layers: Layer[] = [];
  const visit = (items: unknown[], outer: Inherited, subject: string): void => {
    if (outer.path.length > DEEPEST) refuse(`Tiled map is nested over ${DEEPEST} deep; flatten its groups`);
    items.forEach((item, i) => {
      const raw = read(layerSchema, item, `${subject}.layers[${i}]`);
      const inherited: Inherited = {
        path: [...outer.path, raw.name],
        hints: [raw.class, raw.name, ...outer.hints],
        offset: [outer.offset[0] + raw.offsetx, outer.offset[1] + raw.offsety],
        properties: new Map([...outer.properties, ...raw.properties]),
      };
      const label = `layer ${quote(inherited.path.join('/'))}`;
      if (raw.type === 'group') visit(raw.layers, inherited, `${subject}.layers[${i}]`);
      else if (raw.type !== 'imagelayer')
        layers.push({ ...raw, ...inherited, label, chunks: chunksOf(raw, level) });
    });
  };
  visit(level.layers, { path: [], hints: [], offset: [0, 0], properties: new Map() }, 'Tiled map');
  const sizes = layers.flatMap(({ chunks }) => chunks.map(({ width, height }) => width * height));
  checkCount(
    sizes.reduce((sum, size) => sum + size, 0),
    MOST_TILES,
    'cells in all its layers',
  );
  for (const size of sizes) checkCount(size, MOST_CELLS, 'cells');
  return layers;
}

function chunksOf({ chunks, data, width, height }: RawLayer, level: RawLevel): Chunk[] {
  if (chunks || data === undefined) return chunks ?? [];
  // This is how an infinite map's layer with no chunks is written.
  if (level.infinite && (typeof data === 'string' ? data.trim() : data).length === 0) return [];
  return [{ x: 0, y: 0, width: width ?? level.width, height: height ?? level.height, data }];
}
