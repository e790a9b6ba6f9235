import type { Body, Handling } from '@foi/sim';
import { STEER_TICKS } from '../driving/attention';
import { Axle } from '../driving/axle';
import { tightest, type Driver, type Street } from '../driving/driver';
import { standStill } from '../driving/follow';
import { noteZones } from '../driving/keep-out';
import { clearLine } from '../driving/line';
import { endManoeuvre } from '../driving/manoeuvre';
import { Obstacles, type Obstacle } from '../driving/obstacles';
import type { CrimeRecord } from '../police/record';
import { Berth } from './berth';
import type { PursuitRole } from './role';

// A route is no use against a car that dodges. Each thought tries a fan of short moves, in both gears, and takes the
// one that keeps the cruiser nearest to its side of the suspect's car.

/** The m/s and the shares of a full lock that are tried, each for so many seconds, in so many steps. */
const SPEEDS = [0, 1.5, -1.5, 4, -4, 8, -7, 12, 18];
const LOCKS = [0, 0.15, -0.15, 0.45, -0.45, 1, -1];
const SECONDS = 1.6;
const STEPS = 8;
/** The whole fan is tried once in so many ticks. In between, it keeps its speed or brakes, at whichever lock is best. */
const FAN_TICKS = 12;
/** A speed that differs from its own by more than this is no different from a milder one. */
const MOST_CHANGE = 12;
/** The share of its tyres, brakes and engine that it counts on. */
const EFFORT = 0.85;
/** Metres more that it keeps from other cars and from people than from walls. */
const BODY_ROOM = 0.25;
/** m/s that it may drive into the suspect at, on a rung that allows contact. */
const BUMP = { most: 8, idle: 1, none: 0.5 };
/** m/s that those in both cars walk away from, and the m/s² that a suspect can brake at. */
const SAFE = { closing: 26, braking: 7 };
/** m/s below which a wall beyond the suspect does not matter, and the steps that it is looked for in. */
const HARMLESS_SPEED = 6;
const RUN_ON_STEPS = 3;
/** In metres: to meet the suspect at the wrong side and at the right one, and each m/s of a crash and of a near thing. */
const COST = { wrongSide: 6, met: -0.5, crash: 5, near: 2 };

/** To close on somebody costs beyond so many m/s, and so many more for each metre beyond these. */
const NEAR = { speed: 2, aMetre: 1.3, metres: 5 };

/** A move: the speed to make for, and the lock. */
class Move {
  speed = 0.5;
  lock = 0.5;
  cost = 0.5;
  /** How fast the car is going, at the step in hand, and the share of the move that is left. */
  pace = 0.5;
  left = 0.5;
  /** The most metres that any part of the car has gone. */
  swept = 0.5;
}

const move = new Move();
const best = new Move();
const obstacles = new Obstacles();
const berth = new Berth(obstacles.pose);
const axle = new Axle();

/** Gets to its side of the suspect's car, and stays there as the car moves. */
export function block(driver: Driver, street: Street, record: CrimeRecord, role: PursuitRole): void {
  const { pace } = driver;
  const model = street.models[driver.car.model];
  noteZones(driver, street);
  endManoeuvre(driver);
  clearLine(driver);
  berth.place(record, role, street.tick);
  driver.goalX = berth.x + berth.out.x * berth.reach;
  driver.goalZ = berth.z + berth.out.z * berth.reach;
  driver.routed = driver.queued = driver.held = false;
  driver.gear = 'forward';
  driver.turnSide = 0;
  if (isTooLate(driver)) return standStill(driver);

  gather(driver, street, record);
  axle.arm = model.wheelbase / 2;
  best.cost = Infinity;
  const keepsSpeed = (street.tick + driver.id) % FAN_TICKS >= STEER_TICKS && isOnAMove(driver);
  for (let i = 0; i < SPEEDS.length; i++) {
    move.speed = Math.min(SPEEDS[i], driver.topSpeed);
    if (i > 0 && (keepsSpeed ? SPEEDS[i] !== driver.speed : Math.abs(move.speed - pace) > MOST_CHANGE))
      continue;
    // To stand is the same at any lock.
    const locks = i === 0 && Math.abs(pace) < 0.1 ? 1 : LOCKS.length;
    for (let j = 0; j < locks; j++) {
      move.lock = LOCKS[j];
      tryMove(driver, model);
    }
  }
  if (best.speed === 0 && Math.abs(pace) < 1) return standStill(driver);
  driver.speed = best.speed;
  driver.angle =
    best.lock * Math.min(tightest(model), (EFFORT * model.grip) / (pace * pace + 1e-9)) * model.wheelbase;
  driver.settled = false;
  driver.wary = true;
  // To back out, as a car that is stuck does, would open the box. Nor is it to be given up for keeping its place.
  driver.stuckTick = driver.absoluteStuckTick = street.tick;
  // It has no line for colleagues to go by.
  driver.turnSide = 1;
}

