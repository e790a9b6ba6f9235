import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { between, span, TICK_SECONDS, type CompiledMap, type Ring, type Vec2 } from '@foi/sim';

await RAPIER.init();

/**
 * What stands at `height`, as fixed colliders, since Rapier 2D has no heights of its own. A building is one
 * collider, and a cuboid where it can be: with one for each face, Rapier's tick takes half as long again.
 */
export function rapierCity({ geometry }: CompiledMap, height: number): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = TICK_SECONDS;
  for (const { polygon, bottom, top } of geometry.blocks) {
    if (bottom > height || top < height) continue;
    for (const ring of polygon) {
      const [a, b, c, d] = ring;
      const isSolidBox = polygon.length === 1 && isRectangle(ring);
      world.createCollider(
        isSolidBox ? cuboid(between(a, d, 0.5), between(b, c, 0.5), span(a, d)) : line([...ring, a]),
      );
    }
  }
  for (const { kind, from, to, thickness, bottom, tops } of geometry.walls) {
    const isBlockFace = kind === 'solid' && thickness === 0;
    if (isBlockFace || bottom > height || Math.max(...tops) < height) continue;
    world.createCollider(thickness > 0 ? cuboid(from, to, thickness) : line([from, to]));
  }
  return world;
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

function line(points: Ring): RAPIER.ColliderDesc {
  return RAPIER.ColliderDesc.polyline(new Float32Array(points.flat()));
}
