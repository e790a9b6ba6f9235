import { between, signedArea, span, type Bounds, type Polygon, type Ring, type Vec2 } from '../math/plane';
import { Sketch } from './sketch';
import { turn } from './turn';

/** A corner that turns further than this cosine, about 100°, is cut square rather than drawn out to a point. */
const SHARP = -0.17;

/** A corner that turns further than this cosine is the tip of a spike, whichever way it turns. */
const DOUBLES_BACK = -0.999;

/** Up to this many corners, trying every pair of sides is the quickest way to see that a ring is simple. */
const FEW_CORNERS = 48;

export interface Growth {
  radius: number;
  /** Shapes are cut off here, far enough out that the cut does not show. */
  window: Bounds;
}

/** Adds `weight` at least once to all that is inside the polygon or within the radius of it. */
export function addSolid(sketch: Sketch, polygon: Polygon, growth: Growth, weight: number): void {
  addGrown(sketch, polygon, growth, weight, 1);
}

/** Adds `weight` at least once to all that is outside the polygon or within the radius of its edge. */
export function addSurround(sketch: Sketch, polygon: Polygon, growth: Growth, weight: number): void {
  sketch.background += weight;
  addGrown(sketch, polygon, growth, weight, -1);
}

function addGrown(sketch: Sketch, polygon: Polygon, growth: Growth, weight: number, side: 1 | -1): void {
  const rings = polygon.map((whole, i) => {
    const ring = cropped(whole, growth.window);
    return signedArea(ring) * (i === 0 ? side : -side) < 0 ? ring.toReversed() : ring;
  });
  const isPlain = rings.length === 1 && isSimple(rings[0]);
  const isTangled = !isPlain && addTangle(sketch, rings, weight, side);
  for (const ring of rings) {
    sketch.addRing(grown(ring, growth.radius), weight);
    // With no one inside to grow from, the ring grows both ways. The two insides cancel and leave a band.
    if (isTangled) sketch.addRing(grown(ring.toReversed(), growth.radius), weight);
  }
}

/** If the rings cross or nest wrongly, adds what the even-odd rule puts inside them, and returns true. */
function addTangle(sketch: Sketch, rings: Polygon, weight: number, side: 1 | -1): boolean {
  const alone = new Sketch(sketch.zones);
  for (const ring of rings) alone.addRing(ring, side);
  const { triangles, weight: winding } = alone.overlay();
  if (winding.every((times) => times === 0 || times === 1)) return false;
  const { xs, zs, origin } = triangles;
  for (let edge = 0; edge < origin.length; edge++) {
    if (winding[edge] % 2 === 0 || winding[edge ^ 1] % 2 !== 0) continue;
    const [a, b] = [origin[edge], origin[edge ^ 1]];
    sketch.addSegment(xs[a], zs[a], xs[b], zs[b], side * weight, 0);
  }
  return true;
}

function isSimple(ring: Ring): boolean {
  if (ring.length > FEW_CORNERS) return false;
  for (let i = 2; i < ring.length; i++) {
    const a = ring[i];
    const b = ring[(i + 1) % ring.length];
    for (let j = i === ring.length - 1 ? 1 : 0; j < i - 1; j++) {
      if (straddles(a, b, ring[j], ring[j + 1]) && straddles(ring[j], ring[j + 1], a, b)) return false;
    }
  }
  return true;
}

function straddles(a: Vec2, b: Vec2, c: Vec2, d: Vec2): boolean {
  const one = turn(a[0], a[1], b[0], b[1], c[0], c[1]);
  const other = turn(a[0], a[1], b[0], b[1], d[0], d[1]);
  return one * other <= 0 && one !== other;
}

/** The ring moved to its right. It may loop over itself, but only where it covers the ground twice. */
export function grown(ring: Ring, radius: number): Ring {
  const outline: Vec2[] = [];
  if (ring.length < 2) return outline;
  for (let i = 0; i < ring.length; i++) {
    const before = ring[(i + ring.length - 1) % ring.length];
    addCorner(outline, before, ring[i], ring[(i + 1) % ring.length], radius);
  }
  return outline;
}

function addCorner(outline: Vec2[], before: Vec2, corner: Vec2, after: Vec2, radius: number): void {
  const x = corner[0];
  const z = corner[1];
  const inLength = span(before, corner);
  const outLength = span(corner, after);
  const inX = (x - before[0]) / inLength;
  const inZ = (z - before[1]) / inLength;
  const outX = (after[0] - x) / outLength;
  const outZ = (after[1] - z) / outLength;
  const sine = inX * outZ - inZ * outX;
  const cosine = inX * outX + inZ * outZ;
  const isHollow = sine < 0 && cosine > DOUBLES_BACK;
  const fits = 2 * radius * -sine <= Math.min(inLength, outLength) * Math.min(1, 1 + cosine);
  if (isHollow ? fits : cosine > SHARP) {
    const scale = radius / (1 + cosine);
    outline.push([x + (inZ + outZ) * scale, z - (inX + outX) * scale]);
    return;
  }
  // The tangent of a quarter of the turn, which brings a square cut to just the radius from the corner.
  const run = isHollow ? 0 : Math.sqrt(1 - cosine) / (Math.SQRT2 + Math.sqrt(Math.max(0, 1 + cosine)));
  outline.push([x + radius * (inZ + inX * run), z + radius * (inZ * run - inX)]);
  if (isHollow) outline.push(corner);
  outline.push([x + radius * (outZ - outX * run), z - radius * (outX + outZ * run)]);
}

/** The part of the ring inside the window, with no side too short to have a direction. */
export function cropped(ring: Ring, { minX, minZ, maxX, maxZ }: Bounds): Ring {
  const inside = ring.every((p) => p[0] >= minX && p[0] <= maxX && p[1] >= minZ && p[1] <= maxZ)
    ? ring
    : cut(cut(cut(cut(ring, 0, minX, 1), 0, maxX, -1), 1, minZ, 1), 1, maxZ, -1);
  const kept: Vec2[] = [];
  for (const point of inside)
    if (kept.length === 0 || span(kept[kept.length - 1], point) > 1e-6) kept.push(point);
  while (kept.length > 1 && span(kept[0], kept[kept.length - 1]) <= 1e-6) kept.pop();
  return kept;
}

function cut(ring: Ring, axis: 0 | 1, limit: number, keptSide: 1 | -1): Ring {
  const kept: Vec2[] = [];
  ring.forEach((b, i) => {
    const a = ring[(i + ring.length - 1) % ring.length];
    const depthA = (a[axis] - limit) * keptSide;
    const depthB = (b[axis] - limit) * keptSide;
    if (depthA < 0 !== depthB < 0) kept.push(between(a, b, depthA / (depthA - depthB)));
    if (depthB >= 0) kept.push(b);
  });
  return kept;
}
