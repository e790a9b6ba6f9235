import { clearanceAt, cos, distance, hypot, sin, toTicks, type Drum } from '@foi/sim';
import { askForSearch, type Driver, type Street } from './driver';
import { standStill } from './follow';
import { Cursor } from './line';
import { driveMoves } from './moves';
import { outline } from './obstacles';
import { Shunt } from './shunt';
import { isStanding, markSnag } from './stuck';

/** Metres from where it was told to stop that count as there. */
const THERE_METRES = 1.25;
/** A manoeuvre is planned no more often than this. */
const REPLAN_TICKS = toTicks(0.4);
/** Metres along its line that a car aims for to get round something, and how near to that will do. */
const PASS_METRES = 16;
const PASS_GAP = 2.5;
/** Metres between the spots of cars that park together. */
const TOGETHER_METRES = 14;
/** A car holds back so many metres from a spot that would shut the way for another, if that is this near. */
const HOLD_METRES = 22;
const COMING_METRES = 70;
const HOLD_TICKS = toTicks(7);
/** A spot with no wall within this radius can be driven round. */
const ROOMY: Drum = { radius: 4, height: 1.5 };

const shunt = new Shunt();
const cursor = new Cursor();

/** Metres from the car's middle to the point that it was ordered to. */
export function metresToGo({ car: { body }, orderX, orderZ }: Driver): number {
  return hypot(orderX - body.x, orderZ - body.z);
}

export function isThere(driver: Driver): boolean {
  return metresToGo(driver) < driver.orderGap + THERE_METRES;
}

export function beginManoeuvre(driver: Driver, tick: number, manoeuvre: 'parking' | 'passing'): void {
  driver.manoeuvre = manoeuvre;
  driver.movesLeft = driver.sceneSum = 0;
  driver.gearTick = tick;
  driver.routedX = driver.orderX;
  driver.routedZ = driver.orderZ;
  askForSearch(driver, tick);
}

export function endManoeuvre(driver: Driver): void {
  if (driver.manoeuvre === 'none') return;
  driver.manoeuvre = 'none';
  driver.movesLeft = 0;
  driver.routed = driver.queued = false;
}

/** Drives the manoeuvre in hand, and plans it again when it no longer serves. */
export function manoeuvre(driver: Driver, street: Street): void {
  const { tick } = street;
  const isDue = !driver.queued && tick - driver.routedTick >= REPLAN_TICKS;
  if (driver.movesLeft > 0) {
    if (!driveMoves(driver, street) && isDue) askForSearch(driver, tick);
    if (driver.movesLeft === 0 && driver.manoeuvre === 'passing') endManoeuvre(driver);
    else if (driver.manoeuvre === 'parking') letOthersBy(driver, street);
    return;
  }
  standStill(driver);
  if (!isDue || (driver.manoeuvre === 'parking' && isThere(driver))) return;
  // A search that came to nothing is not made again until something has moved.
  driver.routedTick = tick;
  if (lookAround(driver, street) !== driver.sceneSum) askForSearch(driver, tick);
}

/** Plans the moves for a driver whose turn it is. Returns the work that took, in the nodes of a route search. */
export function planManoeuvre(driver: Driver, street: Street): number {
  const sum = lookAround(driver, street);
  const arrives = shunt.plan(driver, street.models[driver.car.model]);
  driver.routedTick = street.tick;
  if (driver.manoeuvre === 'passing' && !arrives) {
    // It tries another route first, and if that leads here too, waits for the way to clear.
    driver.movesLeft = 0;
    if (markSnag(driver, street.tick)) endManoeuvre(driver);
  } else if (driver.manoeuvre === 'passing' && driver.movesLeft === 0) endManoeuvre(driver);
  driver.sceneSum = driver.movesLeft === 0 ? sum : 0;
  return 40 + 5 * shunt.expanded;
}

