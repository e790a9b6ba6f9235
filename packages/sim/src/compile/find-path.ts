import { checkPoint } from '../input/check';
import type { Point, Vec3 } from '../math/plane';
import type { PathStatus } from '../navigation/path';
import type { CompiledMap } from './compile-map';

export interface Path {
  status: PathStatus;
  /** The start, every corner, and the end. */
  points: Vec3[];
  /** Metres, climbs included. */
  length: number;
}

/** The way for a walker from one point to another, through the gates that `passable` allows: by default, unlocked doors. */
export function findPath(map: CompiledMap, from: Point, to: Point, passable = map.isUnlockedDoor): Path {
  checkPoint(from, 'findPath: from');
  checkPoint(to, 'findPath: to');
  const { status, count, corners, length } = map.navigation.planOnce(from, to, passable);
  const points: Vec3[] = [];
  for (let at = 0; at < 3 * count; at += 3)
    points.push({ x: corners[at], y: corners[at + 1], z: corners[at + 2] });
  return { status, points, length };
}
