import {
  boundsOf,
  check,
  checkMapSize,
  isRecord,
  within,
  type Bounds,
  type MapData,
  type Vec2,
} from '@foi/sim';
import * as v from 'valibot';
import type { ImportedMap } from '../imported';
import { checkArea, checkPoints } from '../limits';
import { Notes } from '../notes';
import { parseMetres } from '../osm/tags';
import { roundBounds } from '../shapes/precision';
import { quote, refuse } from '../text';
import { assemble } from './assemble';
import { Collision } from './collision';
import { checkReach, moved } from './figures';
import { checkCount, listLayers, MOST_CELLS, type Layer } from './layers';
import { readThings, type Reading, type Thing } from './objects';
import { readDocument } from './read-document';
import { levelSchema, read, type RawLevel } from './schema';
import { TileSolids, usedCells } from './tiles';
import { Library, type ReadFile } from './tilesets';

/** Each but `readFile` can also be a custom property of the map, which the option overrides. */
export interface TiledOptions {
  /** Metres across a tile. Default 1. */
  cellSize?: number;
  /** The layers or groups in which every tile and object blocks. Default: those with names such as `collisions`. */
  collisionLayer?: string | readonly string[];
  /** The property that makes a tile, an object or a layer block. Default: `collides`, `solid` and the like. */
  collisionProperty?: string;
  /** Gives the text of a tileset or template from its path relative to the map, or undefined if there is none. */
  readFile?: ReadFile;
}

const cellMetres = within(0.1, 1000, 'm');
const optionsSchema = v.strictObject({
  cellSize: v.optional(cellMetres),
  collisionLayer: v.optional(v.union([v.string(), v.array(v.string())])),
  collisionProperty: v.optional(v.string()),
  readFile: v.optional(v.function()),
});
const CURE = 'crop the Tiled map or change the cellSize option';

/** Turns an orthogonal Tiled map, as XML or JSON, into a map in metres. Tiled's x is x, and its y is z. */
export function fromTiled(text: string, options: TiledOptions = {}): ImportedMap {
  return fromTiledValue(readDocument(text, 'Tiled'), options);
}

export function fromTiledValue(json: unknown, options: TiledOptions): ImportedMap {
  check(optionsSchema, options, 'fromTiled options');
  const level = readLevel(json);
  const cellSize = options.cellSize ?? cellSizeOf(level);
  const cell: Vec2 = [level.tilewidth, level.tileheight];
  const metresPerPixel = cellSize / cell[0];
  const inMetres = ({ minX, minZ, maxX, maxZ }: Bounds): Bounds => {
    const depth = cell[1] * metresPerPixel;
    const bounds = roundBounds({
      minX: minX * cellSize,
      minZ: minZ * depth,
      maxX: maxX * cellSize,
      maxZ: maxZ * depth,
    });
    checkCount((maxX - minX) * (maxZ - minZ), MOST_CELLS, 'cells');
    checkArea(bounds, CURE);
    return bounds;
  };
  const stated = { minX: 0, minZ: 0, maxX: level.width, maxZ: level.height };
  if (!level.infinite) inMetres(stated);

  const reading = startReading(level, options);
  const drawn = readThings(reading);
  checkPoints(
    drawn.reduce((sum, { figure }) => sum + figure.points.length, 0),
    CURE,
  );
  const things = drawn.map((thing) => ({
    ...thing,
    figure: moved(thing.figure, ([x, y]) => [x * metresPerPixel, y * metresPerPixel]),
  }));
  for (const { figure, tags } of things) checkReach(figure, tags.id);
  const cells = level.infinite ? (extentOf(reading.layers, drawn, cell) ?? stated) : stated;
  const bounds = inMetres(cells);

  const { collision, notes } = reading;
  const tiles = new TileSolids(reading, { cells, cell, metresPerPixel });
  const masses = tiles.masses();
  if (masses.length + tiles.lines.length + things.length === 0) {
    const cure = `set the collisionProperty option, or the collisionLayer option to one of: ${collision.choices()}`;
    refuse(`Tiled map has no tile that blocks, and no object of a known class; ${cure}`);
  }
  if (masses.length + tiles.lines.length === 0) {
    for (const { chunks, label } of reading.layers)
      if (chunks.length > 0) notes.add('Tile layers ignored, as no tile blocks', label);
  }
  const attribution = level.properties.get('attribution') ?? level.properties.get('mapcopyright');
  const map: MapData = {
    format: 'foi-map',
    version: 1,
    ...(attribution && { attribution }),
    bounds,
    ...assemble([...things, ...tiles.lines], masses, bounds, cellSize, notes),
  };
  checkMapSize(map, CURE);
  return { map, notes: notes.lines() };
}

function readLevel(json: unknown): RawLevel {
  if (isRecord(json) && typeof json.type === 'string' && json.type !== 'map')
    refuse(`Tiled text is a ${quote(json.type)}, not a map; give the .tmx or .tmj file`);
  const level = read(levelSchema, json, 'Tiled map');
  if (level.orientation === 'orthogonal') return level;
  const cure = 'draw the ground plan in an orthogonal map';
  refuse(`Tiled map has the orientation ${quote(level.orientation)}, which foi does not read; ${cure}`);
}

function cellSizeOf({ properties }: RawLevel): number {
  const text = properties.get('cellsize') ?? '1';
  return read(cellMetres, parseMetres(text) ?? text, "Tiled map's cellSize property");
}

function startReading(level: RawLevel, options: TiledOptions): Reading {
  const { properties, tilesets } = level;
  const notes = new Notes();
  const layers = listLayers(level);
  const collision = new Collision(
    layers,
    options.collisionLayer ?? (properties.get('collisionlayer') || undefined)?.split(','),
    options.collisionProperty ?? (properties.get('collisionproperty') || undefined),
  );
  const doWithout = (path: string): void =>
    notes.add('Tilesets missing, so their tiles block whole cells', quote(path));
  const library = new Library(options.readFile, collision.isByLayerAlone ? doWithout : undefined);
  return { layers, library, tileOf: library.finder(tilesets), collision, notes };
}

/** The whole cells around all that is drawn on an infinite map. */
function extentOf(
  layers: readonly Layer[],
  things: readonly Thing[],
  [width, height]: Vec2,
): Bounds | undefined {
  const points = things.flatMap(({ figure }) => figure.points.map(([x, y]): Vec2 => [x / width, y / height]));
  const { minX, minZ, maxX, maxZ } = boundsOf(usedCells(layers).concat(points));
  if (minX > maxX) return;
  return { minX: Math.floor(minX), minZ: Math.floor(minZ), maxX: Math.ceil(maxX), maxZ: Math.ceil(maxZ) };
}
