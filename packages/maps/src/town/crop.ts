import { boundsOf, boundsRing, type Bounds, type Ring, type Vec2 } from '@foi/sim';
import { keepParts, pointKey, stretchWithin } from '../shapes/lines';
import { roundBounds } from '../shapes/precision';
import type { Town } from './town';

/** Metres between the edge of the map and the end of a road that leaves it. */
export const ROAD_MARGIN = 5;

/** With fewer buildings and junctions than this, they say little about where the data ends. */
const ENOUGH_ANCHORS = 20;
const MARGIN = { dense: 20, sparse: 500 };

export function grow({ minX, minZ, maxX, maxZ }: Bounds, metres: number): Bounds {
  return { minX: minX - metres, minZ: minZ - metres, maxX: maxX + metres, maxZ: maxZ + metres };
}

/** The pieces of the lines that are inside the bounds. */
export function cropLines<Line extends { id: string; points: Ring }>(
  lines: readonly Line[],
  bounds: Bounds,
  onDrop?: (id: string) => void,
): Line[] {
  const frame = boundsRing(bounds);
  const roomy = bounds.minX < bounds.maxX && bounds.minZ < bounds.maxZ;
  return lines.flatMap((line) => {
    const pieces = roomy ? keepParts(line.points, (segment) => stretchWithin(segment, frame)) : [];
    if (pieces.length === 0) onDrop?.(line.id);
    return pieces.map((points) => ({ ...line, points }));
  });
}

/**
 * Where a town is mapped in full. An extract holds the whole of every way that touches it, so lines trail
 * far outside, but buildings and junctions hardly do.
 */
export function denseBounds({ roads, walls, buildings }: Town): Bounds {
  const outlines = buildings.flatMap(({ outers }) => outers);
  const everything = [...roads, ...walls].flatMap(({ points }) => points).concat(outlines.flat());
  const extent = boundsOf(everything, 2 * ROAD_MARGIN);
  const anchors = [...outlines, ...forksOf(roads.map(({ points }) => points)).map((at) => [at])];
  if (anchors.length === 0) return roundBounds(extent);

  const [acrossX, acrossZ] = [0, 1].map((axis) => usualRange(anchors.map(([first]) => first[axis])));
  const core = anchors.filter(([[x, z]]) => acrossX(x) && acrossZ(z));
  const dense = boundsOf(core.flat(), core.length < ENOUGH_ANCHORS ? MARGIN.sparse : MARGIN.dense);
  return roundBounds({
    minX: Math.max(dense.minX, extent.minX),
    minZ: Math.max(dense.minZ, extent.minZ),
    maxX: Math.min(dense.maxX, extent.maxX),
    maxZ: Math.min(dense.maxZ, extent.maxZ),
  });
}

function forksOf(lines: Ring[]): Vec2[] {
  const arms = new Map<string, number>();
  return lines.flatMap((line) =>
    line.filter((point, i) => {
      const before = arms.get(pointKey(point)) ?? 0;
      const after = before + (i === 0 || i === line.length - 1 ? 1 : 2);
      arms.set(pointKey(point), after);
      return before < 3 && after >= 3;
    }),
  );
}

/** A test for values that are not far outside the middle nine tenths. */
function usualRange(values: number[]): (value: number) => boolean {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.floor(sorted.length / 20);
  const [low, high] = [sorted[tail], sorted[sorted.length - 1 - tail]];
  const slack = 50 + (high - low) / 4;
  return (value) => value >= low - slack && value <= high + slack;
}
