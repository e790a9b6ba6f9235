import { Goal, type Driver, type Street } from '../driving/driver';
import { driveStraightAt, PEDAL_LAG } from '../driving/follow';
import { endManoeuvre } from '../driving/manoeuvre';
import { MAX_STEERING } from '../driving/pedals';
import type { CrimeRecord } from '../police/record';
import type { Pit } from './pit';
import { Quarter } from './quarter';

/** m/s that it gains on the suspect at the most, and the m/s² that it plans to lose that at. */
const SPRINT = 8;
const EASING = { least: 2, most: 5 };
const DARING = 1.2;
/** Metres short of its place that it waits at, until it is out from behind them. */
const WAIT_METRES = 1.8;
/** It steers for a point so many metres and seconds ahead, in its lane, and at no more of a slant. */
const AIM = { metres: 5, seconds: 0.6, slant: 0.15 };

const quarter = new Quarter();
const goal = new Goal();

/** The car that is to spin them has to reach them first, and so drives harder than its rung does. */
export function catchUp(driver: Driver, maxSpeed: number): void {
  driver.topSpeed = Math.min(driver.topSpeed + SPRINT / 2, maxSpeed);
  driver.daring = Math.max(driver.daring, DARING);
}

/** Sets a cruiser's wanted angle and speed. The spin is whatever the two cars' tyres and bodies make of that. */
export function drivePit(
  driver: Driver,
  street: Street,
  record: CrimeRecord,
  pit: Pit,
  maxSpeed: number,
): void {
  const { cars } = street;
  let i = 0;
  while (i < cars.length && cars[i].id !== record.car) i++;
  if (i === cars.length) return;
  quarter.measure(driver.car, cars[i], record, street.tick);
  endManoeuvre(driver);
  driver.quarry = record.car;
  driver.topSpeed = maxSpeed;
  if (pit.phase === 'turning') turnIn(driver, pit);
  else drawLevel(driver, street, pit);
  keepPace(driver, street, pit);
}

function drawLevel(driver: Driver, street: Street, { side }: Pit): void {
  const { body } = driver.car;
  const { dirX, dirZ, speed } = quarter;
  const ahead = AIM.metres + AIM.seconds * driver.pace;
  const most = AIM.slant * ahead;
  const across = Math.min(Math.max(side * quarter.offset - quarter.left, -most), most);
  goal.x = body.x + dirX * ahead + dirZ * across;
  goal.z = body.z + dirZ * ahead - dirX * across;
  goal.speed = speed + SPRINT;
  goal.gap = 0;
  driveStraightAt(driver, street, goal);
}

function turnIn(driver: Driver, { side }: Pit): void {
  driver.angle = (-side * MAX_STEERING) / 4;
  driver.speed = driver.topSpeed;
  driver.bearing = 0;
}

/** Lowers `speed` to what brings its nose to their rear quarter, and holds it there. */
function keepPace(driver: Driver, street: Street, { phase, side, surge }: Pit): void {
  const { braking } = street.models[driver.car.model];
  const spare = quarter.short - (phase === 'turning' || quarter.isOut(side) ? -0.2 : WAIT_METRES);
  // What the suspect takes of the brakes is not there to lose speed on them with.
  const easing = Math.min(Math.max(braking + surge, EASING.least), EASING.most);
  const gain = Math.min(SPRINT, 2.5 * spare, Math.sqrt(2 * easing * Math.abs(spare)));
  const theirs = quarter.speed + Math.min(Math.max(surge, -braking), braking) * PEDAL_LAG;
  driver.speed = Math.max(Math.min(driver.speed, theirs + gain), 0);
}
