import { isRecord, type Vec2 } from '@foi/sim';
import type { Tags } from '../osm/extract';
import { quote, refuse } from '../text';
import { checkCount } from './layers';
import { readDocument } from './read-document';
import { read, templateSchema, tileSchema, tilesetSchema } from './schema';
import type { TiledObject, Tileset, TilesetRef } from './schema';

export interface Tile {
  tileset?: Tileset;
  /** Of its image, in pixels. */
  size?: Vec2;
  kind: string;
  properties: Tags;
  /** From the collision editor, in pixels from the top left of its image. */
  shapes: TiledObject[];
}

export type TileFinder = (gid: number) => Tile;

export interface Template {
  object: Record<string, unknown>;
  tileOf: TileFinder;
}

export type ReadFile = (path: string) => string | undefined;

/** The bits of a global tile id. */
export const GID = { flipX: 0x8000_0000, flipY: 0x4000_0000, transpose: 0x2000_0000, id: 0x0fff_ffff };

const MOST_KINDS = 250_000;
const PLAIN: Tile = { kind: '', properties: new Map(), shapes: [] };

/** The tilesets and templates of a map. Each file is read once, and only when something uses it. */
export class Library {
  private readonly tilesets = new Map<unknown, TileFinder>();
  private readonly templates = new Map<string, Template>();

  /** With `doWithout`, a missing tileset is reported to it and its tiles are plain ones. */
  constructor(
    private readonly readFile: ReadFile | undefined,
    private readonly doWithout?: (path: string) => void,
  ) {}

  /** `from` is the file that lists the tilesets, as a path from the map's folder. */
  finder(refs: readonly TilesetRef[], from = ''): TileFinder {
    const sorted = refs.toSorted((a, b) => a.firstgid - b.firstgid);
    const found = new Map<number, Tile>();
    return (gid) => {
      const id = gid & GID.id;
      let tile = found.get(id);
      if (tile) return tile;
      checkCount(found.size + 1, MOST_KINDS, 'different tiles or more');
      const ref = sorted.findLast(({ firstgid }) => firstgid <= id);
      tile = ref ? this.tileset(ref, from)(id - ref.firstgid) : PLAIN;
      found.set(id, tile);
      return tile;
    };
  }

  template(source: string): Template {
    const path = resolve('', source);
    return once(this.templates, path, () => {
      const json = this.open('template', path) ?? this.missing('template', path, 'detach the templates');
      const { object, tileset } = read(templateSchema, json, `Tiled template ${quote(path)}`);
      return { object, tileOf: this.finder(tileset ? [tileset] : [], path) };
    });
  }

  private tileset(ref: TilesetRef, from: string): TileFinder {
    if (ref.source === undefined)
      return once(this.tilesets, ref, () => readTileset(ref, `Tiled tileset at firstgid ${ref.firstgid}`));
    const path = resolve(from, ref.source);
    return once(this.tilesets, path, () => {
      // Tiled's own tiles for automapping are in the editor, not in a file.
      if (path.startsWith(':/')) return () => PLAIN;
      const json = this.open('tileset', path);
      if (json) return readTileset(json, `Tiled tileset ${quote(path)}`);
      if (!this.doWithout)
        this.missing('tileset', path, 'embed it, or name a layer with the collisionLayer option');
      this.doWithout(path);
      return () => PLAIN;
    });
  }

  private open(noun: string, path: string): unknown {
    const subject = `Tiled ${noun} ${quote(path)}`;
    // A map chooses these paths, so it may ask only for what could be Tiled's.
    if (!/\.(tsx|tsj|tx|tj|json|xml)$/i.test(path))
      refuse(`${subject} is not a .tsx, .tsj, .tx, .tj, .json or .xml file; save it as one`);
    const text = this.readFile?.(path);
    return text === undefined ? undefined : readDocument(text, subject);
  }

  private missing(noun: string, path: string, otherwise: string): never {
    const cure = this.readFile
      ? "put it at that path from the map's folder"
      : 'supply it with the readFile option';
    refuse(`Tiled ${noun} ${quote(path)} is missing; ${cure}, or ${otherwise}`);
  }
}

function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function resolve(from: string, source: string): string {
  const path = source.replaceAll('\\', '/');
  if (/^(\w?:)?\//.test(path)) return path;
  const parts = from.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && (parts.at(-1) ?? '..') !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function readTileset(json: unknown, subject: string): TileFinder {
  const tileset = read(tilesetSchema, json, subject);
  const { tilewidth, tileheight, properties } = tileset;
  const plain: Tile = { ...PLAIN, tileset, size: [tilewidth, tileheight], properties };
  const tiles = new Map<number, Tile>();
  listTiles(tileset).forEach((entry, i) => {
    const tile = read(tileSchema, entry, `${subject}.tiles[${i}]`);
    tiles.set(tile.id, {
      tileset,
      size: [tile.width || tile.imagewidth || tilewidth, tile.height || tile.imageheight || tileheight],
      kind: tile.type || tile.class,
      properties: new Map([...properties, ...tile.properties]),
      shapes: tile.objectgroup?.objects ?? [],
    });
  });
  return (id) => tiles.get(id) ?? plain;
}

/** Before Tiled 1.2, tiles and their properties were two objects keyed by id. */
function listTiles({ tiles, tileproperties }: Tileset): unknown[] {
  if (Array.isArray(tiles)) return tiles;
  const byId = isRecord(tiles) ? tiles : {};
  return Object.keys({ ...byId, ...tileproperties }).map((id) => ({
    ...(byId[id] as object),
    id: Number(id),
    properties: tileproperties[id],
  }));
}
