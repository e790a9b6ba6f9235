import { between, hypot, span, strip, type Polygon, type Ring, type Vec2 } from '../math/plane';
import type { Block, Geometry, MapGate, Slope, WallKind } from './geometry';

/** Adds a level-topped wall, and returns its place. */
export function addWall(
  { walls }: Geometry,
  kind: WallKind,
  { from, to, width }: { from: Vec2; to: Vec2; width: number },
  bottom: number,
  top: number,
): number {
  return walls.push({ kind, from, to, thickness: width, bottom, tops: [top, top] }) - 1;
}

/** Makes a gate of a wall that has been added. */
export function addGate(
  { walls, gates }: Geometry,
  wall: number,
  { kind, name, locked, building, outer }: Pick<MapGate, 'kind' | 'name' | 'locked' | 'building' | 'outer'>,
): MapGate {
  const { from, to, thickness, bottom: y } = walls[wall];
  const gate: MapGate = { index: gates.length, from, to, thickness, kind, y, wall, locked, building, outer };
  if (name !== undefined) gate.name = name;
  gates.push(gate);
  return gate;
}

export function addFaces(geometry: Geometry, ring: Ring, kind: WallKind, bottom: number, top: number): void {
  ring.forEach((from, i) =>
    addWall(geometry, kind, { from, to: ring[(i + 1) % ring.length], width: 0 }, bottom, top),
  );
}

export function addFlat({ surfaces }: Geometry, polygon: Polygon, y: number, underside = false): void {
  surfaces.push({ polygon, y, slopeX: 0, slopeZ: 0, underside });
}

export function addBlock(geometry: Geometry, { polygon, bottom, top }: Block): void {
  for (const ring of polygon) addFaces(geometry, ring, 'solid', bottom, top);
  geometry.blocks.push({ polygon, bottom, top });
  if (bottom > 0) addFlat(geometry, polygon, bottom, true);
  addFlat(geometry, polygon, top);
}

/** The ends of each straight stretch of a wall, drawn on at the bends to leave no notch. */
export function stretchesOf(points: Ring, thickness: number): [from: Vec2, to: Vec2][] {
  const last = points.length - 1;
  const closed = last > 2 && span(points[0], points[last]) < thickness / 2;
  return points.slice(1).map((b, i) => {
    const a = points[i];
    const before = i > 0 ? points[i - 1] : closed ? points[last - 1] : undefined;
    const after = i + 1 < last ? points[i + 2] : closed ? points[1] : undefined;
    const scale = thickness / 2 / span(a, b);
    return [
      before ? between(a, b, -scale * mitre(before, a, b)) : a,
      after ? between(b, a, -scale * mitre(a, b, after)) : b,
    ];
  });
}

/** How far a wall runs on past the bend at `b`, in half thicknesses. */
function mitre(a: Vec2, b: Vec2, c: Vec2): number {
  const cosine = ((b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1])) / (span(a, b) * span(b, c));
  return cosine <= 0 ? 1 : Math.sqrt(Math.max(0, 1 - cosine) / (1 + cosine));
}

/** The space under a slope is closed in, except at the head of a flight that another comes up under. */
export function addSlope(geometry: Geometry, slope: Slope, openUnderHead = false): void {
  const { from, to, width, bottom, top } = slope;
  const ring = strip(from, to, width);
  const [dx, dz] = [to[0] - from[0], to[1] - from[1]];
  const run = hypot(dx, dz);
  const grade = (top - bottom) / run;
  const [slopeX, slopeZ] = [(grade * dx) / run + 0, (grade * dz) / run + 0];
  const heights = [bottom, top, top, bottom];
  geometry.slopes.push(slope);
  geometry.surfaces.push({
    polygon: [ring],
    y: bottom - slopeX * from[0] - slopeZ * from[1],
    slopeX,
    slopeZ,
    underside: false,
  });
  for (const i of openUnderHead ? [0, 2] : [0, 1, 2]) {
    const tops = [heights[i], heights[i + 1]] as const;
    geometry.walls.push({ kind: 'skirt', from: ring[i], to: ring[i + 1], thickness: 0, bottom, tops });
  }
}
