import { atan2, Bearing, clamp, hypot, type Handling } from '@foi/sim';
import { Axle } from './axle';
import { brakingOf, corneringOf, speedBefore, type Driver, type Street } from './driver';
import { PEDAL_LAG } from './follow';
import { Obstacles, type Obstacle } from './obstacles';

/** m/s. */
const REVERSE_SPEED = 6;
const TIGHT_SPEED = { calm: 3, siren: 6 };
/** The last arc out of a tight spot leads on to the line, so it need not end in a stop. */
const LEAVING_SPEED = 5;
/** Metres off its arcs at which they no longer serve. */
const STRAYED = 0.7;
/** Metres between the poses that it looks ahead at, and that it leaves to what is in the way. */
const STRIDE = 0.6;
const STAND_OFF = 0.6;

const bearing = new Bearing();
const actual = new Axle();
const planned = new Axle();
const obstacles = new Obstacles();
/** Metres along its arcs to the next stop, and what it stops for. */
const run = { metres: 0.5, blocker: undefined as Obstacle | undefined };
/** Metres to the left of its arcs that it is about to be. */
const error = { left: 0.5 };

/**
 * Drives the arcs of a manoeuvre, waiting for whatever crosses them. Returns false if they need planning again,
 * because the car has left them or something stands on them.
 */
export function driveMoves(driver: Driver, street: Street): boolean {
  const model = street.models[driver.car.model];
  const speed = Math.abs(driver.pace);
  obstacles.margin = 0.1;
  obstacles.begin(driver);
  actual.arm = planned.arm = model.wheelbase / 2;
  actual.putUnder(obstacles.start);
  catchUp(driver);
  driver.settled = false;
  driver.gear = 'forward';
  driver.speed = driver.bearing = driver.turnSide = 0;
  if (driver.movesLeft === 0) return true;

  const at = 2 * driver.movesLeft - 1;
  const metres = driver.moves.get(at);
  const way = metres < 0 ? -1 : 1;
  const left = (actual.x - planned.x) * planned.dirZ - (actual.z - planned.z) * planned.dirX;
  const askew = actual.dirX * planned.dirZ - actual.dirZ * planned.dirX;
  // The wheels take a moment to swing, so it starts on the next arc early.
  const isNext = at > 1 && way * metres < 0.23 * speed && way * driver.moves.get(at - 2) > 0;
  const gain = 1 / (1.2 + 0.2 * speed);
  const curvature = driver.moves.get(at - (isNext ? 3 : 1)) - gain * (gain * left + 2 * way * askew);
  driver.angle = clamp(0.95 * atan2(model.wheelbase * curvature, 1), -model.lock, model.lock);

  error.left = left + 2 * way * askew;
  lookAhead(driver, street, model, way);
  const isEasy = obstacles.count === 0 && Math.abs(error.left) < 0.15 && way * metres > 0.5 + 0.4 * speed;
  if (isEasy) driver.road = 'clear';
  driver.speed *= way;
  const blocker = run.blocker?.body;
  const isWaiting = blocker !== undefined && hypot(blocker.vx, blocker.vz) > 0.3;
  if (isWaiting) driver.stuckTick = street.tick;
  const isBusy =
    blocker !== undefined && street.tick - driver.stuckTick < 40 && isOnItsWay(street.driverOf(blocker.id));
  return Math.abs(left) < STRAYED && (!run.blocker || isWaiting || isBusy);
}

function isOnItsWay(other: Driver | undefined): boolean {
  return other !== undefined && other.speed !== 0;
}

/** Moves the planned pose up to the car, using up the arcs. A change of gear waits for a standstill. */
function catchUp(driver: Driver): void {
  const { moves } = driver;
  bearing.angle = driver.moveHeading;
  bearing.findDirection();
  planned.x = driver.moveX;
  planned.z = driver.moveZ;
  planned.dirX = bearing.x;
  planned.dirZ = bearing.z;
  while (driver.movesLeft > 0) {
    const at = 2 * driver.movesLeft - 1;
    const metres = moves.get(at);
    const way = metres < 0 ? -1 : 1;
    const along = way * ((actual.x - planned.x) * planned.dirX + (actual.z - planned.z) * planned.dirZ);
    const isStop = at === 1 || way * moves.get(at - 2) < 0;
    const isDone = way * metres - along < (isStop ? 0.2 : 1e-3);
    planned.curvature = moves.get(at - 1);
    planned.metres = isDone ? metres : way * Math.max(along, 0);
    planned.roll();
    driver.moveHeading += planned.curvature * planned.metres;
    moves.set(at, metres - planned.metres);
    if (!isDone) break;
    driver.movesLeft--;
  }
  driver.moveX = planned.x;
  driver.moveZ = planned.z;
}

