import { TICKS_PER_SECOND, toTicks } from '@foi/sim';
import { Avoidance } from './avoid';
import { Obstacles } from './obstacles';
import { Crowd } from './crowd';
import { holdInteract, workDoors } from './doors';
import { BRAKING_SHARE, chooseSpeed, followPath, refreshPath, RETRY_TICKS } from './follow';
import { finish, metresOff, mindZones, setOff } from './orders';
import { askForPath, hasWayOpened } from './route';
import { Stride } from './stride';
import { BEAT_TICKS, FOLLOW_TICKS, TRESPASSING, WalkerTable, type Ground, type Walker } from './walker';

/** A walker looks where it is going once in so many ticks, staggered by id. Its controls hold in between. */
const PERIOD = { calm: 6 * BEAT_TICKS, close: 3 * BEAT_TICKS, alert: 2 * BEAT_TICKS };
/** Metres within which it notices what stands in its way. */
const OBSTACLE_METRES = 18;
/** It is stuck after this long without getting nearer in traffic, and so many times sooner with none. */
const PATIENCE_TICKS = toTicks(30);
const IMPATIENCE = 5;
/** Metres that one who has arrived can be pushed from its goal before it walks back. */
const DISPLACED_METRES = 1;

/** It climbs after this long without getting nearer, or this much strain, if it has so many metres left. */
const CLIMB_TICKS = toTicks(3);
const CLIMB_STRAIN = PATIENCE_TICKS / 3;
const CLIMB_METRES = 2;

const WALKER = WalkerTable.places;

const stride = new Stride();
const crowd = new Crowd();
const obstacles = new Obstacles();
const avoidance = new Avoidance(stride, crowd, obstacles);

/** Turns the goals of the walkers whose turn it is into controls. */
export function steerWalkers(ground: Ground): void {
  const { tick } = ground;
  if (tick % BEAT_TICKS !== 0) return;
  const { walkers } = ground;
  const { i32 } = walkers.memory;
  for (let slot = 0, { used } = walkers; slot < used; slot++) {
    const walker =
      i32[2 * walkers.startOf(slot) + WALKER.wakeTick] <= tick ? walkers.inSlot(slot) : undefined;
    if (walker) steer(walker, ground);
  }
}

function steer(walker: Walker, ground: Ground): void {
  if (ground.world.map.fences) mindZones(walker, ground);
  const { body, status } = walker;
  sleep(walker, ground, PERIOD.calm);
  if (status === 'idle') return;
  if (body.car || body.airborne || body.stance !== 'standing') {
    holdInteract(walker, false);
    walker.progressTick = ground.tick;
    walker.strayed = true;
    return;
  }
  stride.begin(walker, ground);
  obstacles.gather(ground, stride.at, OBSTACLE_METRES, body.climb);
  if (status === 'walking') considerClimbing(walker, ground);
  if (status === 'walking') refreshPath(walker, ground, stride, obstacles);
  if (status !== 'walking') rest(walker, ground);
  else if (walker.corners.length > 0) walk(walker, ground);
  else walker.progressTick = ground.tick;
}

/** One who is held up at a car that stands, with some way still to go, climbs over it. */
function considerClimbing(walker: Walker, ground: Ground): void {
  const { body } = walker;
  const isHeld = walker.strain > CLIMB_STRAIN || ground.tick - walker.progressTick > CLIMB_TICKS;
  const climbs = obstacles.isAtCar && (body.climb || (isHeld && walker.toGo > walker.within + CLIMB_METRES));
  if (climbs === body.climb) return;
  body.climb = climbs;
  walker.progressTick = ground.tick;
  askForPath(walker, ground);
}

function walk(walker: Walker, ground: Ground): void {
  stride.toGoBefore = walker.toGo;
  followPath(walker, ground, stride, obstacles);
  if (!workDoors(walker, ground, stride)) askForPath(walker, ground);
  chooseSpeed(walker, ground, stride);
  crowd.gather(walker, ground, stride);
  const isCrowdedOut = crowd.isGoalTaken && walker.barring !== TRESPASSING;
  const isNear = walker.toGo <= (walker.isShort ? 0.15 : walker.within) || isCrowdedOut;
  if (isNear && !walker.queued) return finish(walker, ground, walker.isShort ? 'unreachable' : 'arrived');

  const swerves = avoidance.choose(walker, ground);
  press(walker, ground);
  walker.strayed = swerves || crowd.isTight;
  const { pusher } = crowd;
  walker.wishX = pusher ? pusher.wishX : stride.wishX;
  walker.wishZ = pusher ? pusher.wishZ : stride.wishZ;
  // A claim weakens as it is passed on, so that it never comes back round to the one who made it.
  walker.rank = pusher ? Math.min(pusher.rank + 0.3, walker.toGo) : walker.toGo;

  const period = periodFor(walker, swerves);
  // Those who follow something are staggered by their thoughts.
  if (stride.isFollowing) walker.wakeTick = ground.tick + period;
  else sleep(walker, ground, period);
  const isQuiet = !swerves && !stride.isAlert && walker.barring === 0;
  const mayCoast = isQuiet && stride.isFollowing && walker.beyond === 0 && !walker.queued;
  walker.coasts = mayCoast ? (crowd.isTight ? 1 : 2) : 0;
  if (stride.speed > 0) wakeForCorner(walker, ground);
  if (swerves && crowd.isBarred && ground.tick - walker.queuedTick > RETRY_TICKS.blocked)
    askForPath(walker, ground);
  checkProgress(walker, ground, swerves);
}

