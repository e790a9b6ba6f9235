import { seesAcross } from '../collision/sight';
import { checkPoint } from '../input/check';
import type { Point } from '../math/plane';
import type { CompiledMap } from './compile-map';

/** Whether someone standing at one point can see someone standing at the other. Every door is shut; cars and people do not block it. */
export function lineOfSight(map: CompiledMap, from: Point, to: Point): boolean {
  checkPoint(from, 'lineOfSight: from');
  checkPoint(to, 'lineOfSight: to');
  return seesAcross(map.space, from, to);
}
