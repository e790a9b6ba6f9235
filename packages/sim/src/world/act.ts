import { doorAhead, workDoor } from '../doors/doors';
import { throwItem } from '../hazards/throwables';
import { setStance } from '../health/hurt';
import { recover } from '../health/recover';
import { makeNoise } from '../state/noise';
import { BODY, type Car, type Person } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { beginBoarding, keepBoarding, tryToExit } from '../vehicles/boarding';
import { wheelOf } from '../vehicles/drive';
import { pickUpShield } from '../weapons/shields';
import { pullTrigger } from '../weapons/shoot';

const SIREN_TICKS = 60;

/** Lets everyone do what their hands are asked to. Most are asked nothing, and cost four reads. */
export function actPeople(world: WorldState): void {
  const { bodies, people } = world;
  const { u8 } = bodies.memory;
  for (let slot = 0, { used } = bodies; slot < used; slot++) {
    const at = 8 * bodies.startOf(slot);
    if ((u8[at + BODY.busy] | u8[at + BODY.fire] | u8[at + BODY.interact] | u8[at + BODY.throw]) === 0)
      continue;
    const person = people.get(bodies.inSlot(slot)?.id ?? 0);
    if (person?.body.busy) recover(world, person);
    if (person && !person.body.hosted) useHands(world, person);
  }
}

/** Boards, works doors, throws and shoots, as a person's controls ask. */
export function useHands(world: WorldState, person: Person): void {
  const { body } = person;
  if (body.stance === 'boarding') keepBoarding(world, person);
  if (body.interact) interact(world, person);
  if (body.stance !== 'standing' || body.surrender) {
    // A throw that cannot be made is not saved up.
    body.throw = 'none';
    return;
  }
  if (body.throw !== 'none') throwItem(world, person, body.throw);
  const worksTurret = body.car !== 0 && person.seat === 0 && world.turrets.get(body.car) !== undefined;
  if (body.fire && !worksTurret) pullTrigger(world, person);
}

/** A press does one thing. It waits, while it is held, until there is something to do. */
function interact(world: WorldState, person: Person): void {
  const { body, pressUsed } = person;
  const car = world.cars.get(body.car);
  if (body.stance === 'boarding' && !pressUsed) {
    setStance(person, 'standing');
  } else if (body.stance !== 'standing') {
    return;
  } else if (car) {
    if (pressUsed || !tryToExit(world, person, car)) return;
  } else {
    const door = body.wantedCar ? -1 : doorAhead(world, body);
    if (door >= 0) workDoor(world, person, door);
    else if (pressUsed || !(pickUpShield(world, person) || beginBoarding(world, person))) return;
  }
  person.pressUsed = body.busy = true;
}

export function isSirenOn(world: WorldState, car: Car): boolean {
  return car.body.stance !== 'dead' && (car.body.siren || wheelOf(world, car).siren);
}

export function soundSirens(world: WorldState): void {
  const { rows, ids } = world.cars;
  for (let i = 0; i < rows.length; i++) {
    if ((world.clock.tick + ids[i]) % SIREN_TICKS !== 0 || !isSirenOn(world, rows[i])) continue;
    makeNoise(world, 'siren', rows[i].body, ids[i], world.tuning.loudness.siren);
  }
}
