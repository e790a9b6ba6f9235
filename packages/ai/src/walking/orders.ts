import { clamp, FoiError, toTicks } from '@foi/sim';
import { holdInteract } from './doors';
import { canReachGoal, dropPath, reroute } from './route';
import type { ArrivedEvent, GaveUpEvent, Ground, Walker, WalkGoal, WalkStatus } from './walker';
import { FOLLOW_TICKS, PACE, TRESPASSING } from './walker';
import { barringOf } from './zones';

/** Nobody stops more exactly than this many metres. */
const LEAST_WITHIN = 0.15;
/** Metres that a goal must move to get a walker going that has arrived, and one that has given up. */
const STIR_METRES = { arrived: 0.25, gaveUp: 2 };
/** The share of the way left that a goal may move by before the path is made again. */
const DRIFT_SHARE = 0.22;
/** A goal that has moved by so many times that does not wait for the walker's next look. */
const URGENCY = 2;
/** A goal lies as before if it is within so many metres along the way, and this share of the way to the side. */
const COAST = { metres: 0.35, share: 0.2 };
/** Walkers that are sent in one tick set off over so many. */
const SET_OFF_TICKS = 6;
/** One that is stuck and is still being sent tries again after so many ticks, since what held it may have gone. */
const STUCK_TICKS = toTicks(4);
/** No goal is further from the origin, along the three axes together. */
const FURTHEST_METRES = 1e9;

/** Sends a walker to a goal, and returns its status. Call it at every thought if the goal moves. */
export function walkTo(walker: Walker, ground: Ground, goal: WalkGoal): WalkStatus {
  const reach = Math.abs(goal.x) + Math.abs(goal.y) + Math.abs(goal.z);
  if (!(reach < FURTHEST_METRES && goal.pace >= 0 && goal.within >= 0)) refuse(goal);
  const within = Math.fround(clamp(goal.within, LEAST_WITHIN, FURTHEST_METRES));
  const isStricter = within < walker.within && within < walker.toGo;
  walker.goalX = goal.x;
  walker.goalY = goal.y;
  walker.goalZ = goal.z;
  const { sprintSpeed, dogSpeed } = ground.world.tuning.people;
  walker.pace = clamp(goal.pace, 0.1, walker.body.kind === 'dog' ? dogSpeed : sprintSpeed);
  walker.within = within;
  walker.ordered = false;
  const { status } = walker;
  if (status === 'walking') {
    if (isPathStale(walker, URGENCY)) answerMove(walker, ground);
  } else if (status === 'idle' || (status === 'arrived' && isStricter) || isStirred(walker, ground))
    setOff(walker, ground);
  return walker.status;
}

function refuse({ x, y, z, pace, within }: WalkGoal): never {
  throw new FoiError(
    'bad-argument',
    `walkTo: cannot walk to (${x}, ${y}, ${z}) at pace ${pace} to within ${within}; give a finite point, and 0 or more for the rest`,
  );
}

/** Drops the goal, and leaves the controls to the brain. One on its way out of a barred zone walks on. */
export function stopWalking(walker: Walker): void {
  if (walker.status === 'idle') return;
  walker.ordered = false;
  if (walker.status === 'walking' && walker.barring === TRESPASSING) return stayNear(walker);
  halt(walker);
  walker.status = 'idle';
}

/** Makes where it stands its goal, and has it take the controls at the next chance. */
function stayNear(walker: Walker): void {
  const { body } = walker;
  walker.goalX = walker.routedX = body.x;
  walker.goalY = walker.routedY = body.y;
  walker.goalZ = walker.routedZ = body.z;
  walker.pace = PACE.run;
  walker.wakeTick = 0;
}

