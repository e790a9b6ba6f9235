import { Runway, type Body } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import type { Street } from '../driving/driver';
import type { Quarter } from './quarter';

/** Metres round the ground that a spun car slides over that must be free of anybody, and the seconds ahead that they are looked for at. */
const MARGIN = 3;
const SECONDS = [0, 1, 2, 3];
/** m/s that anybody is taken to come toward it at, at the most. */
const ONCOMING = 15;

/** Metres to each side of its middle that a car needs. */
const RADIUS = { spinning: 1.8, driving: 1.2 };

const run = new Runway();
const circle = new Circle();

function startAtSuspect({ x, y, z }: Quarter): void {
  run.x = x;
  run.y = y;
  run.z = z;
  run.height = 1.5;
}

/** Whether no wall stands in the lane beside a suspect, for the next second or so. */
export function hasLane({ space }: Street, quarter: Quarter, side: number): boolean {
  const { dirX, dirZ, speed, offset } = quarter;
  startAtSuspect(quarter);
  run.radius = RADIUS.driving;
  run.toX = run.x + dirZ * side * offset;
  run.toZ = run.z - dirX * side * offset;
  if (!run.isClear(space)) return false;
  run.x = run.toX;
  run.z = run.toZ;
  run.toX += dirX * speed;
  run.toZ += dirZ * speed;
  return run.isClear(space);
}

/** Whether no wall stands where a suspect would slide to, if spun from a side. */
export function isUnwalled({ space }: Street, quarter: Quarter, side: number): boolean {
  const { dirX, dirZ, slide, drift } = quarter;
  startAtSuspect(quarter);
  run.radius = RADIUS.spinning;
  for (let aside = 0; aside <= 1; aside++) {
    run.toX = run.x + dirX * slide + dirZ * side * aside * drift;
    run.toZ = run.z + dirZ * slide - dirX * side * aside * drift;
    if (!run.isClear(space)) return false;
  }
  return true;
}

/** Whether nobody but the two cars is on that ground, or about to be. */
export function isDeserted(
  { neighbours }: Street,
  quarter: Quarter,
  side: number,
  own: number,
  theirs: number,
): boolean {
  const half = quarter.slide / 2;
  circle.x = quarter.x + quarter.dirX * half;
  circle.z = quarter.z + quarter.dirZ * half;
  circle.radius = half + MARGIN + ONCOMING * SECONDS[SECONDS.length - 1];
  for (let i = neighbours.findPeople(circle) - 1; i >= 0; i--)
    if (isInTheWay(neighbours.people[i], quarter, side)) return false;
  for (let i = neighbours.findCars(circle) - 1; i >= 0; i--) {
    const { id, body } = neighbours.cars[i];
    if (id !== own && id !== theirs && isInTheWay(body, quarter, side)) return false;
  }
  return true;
}

function isInTheWay(body: Body, quarter: Quarter, side: number): boolean {
  const { dirX, dirZ, slide, drift } = quarter;
  const margin = MARGIN + Math.min(body.reach, 1);
  // One who follows has the whole slide in which to brake.
  const isFollowing = (body.x - quarter.x) * dirX + (body.z - quarter.z) * dirZ < -2 * MARGIN;
  if (isFollowing || Math.abs(body.y - quarter.y) > 2) return false;
  for (let i = 0; i < SECONDS.length; i++) {
    const dx = body.x + body.vx * SECONDS[i] - quarter.x;
    const dz = body.z + body.vz * SECONDS[i] - quarter.z;
    const along = dx * dirX + dz * dirZ;
    const aside = side * (dx * dirZ - dz * dirX);
    const isLevel = along > -margin && along < slide + margin;
    if (isLevel && aside > -margin && aside < drift + margin) return true;
  }
  return false;
}
