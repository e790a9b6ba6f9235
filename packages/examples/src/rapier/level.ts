import RAPIER, {
  type Collider,
  type ColliderDesc,
  type Rotation,
  type World,
} from '@dimforge/rapier3d-compat';
import type { Geometry, Surface, Wall } from '@foi/sim';
import earcut, { flatten } from 'earcut';

/** Metres. The face of a solid has no thickness, so it is given this much, on its inner side. */
const SKIN = 0.1;
/** The edge of the map has no top. */
const TALLEST = 200;

/** A heading is a turn about +y, from +z toward +x. */
export function turnedTo(heading: number): Rotation {
  return { x: 0, y: Math.sin(heading / 2), z: 0, w: Math.cos(heading / 2) };
}

function wallShape({ kind, from, to, thickness, bottom, tops }: Wall): ColliderDesc | null {
  const [dx, dz] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dz);
  const half = (thickness || SKIN) / 2;
  const inward = thickness ? 0 : half / length;
  const low = Math.max(bottom, -1);
  // The side of a slope is sunk, or its skin would stand proud of the slope at the head.
  const sunk = kind === 'skirt' ? 2 * SKIN : 0;
  const [near, far] = tops.map((top) => Math.max(Math.min(top, TALLEST) - low - sunk, 0.01));
  const corners = (across: number): number[] =>
    [
      [0, -1],
      [near, -1],
      [0, 1],
      [far, 1],
    ].flatMap(([y, end]) => [across, y - near / 2, (end * length) / 2]);
  const shape =
    near === far
      ? RAPIER.ColliderDesc.cuboid(half, near / 2, length / 2)
      : RAPIER.ColliderDesc.convexHull(new Float32Array([-half, half].flatMap(corners)));
  shape?.setTranslation(from[0] + dx / 2 - dz * inward, low + near / 2, from[1] + dz / 2 + dx * inward);
  return shape && shape.setRotation(turnedTo(Math.atan2(dx, dz)));
}

function floorShape({ polygon, y, slopeX, slopeZ }: Surface): ColliderDesc {
  const { vertices, holes } = flatten(polygon);
  const corners = polygon.flat().flatMap(([x, z]) => [x, y + slopeX * x + slopeZ * z, z]);
  return RAPIER.ColliderDesc.trimesh(new Float32Array(corners), new Uint32Array(earcut(vertices, holes)));
}

/** Adds the ground, and every floor and wall. Returns the walls, in the order of the geometry's. */
export function buildLevel(physics: World, { bounds, surfaces, walls }: Geometry): (Collider | undefined)[] {
  const { minX, minZ, maxX, maxZ } = bounds;
  const ground = RAPIER.ColliderDesc.cuboid((maxX - minX) / 2 + 5, 1, (maxZ - minZ) / 2 + 5);
  physics.createCollider(ground.setTranslation((minX + maxX) / 2, -1, (minZ + maxZ) / 2));
  for (const surface of surfaces) physics.createCollider(floorShape(surface));
  return walls.map(wallShape).map((shape) => (shape ? physics.createCollider(shape) : undefined));
}
