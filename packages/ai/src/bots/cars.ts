import { canBeTaken, distance, NEVER, toTicks, type Car } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { PARTY } from '../perception/factions';
import { PACE } from '../walking/walker';
import { BOT_TICKS, type Bot } from './bot';
import { metresFrom, minimap, policeNear } from './minimap';

/** Metres that it goes for a car, and the lead that it needs on the police to get in. */
const CAR_METRES = 70;
const LEAD_METRES = 12;
const LOOK_TICKS = toTicks(0.5);
/** How long it sits in a car that cannot get going, with the police at hand and without. */
const PINNED_TICKS = { beset: toTicks(6), alone: toTicks(20) };
const BESET_METRES = 30;
/** How long an officer has hold of it before it gives up on driving off. */
const SEIZED_TICKS = toTicks(0.9);

/** Wrecked, on fire, or stalled for good. */
export function isSpent(car: Car): boolean {
  return car.burnt || car.body.stance === 'dead' || car.stalledUntil === NEVER;
}

/** Whether its car will take it no further: spent, pinned, or with nobody fit to drive. Once it is so, it stays so. */
export function isStranded(self: Bot, { car, driver, world }: Npc): boolean {
  if (!car) return false;
  if (isSpent(car) || (driver && self.mode === 'ditch')) return true;
  if (!driver) return (world.bodies.get(car.seats.get(0))?.stance ?? 'dead') === 'dead';
  const isSeized = (minimap.wanted?.heldTicks ?? 0) > SEIZED_TICKS;
  return isSeized || self.pinnedTicks > PINNED_TICKS[minimap.metres < BESET_METRES ? 'beset' : 'alone'];
}

/** Brakes and gets out. Only a fire is worth a tumble. */
export function ditch(self: Bot, npc: Npc): void {
  if (npc.driver) self.spurned = npc.body.car;
  npc.stop();
  if (npc.exitMode === 'step' || npc.car?.burnt) npc.getOut();
  else npc.letGo();
}

/** Whether it has a car in mind that it can be in before the police are on it. */
export function hasRide(self: Bot, npc: Npc): boolean {
  const { world, body } = npc;
  const chosen = world.cars.get(self.ride);
  if (chosen && body.stance === 'boarding') return true;
  if (chosen && !isToBeHad(self, npc, chosen)) self.ride = 0;
  if ((npc.tick + self.id) % LOOK_TICKS >= BOT_TICKS && self.mode !== 'wait') return self.ride !== 0;

  let least = CAR_METRES;
  const kept = self.ride;
  self.ride = 0;
  for (const car of world.cars.rows) {
    const metres = distance(body, car.body);
    const cost = car.id === kept ? metres / 2 : metres;
    if (cost >= least || !isToBeHad(self, npc, car)) continue;
    const threats = policeNear(world, body).filter(({ id }) => world.cars.get(id)?.seats.get(0) !== 0);
    if (metresFrom(threats, car.body, Infinity) < cost + (car.id === kept ? 0 : LEAD_METRES)) continue;
    const { status, length } = world.map.navigation.planOnce(body, car.body, npc.passable);
    if (status !== 'complete' || length > 1.5 * CAR_METRES) continue;
    least = cost;
    self.ride = car.id;
  }
  return self.ride !== 0;
}

/** It drags out neither a friend, nor one of the host's people, nor an officer. */
function isToBeHad(self: Bot, { world, body }: Npc, car: Car): boolean {
  const isHosts = car.body.hosted && !body.hosted;
  if (car.id === self.spurned || isHosts || isSpent(car) || !canBeTaken(world, car)) return false;
  const holder = world.bodies.get(car.seats.get(0));
  if (!holder) return true;
  return (
    !holder.hosted &&
    (holder.stance === 'dead' || (holder.party !== body.party && holder.party !== PARTY.police))
  );
}

/** How long it tries to get into one car. */
const STEAL_TICKS = toTicks(20);

export function steal(self: Bot, npc: Npc): void {
  const car = npc.world.cars.get(self.ride);
  const status = car && npc.board(car, 0, PACE.sprint);
  if (status !== 'stuck' && status !== 'unreachable' && npc.tick - self.modeTick < STEAL_TICKS) return;
  self.spurned = self.ride;
  self.ride = 0;
}

export const DITCH = { reason: 'has no more use for the car', act: ditch };
export const STEAL = { reason: 'a car to take', act: steal };
