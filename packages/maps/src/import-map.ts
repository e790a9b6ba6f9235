import { check, FoiError, isRecord, type MapData } from '@foi/sim';
import * as v from 'valibot';
import { GEOMETRIES } from './geojson/features';
import { fromGeoJson, fromGeoJsonValue, isSequence, type GeoJsonOptions } from './geojson/from-geojson';
import { fromGrid, type GridOptions } from './grid/from-grid';
import type { ImportedMap } from './imported';
import { fromExtract, fromOsm } from './osm/from-osm';
import { readJson } from './osm/read-json';
import { checkText, parseJson, quote, refuse, startOf } from './text';
import { fromTiled, fromTiledValue, type TiledOptions } from './tiled/from-tiled';

export type MapKind = 'foi' | 'tiled' | 'geojson' | 'osm' | 'grid';

/** The options of every importer. One that the file's importer does not take is refused, except `readFile`. */
export interface ImportOptions extends GridOptions, TiledOptions, GeoJsonOptions {}

interface Importer {
  noun: string;
  extensions: string[];
  options: (keyof ImportOptions)[];
  fromText(text: string, options: ImportOptions): ImportedMap;
  fromJson?(json: unknown, options: ImportOptions): ImportedMap;
}

const IMPORTERS: Record<MapKind, Importer> = {
  foi: {
    noun: 'a foi map',
    extensions: ['json'],
    options: [],
    fromText: (text) => asItIs(parseJson(text, 'map')),
    fromJson: asItIs,
  },
  tiled: {
    noun: 'a Tiled map',
    extensions: ['tmx', 'tmj'],
    options: ['cellSize', 'collisionLayer', 'collisionProperty', 'readFile'],
    fromText: fromTiled,
    fromJson: fromTiledValue,
  },
  geojson: {
    noun: 'GeoJSON',
    extensions: ['geojson'],
    options: ['bounds', 'units'],
    fromText: fromGeoJson,
    fromJson: fromGeoJsonValue,
  },
  osm: {
    noun: 'OpenStreetMap data',
    extensions: ['osm', 'xml'],
    options: ['bounds'],
    fromText: fromOsm,
    fromJson: (json, options) => fromExtract(readJson(json), options),
  },
  grid: { noun: 'a grid', extensions: ['map'], options: ['cellSize'], fromText: fromGrid },
};
const KINDS = Object.keys(IMPORTERS) as MapKind[];

/**
 * Imports any kind of map file. Its content picks the importer, and its name does where the content does not say.
 * A foi map comes back as it is, for `compileMap` to check.
 */
export function importMap(
  name: string,
  text: string,
  options: ImportOptions = {},
): ImportedMap & { kind: MapKind } {
  const extension = check(v.string(), name, 'importMap name').split('.').slice(1).pop()?.toLowerCase() ?? '';
  const start = startOf(checkText(text, 'map'));
  if (start === '') refuse('map text is empty; save or export the file again');
  const isJson = /^[{[]/.test(start) && !isSequence(text);
  const json = isJson ? parseJson(text, 'map') : undefined;
  const kind =
    (isJson ? kindOfJson(json) : kindOfText(text)) ??
    KINDS.find((kind) => IMPORTERS[kind].extensions.includes(extension));
  if (!kind) {
    const known = Object.values(IMPORTERS).map(
      ({ noun, extensions }) => `${noun} (.${extensions.join(', .')})`,
    );
    refuse(`cannot tell what kind of map ${quote(name)} is; give one of: ${known.join(', ')}`);
  }
  const { fromText, fromJson } = IMPORTERS[kind];
  const taken = optionsFor(kind, check(v.looseObject({}), options, 'importMap options'));
  return { ...(isJson && fromJson ? fromJson(json, taken) : fromText(text, taken)), kind };
}

function asItIs(json: unknown): ImportedMap {
  if (!isRecord(json) || !('format' in json || 'bounds' in json)) {
    const cure = 'a foi map needs "format": "foi-map"';
    refuse(
      `map must be a foi map, a Tiled map, GeoJSON or an Overpass export, but this JSON is none; ${cure}`,
    );
  }
  return { map: json as unknown as MapData, notes: [] };
}

function kindOfJson(json: unknown): MapKind | undefined {
  const first: unknown = Array.isArray(json) ? json[0] : json;
  if (!isRecord(first)) return;
  if ('format' in first) return 'foi';
  if ('elements' in first) return 'osm';
  if ('tilewidth' in first || 'tiledversion' in first) return 'tiled';
  const types = [...GEOMETRIES, 'GeometryCollection', 'Feature', 'FeatureCollection', 'Topology'];
  if (types.includes(first.type as string)) return 'geojson';
}

function kindOfText(text: string): MapKind | undefined {
  if (isSequence(text)) return 'geojson';
  const head = text.trimStart().slice(0, 4000);
  if (/^(type\s+octile|[.#@]{2})/i.test(head)) return 'grid';
  const root = head[0] === '<' ? /<([a-z]\w*)/i.exec(head.replace(/<!--[^]*?-->/g, ''))?.[1] : undefined;
  if (root === 'osm') return 'osm';
  if (root === 'map' || root === 'tileset' || root === 'template') return 'tiled';
  if (root?.toLowerCase() === 'html')
    refuse('map text is a web page; download the raw file, or run the query again');
}

function optionsFor(kind: MapKind, options: Record<string, unknown>): ImportOptions {
  const takes = (taker: MapKind, key: string): boolean =>
    (IMPORTERS[taker].options as string[]).includes(key);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [key] of given) {
    if (takes(kind, key) || key === 'readFile') continue;
    const takers = KINDS.filter((other) => takes(other, key)).map((other) => IMPORTERS[other].noun);
    const fault =
      takers.length > 0 ? `is for ${takers.join(' or ')}, not ${IMPORTERS[kind].noun}` : 'is unknown';
    throw new FoiError('bad-argument', `the ${key} option ${fault}; leave it out`);
  }
  return Object.fromEntries(given.filter(([key]) => takes(kind, key)));
}
