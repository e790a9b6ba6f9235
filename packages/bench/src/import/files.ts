import type { MapData, Ring, Vec2 } from '@foi/sim';
import { deflateSync } from 'node:zlib';

// One city, written as each kind of file that people bring.

interface Way {
  points: Ring;
  tags: Record<string, string | number>;
}

const METRES_A_DEGREE = 111_000;
const TILE_PIXELS = 16;

function waysOf({ roads = [], walls = [], buildings = [] }: MapData): Way[] {
  return [
    ...roads.map(({ points, width = 8 }) => ({ points, tags: { highway: 'residential', width } })),
    ...walls.map(({ points }) => ({ points, tags: { barrier: 'wall' } })),
    ...buildings.map(({ footprint, height = 6 }) => ({
      points: [...footprint, footprint[0]],
      tags: { building: 'yes', height },
    })),
  ];
}

function degreesOf([x, z]: Vec2): [lon: number, lat: number] {
  return [x / METRES_A_DEGREE, -z / METRES_A_DEGREE];
}

export function asOsm(city: MapData): string {
  const nodes: string[] = [];
  const ways = waysOf(city).map(({ points, tags }, id) => {
    const refs = points.map(degreesOf).map(([lon, lat]) => {
      return `<nd ref="${nodes.push(`<node id="${nodes.length + 1}" lat="${lat}" lon="${lon}"/>`)}"/>`;
    });
    const pairs = Object.entries(tags).map(([key, value]) => `<tag k="${key}" v="${value}"/>`);
    return `<way id="${id + 1}">${refs.join('')}${pairs.join('')}</way>`;
  });
  return `<osm>\n${[...nodes, ...ways].join('\n')}\n</osm>`;
}

export function asGeoJson(city: MapData): string {
  const features = waysOf(city).map(({ points, tags }) => {
    const line = points.map(degreesOf);
    const geometry = tags.building
      ? { type: 'Polygon', coordinates: [line] }
      : { type: 'LineString', coordinates: line };
    return { type: 'Feature', properties: tags, geometry };
  });
  return JSON.stringify({ type: 'FeatureCollection', features });
}

/** A cell for each square metre, which is 1 inside the box around a building. */
function cellsOf({ bounds, buildings = [] }: MapData): { width: number; height: number; cells: Uint32Array } {
  const [width, height] = [bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ].map(Math.ceil);
  const cells = new Uint32Array(width * height);
  for (const { footprint } of buildings) {
    const xs = footprint.map(([x]) => Math.round(x - bounds.minX));
    const zs = footprint.map(([, z]) => Math.round(z - bounds.minZ));
    for (let z = Math.min(...zs); z < Math.max(...zs); z++)
      cells.fill(1, z * width + Math.min(...xs), z * width + Math.max(...xs));
  }
  return { width, height, cells };
}

export function asGrid(city: MapData): string {
  const { width, height, cells } = cellsOf(city);
  const row = (z: number): string =>
    Array.from(cells.subarray(z * width, (z + 1) * width), (cell) => '.#'[cell]).join('');
  return Array.from({ length: height }, (_, z) => row(z)).join('\n');
}

function tiled(width: number, height: number, layers: object[]): string {
  return JSON.stringify({ width, height, tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS, layers });
}

export function asTiledTiles(city: MapData): string {
  const { width, height, cells } = cellsOf(city);
  const data = deflateSync(cells).toString('base64');
  return tiled(width, height, [
    { type: 'tilelayer', name: 'collisions', encoding: 'base64', compression: 'zlib', data },
  ]);
}

export function asTiledObjects(city: MapData): string {
  const { bounds, roads = [], walls = [], buildings = [] } = city;
  const pixels = ([x, z]: Vec2): object => ({
    x: (x - bounds.minX) * TILE_PIXELS,
    y: (z - bounds.minZ) * TILE_PIXELS,
  });
  const objects = [
    ...roads.map(({ points }) => ({ type: 'road', polyline: points.map(pixels) })),
    ...walls.map(({ points }) => ({ type: 'wall', polyline: points.map(pixels) })),
    ...buildings.map(({ footprint }) => ({ type: 'building', polygon: footprint.map(pixels) })),
    ...buildings.flatMap(({ doors = [] }) =>
      doors.slice(0, 1).map(({ at }) => ({ type: 'door', ...pixels(at) })),
    ),
  ];
  const { width, height } = cellsOf({ ...city, buildings: [] });
  return tiled(width, height, [{ type: 'objectgroup', objects }]);
}
