import { cos, distance, sin, toTicks } from '@foi/sim';
import { askForSearch, metresToGo, type Driver, type Street } from './driver';
import { standStill } from './follow';
import { Cursor } from './line';
import { driveMoves } from './moves';
import { Shunt } from './shunt';
import { markSnag } from './stuck';
import { addTakenSpots } from './together';

/** Metres from where it was told to stop that count as there. */
const THERE_METRES = 1.25;
/** A manoeuvre is planned no more often than this. */
const REPLAN_TICKS = toTicks(0.4);
/** Metres along its line that a car aims for to get round something, and how near to that will do. */
const PASS_METRES = 16;
const PASS_GAP = 2.5;

const shunt = new Shunt();
const cursor = new Cursor();

export function isThere(driver: Driver): boolean {
  return metresToGo(driver) < driver.orderGap + THERE_METRES;
}

export function beginManoeuvre(driver: Driver, tick: number, manoeuvre: Driver['manoeuvre']): void {
  driver.manoeuvre = manoeuvre;
  driver.movesLeft = driver.sceneSum = driver.dodge = driver.lookTick = 0;
  driver.routedX = driver.goalX;
  driver.routedZ = driver.goalZ;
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
    if (driver.movesLeft === 0 && driver.manoeuvre !== 'parking') endManoeuvre(driver);
    return;
  }
  standStill(driver);
  driver.settled = !driver.queued;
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
  } else if (driver.manoeuvre !== 'parking' && driver.movesLeft === 0) endManoeuvre(driver);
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
    cursor.findRest(driver);
    cursor.stride = Math.min(PASS_METRES, cursor.rest);
    cursor.advance(driver);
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
  obstacles.margin = driver.manoeuvre === 'freeing' ? 0.12 : 0.4;
  obstacles.begin(driver);
  obstacles.addBodies(driver, street, false);
  if (isParking) addTakenSpots(driver, street, obstacles);
  obstacles.addWalls(driver, street);
  let sum = Math.round(body.x) + 7 * Math.round(body.z);
  for (let i = 0; i < obstacles.count; i++)
    sum += 31 * Math.round(obstacles.all[i].x) + 977 * Math.round(obstacles.all[i].z) + 10_000;
  return sum | 1;
}
