import { toTicks } from '@foi/sim';
import type { Obstacles } from './obstacles';
import { isPathStale } from './orders';
import { askForPath, hasWayOpened, reroute } from './route';
import { scratchPoint, type Stride } from './stride';
import type { Ground, Walker } from './walker';

/** Metres from a corner at which a walker looks whether it can make for the next: alone, in a crowd, and close round people. */
const CUT_METRES = { alone: 1.2, jostled: 4, skirting: 0.4 };
/** The least ticks between searches for a walker that something blocks, and for one that gets nowhere. */
export const RETRY_TICKS = { blocked: toTicks(0.5), held: toTicks(1.5) };
/** The share of its acceleration that a walker plans to brake with. */
export const BRAKING_SHARE = 0.6;
/** Metres that a walker may swing wide of a corner. */
const SWING = 0.15;

/** Metres short of a fire that it cannot get round at which a walker stops. */
const FIRE_METRES = 1.8;

const after = scratchPoint();

/** Makes a new path when there is none, when the goal has moved, or when a way to it has opened. */
export function refreshPath(walker: Walker, ground: Ground, stride: Stride, obstacles: Obstacles): void {
  const hasPath = walker.corners.length > 0;
  stride.isFollowing = hasPath && isPathStale(walker);
  if (walker.queued) return;
  if (stride.isFollowing) {
    // What it has walked of the old path counts as progress.
    stride.face(walker);
    walker.toGo = stride.metres + walker.beyond;
  }
  const isStale = !hasPath || stride.isFollowing;
  if (isStale || (walker.isShort && hasWayOpened(walker, ground))) reroute(walker, ground, obstacles);
}

/** Faces the corner to walk to now, and asks for a new path if the one it has no longer serves. */
export function followPath(walker: Walker, ground: Ground, stride: Stride, obstacles: Obstacles): void {
  const { navigation } = stride;
  const { corners } = walker;
  stride.face(walker);
  const cutMetres = walker.skirting
    ? CUT_METRES.skirting
    : walker.strayed
      ? CUT_METRES.jostled
      : CUT_METRES.alone;
  while (stride.metres < cutMetres && walker.next + 3 < corners.length) {
    readAfter(walker);
    const isThere = stride.metres < 0.1 + 0.02 * walker.pace;
    if (!isThere && !isClear(after, stride, obstacles)) break;
    const dx = after.x - stride.corner.x;
    const dz = after.z - stride.corner.z;
    walker.next += 3;
    const isEnd = walker.next + 3 === corners.length;
    walker.beyond = isEnd && walker.isLast ? 0 : Math.max(walker.beyond - Math.sqrt(dx * dx + dz * dz), 1e-3);
    if (isEnd && !walker.isLast) askForPath(walker, ground);
    stride.face(walker);
  }
  walker.toGo = stride.metres + walker.beyond;

  const waited = ground.tick - walker.queuedTick;
  const isHeld = waited > RETRY_TICKS.held && ground.tick - walker.progressTick > RETRY_TICKS.held;
  const blocker = obstacles.standingCount > 0 ? obstacles.firstBetween(stride.at, stride.corner) : -1;
  const isBlocked = blocker >= 0 && waited > RETRY_TICKS.blocked;
  if (blocker >= 0 && obstacles.standing[blocker].isHot) {
    const metres = obstacles.share * stride.metres;
    stride.waitsForFire = metres < FIRE_METRES;
    stride.isAlert ||= metres < FIRE_METRES + 0.5 * walker.pace;
  }
  const isLost = walker.strayed && !navigation.isWalkClear(stride.at, stride.corner, stride.passable);
  if (isHeld || isBlocked || isLost) askForPath(walker, ground);
}

function isClear(to: Stride['at'], stride: Stride, obstacles: Obstacles): boolean {
  return (
    obstacles.firstBetween(stride.at, to) < 0 && stride.navigation.isWalkClear(stride.at, to, stride.passable)
  );
}

function readAfter({ corners, next }: Walker): void {
  after.x = corners.get(next + 3);
  after.y = corners.get(next + 4);
  after.z = corners.get(next + 5);
}

/** Sets the stride's speed: the walker's pace, or what it can still stop or turn from. */
export function chooseSpeed(walker: Walker, { world }: Ground, stride: Stride): void {
  const braking = 2 * BRAKING_SHARE * world.tuning.people.acceleration;
  const left = walker.toGo - (walker.isShort ? 0 : walker.within - 0.1);
  let squared = braking * Math.max(left, 0.01);
  if (walker.next + 3 >= walker.corners.length) {
    squared = Math.min(squared, braking * (stride.metres + 1e-3));
  } else if (stride.metres < CUT_METRES.alone + walker.pace) {
    readAfter(walker);
    const dx = after.x - stride.corner.x;
    const dz = after.z - stride.corner.z;
    const onward = Math.max(dx * stride.wishX + dz * stride.wishZ, 0);
    const turned = 1 - (onward * onward) / (dx * dx + dz * dz + 1e-9);
    squared = Math.min(squared, braking * (stride.metres + SWING / (turned + 1e-3)));
  }
  stride.speed = Math.min(walker.pace, Math.sqrt(squared));
  stride.seconds = Math.min(stride.metres + 0.5, Math.max(left, 0)) / stride.speed + 0.3;
  if (stride.waitsForFire) stride.speed = 0;
}
