import type { Bounds, Vec2 } from '@foi/sim';

/** Rounds a length to centimetres. Adding 0 turns -0, which JSON cannot hold, into 0. */
export function centimetres(metres: number): number {
  return Math.round(metres * 100) / 100 + 0;
}

export function toCentimetres([x, z]: Vec2): Vec2 {
  return [centimetres(x), centimetres(z)];
}

export function roundBounds({ minX, minZ, maxX, maxZ }: Bounds): Bounds {
  return {
    minX: centimetres(minX),
    minZ: centimetres(minZ),
    maxX: centimetres(maxX),
    maxZ: centimetres(maxZ),
  };
}
