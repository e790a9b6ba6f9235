import { toTicks } from '../math/time';
import type { Cause, Effect, HitEvent } from '../state/events';
import { NEVER, type Body, type Car, type Person } from '../state/tables';
import { claim } from '../state/things';
import type { WorldState } from '../state/world-state';

/** What is done to a body. */
export interface Blow {
  by: number;
  cause: Cause;
  damage: number;
  /** It leaves a person at least 1 health. */
  spares?: boolean;
  downSeconds?: number;
}

/** How long a dropped shield lies about. */
const SHIELD_TICKS = toTicks(60);
/** The height that it falls from. From the level of a floor it would fall through. */
const DROP_METRES = 0.5;

export function hurt(world: WorldState, body: Body, blow: Blow): void {
  const person = world.people.get(body.id);
  if (person) hurtPerson(world, person, blow);
  else damageCar(world, world.cars.get(body.id) as Car, blow);
}

/** Hurts a person. For a hosted one it only says what would have happened. */
export function hurtPerson(world: WorldState, person: Person, blow: Blow): void {
  const { body } = person;
  if (body.stance === 'dead') return;
  const { by, cause, spares } = blow;
  // A blow that would have killed, had it been able to, knocks out.
  const downSeconds =
    blow.downSeconds || (spares && blow.damage >= body.health ? world.tuning.health.downSeconds : 0);
  const damage = spares ? Math.max(Math.min(blow.damage, body.health - 1), 0) : blow.damage;
  // Health is stored in 32 bits, and what rounds to none is none.
  const left = Math.max(Math.fround(body.health - damage), 0);
  const effect = left === 0 ? 'dead' : downSeconds > 0 && !body.car ? 'down' : 'hurt';
  reportHit(world, person, by, cause, effect, damage, effect === 'down' ? downSeconds : 0);
  if (body.hosted) return;
  body.health = left;
  if (effect === 'dead') kill(world, person, by, cause);
  if (effect === 'down') knockDown(world, person, by, toTicks(downSeconds));
}

export function reportHit(
  world: WorldState,
  person: Person,
  by: number,
  cause: Cause,
  effect: Effect,
  damage = 0,
  downSeconds = 0,
): void {
  if (by !== 0 && by !== person.id) {
    person.hitBy = by;
    person.hitTick = world.clock.tick;
  }
  const { tick } = world.clock;
  const hit: HitEvent = { tick, type: 'hit', target: person.id, by, damage, effect, cause };
  if (person.body.hosted && downSeconds > 0) hit.downSeconds = downSeconds;
  world.emit(hit);
}

export function knockDown(world: WorldState, person: Person, by: number, ticks: number): void {
  const until = Math.min(world.clock.tick + ticks, NEVER);
  const already = person.body.stance === 'down' ? person.stanceTick : 0;
  floor(world, person, 'down', by);
  person.stanceTick = Math.max(until, already);
}

export function kill(world: WorldState, person: Person, by: number, cause: Cause): void {
  floor(world, person, 'dead', by);
  person.body.health = 0;
  person.stanceTick = world.clock.tick;
  world.report('died', { id: person.id, by, cause });
}

function floor(world: WorldState, person: Person, stance: 'down' | 'dead', by: number): void {
  setStance(person, stance);
  person.downBy = by;
  if (!person.shield) return;
  person.shield = false;
  const shield = claim(world.items, person.body, person.id, world.clock.tick, SHIELD_TICKS);
  shield.item = 'shield';
  shield.y += DROP_METRES;
  world.report('shieldDropped', { id: person.id });
}

/** Any change of stance ends the boarding of a car. */
export function setStance(person: Person, stance: Body['stance']): void {
  person.body.stance = stance;
  person.body.busy = true;
  person.boardCar = person.boardSeat = person.boardDoor = person.stanceTick = person.stepX = person.stepZ = 0;
  person.atDoor = false;
}

/** Damages a car, which may stall, be wrecked and catch fire. For a hosted one it only says what was done. */
export function damageCar(world: WorldState, car: Car, { by, cause, damage }: Blow): void {
  const { body } = car;
  if (body.stance === 'dead' || damage <= 0) return;
  const left = Math.max(Math.fround(body.health - damage), 0);
  if (by !== 0) {
    car.hitBy = by;
    car.hitTick = world.clock.tick;
  }
  world.report('hit', { target: car.id, by, damage, effect: left === 0 ? 'dead' : 'hurt', cause });
  if (!body.hosted) setCarHealth(world, car, left, by, cause);
}

export function setCarHealth(world: WorldState, car: Car, health: number, by: number, cause: Cause): void {
  const { body } = car;
  const { carDamage, fire } = world.tuning;
  body.health = health;
  if (health > carDamage.stallHealth) {
    if (car.stalledUntil === NEVER) car.stalledUntil = 0;
  } else if (car.stalledUntil !== NEVER) {
    car.stalledUntil = NEVER;
    if (health > 0) world.report('stalled', { id: car.id, forGood: true });
  }
  if (health === 0 && body.stance !== 'dead') {
    body.stance = 'dead';
    car.wreckedTick = world.clock.tick;
    world.report('wrecked', { id: car.id, by, cause });
  }
  if (health > fire.igniteHealth || car.burnt || body.hosted) return;
  car.burnt = true;
  body.burningUntil = world.clock.tick + toTicks(fire.fuseSeconds);
  world.report('ignited', { id: car.id, by });
}

/** Tyres are numbered front left, front right, rear left, rear right. */
export function burstTyre(world: WorldState, car: Car, tyre: number, by: number): void {
  if (car.flats & (1 << tyre)) return;
  if (!car.body.hosted) car.flats |= 1 << tyre;
  world.report('tyreBurst', { id: car.id, tyre, by });
}
