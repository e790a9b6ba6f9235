import { clearanceAt, cos, hypot, sin, toTicks, type Car, type Drum } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { metresToGo, Place, speedBefore, type Driver, type Street } from './driver';
import { Obstacle, outline, type Obstacles } from './obstacles';
import { isStanding } from './stuck';

// Cars that park side by side, as round a stopped car, have to leave each other a way in.

/** Metres between the spots of cars that park together, and from its spot within which one is waited for. */
const TOGETHER_METRES = 14;
const COMING_METRES = 80;
/** Metres that a waiting car leaves before the other's spot, or the same again beyond it. */
const HOLD_METRES = 18;
const HOLD_TICKS = toTicks(10);
/** Metres from a spot to a wall: below the first there is no way round it, and below the second, one lane. */
const NO_WAY_ROUND = 4;
const STREET: Drum = { radius: 7, height: 1.5 };

/** The m/s at which a car comes among people and parked cars, from so many metres out, and the m/s² that it slows at. */
const PULL_UP = { speed: 7, metres: 18, braking: 5 };
/** Metres between two cars that leave neither room to move. */
const TOUCH = 0.3;

const own = new Obstacle();
const neighbour = new Obstacle();
const place = new Place();
const circle = new Circle();
/** Metres from its spot at which the driver last asked about has to wait. */
const hold = { metres: 0.5 };

/** The most m/s for a car that is so many metres from where it and others pull up. */
export function pullUpSpeed(metres: number): number {
  return speedBefore(PULL_UP.speed, metres - PULL_UP.metres, PULL_UP.braking);
}

/** With a `slack` of 2, they may be twice as far apart. */
export function isTouching(car: Car, other: Car, slack = 1): boolean {
  outline(own, car.body, car);
  outline(neighbour, other.body, other);
  own.halfLength += slack * TOUCH;
  own.halfWidth += slack * TOUCH;
  neighbour.measure(own);
  return neighbour.depth > 0;
}

/** Whether the other has yet to park at a spot beside this driver's. */
function parksWith(driver: Driver, other: Driver): boolean {
  if (other === driver || other.orderGap !== 0 || other.status !== 'driving') return false;
  const apart = hypot(other.orderX - driver.orderX, other.orderZ - driver.orderZ);
  return apart > 2 && apart < TOGETHER_METRES && hypot(other.orderVx, other.orderVz) < 1;
}

/** Whether a car that is parking beside this one is still on the move, and may yet clear the way. */
export function othersArePressingIn(driver: Driver, { drivers: { rows } }: Street): boolean {
  for (let i = 0; i < rows.length; i++) if (parksWith(driver, rows[i]) && rows[i].movesLeft > 0) return true;
  return false;
}

function clearanceOfSpot(driver: Driver, { space }: Street): number {
  place.x = driver.orderX;
  place.y = driver.car.body.y;
  place.z = driver.orderZ;
  return clearanceAt(space, place, STREET);
}

/** A car told no heading parks in line with a car that stands next to its spot. */
export function alignWithNeighbour(driver: Driver, street: Street): void {
  if (driver.orderAligned || driver.orderGap !== 0) return;
  circle.x = driver.orderX;
  circle.z = driver.orderZ;
  circle.radius = 8;
  for (let i = street.neighbours.findCars(circle) - 1; i >= 0; i--) {
    const { body } = street.neighbours.cars[i];
    if (body === driver.car.body || !isStanding(body) || street.driverOf(body.id)?.order === 'drive')
      continue;
    const across = Math.abs((circle.x - body.x) * body.dirZ - (circle.z - body.z) * body.dirX);
    if (across > 4) continue;
    driver.orderAligned = true;
    driver.orderHeading = body.heading;
  }
}

/** Adds the spots of those who will be parked by the time that this car comes by. */
export function addTakenSpots(driver: Driver, street: Street, obstacles: Obstacles): void {
  const { body } = driver.car;
  const { rows } = street.drivers;
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    if (!parksWith(driver, other) || shutsTheWay(other, street)) continue;
    if (metresToGo(other) > hypot(other.orderX - body.x, other.orderZ - body.z)) continue;
    const box = obstacles.next();
    outline(box, other.car.body, other.car);
    box.x = other.orderX;
    box.z = other.orderZ;
    if (other.orderAligned) box.dirX = sin(other.orderHeading);
    if (other.orderAligned) box.dirZ = cos(other.orderHeading);
    obstacles.keep(other.car.body);
  }
}

/** Whether going on would take the last lane that another car needs, to get past this driver's spot to its own. */
function shutsTheWay(driver: Driver, street: Street): boolean {
  const { rows } = street.drivers;
  const { orderX: x, orderZ: z, car } = driver;
  const metres = metresToGo(driver);
  if (driver.orderGap !== 0 || metres < 10 || metres > COMING_METRES) return false;
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    if (!parksWith(driver, other)) continue;
    const theirs = metresToGo(other) + 1e-9;
    const wayX = (other.orderX - other.car.body.x) / theirs;
    const wayZ = (other.orderZ - other.car.body.z) / theirs;
    const beyond = (other.orderX - x) * wayX + (other.orderZ - z) * wayZ;
    const isOncoming = (x - car.body.x) * wayX + (z - car.body.z) * wayZ < 0;
    if (theirs > COMING_METRES || beyond < 3 || theirs - beyond < (isOncoming ? -4 : metres - 8)) continue;
    hold.metres = HOLD_METRES + beyond;
    const clearance = clearanceOfSpot(driver, street);
    // Of two that have to pass each other's spots, the nearer goes first.
    if (isOncoming && beyond > 8 && clearance < STREET.radius && theirs < metres) return true;
    let isLast = clearance < NO_WAY_ROUND;
    for (let j = 0; j < rows.length && isLast; j++) {
      const third = rows[j];
      const isAbreast = Math.abs((third.orderX - x) * wayX + (third.orderZ - z) * wayZ) < 3;
      isLast = !(isAbreast && parksWith(driver, third) && metresToGo(third) > metres);
    }
    if (isLast) return true;
  }
  return false;
}

/** Lowers `speed` to wait, for a while, for a car that has to get by first. */
export function letOthersBy(driver: Driver, street: Street): void {
  const { tick } = street;
  if (tick - driver.absoluteStuckTick > HOLD_TICKS || !shutsTheWay(driver, street)) return;
  const spare = metresToGo(driver) - hold.metres;
  driver.speed = Math.min(driver.speed, speedBefore(0, spare - 3, 5));
  driver.stuckTick = tick;
}
