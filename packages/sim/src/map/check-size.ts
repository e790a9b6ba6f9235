import { FoiError } from '@foi/hash';
import { span, type Ring } from '../math/plane';
import { MAP_LIMITS, type BuildingData, type MapData } from './data';

/** What a door, a window and a flight each count for, in points. */
const POINTS = { opening: 2, flight: 4 };

class Size {
  points = 0;
  length = 0;

  addLine(line: Ring, times = 1): void {
    this.points += times * line.length;
    for (let i = 1; i < line.length; i++) this.length += times * span(line[i - 1], line[i]);
  }

  /** A building with doors counts once for each storey, and so does whatever is on all of its storeys. */
  addBuilding(building: BuildingData): void {
    const { footprint, holes = [], doors = [], walls = [], windows = [], stairs = [] } = building;
    const storeys = doors.length > 0 ? (building.floors ?? 1) : 1;
    const times = ({ floor }: { floor?: number }): number => (floor === undefined ? storeys : 1);
    for (const ring of [footprint, ...holes]) this.addLine(ring, storeys);
    for (const wall of walls) this.addLine(wall.points, times(wall));
    for (const window of windows) this.points += POINTS.opening * times(window);
    this.points += POINTS.opening * doors.length;
    const flights = stairs.reduce((sum, stair) => sum + times(stair), 0);
    this.points += POINTS.flight * Math.max(flights, storeys - 1);
  }
}

function refuseSize(subject: string, size: number, limit: number, unit: string, cure: string): never {
  const message = `${subject} has ${Math.ceil(size)} ${unit}, over the limit of ${limit}; ${cure}`;
  throw new FoiError('too-large', message);
}

/** Refuses a map with plainly too many points before it is checked, which takes far longer than counting. */
export function checkUncheckedSize(map: unknown): void {
  const list = (owner: unknown, key: string): unknown[] => {
    const value = (owner as Record<string, unknown> | null | undefined)?.[key];
    return Array.isArray(value) ? value : [];
  };
  let points = 2 * list(map, 'ramps').length;
  for (const key of ['roads', 'walls'])
    for (const line of list(map, key)) points += list(line, 'points').length;
  for (const building of list(map, 'buildings')) {
    points += list(building, 'footprint').length;
    for (const hole of list(building, 'holes')) points += Array.isArray(hole) ? hole.length : 0;
  }
  if (points > MAP_LIMITS.points) refuseSize('map', points, MAP_LIMITS.points, 'points', 'crop it');
}

/** Throws a `too-large` error, which ends with `cure`, if the parts are more than `compileMap` takes. */
export function checkMapSize(map: Partial<MapData>, cure = 'crop it'): void {
  const { bounds, roads = [], walls = [], buildings = [], ramps = [], zones = [] } = map;
  const refuseOver = (subject: string, size: number, limit: number, unit: string, remedy = cure): void => {
    if (size > limit) refuseSize(subject, size, limit, unit, remedy);
  };
  const size = new Size();
  for (const { points } of [...roads, ...walls]) size.addLine(points);
  for (const { from, to } of ramps) size.addLine([from, to]);
  for (const { outline } of zones) size.addLine(outline);
  for (const building of buildings) size.addBuilding(building);

  const side = bounds ? Math.max(bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ) : 0;
  refuseOver('map', side, MAP_LIMITS.side, 'm along a side');
  refuseOver('map', size.points, MAP_LIMITS.points, 'points');
  refuseOver('map', size.length, MAP_LIMITS.length, 'm of roads, walls and outlines');
  buildings.forEach((building, i) => {
    if (!building.doors?.length) return;
    const plan = new Size();
    plan.addBuilding({ ...building, floors: 1 });
    refuseOver(
      `map.buildings[${i}]`,
      plan.points,
      MAP_LIMITS.planPoints,
      'points in its plan',
      'split it up',
    );
  });
}
