import {
  clearanceAt,
  clearRun,
  distance,
  hypot,
  MAX_CLEARANCE,
  NearWalls,
  Overlap,
  Box,
  STATION_SPACING,
  STEP_HEIGHT,
  unpackBox,
  type Body,
  type Drum,
  type Point,
  type Station,
} from '@foi/sim';
import { Band, FIRST } from './band';
import { forwardSpeed, Place, type Driver, type Street } from './driver';
import { writeLine } from './line';
import { CAR_DRUM, OFF_ROAD_PACE, routerOf, type Leg } from './router';
import { laneStation } from './stations';

/** Metres beyond a road's edge that a line may swing, and from its course over open ground. */
const VERGE = 2;
const OPEN_SLACK = 5;
/** Metres from a road's middle within which a goal is by that road. */
const BY_THE_ROAD = 8;
/** Metres from walls that a course over open ground is moved to, where it can be. */
const ELBOW_ROOM = 3.2;
/** Metres past a goal that are looked over, for a car that is not to stop there. */
const RUN_OUT = 120;
/** The work of laying a line, in the nodes that a search could expand in that time. */
const LINE_NODES = 100;

const LOOK: Drum = { radius: MAX_CLEARANCE, height: CAR_DRUM.height };
const band = new Band();
const goal = new Place();
const snag = new Place();
const spot: Station = { x: 0.5, y: 0.5, z: 0.5, clearance: 0.5 };
const near = new NearWalls();
const wall = new Box();
const disc = new Box();
const overlap = new Overlap();
overlap.movedX = overlap.movedZ = 0;

/** Routes a driver to its goal and lays the line for the first part of the way. Returns the nodes expanded. */
export function planLine(driver: Driver, street: Street): number {
  const { map } = street;
  const { body } = driver.car;
  goal.x = driver.routedX = driver.goalX;
  goal.z = driver.routedZ = driver.goalZ;
  driver.routed = true;
  driver.lookTick = Math.min(driver.lookTick, street.tick + 4);
  driver.routedTick = street.tick;

  const router = routerOf(map);
  const threats = street.threatsTo(driver);
  const isSnagged = street.tick < driver.snagUntil;
  snag.x = driver.snagX;
  snag.z = driver.snagZ;
  const leg = router.route(body, goal, threats, isSnagged ? snag : undefined);
  band.clear();
  addSpot(street, body, false);
  if (leg && (threats.length > 0 || isSnagged || !isQuickerOffRoad(street, body, leg))) addLegs(street, leg);
  const complete = band.isFull || addOpenGround(street, goal);

  shape(driver);
  const end = band.isFull ? 'open' : complete ? 'goal' : 'short';
  writeLine(driver, street.models[driver.car.model], band, end, end === 'open' ? 0 : runOut(street));
  return router.reachedCount + LINE_NODES;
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

function addLegs(street: Street, leg: Leg): void {
  const { links } = street.map.roads;
  const lane = leg.lane.number;
  if (leg.before) addLegs(street, leg.before);
  else addOpenGround(street, laneStation(links, lane, leg.fromStep));
  const slack = links[lane >> 1].width / 2 + VERGE;
  for (let step = leg.fromStep; step <= leg.toStep && !band.isFull; step++) {
    band.add(laneStation(links, lane, step), slack);
  }
}

const from = new Place();
const corner = new Place();

/** Carries the band on to a point, round whatever is in the way. Returns whether it gets there. */
function addOpenGround(street: Street, to: Point): boolean {
  from.x = band.middleX[band.end - 1];
  from.z = band.middleZ[band.end - 1];
  if (clearRun(street.space, from, to, CAR_DRUM) === 1) {
    addStraight(street, to);
    return true;
  }
  const { status, count, corners } = street.map.openGround.planOnce(from, to);
  for (let i = 1; i < count; i++) {
    corner.x = corners[3 * i];
    corner.z = corners[3 * i + 2];
    addStraight(street, corner);
  }
  return status === 'complete';
}

const along = new Place();

function addStraight(street: Street, to: Point): void {
  const steps = Math.max(Math.round(distance(from, to) / STATION_SPACING), 1);
  for (let step = 1; step <= steps && !band.isFull; step++) {
    along.x = from.x + ((to.x - from.x) * step) / steps;
    along.z = from.z + ((to.z - from.z) * step) / steps;
    addSpot(street, along, step === steps);
  }
  from.x = to.x;
  from.z = to.z;
}

function addSpot({ space }: Street, point: Point, isCorner: boolean): void {
  spot.x = point.x;
  spot.y = 0;
  spot.z = point.z;
  spot.clearance = clearanceAt(space, spot, LOOK);
  if (band.end > FIRST && spot.clearance < ELBOW_ROOM) {
    for (let pass = 0; pass < 3; pass++) easeFromWalls(space);
    spot.clearance = clearanceAt(space, spot, LOOK);
  }
  band.add(spot, OPEN_SLACK, isCorner);
}

/** Shortest ways hug corners, where a car needs room to swing. Between two walls, the pushes cancel. */
function easeFromWalls(space: Street['space']): void {
  near.x = disc.x = spot.x;
  near.z = disc.z = spot.z;
  near.radius = disc.halfWidth = ELBOW_ROOM;
  near.low = STEP_HEIGHT;
  near.high = CAR_DRUM.height;
  const count = near.gather(space);
  for (let i = 0; i < count; i++) {
    unpackBox(space.boxes, near.walls[i], wall);
    if (!overlap.ofBoxAndDisc(wall, disc)) continue;
    const push = (0.5 * overlap.depth * overlap.depth) / ELBOW_ROOM / Math.max(count - 1, 1);
    spot.x += overlap.normalX * push;
    spot.z += overlap.normalZ * push;
  }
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

function shape(driver: Driver): void {
  const { car } = driver;
  const { body } = car;
  if (band.end - FIRST < 3) return;
  const { middleX, middleZ } = band;
  const wayX = middleX[FIRST + 2] - body.x;
  const wayZ = middleZ[FIRST + 2] - body.z;
  const way = hypot(wayX, wayZ) || 1;
  band.keepClear(car.halfWidth + 1.3 - 0.5 * driver.daring);
  band.shift(0, driver.lane, 3 + 0.3 * Math.abs(forwardSpeed(body)));
  // A car that has to turn round first leaves along the line, and not along its nose.
  if (wayX * body.dirX + wayZ * body.dirZ > 0.2 * way) band.relax(body.dirX, body.dirZ);
  else band.relax(wayX / way, wayZ / way);
}
