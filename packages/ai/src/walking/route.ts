import { PathQuery, PathResult, toTicks, type Vec3 } from '@foi/sim';
import type { Searches } from '../driving/queue';
import { moveBeside, Obstacles } from './obstacles';
import { Detour, END, readCorner, START } from './detour';
import { NO_GATE, scratchPoint, Stride } from './stride';
import { BEAT_TICKS, TRESPASSING, type Ground, type Walker } from './walker';
import { findExit } from './zones';

/** The work of a search apart from its nodes, in the nodes that could be expanded in that time. */
const OVERHEAD_NODES = { complete: 25, partial: 100, none: 25 };
/** Metres within which a new path takes obstacles into account. */
const OBSTACLE_METRES = 40;
/** Metres that corners are moved away from what they go round, so that nobody scrapes it. */
const ELBOW_ROOM = 0.12;
/** Ticks without progress after which a walker looks for no more ways round people. */
const SKIRT_TICKS = toTicks(3);
/** Those with so many metres of path in hand search once in so many ticks, all together, which runs faster. */
const LEISURE = { metres: 15, ticks: 6 * BEAT_TICKS };

const stride = new Stride();
const query = new PathQuery();
const path = new PathResult();
const obstacles = new Obstacles();
const detour = new Detour();
const goal = scratchPoint();
const corner = scratchPoint();
/** The last corner added to the stretch. */
const tail = scratchPoint();

export const WALKER_SEARCHES: Searches<Ground> = {
  list({ tick, walkers }, front) {
    if (tick % BEAT_TICKS === 0) front.offerQueued(walkers, tick);
  },
  serve: (ground, slot) => search(ground.walkers.inSlot(slot) as Walker, ground),
};

export function askForPath(walker: Walker, { tick }: Ground): void {
  if (walker.queued && walker.queuedTick <= tick) return;
  walker.queued = true;
  walker.queuedTick = tick;
}

/** Makes a new path at once if it is a straight line past no gate and none of `near`, or else queues for a search. */
export function reroute(walker: Walker, ground: Ground, near?: Obstacles): void {
  begin(walker, ground);
  const isStraight =
    walker.barring !== TRESPASSING &&
    (!near || near.standingCount === 0 || near.firstBetween(stride.at, goal) < 0) &&
    stride.navigation.walksStraightTo(stride.at, goal, NO_GATE);
  if (!isStraight) {
    askForPath(walker, ground);
    const canWait = walker.corners.length > 0 && walker.toGo > LEISURE.metres && !walker.isShort;
    if (canWait && walker.queuedTick === ground.tick)
      walker.queuedTick += LEISURE.ticks - 1 - ((ground.tick + LEISURE.ticks - 1) % LEISURE.ticks);
    return;
  }
  startStretch(walker, ground);
  addCorner(walker, goal, -1);
  walker.isLast = true;
  walker.isShort = false;
  measure(walker);
}

/** Whether a gate has changed so that a goal that was out of reach no longer is. */
export function hasWayOpened(walker: Walker, ground: Ground): boolean {
  const { gateChanges } = ground.world.clock;
  if (walker.gateChanges === gateChanges) return false;
  walker.gateChanges = gateChanges;
  return canReachGoal(walker, ground);
}

export function canReachGoal(walker: Walker, ground: Ground): boolean {
  begin(walker, ground);
  return stride.navigation.isReachable(stride.at, goal, stride.passable);
}

function begin(walker: Walker, ground: Ground): void {
  stride.begin(walker, ground);
  goal.x = walker.goalX;
  goal.y = walker.goalY;
  goal.z = walker.goalZ;
}

/** A search is never cut short: the queue pays a long one back from later ticks. Returns its work in nodes. */
function search(walker: Walker, ground: Ground): number {
  begin(walker, ground);
  const isLeaving = walker.barring === TRESPASSING;
  if (isLeaving) findExit(ground.barredTo(walker.body), stride, goal);
  obstacles.gather(ground, stride.at, OBSTACLE_METRES, walker.body.climb);
  const car = obstacles.over(goal);
  if (car && !car.isHot && Math.abs(car.y - goal.y) < 1.5) moveBeside(car, goal, stride.at);
  query.from = stride.at;
  query.to = goal;
  query.passable = stride.passable;
  stride.navigation.plan(query, path);

  const { strayed, skirting, leastToGo } = walker;
  const isSameGoal = Math.abs(walker.goalX - walker.routedX) + Math.abs(walker.goalZ - walker.routedZ) < 1;
  startStretch(walker, ground);
  walker.isShort = isLeaving || path.status !== 'complete';
  detour.work = 0;
  if (path.count < 2) addCorner(walker, stride.at, -1);
  else keepStretch(walker, ground, (strayed && skirtBystanders(walker, ground)) || addDetour(walker, ground));
  measure(walker);
  // Trying one way past people after another gets it no nearer.
  const isJammed = strayed && ground.tick - walker.progressTick > SKIRT_TICKS / 2;
  if (isSameGoal && (isJammed || skirting || walker.skirting)) walker.leastToGo = leastToGo;
  return OVERHEAD_NODES[path.status] + path.expanded + detour.work;
}

