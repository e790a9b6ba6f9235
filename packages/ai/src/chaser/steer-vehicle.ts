import { distance, hypot, type Car, type Point } from '@foi/sim';
import type { DriveStatus } from '../driving/driver';
import { DriveOrder } from '../driving/orders';
import { findKerb } from '../npc/kerb';
import type { Npc } from '../npc/npc';
import { berth, BOX_METRES, claimSide, placeSide } from './box-in';
import { guess, guessPlace } from './guess';
import { isStandOff } from './stand-off';
import type { Chaser, Chasers } from './state';

/** m/s below which the target's car has stopped, and above which it has got going again. */
const STOPPED = 1;
const GOING = 3.5;
/** Metres from its side within which a car is boxing the target in. */
const BOXING_METRES = 3.5;
/** Metres that a ram aims beyond the target. */
const FOLLOW_THROUGH = 4;
/** A pursuit car's own brain drives it until a target on foot is this many metres away. */
const PULL_UP_METRES = 70;
/** m/s on the way home. */
const HOME_SPEED = 14;
/** Metres from a spot to search that a car parks. */
const SEARCH_GAP = 3;
/** Metres that a target on foot must move for the place to park to be chosen again. */
const KERB_METRES = 6;
/** Metres from that place within which cars queue, and that they leave between them. */
const QUEUE_METRES = 16;
const DOOR_METRES = 1.5;

const order = new DriveOrder();
const kerb = { x: 0.5, z: 0.5 };

/** The chase at a wheel: boxes in, rams or follows. */
export function pursue(self: Chaser, npc: Npc, chasers: Chasers, own: Car): DriveStatus {
  const { senses } = npc;
  const theirs = npc.world.cars.get(senses.car);
  if (self.tactic === 'box-in' && theirs && boxIn(self, npc, chasers, own, theirs)) return npc.drive(order);
  self.side = 'none';
  self.boxing = false;
  const isPullingUp = !theirs && distance(own.body, senses) < PULL_UP_METRES;
  if (!isPullingUp && npc.leaveToPilot()) return 'driving';

  const rams = self.tactic === 'ram' && senses.condition === 'up' && !(self.getsOut && isStandOff(self, npc));
  guess.lead = rams ? Math.min(self.leadSeconds, distance(own.body, senses) / self.topSpeed) : 0;
  guessPlace(npc);
  aimAt(self, guess);
  order.vx = senses.inSight ? senses.vx : 0;
  order.vz = senses.inSight ? senses.vz : 0;
  order.quarry = rams ? senses.car || senses.target : 0;
  const reach = own.halfLength + (theirs?.halfLength ?? 0);
  // Out of sight, to keep its distance from a memory would be to stop short of the corner.
  order.gap = rams ? -FOLLOW_THROUGH : reach + (senses.inSight ? self.approachDistance : 1);
  if (!theirs) headForKerb(self, npc, own);
  return npc.drive(order);
}

/** Changes the order for a target on foot where no car can go, to the place to walk from. */
function headForKerb(self: Chaser, { senses, world }: Npc, own: Car): void {
  const moved = hypot(senses.x - self.kerbForX, senses.z - self.kerbForZ);
  if (self.kerbForX === 0 || moved > KERB_METRES + 0.1 * distance(own.body, senses)) {
    findKerb(world, own.body, senses, kerb);
    self.kerbForX = senses.x;
    self.kerbForZ = senses.z;
    self.kerbX = kerb.x;
    self.kerbZ = kerb.z;
  }
  if (!isBoundForKerb(self)) return;
  order.x = self.kerbX;
  order.z = self.kerbZ;
  order.vx = order.vz = order.quarry = 0;
  order.gap = own.halfLength + SEARCH_GAP;
  if (distance(own.body, order) < 3 * QUEUE_METRES) queueAtKerb(world.cars.rows, own);
}

/** Widens the gap to stop short of the cars that are at the kerb first, so that no door opens into a slit. */
function queueAtKerb(cars: readonly Car[], own: Car): void {
  const metres = distance(own.body, order);
  for (let i = 0; i < cars.length; i++) {
    const { body, halfLength } = cars[i];
    const theirs = distance(body, order);
    if (theirs >= Math.min(metres, QUEUE_METRES)) continue;
    const isThisSide =
      (body.x - order.x) * (own.body.x - order.x) + (body.z - order.z) * (own.body.z - order.z) > 0;
    if (isThisSide) order.gap = Math.max(order.gap, theirs + halfLength + own.halfLength + DOOR_METRES);
  }
}

export function isBoundForKerb(self: Chaser): boolean {
  return hypot(self.kerbX - self.kerbForX, self.kerbZ - self.kerbForZ) > KERB_METRES;
}

/** Sets the order for its side of a stopped car. Returns false while that car moves, or has no side left. */
function boxIn(self: Chaser, npc: Npc, chasers: Chasers, own: Car, theirs: Car): boolean {
  const { senses } = npc;
  const limit = self.side === 'none' ? STOPPED : GOING;
  if (senses.vx * senses.vx + senses.vz * senses.vz > limit * limit) return false;
  if (self.side === 'none' && distance(own.body, senses) < BOX_METRES)
    claimSide(self, npc, chasers, own, theirs);
  if (self.side === 'none') return false;
  placeSide(self.side, npc, own, theirs);
  aimAt(self, berth);
  const metres = distance(own.body, berth);
  self.boxing = metres < BOXING_METRES || (metres < 4 * BOXING_METRES && npc.driver?.status === 'short');
  return true;
}

function aimAt(self: Chaser, point: Point): void {
  order.x = point.x;
  order.z = point.z;
  order.vx = order.vz = order.gap = order.quarry = 0;
  order.topSpeed = self.topSpeed;
  order.daring = self.daring;
}

/** The search and the return at a wheel. Returns whether the car has parked, as near to the spot as it gets. */
export function park(self: Chaser, npc: Npc, spot: Point): boolean {
  const { car, driver } = npc;
  if (!driver) return !!car && distance(car.body, spot) < BOX_METRES && npc.exitMode === 'step';
  const isSearch = self.mode === 'search';
  const isPullingUp = isSearch && npc.senses.car === 0 && distance(driver.car.body, spot) < PULL_UP_METRES;
  if (!isPullingUp && npc.leaveToPilot())
    return !isSearch || distance(driver.car.body, spot) < self.exitDistance;
  aimAt(self, spot);
  if (isSearch) order.gap = SEARCH_GAP;
  else order.topSpeed = Math.min(self.topSpeed, HOME_SPEED);
  if (isSearch && npc.senses.car === 0) headForKerb(self, npc, driver.car);
  return npc.drive(order) !== 'driving';
}