function isOnAMove(driver: Driver): boolean {
  for (let i = 0; i < SPEEDS.length; i++) if (SPEEDS[i] === driver.speed) return true;
  return false;
}

/** Nobody pulls out in front of a car that could not then slow to a crash that both would survive. */
function isTooLate({ car: { body } }: Driver): boolean {
  const dx = body.x - berth.x;
  const dz = body.z - berth.z;
  const room = Math.sqrt(dx * dx + dz * dz) - berth.speed;
  return berth.speed * berth.speed - 2 * SAFE.braking * Math.max(room, 0) > SAFE.closing * SAFE.closing;
}

/** Collects all that is about but the suspect's car, for which it goes by the record. */
function gather(driver: Driver, street: Street, record: CrimeRecord): void {
  const { pace, quarry } = driver;
  const { body } = driver.car;
  const half = (pace * SECONDS) / 2;
  obstacles.x = body.x + body.dirX * half;
  obstacles.z = body.z + body.dirZ * half;
  obstacles.radius = Math.abs(half) + 11 + body.reach;
  obstacles.margin = 0.15 + 0.04 * Math.abs(pace);
  driver.quarry = record.car;
  obstacles.begin(driver);
  obstacles.addBodies(driver, street, true);
  for (let i = 0; i < obstacles.count; i++) giveRoom(obstacles.all[i]);
  obstacles.addWalls(driver, street);
  for (let i = 0; i < obstacles.count; i++) noteGap(obstacles.all[i]);
  driver.quarry = quarry;
  excuse(berth);
}

function giveRoom(other: Obstacle): void {
  const { x, z, vx, vz } = other.body as Body;
  other.nowX = x;
  other.nowZ = z;
  other.vx = vx;
  other.vz = vz;
  other.halfLength += BODY_ROOM;
  other.halfWidth += BODY_ROOM;
  excuse(other);
}

/** Notes how far the car and the other can go between them before it matters at all. */
function noteGap(other: Obstacle): void {
  const { start } = obstacles;
  const { vx, vz, body } = other;
  const dx = start.x - other.x;
  const dz = start.z - other.z;
  const reach = start.halfLength + start.halfWidth;
  if (body === undefined) {
    const along = Math.abs(dx * other.dirX + dz * other.dirZ) - other.halfLength - reach;
    other.gap = Math.max(-other.depth, along);
    other.speed = 0;
  } else {
    other.gap =
      Math.sqrt(dx * dx + dz * dz) - Math.max(other.halfLength + other.halfWidth + reach, NEAR.metres);
    other.speed = Math.sqrt(vx * vx + vz * vz);
  }
}

/** Of what it is too near already, only getting nearer counts. */
function excuse(other: Obstacle): void {
  other.measure(obstacles.start);
  other.allowed = Math.max(other.depth + 0.03, 1e-3);
}

function tryMove(driver: Driver, model: Handling): void {
  const { pose } = obstacles;
  const { speed, lock } = move;
  const slice = SECONDS / STEPS;
  move.pace = driver.pace;
  move.cost = 0.02 * Math.abs(speed) + 0.1 * Math.abs(lock) + 0.2 * Number(speed * driver.speed < 0);
  axle.putUnder(obstacles.start);
  move.swept = 0;
  const swing = pose.halfLength + pose.halfWidth + axle.arm;
  let isHeld = false;
  for (let step = 1; step <= STEPS && move.cost + COST.met < best.cost; step++) {
    berth.seconds = step * slice;
    berth.advance();
    move.left = (STEPS - step + 1) / STEPS;
    if (!isHeld) {
      const { pace } = move;
      const isBraking = pace * speed < 0 || Math.abs(speed) < Math.abs(pace);
      const most = EFFORT * (isBraking ? model.braking : model.acceleration) * slice * (step === 1 ? 0.7 : 1);
      move.pace += Math.min(Math.max(speed - pace, -most), most);
      axle.metres = ((pace + move.pace) / 2) * slice;
      axle.curvature = lock * Math.min(tightest(model), (EFFORT * model.grip) / (pace * pace + 1e-9));
      // The wheels take a moment to come round.
      if (step === 1) axle.curvature = (axle.curvature + 2 * (driver.car.wheelAngle / model.wheelbase)) / 3;
      axle.roll();
      move.swept += Math.abs(axle.metres) * (1 + swing * Math.abs(axle.curvature));
      axle.carry(pose);
      isHeld = runsIntoAnything();
      if (!isHeld && meetsSuspect(driver)) {
        runOn(model);
        break;
      }
    }
    berth.weigh();
    move.cost += berth.cost / STEPS;
  }
  if (move.cost >= best.cost) return;
  best.cost = move.cost;
  best.speed = speed;
  best.lock = lock;
}