function periodFor(walker: Walker, swerves: boolean): number {
  if (stride.isAlert) return PERIOD.alert;
  if (!swerves) return crowd.isTight ? PERIOD.close : PERIOD.calm;
  // A wall stops a swerve that goes on too long, but the edge of a zone does not.
  const canHold = avoidance.isSafe && !crowd.isTight && obstacles.standingCount === 0 && walker.barring === 0;
  return canHold ? PERIOD.close : PERIOD.alert;
}

function checkProgress(walker: Walker, ground: Ground, swerves: boolean): void {
  if (walker.pressing) walker.progressTick = ground.tick;
  const { vx, vz } = walker.body;
  const least = 0.1 * Math.min(walker.pace, 2);
  // Cutting a corner of a new path shortens the way even for one who stands still.
  const gains = walker.toGo < walker.leastToGo - least && vx * vx + vz * vz > least * least;
  if (gains || stride.waitsForFire) {
    walker.leastToGo = Math.min(walker.toGo, walker.leastToGo);
    walker.progressTick = ground.tick;
    walker.strain = 0;
  } else if (walker.toGo > stride.toGoBefore - 0.01) {
    const isWaiting = walker.pressing || crowd.hasTraffic || (swerves && obstacles.movingCount > 0);
    walker.strain += (walker.wakeTick - ground.tick) * (isWaiting ? 1 : IMPATIENCE);
    if (walker.strain > PATIENCE_TICKS) finish(walker, ground, 'stuck');
  }
}

/** One whose walk has ended stands, but for dodging cars and fire, and letting others by. */
function rest(walker: Walker, ground: Ground): void {
  const { body, status } = walker;
  stride.wishX = body.dirX;
  stride.wishZ = body.dirZ;
  stride.speed = 0;
  stride.seconds = 1;
  crowd.gather(walker, ground, stride);
  if (!crowd.pusher && !walker.strayed) crowd.count = 0;
  const dodges = avoidance.choose(walker, ground);
  walker.strayed = stride.vx !== 0 || stride.vz !== 0;
  press(walker, ground);
  if (dodges) return sleep(walker, ground, PERIOD.alert);

  const leash = Math.max(walker.toGo, walker.within) + DISPLACED_METRES;
  const isDisplaced = status === 'arrived' && !crowd.isTight && metresOff(walker) > leash;
  if (isDisplaced || (status === 'unreachable' && hasWayOpened(walker, ground))) setOff(walker, ground);
}

function sleep(walker: Walker, { tick }: Ground, period: number): void {
  walker.wakeTick = tick + period - ((tick + BEAT_TICKS * walker.id) % period);
}

/** Wakes it in time to brake for its corner or its goal. */
function wakeForCorner(walker: Walker, { tick, world }: Ground): void {
  const { speed } = stride;
  const metres = Math.min(stride.metres, walker.toGo - walker.within);
  const seconds = metres / speed - speed / (2 * BRAKING_SHARE * world.tuning.people.acceleration);
  const least = stride.isFollowing && walker.beyond === 0 ? FOLLOW_TICKS : 0;
  const ticks = Math.max(seconds * TICKS_PER_SECOND, least);
  if (ticks < walker.wakeTick - tick) walker.wakeTick = tick + Math.max((ticks | 0) - BEAT_TICKS + 1, 1);
}

function press({ body }: Walker, { world }: Ground): void {
  const { walkSpeed, sprintSpeed, dogSpeed } = world.tuning.people;
  const { vx, vz } = stride;
  body.sprint = vx * vx + vz * vz > walkSpeed * walkSpeed + 1e-3;
  const full = (body.sprint ? (body.kind === 'dog' ? dogSpeed : sprintSpeed) : walkSpeed) || 1;
  body.moveX = vx / full + 0;
  body.moveZ = vz / full + 0;
}
