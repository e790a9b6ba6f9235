import { seesBody } from '../hazards/sight';
import { distance } from '../math/plane';
import { toTicks } from '../math/time';
import type { Body } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { leaveSeat } from '../vehicles/seats';

const SWEEP_TICKS = 60;
/** Metres beyond which nobody would notice a thing go. */
const NOTICE_METRES = 150;
/** With this share of the limit in use, the dead go as soon as they are unseen, and soon if they are not. */
const CROWDED = 0.9;
const CROWDED_PATIENCE_TICKS = toTicks(10);

/** Removes a body with all that is attached to it. A car's passengers are left beside it. */
export function removeBody(world: WorldState, id: number): void {
  for (const passenger of world.cars.get(id)?.seats.toJSON() ?? []) {
    const person = world.people.get(passenger);
    if (person) leaveSeat(world, person);
  }
  world.bodies.remove(id);
}

/** Clears away corpses and cold wrecks in time, and out of the watchers' sight if it can. */
export function cleanUp(world: WorldState): void {
  if (world.clock.tick % SWEEP_TICKS !== SWEEP_TICKS - 1) return;
  const { rows } = world.bodies;
  for (let i = 0; i < rows.length; i++) {
    const body = rows[i];
    if (body.stance !== 'dead' || body.kept || body.hosted || body.burningUntil > 0 || !isDue(world, body))
      continue;
    world.report('cleared', { id: body.id });
    removeBody(world, body.id);
  }
}

function isDue(world: WorldState, body: Body): boolean {
  const { corpseSeconds, wreckSeconds, patienceSeconds } = world.tuning.cleanUp;
  const car = world.cars.get(body.id);
  // Only the host unseats its own people.
  if (car?.seats.toJSON().some((id) => world.bodies.get(id)?.hosted)) return false;
  const name = car ? 'cars' : 'people';
  const taken = world[name].rows.filter((row: { body: Body }) => !row.body.reserved).length;
  const isCrowded = taken >= CROWDED * world.limits[name];
  const ticks = world.clock.tick - (car?.wreckedTick ?? world.people.get(body.id)?.stanceTick ?? 0);
  const overdue = isCrowded ? ticks : ticks - toTicks(car ? wreckSeconds : corpseSeconds);
  if (overdue < 0) return false;
  if (overdue >= (isCrowded ? CROWDED_PATIENCE_TICKS : toTicks(patienceSeconds))) return true;
  return !world.bodies.rows.some(
    (other) => other.watcher && distance(other, body) < NOTICE_METRES && seesBody(world, other, body),
  );
}
