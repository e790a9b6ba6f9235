import { check, finite, isRecord, whole, within } from '@foi/sim';
import * as v from 'valibot';
import type { Tags } from '../osm/extract';

// Tiled's JSON, as far as a map needs it. Its XML is turned into the same.

const FARTHEST = 1e9;
const pixels = v.optional(within(-FARTHEST, FARTHEST), 0);
const size = within(1, FARTHEST);
const cells = whole(0, FARTHEST);
const words = v.optional(v.string(), '');
const list = v.optional(v.array(v.unknown()), []);

/** Before Tiled 1.2 they were an object. The members of a property that is a class count as properties. */
const properties = v.pipe(
  v.optional(v.unknown(), []),
  v.transform((given): Tags => {
    const pairs = Array.isArray(given)
      ? given.filter(isRecord).map(({ name, value }) => [name, value])
      : Object.entries(isRecord(given) ? given : {});
    const tags: Tags = new Map();
    for (const [name, value] of pairs.flatMap((pair) =>
      isRecord(pair[1]) ? Object.entries(pair[1]) : [pair],
    ))
      if (typeof name === 'string' && value !== undefined && typeof value !== 'object')
        tags.set(keyOf(name), String(value).trim());
    return tags;
  }),
);

/** `oneWay`, `one_way` and `One Way` are one name. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

const points = v.optional(v.array(v.object({ x: pixels, y: pixels })));
const flag = v.optional(v.boolean());

export const objectSchema = v.object({
  id: v.optional(finite),
  name: words,
  // Tiled 1.9 alone writes `class`.
  type: words,
  class: words,
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  rotation: pixels,
  gid: v.optional(whole(-0x8000_0000, 0xffff_ffff), 0),
  ellipse: flag,
  capsule: flag,
  point: flag,
  polygon: points,
  polyline: points,
  text: v.optional(v.unknown()),
  properties,
});

export const tileSchema = v.object({
  id: cells,
  type: words,
  class: words,
  width: v.optional(cells),
  height: v.optional(cells),
  imagewidth: v.optional(cells),
  imageheight: v.optional(cells),
  objectgroup: v.nullish(v.object({ objects: v.optional(v.array(objectSchema), []) })),
  properties,
});

const byId = v.optional(v.record(v.string(), v.unknown()), {});

export const tilesetSchema = v.object({
  tilewidth: cells,
  tileheight: cells,
  tileoffset: v.optional(v.object({ x: pixels, y: pixels }), {}),
  objectalignment: words,
  tilerendersize: words,
  fillmode: words,
  tiles: v.optional(v.unknown()),
  tileproperties: byId,
  properties,
});

const data = v.custom<string | unknown[]>(
  (given) => typeof given === 'string' || Array.isArray(given),
  'must be a list of tiles, or base64',
);
const place = v.optional(whole(-FARTHEST, FARTHEST), 0);
const chunkSchema = v.object({ x: place, y: place, width: cells, height: cells, data });

export const layerSchema = v.object({
  type: v.string(),
  name: words,
  class: words,
  offsetx: pixels,
  offsety: pixels,
  width: v.optional(cells),
  height: v.optional(cells),
  encoding: words,
  compression: words,
  data: v.optional(data),
  chunks: v.optional(v.array(chunkSchema)),
  objects: list,
  layers: list,
  properties,
});

export const tilesetRef = v.looseObject({ firstgid: whole(1, 0xfff_ffff), source: v.optional(v.string()) });

export const levelSchema = v.object({
  orientation: v.optional(v.string(), 'orthogonal'),
  infinite: flag,
  width: cells,
  height: cells,
  tilewidth: size,
  tileheight: size,
  tilesets: v.optional(v.array(tilesetRef), []),
  layers: v.array(v.unknown()),
  properties,
});

export const templateSchema = v.object({ object: v.looseObject({}), tileset: v.optional(tilesetRef) });

export type TiledObject = v.InferOutput<typeof objectSchema>;
export type Tileset = v.InferOutput<typeof tilesetSchema>;
export type TilesetRef = v.InferOutput<typeof tilesetRef>;
export type Chunk = v.InferOutput<typeof chunkSchema>;
export type RawLayer = v.InferOutput<typeof layerSchema>;
export type RawLevel = v.InferOutput<typeof levelSchema>;

export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  subject: string,
): v.InferOutput<Schema> {
  return check(schema, json, subject, 'bad-map');
}
