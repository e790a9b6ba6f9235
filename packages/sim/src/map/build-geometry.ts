import { between, boundsRing, hypot, span, strip, type Polygon, type Ring, type Vec2 } from '../math/plane';
import type { CheckedMap } from './check-map';
import { MAP_LIMITS } from './data';
import { PERSON_HEIGHT, STEP_HEIGHT, type Geometry, type Slope, type WallKind } from './geometry';

/** Turns what a map says into the shapes that it means. */
export function buildGeometry(map: CheckedMap): Geometry {
  const outline = boundsRing(map.bounds);
  const geometry: Geometry = {
    bounds: map.bounds,
    walls: [],
    surfaces: [],
    blocks: [],
    levels: [{ y: 0, area: [outline], obstacles: [], gates: [] }],
    slopes: [],
    gates: [],
  };
  addFaces(geometry, outline.toReversed(), 'edge', 0, 100 * MAP_LIMITS.height);
  for (const wall of map.walls) addWall(geometry, wall);
  for (const { footprint, holes, base, height } of map.buildings) {
    addBlock(geometry, [footprint, ...holes], base, height);
  }
  for (const { from, to, width, height } of map.ramps) {
    addSlope(geometry, { from, to, width, bottom: 0, top: height, lower: 0, upper: -1 });
  }
  return geometry;
}

function addFaces(geometry: Geometry, ring: Ring, kind: WallKind, bottom: number, top: number): void {
  ring.forEach((from, i) => {
    geometry.walls.push({
      kind,
      from,
      to: ring[(i + 1) % ring.length],
      thickness: 0,
      bottom,
      tops: [top, top],
    });
  });
}

function addBlock(geometry: Geometry, polygon: Polygon, bottom: number, top: number): void {
  for (const ring of polygon) addFaces(geometry, ring, 'solid', bottom, top);
  geometry.blocks.push({ polygon, bottom, top });
  for (const y of bottom > 0 ? [bottom, top] : [top]) {
    geometry.surfaces.push({ polygon, y, slopeX: 0, slopeZ: 0, underside: y === bottom });
  }
  if (bottom < PERSON_HEIGHT && top > STEP_HEIGHT) geometry.levels[0].obstacles.push(polygon);
}

function addWall(geometry: Geometry, { points, height, thickness }: CheckedMap['walls'][number]): void {
  const last = points.length - 1;
  const closed = last > 2 && span(points[0], points[last]) < thickness / 2;
  for (let i = 0; i < last; i++) {
    const [a, b] = [points[i], points[i + 1]];
    const before = i > 0 ? points[i - 1] : closed ? points[last - 1] : undefined;
    const after = i + 1 < last ? points[i + 2] : closed ? points[1] : undefined;
    const scale = thickness / 2 / span(a, b);
    const from = before ? between(a, b, -scale * mitre(before, a, b)) : a;
    const to = after ? between(b, a, -scale * mitre(a, b, after)) : b;
    geometry.walls.push({ kind: 'solid', from, to, thickness, bottom: 0, tops: [height, height] });
    if (height > STEP_HEIGHT) geometry.levels[0].obstacles.push([strip(from, to, thickness)]);
  }
}

/** How far a wall runs on past the bend at `b`, in half thicknesses, to leave no notch on the outside. */
function mitre(a: Vec2, b: Vec2, c: Vec2): number {
  const cosine = ((b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1])) / (span(a, b) * span(b, c));
  return cosine <= 0 ? 1 : Math.sqrt(Math.max(0, 1 - cosine) / (1 + cosine));
}

function addSlope(geometry: Geometry, slope: Slope): void {
  const { from, to, width, bottom, top } = slope;
  const ring = strip(from, to, width);
  const [dx, dz] = [to[0] - from[0], to[1] - from[1]];
  const run = hypot(dx, dz);
  const grade = (top - bottom) / run;
  const [slopeX, slopeZ] = [(grade * dx) / run, (grade * dz) / run];
  const heights = [bottom, top, top, bottom];
  geometry.slopes.push(slope);
  geometry.surfaces.push({
    polygon: [ring],
    y: bottom - slopeX * from[0] - slopeZ * from[1],
    slopeX,
    slopeZ,
    underside: false,
  });
  for (let i = 0; i < 3; i++) {
    const tops = [heights[i], heights[i + 1]] as const;
    geometry.walls.push({ kind: 'skirt', from: ring[i], to: ring[i + 1], thickness: 0, bottom, tops });
  }
}
