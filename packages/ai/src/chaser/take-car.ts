import { canBeTaken, distance, isClaimed, NEVER, toTicks, type Car } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { homeOf } from './home';
import type { Chaser, Chasers } from './state';

/** Metres that it goes for any car, and for the one that it came in. */
const NEARBY = 30;
const OWN_NEARBY = 80;
/** m/s above which a target's car is driving off. */
const DRIVING_OFF = 4;
const RETRY_TICKS = toTicks(1);
const GIVEN_UP_TICKS = toTicks(8);
/** How long a driver waits for those who have claimed its other seats. */
const WAIT_TICKS = toTicks(4);

/** Metres from home beyond which its own car is worth going back to, if that is the nearer. */
const WALK_METRES = 20;

/**
 * Makes for a car if the target is driving off, for the target's if it is to drag them out, or for its own if it is
 * recalled or far from home. Returns whether it is doing so.
 */
export function takeCar(self: Chaser, npc: Npc, chasers: Chasers): boolean {
  const { senses, world } = npc;
  const wantsOwn = self.recalled || (self.mode === 'return' && isRideHome(self, npc));
  const wantsAny = self.takesCars && senses.car !== 0 && !self.posted && self.mode !== 'return';
  const drags = wantsAny && !wantsOwn && canDragOut(npc);
  if (!self.claimCar && npc.tick >= self.carlessUntil) {
    if (drags && !isAwaited(chasers, senses.car)) self.claimCar = senses.car;
    else if (wantsOwn || (wantsAny && isDrivingOff(npc))) claimSeat(self, npc, chasers, wantsOwn);
  }
  const car = world.cars.get(self.claimCar);
  if (!car) return false;

  const isFree = (wantsOwn || wantsAny) && isSound(npc, car) && car.seats.get(self.claimSeat) === 0;
  const isOpen = isFree || (drags && car.id === senses.car);
  const status = isOpen ? npc.board(car, self.claimSeat, self.pace) : 'idle';
  if (status === 'walking' || status === 'arrived') return true;
  if (isOpen) self.carlessUntil = npc.tick + GIVEN_UP_TICKS;
  dropClaim(self, npc);
  return false;
}

export function dropClaim(self: Chaser, npc: Npc): void {
  self.claimCar = self.claimSeat = 0;
  npc.letGo();
}

function isRideHome(self: Chaser, { world, body }: Npc): boolean {
  const car = world.bodies.get(self.ownCar);
  const metres = distance(body, homeOf(self));
  return (
    !!car &&
    !self.posted &&
    (self.claimCar === car.id || (metres > WALK_METRES && distance(body, car) < metres))
  );
}

/** Blows do nothing to a car, so one with no gun pulls its target from the wheel. */
function canDragOut({ world, body, senses }: Npc): boolean {
  if (body.weapon === 'none' || senses.condition !== 'up' || !senses.inSight) return false;
  const car = world.cars.get(senses.car);
  const isAtWheel = car?.seats.get(0) === senses.target && !world.bodies.get(senses.target)?.hosted;
  return isAtWheel && world.tuning.weapons[body.weapon].class === 'melee' && canBeTaken(world, car);
}

function isDrivingOff({ body, senses }: Npc): boolean {
  const { vx, vz } = senses;
  return (
    vx * vx + vz * vz > DRIVING_OFF * DRIVING_OFF && (senses.x - body.x) * vx + (senses.z - body.z) * vz > 0
  );
}

function isSound({ world, body }: Npc, car: Car): boolean {
  return canBeTaken(world, car) && car.stalledUntil !== NEVER && (body.hosted || !car.body.hosted);
}

function claimSeat(self: Chaser, npc: Npc, chasers: Chasers, ownOnly: boolean): void {
  self.carlessUntil = npc.tick + RETRY_TICKS;
  let least = Infinity;
  for (const car of npc.world.cars.rows) {
    const isOwn = car.id === self.ownCar;
    const metres = distance(car.body, npc.body);
    if (ownOnly ? !isOwn : metres > (isOwn ? OWN_NEARBY : NEARBY)) continue;
    const cost = isOwn ? metres / 3 : metres;
    const seat = cost < least && isSound(npc, car) ? freeSeat(self, npc, chasers, car) : -1;
    if (seat < 0) continue;
    least = cost;
    self.claimCar = car.id;
    self.claimSeat = seat;
  }
}

/** The first seat that nobody has or is making for, in a car that holds and awaits none but its own side, or -1. */
function freeSeat(self: Chaser, { world, body }: Npc, chasers: Chasers, car: Car): number {
  const claims = chasers.rows.filter((other) => other !== self && other.claimCar === car.id);
  const aboard = car.seats.toJSON().flatMap((id) => world.bodies.get(id) ?? []);
  const isTaken = [...aboard, ...claims.map((other) => other.body)].some(
    (other) => other.party !== body.party || other.stance === 'dead' || !chasers.get(other.id),
  );
  if (isTaken) return -1;
  return car.seats
    .toJSON()
    .findIndex(
      (holder, seat) =>
        holder === 0 &&
        !claims.some((other) => other.claimSeat === seat) &&
        !isClaimed(world, car, seat, self.id),
    );
}

/** Notes a change of seat, whoever brought it about. */
export function settleIn(self: Chaser, npc: Npc): void {
  const { car } = npc;
  if (car && (self.claimCar || car.id !== self.ownCar)) {
    self.ownCar = car.id;
    self.carlessUntil = self.claimCar ? npc.tick + WAIT_TICKS : 0;
    dropClaim(self, npc);
    npc.stop();
  } else if (!car && (self.leaving || self.side !== 'none')) {
    self.leaving = self.boxing = false;
    self.side = 'none';
    npc.letGo();
  }
}

export function isWaitingForCrew(self: Chaser, npc: Npc, chasers: Chasers): boolean {
  return npc.tick < self.carlessUntil && isAwaited(chasers, npc.body.car);
}

/** Whether a chaser is making for a car: for one of its seats, or for any. */
export function isAwaited({ rows }: Chasers, car: number, seat = -1): boolean {
  for (let i = 0; i < rows.length; i++)
    if (rows[i].claimCar === car && (seat < 0 || rows[i].claimSeat === seat)) return true;
  return false;
}
