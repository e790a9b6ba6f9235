import { type Driver, type Street } from './driver';
import { isStanding } from './stuck';

/** A car under orders is steered once in so many ticks at the most. All are steered in the same tick, which runs warmer. */
export const STEER_TICKS = 4;

/** Shares of the grip that a bend may take and still count as straight, and as easy. */
const STRAIGHT = 0.2;
const EASY = 0.6;
/** m/s over what it wants at which a car is slowing, and is braking hard. */
const SLOWING = 1.5;
const BRAKING_HARD = 3;
/** m/s below which things happen slowly enough to be seen to a turn later. */
const TOWN_SPEED = 17;

/** For how many ticks the controls that have just been set will serve. */
export function ticksToHold(driver: Driver, street: Street): number {
  const { body } = driver.car;
  if (driver.speed === 0 && isStanding(body)) return (driver.settled ? 4 : 2) * STEER_TICKS;
  if (driver.road === 'tight' || driver.zone !== 'none') return STEER_TICKS;
  const model = street.models[driver.car.model];
  const speed = Math.abs(driver.pace);
  const excess = speed - Math.abs(driver.speed);
  const load = (Math.abs(driver.angle) * speed * speed) / (model.wheelbase * model.grip);
  const isRoomy = driver.road === 'roomy';
  let turns = 2;
  if (load > EASY || excess > BRAKING_HARD) turns = 1;
  else if (load < STRAIGHT && excess < SLOWING && isRoomy && !driver.wary) turns = 4;
  if (isRoomy && speed < TOWN_SPEED) turns += turns === 4 ? 2 : 1;
  return turns * STEER_TICKS;
}
