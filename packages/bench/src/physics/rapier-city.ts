import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import {
  between,
  buildingAt,
  span,
  strip,
  TICK_SECONDS,
  type CompiledMap,
  type Ring,
  type Vec2,
} from '@foi/sim';

await RAPIER.init();

/**
 * What stands at `height`, as fixed colliders, since Rapier 2D has no heights of its own. A building is one
 * collider, and a cuboid where it can be: with one for each face, Rapier's tick takes half as long again. Its
 * bodies stay outdoors, so it is spared the rooms unless `withRooms`, as for rays that go in by a window.
 */
export function rapierCity(map: CompiledMap, height: number, withRooms = false): RAPIER.World {
  const { geometry } = map;
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = TICK_SECONDS;
  const rooms = geometry.buildings.map((): Vec2[] => []);
  for (const { kind, from, to, thickness, bottom, tops } of geometry.walls) {
    const isBlockFace = kind === 'solid' && thickness === 0;
    if (isBlockFace || bottom > height || Math.max(...tops) < height) continue;
    const [x, z] = between(from, to, 0.5);
    const building = buildingAt(map, { x, z });
    if (building < 0) world.createCollider(thickness > 0 ? cuboid(from, to, thickness) : line([from, to]));
    else if (withRooms && kind !== 'window' && kind !== 'rail')
      rooms[building].push(...sides(from, to, thickness));
  }
  geometry.buildings.forEach(({ polygon, bottom, top }, building) => {
    const ends = rooms[building];
    if (ends.length > 0) world.createCollider(line(ends, Uint32Array.from(ends.keys())));
    else if (bottom <= height && top >= height)
      for (const ring of polygon) world.createCollider(solid(ring, polygon.length === 1));
  });
  return world;
}

/** The two ends of each of a wall's long sides. */
function sides(from: Vec2, to: Vec2, thickness: number): Ring {
  return thickness > 0 ? strip(from, to, thickness) : [from, to];
}

function solid(ring: Ring, isWhole: boolean): RAPIER.ColliderDesc {
  const [a, b, c, d] = ring;
  return isWhole && isRectangle(ring)
    ? cuboid(between(a, d, 0.5), between(b, c, 0.5), span(a, d))
    : line([...ring, a]);
}

function isRectangle(ring: Ring): boolean {
  if (ring.length !== 4) return false;
  const [a, b, c, d] = ring;
  return span(between(a, c, 0.5), between(b, d, 0.5)) + Math.abs(span(a, c) - span(b, d)) < 0.01;
}

function cuboid(from: Vec2, to: Vec2, width: number): RAPIER.ColliderDesc {
  return RAPIER.ColliderDesc.cuboid(span(from, to) / 2, width / 2)
    .setTranslation(...between(from, to, 0.5))
    .setRotation(Math.atan2(to[1] - from[1], to[0] - from[0]));
}

function line(points: Ring, segments?: Uint32Array): RAPIER.ColliderDesc {
  return RAPIER.ColliderDesc.polyline(new Float32Array(points.flat()), segments);
}
