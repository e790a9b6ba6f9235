import { distance, type Car, type Point } from '@foi/sim';
import { Spot } from '../brain/spot';
import { speedBefore, type DriveStatus } from '../driving/driver';
import { DriveOrder } from '../driving/orders';
import { isStanding } from '../driving/stuck';
import { isTouching, pullUpSpeed } from '../driving/together';
import { findKerb } from '../npc/kerb';
import type { Npc } from '../npc/npc';
import { berth, BOX_METRES, claimSide, placeSide, sideAt } from './box-in';
import { gap, guess, guessPlace, measureGap } from './guess';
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
/** The nodes that may go into choosing such places in a tick. Whoever comes after that waits for their next thought. */
const KERB_NODES = 2000;
/** Metres from that place within which cars queue, and that they leave between them. */
const QUEUE_METRES = 20;
const DOOR_METRES = 2.5;
/** m/s². */
const QUEUE_BRAKING = 5;

const order = new DriveOrder();
const kerb = new Spot();

/** The chase at a wheel: boxes in, rams or follows. */
export function pursue(self: Chaser, npc: Npc, chasers: Chasers, own: Car): DriveStatus {
  const { senses } = npc;
  const theirs = npc.world.cars.get(senses.car);
  measureGap(npc);
  if (self.tactic === 'box-in' && theirs) {
    if (pin(self, npc, own, theirs)) return 'arrived';
    if (boxIn(self, npc, chasers, own, theirs)) return npc.drive(order);
  }
  if (self.side !== 'none') self.side = 'none';
  self.boxing = false;
  const isPullingUp = !theirs && gap.metres < PULL_UP_METRES;
  if (!isPullingUp && npc.leaveToPilot()) return 'driving';

  const rams = self.tactic === 'ram' && senses.condition === 'up' && !(self.getsOut && isStandOff(self, npc));
  guess.lead = rams ? Math.min(self.leadSeconds, gap.metres / self.topSpeed) : 0;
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
function headForKerb(self: Chaser, npc: Npc, own: Car): void {
  const { senses, world } = npc;
  const dx = senses.x - self.kerbForX;
  const dz = senses.z - self.kerbForZ;
  measureGap(npc);
  const isStale = self.kerbForX === 0 || Math.sqrt(dx * dx + dz * dz) > KERB_METRES + 0.1 * gap.metres;
  if (isStale && npc.kerbNodes < KERB_NODES) {
    npc.kerbNodes += findKerb(world, own.body, senses, kerb);
    self.kerbForX = senses.x;
    self.kerbForZ = senses.z;
    self.kerbX = kerb.x;
    self.kerbZ = kerb.z;
  }
  if (isBoundForKerb(self)) {
    order.x = self.kerbX;
    order.z = self.kerbZ;
    order.vx = order.vz = order.quarry = 0;
    order.gap = own.halfLength + SEARCH_GAP;
    if (gap.metres < 4 * QUEUE_METRES) queueAtKerb(world.cars.rows, own);
    // A route that ends short of the kerb takes no heed of the gap.
    if (order.gap > own.halfLength + SEARCH_GAP && npc.driver?.manoeuvre === 'none')
      order.topSpeed = Math.min(
        order.topSpeed,
        speedBefore(0, distance(own.body, order) - order.gap, QUEUE_BRAKING),
      );
  }
  const isRunning = order.vx * order.vx + order.vz * order.vz > STOPPED * STOPPED;
  if (!isRunning && order.quarry === 0)
    order.topSpeed = Math.min(order.topSpeed, pullUpSpeed(distance(own.body, order) - order.gap / 2));
}

/** Widens the gap to stop short of the cars that are at the kerb first, so that no door opens into a slit. */
function queueAtKerb(cars: readonly Car[], own: Car): void {
  const ownX = own.body.x - order.x;
  const ownZ = own.body.z - order.z;
  for (let i = 0; i < cars.length; i++) {
    const dx = cars[i].body.x - order.x;
    const dz = cars[i].body.z - order.z;
    const squared = dx * dx + dz * dz;
    // One that is still on its way is fallen in behind, or the two would pull up abreast.
    const reach = isStanding(cars[i].body) ? QUEUE_METRES : 2 * QUEUE_METRES;
    if (squared >= Math.min(ownX * ownX + ownZ * ownZ, reach * reach) || dx * ownX + dz * ownZ <= 0) continue;
    order.gap = Math.max(order.gap, Math.sqrt(squared) + cars[i].halfLength + own.halfLength + DOOR_METRES);
  }
}

export function isBoundForKerb(self: Chaser): boolean {
  const dx = self.kerbX - self.kerbForX;
  const dz = self.kerbZ - self.kerbForZ;
  return dx * dx + dz * dz > KERB_METRES * KERB_METRES;
}

/** Holds the brake against a stopped car, since to draw back and park would let it out. Returns whether it does. */
function pin(self: Chaser, npc: Npc, own: Car, theirs: Car): boolean {
  const { vx, vz } = npc.senses;
  if (vx * vx + vz * vz > STOPPED * STOPPED || !isTouching(own, theirs)) return false;
  self.side = sideAt(npc, own, theirs);
  self.boxing = true;
  npc.stop();
  return true;
}

/** Sets the order for its side of a stopped car. Returns false while that car moves, or has no side left. */
function boxIn(self: Chaser, npc: Npc, chasers: Chasers, own: Car, theirs: Car): boolean {
  const { senses } = npc;
  const limit = self.side === 'none' ? STOPPED : GOING;
  if (senses.vx * senses.vx + senses.vz * senses.vz > limit * limit) return false;
  if (self.side === 'none' && gap.metres < BOX_METRES) claimSide(self, npc, chasers, own, theirs);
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
