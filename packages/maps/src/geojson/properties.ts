import { isRecord } from '@foi/sim';
import type { Tags } from '../osm/extract';
import type { Feature } from './features';

/** Tags as they come out of a table that allows no colon, or only ten letters, in a column's name. */
const COLUMNS = new Map(
  Object.entries({
    building_levels: 'building:levels',
    building_l: 'building:levels',
    levels: 'building:levels',
    floors: 'building:levels',
    num_floors: 'building:levels',
    building_min_level: 'building:min_level',
    building_height: 'building:height',
    door_width: 'door:width',
  }),
);

/** Geofabrik's shapefiles have one letter for each of these. */
const LETTERS: Record<string, Partial<Record<string, string>>> = {
  oneway: { B: 'no', F: 'yes', T: '-1' },
  bridge: { F: 'no', T: 'yes' },
  tunnel: { F: 'no', T: 'yes' },
};

const HSTORE_PAIR = /"((?:[^"\\]|\\.){1,255})"=>"((?:[^"\\]|\\.){0,255})"/g;

/** A feature's OpenStreetMap tags: flat, under `tags`, or in the `other_tags` that ogr2ogr and QGIS write. */
export function tagsOf({ properties, lines }: Feature): Tags {
  const tags: Tags = new Map();
  const add = ([name, value]: [string, unknown]): void => {
    const [key, text] = [name.toLowerCase(), textOf(value)];
    if (text !== '') tags.set(COLUMNS.get(key) ?? key, text);
  };
  Object.entries(properties).forEach(add);
  for (const nested of [properties.tags, properties.other_tags, properties.all_tags]) {
    if (isRecord(nested)) Object.entries(nested).forEach(add);
    else if (typeof nested === 'string')
      for (const [, key, value] of nested.matchAll(HSTORE_PAIR)) add([key, value.replace(/\\(.)/g, '$1')]);
  }

  const fclass = tags.get('fclass');
  if (fclass === 'building') add(['building', tags.get('type') ?? 'yes']);
  else if (fclass && lines.length > 0) {
    add(['highway', tags.get('highway') ?? fclass.replace(/_grade\d$/, '')]);
    for (const [key, meanings] of Object.entries(LETTERS)) add([key, meanings[tags.get(key) ?? '']]);
  }
  return tags;
}

/** OSMnx writes a list where it has merged ways that differ. */
function textOf(value: unknown): string {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (typeof first === 'boolean') return first ? 'yes' : 'no';
  return typeof first === 'string' || typeof first === 'number' ? String(first).trim() : '';
}

/** Whether it carries an id as one of the converters from OpenStreetMap writes it. */
export function isFromOsm({ id, properties }: Feature): boolean {
  if (['@id', 'osm_id', 'osm_way_id', 'osmid', 'full_id'].some((key) => key in properties)) return true;
  return [id, properties.id].some((name) => typeof name === 'string' && /^(node|way|relation)\//.test(name));
}