/** As `addDetour`, but round people too. Returns 0 if there is no such way, or it is time to shoulder through. */
function skirtBystanders(walker: Walker, ground: Ground): number {
  if (ground.tick - walker.progressTick > SKIRT_TICKS) return 0;
  const { standingCount } = obstacles;
  obstacles.addBystanders(walker, ground, stride.at, goal);
  const next = obstacles.standingCount > standingCount ? addDetour(walker, ground) : 1;
  obstacles.standingCount = standingCount;
  walker.skirting = next > 1;
  return walker.skirting ? next : 0;
}

/** Goes round any obstacles on the path's first leg. Returns the corner of the path that comes next. */
function addDetour(walker: Walker, ground: Ground): number {
  const end = detour.places[END];
  let rejoin = 1;
  readCorner(path, rejoin, end);
  if (obstacles.firstBetween(stride.at, end) < 0) return 1;
  while (rejoin < path.count - 1 && obstacles.over(end)) readCorner(path, ++rejoin, end);
  if (obstacles.over(end)?.isHot) return 1;
  readCorner(path, 0, detour.places[START]);
  detour.places[START].x = stride.at.x;
  detour.places[START].z = stride.at.z;
  if (!detour.find(stride.navigation, stride.passable, obstacles)) return 1;
  for (let place = START; place !== END;) {
    place = detour.after[place];
    addCorner(walker, detour.places[place], doorOf(detour.gates[place], ground));
  }
  return rejoin + 1;
}

function keepStretch(walker: Walker, ground: Ground, first: number): void {
  for (let i = first; i < path.count; i++) {
    readCorner(path, i, corner);
    if (i < path.count - 1 && !isFull(walker)) easeCorner(i);
    addCorner(walker, corner, doorOf(path.gates[i - 1], ground));
  }
}

/** The side of a zone that is open to it is nothing that a walker has to work. */
function doorOf(gate: number, { world }: Ground): number {
  return gate < world.map.geometry.gates.length ? gate : -1;
}

const eased = scratchPoint();

function easeCorner(i: number): void {
  const { corners } = path;
  const inX = corner.x - corners[3 * i - 3];
  const inZ = corner.z - corners[3 * i - 1];
  const outX = corner.x - corners[3 * i + 3];
  const outZ = corner.z - corners[3 * i + 5];
  const inMetres = Math.sqrt(inX * inX + inZ * inZ) + 1e-9;
  const outMetres = Math.sqrt(outX * outX + outZ * outZ) + 1e-9;
  const awayX = inX / inMetres + outX / outMetres;
  const awayZ = inZ / inMetres + outZ / outMetres;
  const bend = Math.sqrt(awayX * awayX + awayZ * awayZ);
  if (bend < 0.01) return;
  // Twice the room must be there, so that a narrow gap is taken by its middle at the most.
  eased.x = corner.x + (2 * ELBOW_ROOM * awayX) / bend;
  eased.y = corner.y;
  eased.z = corner.z + (2 * ELBOW_ROOM * awayZ) / bend;
  if (!stride.navigation.isWalkable(eased, stride.passable)) return;
  corner.x = (corner.x + eased.x) / 2;
  corner.z = (corner.z + eased.z) / 2;
}

export function dropPath(walker: Walker): void {
  walker.corners.clear();
  walker.gates.clear();
  walker.next = walker.beyond = walker.coasts = 0;
  walker.queued = walker.strayed = walker.skirting = false;
}

function startStretch(walker: Walker, { world }: Ground): void {
  dropPath(walker);
  walker.isLast = true;
  walker.routedX = walker.goalX;
  walker.routedY = walker.goalY;
  walker.routedZ = walker.goalZ;
  walker.gateChanges = world.clock.gateChanges;
  walker.wakeTick = Math.min(walker.wakeTick, world.clock.tick);
}

function isFull({ corners, gates }: Walker): boolean {
  return corners.length === corners.capacity || gates.length === gates.capacity;
}

/** Keeps the corner if there is room, and counts its leg either way. */
function addCorner(walker: Walker, point: Vec3, gate: number): void {
  const { corners } = walker;
  const dx = point.x - tail.x;
  const dz = point.z - tail.z;
  if (corners.length > 0) walker.beyond += Math.sqrt(dx * dx + dz * dz);
  tail.x = point.x;
  tail.z = point.z;
  if (isFull(walker)) {
    walker.isLast = false;
    return;
  }
  // A fraction passed to `push` would be boxed wherever the engine does not inline it.
  const at = corners.length;
  for (let i = 0; i < 3; i++) corners.push(0);
  writeCorner(walker, at, point);
  if (gate >= 0) walker.gates.push(gate);
}

function writeCorner({ corners }: Walker, at: number, { x, y, z }: Vec3): void {
  corners.set(at, x);
  corners.set(at + 1, y);
  corners.set(at + 2, z);
}

/** A change of path is no progress, and no setback. */
function measure(walker: Walker): void {
  stride.face(walker);
  const toGo = stride.metres + walker.beyond;
  walker.leastToGo += toGo - walker.toGo;
  walker.toGo = walker.rank = toGo;
}
