import type { Bounds, Point } from '@foi/sim';

/** The part of the map that is drawn, and its size in pixels. */
export interface Frame extends Bounds {
  width: number;
  height: number;
  /** Pixels to a metre. */
  scale: number;
}

const WIDTH = 1200;
const HEIGHT = { min: 500, max: 1200 };
/** Metres around the action, beyond a share of its size. */
const MARGIN = { metres: 7, share: 0.05 };

/** A frame around the points, or with none, around the map. */
export function frameAround(points: readonly Point[], map: Bounds, tallest = HEIGHT.max): Frame {
  const box =
    points.length > 0 ? { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity } : { ...map };
  for (const { x, z } of points) {
    [box.minX, box.maxX] = [Math.min(box.minX, x), Math.max(box.maxX, x)];
    [box.minZ, box.maxZ] = [Math.min(box.minZ, z), Math.max(box.maxZ, z)];
  }
  const [across, down] = [box.maxX - box.minX, box.maxZ - box.minZ];
  const margins = 2 * (MARGIN.metres + MARGIN.share * Math.max(across, down));
  const scale = Math.min(WIDTH / (across + margins), tallest / (down + margins));
  const height = Math.round(Math.max((down + margins) * scale, HEIGHT.min));
  const minX = box.minX + (across - WIDTH / scale) / 2;
  const minZ = box.minZ + (down - height / scale) / 2;
  return { minX, minZ, maxX: minX + WIDTH / scale, maxZ: minZ + height / scale, width: WIDTH, height, scale };
}

export function toPixels({ minX, minZ, scale }: Frame, { x, z }: Point): [number, number] {
  return [(x - minX) * scale, (z - minZ) * scale];
}