/** Starts afresh if the zones that it must keep out of have changed, or it has found itself in one or left it. */
export function mindZones(walker: Walker, ground: Ground): void {
  const barring = walker.body.car ? 0 : barringOf(walker.body, ground);
  if (barring === walker.barring) return;
  walker.barring = barring;
  const { status } = walker;
  if (barring !== TRESPASSING && (status === 'idle' || status === 'arrived')) return;
  if (status === 'idle') stayNear(walker);
  halt(walker);
  setOff(walker, ground);
}

/** The square of the metres that the goal has moved since the path was made. A change of floor counts for more. */
function driftSquared(walker: Walker): number {
  const dx = walker.goalX - walker.routedX;
  const dy = walker.goalY - walker.routedY;
  const dz = walker.goalZ - walker.routedZ;
  return dx * dx + 4 * dy * dy + dz * dz;
}

export function isPathStale(walker: Walker, times = 1): boolean {
  const slack = 0.05 + times * DRIFT_SHARE * Math.max(walker.toGo - walker.within, 0);
  return driftSquared(walker) > slack * slack;
}

/** Has it look at once, unless the goal lies just where it did at its last look, when its controls are still right. */
function answerMove(walker: Walker, { tick }: Ground): void {
  const { body, wishX, wishZ, toGo } = walker;
  const dx = walker.goalX - body.x;
  const dz = walker.goalZ - body.z;
  const ahead = dx * wishX + dz * wishZ;
  const isAsBefore =
    Math.abs(ahead - toGo) < COAST.metres && Math.abs(dx * wishZ - dz * wishX) < COAST.share * ahead;
  const coasts = isAsBefore && walker.coasts > 0;
  walker.wakeTick = coasts ? tick + FOLLOW_TICKS : Math.min(walker.wakeTick, tick);
  walker.coasts = coasts ? walker.coasts - 1 : 0;
}

function wakeSoon(walker: Walker, { tick }: Ground): void {
  const soon = tick + (walker.id % SET_OFF_TICKS);
  if (walker.wakeTick > soon || walker.wakeTick < tick) walker.wakeTick = soon;
}

function isStirred(walker: Walker, ground: Ground): boolean {
  if (walker.status === 'stuck' && ground.tick - walker.progressTick > STUCK_TICKS) return true;
  const drift = driftSquared(walker);
  if (drift < STIR_METRES.arrived * STIR_METRES.arrived) return false;
  if (walker.status !== 'arrived') {
    if (drift > STIR_METRES.gaveUp * STIR_METRES.gaveUp) return true;
    return walker.status === 'unreachable' && canReachGoal(walker, ground);
  }
  reroute(walker, ground);
  if (walker.queued || walker.toGo > walker.within) return true;
  dropPath(walker);
  return false;
}

export function setOff(walker: Walker, ground: Ground): void {
  walker.status = 'walking';
  wakeSoon(walker, ground);
  walker.progressTick = ground.tick;
  walker.leastToGo = walker.toGo;
  walker.strain = 0;
}

/** Ends a walk where the walker stands. */
export function finish(
  walker: Walker,
  { tick, world }: Ground,
  status: 'arrived' | GaveUpEvent['reason'],
): void {
  const { id } = walker;
  halt(walker);
  walker.status = status;
  walker.progressTick = tick;
  walker.toGo = metresOff(walker);
  if (!walker.ordered) return;
  // One that found no way sets off again if a door opens, and may yet arrive.
  walker.ordered = status === 'unreachable';
  if (status === 'arrived') world.emit<ArrivedEvent>({ tick, type: 'arrived', id });
  else world.emit<GaveUpEvent>({ tick, type: 'gaveUp', id, reason: status });
}

/** The straight line to where the goal was when the path was made. */
export function metresOff({ body, routedX, routedY, routedZ }: Walker): number {
  const dx = routedX - body.x;
  const dy = routedY - body.y;
  const dz = routedZ - body.z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

function halt(walker: Walker): void {
  const { body } = walker;
  dropPath(walker);
  holdInteract(walker, false);
  body.moveX = body.moveZ = walker.wishX = walker.wishZ = 0;
  body.sprint = body.climb = false;
}
