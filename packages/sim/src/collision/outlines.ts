import type { Polygon } from '../math/plane';

/** The edges of many polygons in one run of memory. The map's own arrays are frozen, and slow to read. */
export interface Outlines {
  /** Where each polygon's edges start, and after the last, where they end. */
  readonly starts: Int32Array;
  /** The x and z of one end of each edge, and then of the other. */
  readonly edges: Float64Array;
}

export function packOutlines(polygons: readonly Polygon[]): Outlines {
  const starts = new Int32Array(polygons.length + 1);
  const edges: number[] = [];
  polygons.forEach((polygon, i) => {
    for (const ring of polygon)
      ring.forEach((to, j) => {
        const from = ring[(j || ring.length) - 1];
        edges.push(from[0], from[1], to[0], to[1]);
      });
    starts[i + 1] = edges.length;
  });
  return { starts, edges: new Float64Array(edges) };
}

/** A point to try against outlines. Set `x` and `z`, and ask. */
export class Pin {
  x = 0.5;
  z = 0.5;

  /** As `contains`, for the polygon at that place. */
  isIn({ starts, edges }: Outlines, polygon: number): boolean {
    const { x, z } = this;
    let inside = false;
    for (let at = starts[polygon], end = starts[polygon + 1]; at < end; at += 4) {
      const fromZ = edges[at + 1];
      const toZ = edges[at + 3];
      if (fromZ > z === toZ > z) continue;
      if (x < edges[at] + ((z - fromZ) / (toZ - fromZ)) * (edges[at + 2] - edges[at])) inside = !inside;
    }
    return inside;
  }
}
