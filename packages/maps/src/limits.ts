import { FoiError, MAP_LIMITS, type Bounds, type MapData, type Ring } from '@foi/sim';
import { lengthOf } from './shapes/lines';

function refuseOver(size: number, limit: number, unit: string, cure: string): void {
  if (size <= limit) return;
  throw new FoiError(
    'too-large',
    `the map would have ${Math.ceil(size)} ${unit}, over the limit of ${limit}; ${cure}`,
  );
}

/** Refuses an area that `compileMap` would refuse, before any work is spent on what is in it. */
export function checkArea({ minX, minZ, maxX, maxZ }: Bounds, cure: string): void {
  refuseOver(Math.max(maxX - minX, maxZ - minZ), MAP_LIMITS.side, 'm along a side', cure);
  refuseOver(Math.max(-minX, -minZ, maxX, maxZ), MAP_LIMITS.reach, 'm from its origin to its edge', cure);
  if (Math.min(maxX - minX, maxZ - minZ) < 1) {
    throw new FoiError('bad-map', `the map would be under 1 m across; ${cure}`);
  }
}

export function checkPoints(count: number, cure: string): void {
  refuseOver(count, MAP_LIMITS.points, 'points', cure);
}

/** Refuses more detail than `compileMap` takes. */
export function checkDetail(map: Pick<MapData, 'roads' | 'walls' | 'buildings'>, cure: string): void {
  const { roads = [], walls = [], buildings = [] } = map;
  const lines: Ring[] = [...roads, ...walls].map(({ points }) => points);
  const all = lines.concat(buildings.flatMap(({ footprint, holes = [] }) => [footprint, ...holes]));
  const points = all.reduce((sum, line) => sum + line.length, 0);
  checkPoints(points, cure);
  const length = all.reduce((sum, line) => sum + lengthOf(line), 0);
  refuseOver(length, MAP_LIMITS.length, 'm of roads, walls and outlines', cure);
}