/** The suspect may not be there to stop it, so a wall within its braking distance of their car counts as hit. */
function runOn({ braking }: Handling): void {
  const { all, pose } = obstacles;
  if (move.pace < HARMLESS_SPEED || move.cost >= best.cost) return;
  axle.metres = (move.pace * move.pace) / (2 * braking * RUN_ON_STEPS);
  for (let step = 0; step < RUN_ON_STEPS; step++) {
    axle.roll();
    axle.carry(pose);
    for (let i = 0; i < obstacles.count; i++) {
      if (all[i].body) continue;
      all[i].measure(pose);
      if (all[i].depth <= all[i].allowed) continue;
      move.cost += move.left * COST.crash * move.pace * (1 - step / RUN_ON_STEPS);
      return;
    }
  }
}

/** What is far enough off to brake for costs little, since there will be other thoughts before then. */
function runsIntoAnything(): boolean {
  const { all, pose } = obstacles;
  for (let i = 0; i < obstacles.count; i++) {
    const other = all[i];
    const { body, speed } = other;
    const closing = body === undefined ? 0 : Math.max(Math.abs(move.pace) + speed - NEAR.speed, 0);
    if (other.gap > move.swept + speed * berth.seconds + closing * (1 / NEAR.aMetre)) continue;
    if (body) measureMover(other);
    else other.measure(pose);
    if (other.depth <= other.allowed) continue;
    const pace = Math.abs(move.pace);
    const isLate = berth.seconds < 0.5 + pace / 11;
    move.cost += move.left * (isLate ? (body ? 6 : 2) + COST.crash * pace : body ? 1.5 : 0.3);
    return true;
  }
  return false;
}

/** Anybody may keep going, or stamp on the brake, or stray, so it is costly even to close fast on them. */
function measureMover(other: Obstacle): void {
  const { pose } = obstacles;
  const { nowX: x, nowZ: z, vx, vz, speed } = other;
  const braking = Math.min(berth.seconds, 0.25 + speed / 18);
  const dx = x + vx * braking - pose.x;
  const dz = z + vz * braking - pose.z;
  const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
  const span = other.halfLength + other.halfWidth + pose.halfLength + pose.halfWidth;
  other.depth = 0;
  if (metres < span + speed * (berth.seconds - braking)) {
    other.x = x + vx * berth.seconds;
    other.z = z + vz * berth.seconds;
    other.measure(pose);
    if (other.depth > other.allowed) return;
    other.x = pose.x + dx;
    other.z = pose.z + dz;
    if (speed > 0 && braking < berth.seconds) other.measure(pose);
  }
  const closing = ((move.pace * pose.dirX - vx) * dx + (move.pace * pose.dirZ - vz) * dz) / metres;
  move.cost +=
    (COST.near * Math.max(closing - NEAR.speed - NEAR.aMetre * Math.max(metres - NEAR.metres, 0), 0)) / STEPS;
}

/** To meet the suspect's car ends a move: well at its own side, and badly at another or too hard. */
function meetsSuspect({ quarry }: Driver): boolean {
  const { pose } = obstacles;
  berth.measure(pose);
  if (berth.depth <= berth.allowed) return false;
  const dx = pose.x - berth.x;
  const dz = pose.z - berth.z;
  const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
  const wrong = 1 - (dx * berth.out.x + dz * berth.out.z) / metres;
  const toward = (-move.pace * (dx * pose.dirX + dz * pose.dirZ)) / metres;
  const leaving = -(berth.vx * dx + berth.vz * dz) / metres;
  const hardest = Math.min(BUMP.most, BUMP.idle + 1.5 * berth.speed, SAFE.closing - berth.speed);
  // To push a car that is driving off would only help it on its way.
  const allowed = leaving > 1 ? leaving : quarry ? hardest : BUMP.none;
  move.cost += move.left * (COST.wrongSide * wrong + COST.met + Math.max(toward - allowed, 0));
  return true;
}
