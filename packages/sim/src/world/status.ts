import { FoiError } from '@foi/hash';
import { kill, knockDown, setCarHealth, setStance } from '../health/hurt';
import { getUp } from '../health/recover';
import { toTicks } from '../math/time';
import { STEP_HEIGHT } from '../map/geometry';
import { giveToHost, mustFit, putAt, type Placement } from '../physics/place';
import type { WeaponName } from '../state/gear';
import { FULL_HEALTH, NEVER, type Body, type Car, type Person } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { leaveSeat } from '../vehicles/seats';

/** A hosted person who dies this soon after a hit died of it. */
const ANSWER_TICKS = toTicks(0.5);

/** What a person has with them. */
export interface Gear {
  weapon?: WeaponName;
  shield?: boolean;
  /** Keeps out tear gas. */
  mask?: boolean;
  /** Breaks a locked door in one blow. */
  ram?: boolean;
}

export interface Status extends Gear {
  /** From 0 to 100. At 0 a person dies and a car is wrecked; more brings a person back. */
  health?: number;
  /** With `true`, a person stays down until it is `false`. With seconds, until `gotUp`, which a hold puts off. */
  down?: boolean | number;
}

export function equip(person: Person, { weapon, shield, mask, ram }: Gear): void {
  if (weapon !== undefined) person.body.weapon = weapon;
  if (shield !== undefined) person.shield = shield;
  if (mask !== undefined) person.mask = mask;
  if (ram !== undefined) person.ram = ram;
  if (shield) person.body.busy = true;
}

export function setPersonStatus(world: WorldState, person: Person, status: Status): void {
  const { body } = person;
  const { health, down } = status;
  equip(person, status);
  if (health !== undefined) body.health = health;
  const isAnswer = body.hosted && world.clock.tick - person.hitTick <= ANSWER_TICKS;
  if (health === 0 && body.stance !== 'dead') kill(world, person, isAnswer ? person.hitBy : 0, 'host');
  if (body.stance === 'dead' && body.health > 0) getUp(world, person);
  if (body.stance === 'dead') return;
  const ticks = typeof down === 'number' ? toTicks(down) : NEVER;
  if (down) knockDown(world, person, body.stance === 'down' ? person.downBy : person.hitBy, ticks);
  else if (down === false && body.stance === 'down') getUp(world, person);
}

export function setCarStatus(world: WorldState, car: Car, { health, ...rest }: Status): void {
  const [other] = Object.entries(rest).find((entry) => entry[1] !== undefined) ?? [];
  if (other)
    throw new FoiError('bad-argument', `${car.id} is a car, which has no ${other}; give only its health`);
  if (health === undefined) return;
  if (health > 0 && car.burnt)
    throw new FoiError('bad-argument', `car ${car.id} has burnt, and cannot be mended; add another`);
  if (health > 0) car.body.stance = 'standing';
  if (health === FULL_HEALTH) car.flats = 0;
  setCarHealth(world, car, health, 0, 'host');
}

/** Brings a person back, whole and on foot, under the same id. Their gear and their controls stay. */
export function respawn(world: WorldState, person: Person, at: Placement | undefined): void {
  const { body } = person;
  leaveSeat(world, person);
  setStance(person, 'standing');
  body.health = FULL_HEALTH;
  body.burningUntil = person.gassedUntil = person.dazedUntil = person.readyTick = person.spent = 0;
  person.hitBy = person.downBy = person.burntBy = person.jackedBy = 0;
  if (at) {
    putAt(body, at);
    body.vx = body.vy = body.vz = 0;
    body.airborne = false;
    const hosted = world.hosted.get(body.id);
    if (hosted) Object.assign(hosted, { poseX: at.x, poseZ: at.z, coasting: false, arriving: true });
  }
  world.report('respawned', { id: body.id });
}

/** Hands a body to the host or back to the world. Either way it keeps its place and its speed. */
export function setHosted(world: WorldState, body: Body, hosted: boolean): void {
  if (hosted === body.hosted) return;
  const car = world.cars.get(body.id);
  if (hosted) {
    giveToHost(world, body).coasting = !body.car;
    // The world no longer turns it or brings it down.
    body.airborne = false;
    body.vy = 0;
    if (car) car.yawRate = 0;
    const person = world.people.get(body.id);
    if (person && body.stance === 'boarding') setStance(person, 'standing');
    return;
  }
  if (!body.car) {
    const at = mustFit(world, body, body.heading, false, car);
    body.airborne = body.y > at.y + STEP_HEIGHT;
    putAt(body, body.airborne ? { ...at, y: body.y } : at);
  }
  body.hosted = false;
  world.hosted.remove(body.id);
}
