import type { Geometry, Slope } from '../map/geometry';
import { boundsOf, boundsRing, strip, type Bounds, type Polygon, type Ring, type Vec2 } from '../math/plane';
import { ShapeGrid } from './shape-grid';

/** Something that stops walkers on one level, at its true size. */
export interface Barrier {
  /** An `area` is the level's floor, which stops walkers from leaving. */
  kind: 'area' | 'obstacle' | 'gate' | 'slope';
  level: number;
  /** The gate's index, the slope's place in the geometry, or -1. */
  index: number;
  polygon: Polygon;
  bounds: Bounds;
}

export interface Barriers {
  /** In order of level. */
  all: Barrier[];
  byLevel: Barrier[][];
  grid: ShapeGrid;
}

export function listBarriers({ levels, slopes }: Geometry): Barriers {
  const byLevel = levels.map((): Barrier[] => []);
  const add = (kind: Barrier['kind'], level: number, index: number, polygon: Polygon): void => {
    const bounds = boundsOf(polygon.length === 1 ? polygon[0] : polygon.flat());
    byLevel[level].push({ kind, level, index, polygon, bounds });
  };
  levels.forEach(({ area, obstacles, gates }, level) => {
    add('area', level, -1, area);
    for (const obstacle of obstacles) add('obstacle', level, -1, obstacle);
    for (const { index, from, to, thickness } of gates)
      add('gate', level, index, [strip(from, to, thickness)]);
  });
  slopes.forEach((slope, index) => add('slope', slope.lower, index, [skirt(slope)]));

  const all = byLevel.flat();
  const start = [0];
  const corners: number[] = [];
  for (const { bounds } of all) {
    for (const corner of boundsRing(bounds)) corners.push(corner[0], corner[1]);
    start.push(corners.length);
  }
  return { all, byLevel, grid: new ShapeGrid(start, corners, 0.25) };
}

/** The sides of a slope, and its head, as a ring with no inside. */
function skirt({ from, to, width }: Slope): Ring {
  const [a, b, c, d]: readonly Vec2[] = strip(from, to, width);
  return [a, b, c, d, c, b];
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ;
}

/** The barriers of one level that may reach into the bounds. */
export function barriersNear({ all, grid }: Barriers, level: number, bounds: Bounds): Barrier[] {
  const near: Barrier[] = [];
  for (let i = 0, count = grid.gather(bounds); i < count; i++) {
    const barrier = all[grid.found[i]];
    if (barrier.level === level && overlap(barrier.bounds, bounds)) near.push(barrier);
  }
  return near;
}
