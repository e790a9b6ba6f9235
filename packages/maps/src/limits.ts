import { checkMapSize, FoiError, MAP_LIMITS, type Bounds } from '@foi/sim';

/** Refuses an area that `compileMap` would refuse, before any work is spent on what is in it. */
export function checkArea(bounds: Bounds, cure: string): void {
  const { minX, minZ, maxX, maxZ } = bounds;
  checkMapSize({ bounds }, cure);
  if (Math.max(-minX, -minZ, maxX, maxZ) > MAP_LIMITS.reach) {
    throw new FoiError(
      'too-large',
      `the map would reach over ${MAP_LIMITS.reach} m from its origin; ${cure}`,
    );
  }
  if (Math.min(maxX - minX, maxZ - minZ) < 1) {
    throw new FoiError('bad-map', `the map would be under 1 m across; ${cure}`);
  }
}

/** Refuses a count of points that is known before the map is built. */
export function checkPoints(count: number, cure: string): void {
  if (count <= MAP_LIMITS.points) return;
  throw new FoiError(
    'too-large',
    `the map would have ${count} points, over the limit of ${MAP_LIMITS.points}; ${cure}`,
  );
}
