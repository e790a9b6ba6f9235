import { isRecord } from '@foi/sim';
import type { Notes } from '../notes';
import { Tagged } from '../osm/tags';
import { quote } from '../text';
import type { Collision } from './collision';
import { figureOf, moved, shapesOfObject, type Figure } from './figures';
import type { Layer } from './layers';
import { keyOf, objectSchema, read, type TiledObject } from './schema';
import type { Library, Tile, TileFinder } from './tilesets';

const KINDS = {
  road: ['road', 'street'],
  building: ['building', 'house'],
  wall: ['wall', 'fence'],
  door: ['door', 'entrance'],
  window: ['window'],
  stair: ['stair'],
  ramp: ['ramp'],
  zone: ['zone'],
  solid: ['solid', 'collision', 'collider', 'obstacle'],
};
export type Kind = keyof typeof KINDS;

/** An object that means something here. */
export interface Thing {
  kind: Kind;
  name: string;
  /** Its properties, over those of its template, its tile and its layer. */
  tags: Tagged;
  figure: Figure;
}

/** What the layers of a map are read with. */
export interface Reading {
  layers: readonly Layer[];
  library: Library;
  tileOf: TileFinder;
  collision: Collision;
  notes: Notes;
}

/** The objects of every layer, in the pixels of the map. */
export function readThings(reading: Reading): Thing[] {
  const { layers, collision, notes } = reading;
  return layers.flatMap((layer) => {
    const layerKind = kindOf(layer.hints) ?? (collision.isSolid(layer) ? 'solid' : undefined);
    const [x, y] = layer.offset;
    return layer.objects.flatMap((json, i) => {
      const { object, tile } = readObject(json, `Tiled ${layer.label}.objects[${i}]`, reading);
      if (object.text) return [];
      const label = object.id === undefined ? `${layer.label} object ${i}` : `object ${object.id}`;
      const own = new Map([...(tile?.properties ?? []), ...object.properties]);
      const shapes = tile ? shapesOfObject(object, tile) : [];
      const blocks =
        collision.says(own) ?? (collision.isByLayerAlone ? undefined : shapes.length > 0 || undefined);
      const stated = object.type || object.class || tile?.kind || '';
      const kind = kindOf([stated]) ?? layerKind ?? (blocks ? 'solid' : undefined);
      if (!kind)
        notes.add('Objects ignored for having no known class', stated ? `${label} ${quote(stated)}` : label);
      if (!kind || (kind === 'solid' && blocks === false)) return [];

      const tags = new Tagged(label, new Map([...layer.properties, ...own]), notes);
      const usesShapes = shapes.length > 0 && (kind === 'solid' || kind === 'building');
      return (usesShapes ? shapes : [figureOf(object, tile)]).map((figure): Thing => ({
        kind,
        name: object.name.slice(0, 200),
        tags,
        figure: moved(figure, ([u, w]) => [u + x, w + y]),
      }));
    });
  });
}

function kindOf(names: readonly string[]): Kind | undefined {
  for (const name of names) {
    const word = keyOf(name).replace(/s?\d{0,9}$/, '');
    const kind = (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].includes(word));
    if (kind) return kind;
  }
}

/** An instance of a template has only what it changes. */
function readObject(
  json: unknown,
  subject: string,
  { library, tileOf }: Reading,
): { object: TiledObject; tile?: Tile } {
  let object = read(objectSchema, json, subject);
  let finder = tileOf;
  if (isRecord(json) && typeof json.template === 'string') {
    const template = library.template(json.template);
    const { properties } = read(objectSchema, template.object, `Tiled template ${quote(json.template)}`);
    if (!object.gid) finder = template.tileOf;
    object = {
      ...read(objectSchema, { ...template.object, ...json }, subject),
      properties: new Map([...properties, ...object.properties]),
    };
  }
  return { object, tile: object.gid ? finder(object.gid) : undefined };
}
