import { clearRun, distance, hypot, type Body } from '@foi/sim';
import { FIRST } from './band';
import { Course } from './course';
import { forwardSpeed, Place, type Driver, type Street } from './driver';
import { outlinesFor } from './fence';
import { findWayOut } from './keep-out';
import { writeLine } from './line';
import type { Leg } from './leg';
import { CAR_DRUM } from './approach';
import { OFF_ROAD_PACE, routerOf } from './router';
import { laneStation } from './stations';

/** Metres from a road's middle within which a goal is by that road. */
const BY_THE_ROAD = 8;
/** Metres past a goal that are looked over, for a car that is not to stop there. */
const RUN_OUT = 120;
/** The work of laying a line, in the nodes that a search could expand in that time. */
const LINE_NODES = 100;

const course = new Course();
const { band } = course;
const goal = new Place();
const snag = new Place();
const from = new Place();
const along = new Place();

/** Routes a driver to its goal and lays the line for the first part of the way. Returns the nodes expanded. */
export function planLine(driver: Driver, street: Street): number {
  const { body } = driver.car;
  goal.x = driver.routedX = driver.goalX;
  goal.z = driver.routedZ = driver.goalZ;
  driver.routed = true;
  driver.lookTick = Math.min(driver.lookTick, street.tick + 4);
  driver.routedTick = street.tick;
  const isLeaving = driver.zone === 'inside';
  if (isLeaving) findWayOut(driver, street, goal);

  const router = routerOf(street.map);
  const threats = street.threatsTo(driver);
  const isSnagged = street.tick < driver.snagUntil;
  snag.x = driver.snagX;
  snag.z = driver.snagZ;
  const leg = router.route(body, goal, threats, isSnagged ? snag : undefined, outlinesFor(driver, street));
  const isOffRoad = leg && threats.length === 0 && !isSnagged && isQuickerOffRoad(street, body, leg);
  let complete = lay(driver, street, isOffRoad ? undefined : leg);
  // A short cut that a zone lies across is none.
  if (isOffRoad && course.isCut) complete = lay(driver, street, leg);

  shape(driver, street);
  const end = band.isFull ? 'open' : complete && !isLeaving ? 'goal' : 'short';
  const beyond = end === 'open' || course.isCut ? 0 : runOut(street);
  writeLine(driver, street.models[driver.car.model], band, end, beyond);
  return router.reachedCount + LINE_NODES;
}

/** Returns whether the course gets to the goal. */
function lay(driver: Driver, street: Street, byRoad: Leg | undefined): boolean {
  course.begin(driver, street);
  if (byRoad) course.addLegs(byRoad);
  const complete = band.isFull || course.addOpenGround(goal);
  if (course.isCut) course.finish();
  return complete && !course.isCut;
}

/** Weighs the way over open ground against the whole of the way by road, with its last stretch off it. */
function isQuickerOffRoad({ map }: Street, from: Body, byRoad: Leg): boolean {
  const straight = distance(from, goal);
  const exit = laneStation(map.roads.links, byRoad.lane.number, byRoad.toStep);
  const isRemote = byRoad.metresOff > BY_THE_ROAD;
  // For a goal by the road, only a real short cut is worth leaving it for.
  const most = isRemote ? Infinity : 0.75 * byRoad.metres;
  if (straight > Math.min(byRoad.seconds * OFF_ROAD_PACE, most)) return false;
  const further = isRemote ? map.openGround.planOnce(exit, goal).length - byRoad.metresOff : 0;
  const { status, count, corners, length } = map.openGround.planOnce(from, goal);
  if (status === 'none' || (status === 'partial' && !isRemote) || length > most) return false;
  const wayX = count > 1 ? corners[3] - from.x : 0;
  const wayZ = count > 1 ? corners[5] - from.z : 0;
  const facing = (wayX * from.dirX + wayZ * from.dirZ) / (hypot(wayX, wayZ) + 1e-9);
  const turning = isRemote ? (1 - facing) * (1.5 + 0.15 * Math.abs(forwardSpeed(from))) : 3;
  return turning + (length - further) / OFF_ROAD_PACE < byRoad.seconds + (isRemote ? 1 : 0);
}

/** Metres of clear ground straight on from the band's end. */
function runOut({ space }: Street): number {
  const { x, z, end } = band;
  const scale = RUN_OUT / (hypot(x[end - 1] - x[end - 2], z[end - 1] - z[end - 2]) + 1e-9);
  from.x = x[end - 1];
  from.z = z[end - 1];
  along.x = from.x + (from.x - x[end - 2]) * scale;
  along.z = from.z + (from.z - z[end - 2]) * scale;
  return end - FIRST < 2 ? 0 : RUN_OUT * clearRun(space, from, along, CAR_DRUM);
}

function shape(driver: Driver, street: Street): void {
  const { car } = driver;
  const { body } = car;
  if (band.end - FIRST < 3) return;
  const { middleX, middleZ } = band;
  const wayX = middleX[FIRST + 2] - body.x;
  const wayZ = middleZ[FIRST + 2] - body.z;
  const way = hypot(wayX, wayZ) || 1;
  band.keepClear(car.halfWidth + 1.3 - 0.5 * driver.daring);
  band.shift(
    0,
    street.trafficSide === 'left' ? -driver.lane : driver.lane,
    3 + 0.3 * Math.abs(forwardSpeed(body)),
  );
  // A car that has to turn round first leaves along the line, and not along its nose.
  if (wayX * body.dirX + wayZ * body.dirZ > 0.2 * way) band.relax(body.dirX, body.dirZ);
  else band.relax(wayX / way, wayZ / way);
}
