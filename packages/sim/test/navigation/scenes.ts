import { boundsRing, createRandom, nearestShare, between, span, strip, contains } from '@foi/sim';
import type { Gate, Geometry, Level, MapData, Polygon, Ring, Slope, Vec2, Vec3 } from '@foi/sim';
import { bakeNavigation } from '../../src/navigation/bake';

export const RADIUS = 0.35;

/** What rounding to millimetres may take from the clearance. */
export const ROUNDING = 0.002;

export const box = (minX: number, minZ: number, maxX: number, maxZ: number): Ring =>
  boundsRing({ minX, minZ, maxX, maxZ });

export function mapOf(side: number, rest: Partial<MapData> = {}): MapData {
  return { format: 'foi-map', version: 1, bounds: { minX: 0, minZ: 0, maxX: side, maxZ: side }, ...rest };
}

/** Turned boxes and long walls, thrown down so that many overlap. */
export function scatteredMap(seed: number): MapData {
  const random = createRandom(seed);
  const line = (length: number): [Vec2, Vec2] => {
    const from: Vec2 = [100 * random(), 100 * random()];
    return [from, [from[0] + length * (random() - 0.5), from[1] + length * (random() - 0.5)]];
  };
  const count = 5 + 40 * random();
  return mapOf(100, {
    buildings: Array.from({ length: count }, () => ({ footprint: strip(...line(30), 1 + 8 * random()) })),
    walls: Array.from({ length: count / 4 }, () => ({ points: line(100) })),
  });
}

export const wall = (from: Vec2, to: Vec2): Polygon => [strip(from, to, 0.2)];
export const gate = (index: number, from: Vec2, to: Vec2): Gate => ({ index, from, to, thickness: 0.2 });

export function floor(y: number, area: Polygon, obstacles: Polygon[] = [], gates: Gate[] = []): Level {
  return { y, area, obstacles, gates };
}

/** A flight 1 m wide, up from a level to the next, with storeys of 3 m. */
export function flight(lower: number, from: Vec2, to: Vec2): Slope {
  return { from, to, width: 1, bottom: 3 * lower, top: 3 * lower + 3, lower, upper: lower + 1 };
}

/** Bakes levels and slopes as they are, after moving each point of them. */
export function bake(levels: Level[], slopes: Slope[] = [], move = (point: Vec2) => point) {
  const movePolygon = (polygon: Polygon) => polygon.map((ring) => ring.map(move));
  const moveEnds = <Item extends Gate | Slope>(item: Item) => ({
    ...item,
    from: move(item.from),
    to: move(item.to),
  });
  const geometry: Geometry = {
    bounds: { minX: -1e5, minZ: -1e5, maxX: 1e5, maxZ: 1e5 },
    walls: [],
    surfaces: [],
    blocks: [],
    levels: levels.map(({ y, area, obstacles, gates }) =>
      floor(y, movePolygon(area), obstacles.map(movePolygon), gates.map(moveEnds)),
    ),
    slopes: slopes.map(moveEnds),
  };
  return bakeNavigation(geometry);
}

/** Turns points about the origin and shifts them off the millimetres. */
export function turnedBy(angle: number): (point: Vec2) => Vec2 {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ([x, z]) => [x * cos - z * sin + 7 * angle, x * sin + z * cos - 11 * angle];
}

export function distanceToOutline(polygon: Polygon, point: Vec2): number {
  let least = Infinity;
  for (const ring of polygon) {
    ring.forEach((a, i) => {
      const b = ring[(i + 1) % ring.length];
      least = Math.min(least, span(point, between(a, b, nearestShare(a, b, point))));
    });
  }
  return least;
}

/** Metres from the point to the nearest obstacle; 0 inside one. */
export function clearance(obstacles: Polygon[], point: Vec2): number {
  return Math.min(
    ...obstacles.map((shape) => (contains(shape, ...point) ? 0 : distanceToOutline(shape, point))),
  );
}

/** Places all along a path, no more than `step` metres apart. */
export function along(points: Vec3[], step = 0.02): Vec2[] {
  return points.slice(1).flatMap((point, i) => {
    const a: Vec2 = [points[i].x, points[i].z];
    const b: Vec2 = [point.x, point.z];
    const steps = Math.ceil(span(a, b) / step) || 1;
    return Array.from({ length: steps + 1 }, (_, n) => between(a, b, n / steps));
  });
}

export function leastClearance(obstacles: Polygon[], points: Vec3[]): number {
  return Math.min(...along(points).map((point) => clearance(obstacles, point)));
}
