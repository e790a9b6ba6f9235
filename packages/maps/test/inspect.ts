import { boundsOf, contains, signedArea, span } from '@foi/sim';
import type { Bounds, BuildingData, MapData, Vec2 } from '@foi/sim';
import {
  distanceTo,
  edgesOf,
  gapBetween,
  lengthOf,
  offEdge,
  pointKey,
  segmentsOf,
  type Segment,
} from '../src/shapes/lines';

const overlap = (a: Bounds, b: Bounds) =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ;

export const buildingsAt = ({ buildings = [] }: MapData, [x, z]: Vec2) =>
  buildings.filter(({ footprint, holes = [] }) => contains([footprint, ...holes], x, z));

/** Whether a building takes up the point at the given height. */
export const isBuilt = (map: MapData, point: Vec2, y = 1) =>
  buildingsAt(map, point).some(({ base = 0, height = 6 }) => base <= y && y <= height);

/** Measures the clear ground around a segment, up to 20 m, by comparing it with everything that stops a car. */
export function clearanceIn(map: MapData): (segment: Segment) => number {
  const { buildings = [], walls = [] } = map;
  const faces = [
    ...buildings
      .filter(({ base = 0 }) => base < 3)
      .map(({ footprint, holes = [] }) => ({ edges: [footprint, ...holes].flatMap(edgesOf), half: 0 })),
    ...walls.map(({ points, thickness = 0.2 }) => ({ edges: segmentsOf(points), half: thickness / 2 })),
  ].map((face) => ({ ...face, box: boundsOf(face.edges.flatMap(({ from, to }) => [from, to])) }));
  return (segment) => {
    if (isBuilt(map, segment.from)) return 0;
    const reach = boundsOf([segment.from, segment.to], 20);
    const near = faces.filter(({ box }) => overlap(box, reach));
    return Math.min(
      20,
      ...near.flatMap(({ edges, half }) => edges.map((edge) => gapBetween(segment, edge) - half)),
    );
  };
}

/** The least clear ground beside any road, measured from its centre line or from its kerb. */
export function roadClearance(map: MapData, from: 'centre' | 'kerb' = 'centre'): number {
  const clearance = clearanceIn(map);
  const gaps = (map.roads ?? []).flatMap(({ points, width = 8 }) =>
    segmentsOf(points).map((segment) => clearance(segment) - (from === 'kerb' ? width / 2 : 0)),
  );
  return Math.min(...gaps);
}

/** Whether every point of every road leads to every other through shared points. */
export function isOneNetwork({ roads = [] }: MapData, { obeyOneWay = false } = {}): boolean {
  return [false, true].every((backward) => {
    const exits = new Map(
      roads.flatMap(({ points }) => points.map((point) => [pointKey(point), [] as string[]])),
    );
    for (const { points, oneWay } of roads) {
      for (const { from, to } of segmentsOf(backward ? points.toReversed() : points)) {
        exits.get(pointKey(from))?.push(pointKey(to));
        if (!oneWay || !obeyOneWay) exits.get(pointKey(to))?.push(pointKey(from));
      }
    }
    const reached = new Set([...exits.keys()].slice(0, 1));
    for (const key of reached) for (const next of exits.get(key) ?? []) reached.add(next);
    return reached.size === exits.size;
  });
}

export const roadLength = ({ roads = [] }: MapData) =>
  roads.reduce((sum, { points }) => sum + lengthOf(points), 0);

export const hasRoadAt = ({ roads = [] }: MapData, at: Vec2) =>
  roads.some(({ points }) =>
    segmentsOf(points).some((segment) => gapBetween(segment, { from: at, to: at }) < 0.1),
  );

export const builtArea = ({ buildings = [] }: MapData) =>
  buildings
    .flatMap(({ footprint, holes = [] }) => [
      Math.abs(signedArea(footprint)),
      ...holes.map((hole) => -Math.abs(signedArea(hole))),
    ])
    .reduce((sum, area) => sum + area, 0);

export const shortestSide = (ring: readonly Vec2[]) =>
  Math.min(...edgesOf(ring).map(({ from, to }) => span(from, to)));

/** The edge of a building's outline or courtyards that a door or window is on. */
export const edgeUnder = ({ footprint, holes = [] }: BuildingData, at: Vec2): Segment =>
  [footprint, ...holes].flatMap(edgesOf).reduce((a, b) => (distanceTo(b, at) < distanceTo(a, at) ? b : a));

/** The point that many metres straight out from a door or window. */
export function outside(building: BuildingData, at: Vec2, metres: number): Vec2 {
  const edge = edgeUnder(building, at);
  return offEdge(edge, span(edge.from, at), metres);
}
