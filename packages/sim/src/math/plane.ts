/** A place in the world. `y` picks the nearest floor; without it, the ground. */
export interface Point {
  x: number;
  y?: number;
  z: number;
}

/** A place or a direction with all three axes. Y is up. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A place on the ground plan, as maps write it: `[x, z]`. */
export type Vec2 = readonly [x: number, z: number];

/** A closed outline. The last point joins the first. */
export type Ring = readonly Vec2[];

/** An outline followed by its holes. */
export type Polygon = readonly Ring[];

export interface Bounds {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

// Without `Math.`, the next two are so short that V8 always inlines them, and boxes no fraction for them.
const max = Math.max;
const min = Math.min;
const sqrt = Math.sqrt;

export function clamp(value: number, least: number, most: number): number {
  return min(max(value, least), most);
}

export function hypot(x: number, z: number): number {
  return sqrt(x * x + z * z);
}

/** The distance between two places on the ground plan. */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dz = a.z - b.z;
  return Math.sqrt(dx * dx + dz * dz);
}

/** The length of the segment from `a` to `b`. */
export function span(a: Vec2, b: Vec2): number {
  return hypot(b[0] - a[0], b[1] - a[1]);
}

/** The point `share` of the way from `a` to `b`. */
export function between(a: Vec2, b: Vec2, share: number): Vec2 {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** How far along the segment, from 0 to 1, it comes nearest to the point. */
export function nearestShare(a: Vec2, b: Vec2, point: Vec2): number {
  const dx = b[0] - a[0];
  const dz = b[1] - a[1];
  const square = dx * dx + dz * dz;
  return square === 0 ? 0 : clamp(((point[0] - a[0]) * dx + (point[1] - a[1]) * dz) / square, 0, 1);
}

/** Positive when the ring turns from +x toward +z. */
export function signedArea(ring: Ring): number {
  let twice = 0;
  for (let i = 2; i < ring.length; i++) {
    const origin = ring[0];
    const a = ring[i - 1];
    const b = ring[i];
    twice += (a[0] - origin[0]) * (b[1] - origin[1]) - (b[0] - origin[0]) * (a[1] - origin[1]);
  }
  return twice / 2;
}

/** Whether the point is inside the outline and outside its holes. */
export function contains(polygon: Polygon, x: number, z: number): boolean {
  let inside = false;
  // Indexed, as iterating over frozen arrays allocates.
  for (let i = 0; i < polygon.length; i++) {
    const ring = polygon[i];
    let a = ring[ring.length - 1];
    for (let j = 0; j < ring.length; j++) {
      const b = ring[j];
      if (a[1] > z !== b[1] > z && x < a[0] + ((z - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
      a = b;
    }
  }
  return inside;
}

/** The smallest bounds that hold the points, grown by `margin`. */
export function boundsOf(points: Iterable<Vec2>, margin = 0): Bounds {
  const bounds = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
  for (const point of points) {
    bounds.minX = Math.min(bounds.minX, point[0] - margin);
    bounds.minZ = Math.min(bounds.minZ, point[1] - margin);
    bounds.maxX = Math.max(bounds.maxX, point[0] + margin);
    bounds.maxZ = Math.max(bounds.maxZ, point[1] + margin);
  }
  return bounds;
}

export function inBounds(bounds: Bounds, { x, z }: Point): boolean {
  return x >= bounds.minX && x <= bounds.maxX && z >= bounds.minZ && z <= bounds.maxZ;
}

/** The corners of the bounds, as a ring of positive area. */
export function boundsRing({ minX, minZ, maxX, maxZ }: Bounds): Ring {
  return [
    [minX, minZ],
    [maxX, minZ],
    [maxX, maxZ],
    [minX, maxZ],
  ];
}

/** The rectangle of the given width along a segment, as a ring of positive area. */
export function strip(from: Vec2, to: Vec2, width: number): Ring {
  const scale = width / 2 / span(from, to);
  const x = (to[1] - from[1]) * scale;
  const z = (from[0] - to[0]) * scale;
  return [
    [from[0] + x, from[1] + z],
    [to[0] + x, to[1] + z],
    [to[0] - x, to[1] - z],
    [from[0] - x, from[1] - z],
  ];
}
