import { buildingRound } from '../collision/floors';
import { checkPoint } from '../input/check';
import { STEP_HEIGHT } from '../map/geometry';
import type { Point } from '../math/plane';
import type { CompiledMap } from './compile-map';

/** The place in the map of the building that someone standing at the point is in, or -1. */
export function buildingAt(map: CompiledMap, point: Point): number {
  checkPoint(point, 'buildingAt: point');
  return buildingRound(map.space, point.x, Math.max(point.y ?? 0, 0) + STEP_HEIGHT, point.z);
}

/** Whether the point has a roof overhead and walls around. A canopy, a passage, a courtyard and a roof are outside. */
export function insideBuilding(map: CompiledMap, point: Point): boolean {
  checkPoint(point, 'insideBuilding: point');
  return buildingAt(map, point) >= 0;
}
