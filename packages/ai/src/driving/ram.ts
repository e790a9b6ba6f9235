import { hypot, toTicks, type Car } from '@foi/sim';
import { type Driver, type Street } from './driver';
import { Feelers } from './feelers';
import { Obstacle, outline } from './obstacles';

/** m/s faster than its goal that a car drives through it. */
export const RAM_SPEED = 6;
/** How long it draws back for the next blow, and by how many m/s. */
const RECOIL_TICKS = toTicks(1.5);
const RECOIL_SPEED = 5;
/** Metres between two cars that count as touching. */
const TOUCH = 0.3;

const own = new Obstacle();
const theirs = new Obstacle();
const feelers = new Feelers();

function quarryOf({ quarry }: Driver, { cars }: Street): Car | undefined {
  for (let i = 0; i < cars.length; i++) if (cars[i].id === quarry) return cars[i];
  return undefined;
}

/** After a blow, drops back from the quarry or reverses from it, since to lean on a car does nothing. */
export function recoil(driver: Driver, street: Street): void {
  const { car } = driver;
  const quarry = quarryOf(driver, street);
  if (!quarry) return;
  const { body } = quarry;
  const pace = body.vx * car.body.dirX + body.vz * car.body.dirZ;
  if (street.tick >= driver.recoilUntil) {
    outline(own, car.body, car);
    outline(theirs, body, quarry);
    own.x += own.dirX * TOUCH;
    own.z += own.dirZ * TOUCH;
    theirs.measure(own);
    if (theirs.depth <= 0 || driver.pace > pace + 1) return;
    driver.recoilUntil = street.tick + RECOIL_TICKS;
  }
  driver.stuckTick = driver.absoluteStuckTick = street.tick;
  if (hypot(body.vx, body.vz) > RECOIL_SPEED) {
    driver.speed = Math.min(driver.speed, Math.max(pace - RECOIL_SPEED / 2, 0));
    return;
  }
  driver.angle = 0;
  driver.speed = -Math.min(RECOIL_SPEED, Math.max(feelers.roomFor(driver, street, -5, 0) - 0.5, 0));
}