/** Sets `speed` by the arcs up to the next change of gear, and by the bodies on them. */
function lookAhead(driver: Driver, street: Street, model: Handling, way: number): void {
  const { moves } = driver;
  const braking = brakingOf(driver, model);
  const speed = Math.abs(driver.pace);
  const lag = speed * PEDAL_LAG;
  const range = 4 + lag + (speed * speed) / (2 * braking);
  obstacles.x = planned.x;
  obstacles.z = planned.z;
  obstacles.radius = range + 12;
  obstacles.addBodies(driver, street, true);
  stretchMovers();
  // The arcs were planned clear of walls, which matter only to a car that is off them.
  obstacles.radius = Math.min(range, 6) + 5;
  if (Math.abs(error.left) > 0.15) obstacles.addWalls(driver, street);
  let limit = Math.min(driver.topSpeed, way < 0 ? REVERSE_SPEED : Infinity);
  const isLeaving = driver.manoeuvre !== 'parking' && way > 0 && driver.movesLeft === 1;
  if (driver.manoeuvre === 'freeing' && !isLeaving)
    limit = Math.min(limit, driver.car.body.siren ? TIGHT_SPEED.siren : TIGHT_SPEED.calm);
  run.metres = 0;
  run.blocker = undefined;
  for (let at = 2 * driver.movesLeft - 1; at > 0 && way * moves.get(at) > 0 && !run.blocker; at -= 2) {
    const curvature = moves.get(at - 1);
    const corner = Math.sqrt((0.85 * corneringOf(driver, model)) / (Math.abs(curvature) + 1e-9));
    const swing = 2.2 + 0.6 / (Math.abs(curvature - planned.curvature) + 1e-9);
    limit = Math.min(limit, speedBefore(Math.min(corner, swing), run.metres - lag, braking));
    const isWatched = obstacles.count > 0 && run.metres < range;
    const steps = Math.ceil((way * moves.get(at)) / STRIDE);
    planned.curvature = curvature;
    planned.metres = moves.get(at) / steps;
    if (!isWatched) run.metres += way * moves.get(at);
    for (let step = 0; isWatched && step < steps && !run.blocker; step++) {
      planned.roll();
      planned.carry(obstacles.pose);
      const off = error.left * Math.max(1 - run.metres / 6, 0);
      obstacles.pose.x += planned.dirZ * off;
      obstacles.pose.z -= planned.dirX * off;
      if (run.metres < range) run.blocker = obstacles.hit();
      run.metres += run.blocker ? -STAND_OFF : way * planned.metres;
    }
  }
  const spare = run.metres - lag;
  const creep = run.blocker ? 0 : isLeaving ? LEAVING_SPEED : 1.3;
  driver.speed = Math.min(
    limit,
    Math.max(Math.min(speedBefore(0, spare, braking), creep + 4 * spare), creep),
  );
}

/** Adds the ground that each moving body needs to stop on, unless this car is on it already. */
function stretchMovers(): void {
  for (let i = obstacles.count - 1; i >= 0; i--) {
    const { body, halfLength, halfWidth } = obstacles.all[i];
    if (!body) continue;
    const speed = hypot(body.vx, body.vz);
    if (speed < 0.5) continue;
    const reach = (speed * (0.6 + speed / 12)) / 2;
    const ground = obstacles.next();
    ground.dirX = body.vx / speed;
    ground.dirZ = body.vz / speed;
    ground.x = body.x + ground.dirX * reach;
    ground.z = body.z + ground.dirZ * reach;
    ground.halfLength = halfLength + reach;
    ground.halfWidth = halfWidth;
    obstacles.keep(body);
    if (ground.depth > 0) obstacles.count--;
  }
}
