import { between, cos, FoiError, MAP_LIMITS, sin, span, TAU, type Ring, type Vec2 } from '@foi/sim';
import type { TiledObject } from './schema';
import { GID, type Tile } from './tilesets';

/** What an object looks like. A `box` is an area with four corners in order. */
export interface Figure {
  form: 'point' | 'line' | 'area' | 'box';
  points: Ring;
}

type Move = (point: Vec2) => Vec2;

const ROUND_SIDES = 16;

export function moved({ form, points }: Figure, move: Move): Figure {
  return { form, points: points.map(move) };
}

export function isArea({ form }: Figure): boolean {
  return form === 'area' || form === 'box';
}

/** An object's shape in the pixels of its layer. `tile` is its tile, if it is a tile object. */
export function figureOf(object: TiledObject, tile?: Tile): Figure {
  if (!tile) return moved(drawn(object), placing(object));
  return moved(box(...(tile.size ?? [1, 1])), stamping(object, tile));
}

/** The collision shapes of a tile object's tile, where the object puts them. */
export function shapesOfObject(object: TiledObject, tile: Tile): Figure[] {
  return tile.shapes.map((shape) => moved(figureOf(shape), stamping(object, tile)));
}

/** A tile's collision shapes, from the top left of its cell. Its image stands on the bottom left of the cell. */
export function shapesInCell(tile: Tile, gid: number, cell: Vec2): Figure[] {
  const image = tile.size ?? cell;
  const fits = tile.tileset?.tilerendersize === 'grid';
  const [width, height] = fits ? cell : image;
  const [across, down] = gid & GID.transpose ? [height, width] : [width, height];
  const place: Move = (point) => {
    const shares = sharesOf(point, image);
    const [x, y] = flipped(gid & GID.transpose ? [shares[1], shares[0]] : shares, gid);
    const [shiftX, shiftY] = offsetOf(tile, [width, height]);
    return [x * across + shiftX, cell[1] - down + y * down + shiftY];
  };
  return tile.shapes.map((shape) => moved(figureOf(shape), place));
}

/** The line down the middle of a box, the long way, and the box's width across it. */
export function axisOf([a, b, c, d]: Ring): { points: Ring; width: number } {
  if (span(a, b) < span(b, c)) return { points: [between(a, b, 0.5), between(d, c, 0.5)], width: span(a, b) };
  return { points: [between(a, d, 0.5), between(b, c, 0.5)], width: span(b, c) };
}

function drawn({ polygon, polyline, point, ellipse, capsule, width, height }: TiledObject): Figure {
  const listed = (polygon ?? polyline)?.map(({ x, y }): Vec2 => [x, y]) ?? [];
  if (listed.length > 1) return { form: polygon && listed.length > 2 ? 'area' : 'line', points: listed };
  if (point || (width === 0 && height === 0)) return { form: 'point', points: [[0, 0]] };
  if (width === 0 || height === 0)
    return {
      form: 'line',
      points: [
        [0, 0],
        [width, height],
      ],
    };
  if (!ellipse && !capsule) return box(width, height);
  const [radiusX, radiusY] = [width, height].map((side) => (capsule ? Math.min(width, height) : side) / 2);
  const points = Array.from({ length: ROUND_SIDES }, (_, i): Vec2 => {
    const angle = (TAU * (i + 0.5)) / ROUND_SIDES;
    const [x, y] = [cos(angle), sin(angle)];
    return [
      (x > 0 ? width - radiusX : radiusX) + x * radiusX,
      (y > 0 ? height - radiusY : radiusY) + y * radiusY,
    ];
  });
  return { form: 'area', points };
}

function box(width: number, height: number): Figure {
  return {
    form: 'box',
    points: [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ],
  };
}

/** Turns a point clockwise about the object's position, and puts it there. */
function placing({ x, y, rotation }: TiledObject): Move {
  const angle = ((rotation % 360) * TAU) / 360;
  const [cosine, sine] = [cos(angle), sin(angle)];
  return ([u, w]) => [x + u * cosine - w * sine, y + u * sine + w * cosine];
}

/** Takes a point of a tile's image to where a tile object shows it. */
function stamping(object: TiledObject, tile: Tile): Move {
  const image = tile.size ?? [1, 1];
  const [width, height] = [object.width || image[0], object.height || image[1]];
  const alignment = tile.tileset?.objectalignment.replace('unspecified', '') || 'bottomleft';
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  const [shiftX, shiftY] = offsetOf(tile, [width, height]);
  const place = placing(object);
  return (point) => {
    const [x, y] = flipped(sharesOf(point, image), object.gid);
    return place([
      (x - share('left', 'right')) * width + shiftX,
      (y - share('top', 'bottom')) * height + shiftY,
    ]);
  };
}

/** The tileset's drawing offset, which stretches with the tile. */
function offsetOf({ tileset, size }: Tile, [width, height]: Vec2): Vec2 {
  if (!tileset || !size) return [0, 0];
  const [x, y] = sharesOf([tileset.tileoffset.x, tileset.tileoffset.y], size);
  return [x * width, y * height];
}

function sharesOf([x, y]: Vec2, [width, height]: Vec2): Vec2 {
  return [x / (width || 1), y / (height || 1)];
}

function flipped([x, y]: Vec2, gid: number): Vec2 {
  return [gid & GID.flipX ? 1 - x : x, gid & GID.flipY ? 1 - y : y];
}

/** Refuses a figure, in metres, that no map could hold. */
export function checkReach({ points }: Figure, label: string): void {
  if (points.every(([x, z]) => Math.abs(x) <= MAP_LIMITS.reach && Math.abs(z) <= MAP_LIMITS.reach)) return;
  const fault = `reaches over ${MAP_LIMITS.reach} m from the origin`;
  throw new FoiError('too-large', `Tiled ${label} ${fault}; move it, or lower the cellSize option`);
}
