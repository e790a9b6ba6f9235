import { distance, type Vec3 } from '../math/plane';
import { cos } from '../math/trig';
import type { Body, Person } from '../state/tables';
import type { WorldState } from '../state/world-state';

/** A shield is the front of a drum this wide round its bearer, so that it covers whoever keeps behind them too. */
export const SHIELD_RADIUS = 0.6;
const PICK_UP_METRES = 1.2;

/** Whether something that flies along `way` and meets the drum at `at` meets the shield. */
export function isOnShield(world: WorldState, bearer: Body, at: Vec3, way: Vec3): boolean {
  const { x, z, dirX, dirZ } = bearer;
  const limit = cos(world.tuning.shield.arc / 2);
  const isFromFront = -(way.x * dirX + way.z * dirZ) > limit * Math.sqrt(way.x * way.x + way.z * way.z);
  return isFromFront && (at.x - x) * dirX + (at.z - z) * dirZ > -0.2 * SHIELD_RADIUS;
}

/** Picks up a shield that lies within reach, and returns whether there was one. */
export function pickUpShield(world: WorldState, person: Person): boolean {
  const { body } = person;
  const isAtHand = (at: Vec3): boolean => distance(at, body) < PICK_UP_METRES && Math.abs(at.y - body.y) < 1;
  const shield = person.shield
    ? undefined
    : world.items.rows.find((item) => item.item === 'shield' && isAtHand(item));
  if (!shield) return false;
  world.items.remove(shield.id);
  person.shield = body.busy = true;
  return true;
}
