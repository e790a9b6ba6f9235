import { canBeTaken, distance, isClaimed, NEVER, toTicks, type Car } from '@foi/sim';
import type { Npc } from '../npc/npc';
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

/** Makes for a car if the target is driving off, or if it is recalled to its own. Returns whether it is doing so. */
export function takeCar(self: Chaser, npc: Npc, chasers: Chasers): boolean {
  const { senses, world } = npc;
  const isWanted = self.recalled || (self.takesCars && senses.car !== 0 && !self.posted);
  if (isWanted && !self.claimCar && npc.tick >= self.carlessUntil && (self.recalled || isDrivingOff(npc)))
    claimSeat(self, npc, chasers);
  const car = world.cars.get(self.claimCar);
  if (!car) return false;

  const isOpen = isWanted && isSound(npc, car) && car.seats.get(self.claimSeat) === 0;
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

function isDrivingOff({ body, senses }: Npc): boolean {
  const { vx, vz } = senses;
  return (
    vx * vx + vz * vz > DRIVING_OFF * DRIVING_OFF && (senses.x - body.x) * vx + (senses.z - body.z) * vz > 0
  );
}

function isSound({ world }: Npc, car: Car): boolean {
  return canBeTaken(world, car) && car.stalledUntil !== NEVER && !car.body.hosted;
}

function claimSeat(self: Chaser, npc: Npc, chasers: Chasers): void {
  self.carlessUntil = npc.tick + RETRY_TICKS;
  let least = Infinity;
  for (const car of npc.world.cars.rows) {
    const isOwn = car.id === self.ownCar;
    const metres = distance(car.body, npc.body);
    if (self.recalled ? !isOwn : metres > (isOwn ? OWN_NEARBY : NEARBY)) continue;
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
  return npc.tick < self.carlessUntil && chasers.rows.some((other) => other.claimCar === npc.body.car);
}
