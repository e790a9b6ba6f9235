import { signedArea, type Polygon, type Ring } from '@foi/sim';
import {
  booleanOpWithPolyTree,
  ClipType,
  FillRule,
  PolyTree64,
  type Path64,
  type PolyPath64,
} from 'clipper2-ts';

// Only Clipper's integer boolean operations are used: its offsets and decimal paths call Math.pow and Math.sin.

/** The ground that the rings wind around, as polygons that do not cross themselves. */
export function unite(rings: readonly Ring[]): Polygon[] {
  return combine(ClipType.Union, rings, [], FillRule.NonZero);
}

/** The ground inside an odd number of the rings, whichever way they wind. */
export function alternate(rings: readonly Ring[]): Polygon[] {
  return combine(ClipType.Union, rings, [], FillRule.EvenOdd);
}

export function intersect(rings: readonly Ring[], others: readonly Ring[]): Polygon[] {
  return combine(ClipType.Intersection, rings, others, FillRule.NonZero);
}

export function subtract(rings: readonly Ring[], others: readonly Ring[]): Polygon[] {
  return combine(ClipType.Difference, rings, others, FillRule.NonZero);
}

/** The area of rings in which holes wind against their outlines, as those from this file do. */
export function areaOf(rings: readonly Ring[]): number {
  return rings.reduce((sum, ring) => sum + signedArea(ring), 0);
}

/** Square metres under which a ring is left over from rounding. */
const SPECK = 0.01;

function combine(type: ClipType, rings: readonly Ring[], others: readonly Ring[], rule: FillRule): Polygon[] {
  const tree = new PolyTree64();
  booleanOpWithPolyTree(type, rings.map(toPath), others.map(toPath), tree, rule);
  return polygonsIn(tree);
}

function polygonsIn(parent: PolyPath64): Polygon[] {
  return childrenOf(parent).flatMap((outline) => {
    const holes = childrenOf(outline);
    const polygon = [toRing(outline), ...holes.map(toRing).filter((hole) => signedArea(hole) < -SPECK)];
    return [...(signedArea(polygon[0]) > SPECK ? [polygon] : []), ...holes.flatMap(polygonsIn)];
  });
}

function childrenOf(parent: PolyPath64): PolyPath64[] {
  return Array.from({ length: parent.count }, (_, i) => parent.child(i));
}

function toPath(ring: Ring): Path64 {
  return ring.map(([x, z]) => ({ x: Math.round(x * 100), y: Math.round(z * 100) }));
}

function toRing({ polygon }: PolyPath64): Ring {
  return (polygon ?? []).map(({ x, y }) => [x / 100 + 0, y / 100 + 0]);
}