/** Gives the search its spot and its obstacles. Returns a number that changes when they do. */
function lookAround(driver: Driver, street: Street): number {
  const { obstacles, spot } = shunt;
  const { body } = driver.car;
  const isParking = driver.manoeuvre === 'parking';
  if (!isParking) {
    cursor.find(driver);
    cursor.advance(driver, Math.min(PASS_METRES, cursor.remaining(driver)));
  }
  spot.x = isParking ? driver.orderX : cursor.x;
  spot.z = isParking ? driver.orderZ : cursor.z;
  spot.dirX = sin(driver.orderHeading);
  spot.dirZ = cos(driver.orderHeading);
  spot.gap = isParking ? driver.orderGap : PASS_GAP;
  spot.isAligned = isParking && driver.orderAligned;
  obstacles.x = (body.x + spot.x) / 2;
  obstacles.z = (body.z + spot.z) / 2;
  obstacles.radius = distance(body, spot) / 2 + 16;
  obstacles.margin = 0.3;
  obstacles.begin(driver);
  obstacles.addBodies(driver, street, false);
  if (isParking) addTakenSpots(driver, street);
  obstacles.addWalls(driver, street);
  let sum = Math.round(body.x) + 7 * Math.round(body.z);
  for (let i = 0; i < obstacles.count; i++)
    sum += 31 * Math.round(obstacles.all[i].x) + 977 * Math.round(obstacles.all[i].z) + 1;
  return sum | 1;
}

/** Whether the other has yet to park at a spot beside this driver's. */
function parksWith(driver: Driver, other: Driver): boolean {
  if (other === driver || other.status !== 'driving' || other.orderGap !== 0) return false;
  const apart = hypot(other.orderX - driver.orderX, other.orderZ - driver.orderZ);
  return apart > 2 && apart < TOGETHER_METRES && hypot(other.orderVx, other.orderVz) < 1;
}

/** The spots of those who will be parked by the time that this car comes by. */
function addTakenSpots(driver: Driver, street: Street): void {
  const { obstacles } = shunt;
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

const place = { x: 0.5, y: 0.5, z: 0.5 };

/** Whether parking now would take the last lane that another car needs, to get to a spot further on. */
function shutsTheWay(driver: Driver, street: Street): boolean {
  const { rows } = street.drivers;
  const metres = metresToGo(driver);
  if (driver.orderGap !== 0 || metres < HOLD_METRES / 2) return false;
  place.x = driver.orderX;
  place.y = driver.car.body.y;
  place.z = driver.orderZ;
  for (let i = 0; i < rows.length; i++) {
    const other = rows[i];
    if (!parksWith(driver, other) || metresToGo(other) > COMING_METRES) continue;
    const wayX = (other.orderX - other.car.body.x) / (metresToGo(other) + 1e-9);
    const wayZ = (other.orderZ - other.car.body.z) / (metresToGo(other) + 1e-9);
    const beyond = (other.orderX - place.x) * wayX + (other.orderZ - place.z) * wayZ;
    const isSameWay = (place.x - driver.car.body.x) * wayX + (place.z - driver.car.body.z) * wayZ > 0;
    if (beyond < 3 || metresToGo(other) - beyond < (isSameWay ? metres - 6 : -2)) continue;
    let isLast = clearanceAt(street.space, place, ROOMY) < ROOMY.radius;
    for (let j = 0; j < rows.length && isLast; j++) {
      const third = rows[j];
      const isAbreast = Math.abs((third.orderX - place.x) * wayX + (third.orderZ - place.z) * wayZ) < 3;
      isLast = !(isAbreast && parksWith(driver, third) && metresToGo(third) > metres);
    }
    if (isLast) return true;
  }
  return false;
}

function letOthersBy(driver: Driver, street: Street): void {
  if (street.tick - driver.gearTick > HOLD_TICKS || !shutsTheWay(driver, street)) return;
  driver.speed = Math.min(driver.speed, Math.max(metresToGo(driver) - HOLD_METRES, 0));
  if (isStanding(driver.car.body)) driver.stuckTick = street.tick;
}
