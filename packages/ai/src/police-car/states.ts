import { distance, hypot, toTicks } from '@foi/sim';
import { askForSearch, forwardSpeed } from '../driving/driver';
import { driveStraightAt, driveTo, hasArrived, hasClearRun, standStill } from '../driving/follow';
import { endManoeuvre } from '../driving/manoeuvre';
import { BACK_OUT_TICKS, backOut, isStuck } from '../driving/stuck';
import { drivePit } from '../police-pit/drive';
import { block } from '../police-team/block';
import { isCloseWork } from '../police-team/role';
import { pickPlaceToComb } from './comb';
import type { CruiserMode, Entity } from './cruiser';
import { isPinning } from './pin';
import { isAtJunction, isShutOut } from './wait';

export interface CarState {
  /** Reported when the state is entered. */
  reason: string;
  canEnter(entity: Entity): boolean;
  tick(entity: Entity): void;
}

/** Metres within which a place counts as searched, and the m/s to pass through it at. */
const SEARCHED_METRES = 25;
const SEARCH_SPEED = 15;
/** The least time in `drivePath` before going direct again, so that passing a row of pillars does not flicker. */
const SETTLE_TICKS = toTicks(0.5);

export const CAR_STATES: Readonly<Record<CruiserMode, CarState>> = {
  stuck: {
    reason: 'not moving',
    canEnter: ({ self, driver, scene: { tick } }) =>
      self.mode === 'stuck' ? tick - self.modeTick < BACK_OUT_TICKS : isStuck(driver, tick),
    tick: ({ self, driver, scene }) => backOut(driver, scene, self.modeTick),
  },

  stop: {
    reason: 'nobody to pursue, nobody to drive, a car to pin, or a place to wait',
    canEnter: (entity) =>
      !entity.record || !entity.isDriven || isPinning(entity) || isAtJunction(entity) || isShutOut(entity),
    tick: (entity) => {
      const { driver, scene, target } = entity;
      // It goes on asking for routes, since the suspect may come round to its side.
      if (isShutOut(entity)) return driveTo(driver, scene, target);
      endManoeuvre(driver);
      standStill(driver);
    },
  },

  search: {
    reason: 'suspect lost',
    canEnter: ({ record }) => !record?.identified,
    tick: search,
  },

  pit: {
    reason: 'room to spin them',
    canEnter: ({ self, pit }) => pit?.car === self.id && (pit.phase === 'closing' || pit.phase === 'turning'),
    tick: ({ self, driver, scene, record, pit }) =>
      record && pit && drivePit(driver, scene, record, pit, self.maxSpeed),
  },

  block: {
    reason: 'can get in their way',
    canEnter: ({ role, driver }) => !!role && isCloseWork(role) && driver.zone !== 'inside',
    tick: ({ driver, scene, record, role }) => record && role && block(driver, scene, record, role),
  },

  cutOff: {
    reason: 'can be at a junction first',
    canEnter: ({ self, scene }) => scene.junctionOf(self.id) !== undefined,
    tick: cutOff,
  },

  driveDirectly: {
    reason: 'clear run to the suspect',
    canEnter: canDriveDirectly,
    tick: ({ driver, scene, target }) => driveStraightAt(driver, scene, target),
  },

  drivePath: {
    reason: 'needs a route',
    canEnter: () => true,
    tick: ({ driver, scene, target }) => driveTo(driver, scene, target),
  },
};

/** Drives to its junction. */
function cutOff({ self, driver, scene, target }: Entity): void {
  const junction = scene.junctionOf(self.id);
  if (!junction) return;
  target.x = junction.x;
  target.z = junction.z;
  target.speed = target.gap = driver.quarry = 0;
  // From far off, the next junction is too like the last for the route to be thought stale.
  if (Math.abs(driver.goalX - target.x) + Math.abs(driver.goalZ - target.z) > 1) driver.routed = false;
  driveTo(driver, scene, target);
}

function canDriveDirectly({ self, driver, scene, target }: Entity): boolean {
  const isDirect = self.mode === 'driveDirectly';
  if (self.mode === 'drivePath' && scene.tick - self.modeTick < SETTLE_TICKS) return false;
  if (distance(self.body, target) > scene.cruiser.directRange * (isDirect ? 1.25 : 1)) return false;
  return hasClearRun(driver, scene, target, isDirect ? 0.3 : 0.9);
}

function driveBeat({ self, driver, scene, target }: Entity): void {
  target.x = self.combX;
  target.z = self.combZ;
  target.speed = self.beat === 'pass' ? SEARCH_SPEED : 0;
  // A route is otherwise kept for a goal that has moved by a street or two.
  const isElsewhere =
    Math.abs(driver.routedX - target.x) + Math.abs(driver.routedZ - target.z) > SEARCHED_METRES;
  driveTo(driver, scene, target);
  const isFree = !driver.queued && driver.manoeuvre === 'none';
  if (isElsewhere && isFree && scene.tick - driver.routedTick > SETTLE_TICKS)
    askForSearch(driver, scene.tick);
}

/** Drives to the last known position, and finding nobody there, combs the roads beyond it. */
function search(entity: Entity): void {
  const { self, driver, scene, record, target } = entity;
  if (!record) return;
  if (self.beat !== 'none') return driveBeat(entity);
  if (scene.tick === self.modeTick) self.combing = false;
  if (self.combing) {
    target.x = self.combX;
    target.z = self.combZ;
  }
  const isRoutedThere = hypot(driver.routedX - target.x, driver.routedZ - target.z) < SEARCHED_METRES;
  const near = SEARCHED_METRES + Math.max(forwardSpeed(self.body), 0);
  const isThere = distance(self.body, target) < near && hasClearRun(driver, scene, target, -0.9);
  if (isThere || (isRoutedThere && hasArrived(driver, 8))) {
    pickPlaceToComb(entity, record);
    target.x = self.combX;
    target.z = self.combZ;
  }
  target.speed = SEARCH_SPEED;
  driveTo(driver, scene, target);
}
