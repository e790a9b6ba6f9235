import type { Body, Person } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { setStance } from './hurt';

/** Ends what has worn off, and notes whether anything is left to tend. */
export function recover(world: WorldState, person: Person): void {
  const { body } = person;
  const { tick } = world.clock;
  if ((body.stance === 'down' || body.stance === 'stunned') && tick >= person.stanceTick)
    getUp(world, person);
  if (tick >= person.dazedUntil) person.dazeX = person.dazeZ = 0;
  if (!body.interact) person.pressUsed = person.pressClosed = false;
  const isHindered = person.shield || tick < person.gassedUntil || tick < person.dazedUntil;
  body.busy = body.stance !== 'standing' || person.pressUsed || isHindered;
}

export function getUp(world: WorldState, person: Person): void {
  setStance(person, 'standing');
  world.report('gotUp', { id: person.id });
}

/** Metres from the floor to the top of a person, for bullets and for sight. */
export function heightOf(body: Body): number {
  if (body.car) return 1.35;
  if (body.kind === 'dog') return 0.8;
  return body.stance === 'down' || body.stance === 'dead' ? 0.45 : body.crouch ? 1 : 1.8;
}
