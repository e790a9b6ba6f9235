import * as v from 'valibot';
import { check, whole, within } from '../input/check';
import { signedArea, span, type Ring, type Vec2 } from '../math/plane';
import { checkMapSize, checkUncheckedSize } from './check-size';
import { LOWEST_STOREY, MAP_LIMITS, NARROWEST_DOOR, type MapData } from './data';
import { metres, refuse } from './refuse';

const coordinate = within(-MAP_LIMITS.reach, MAP_LIMITS.reach, 'm');
const point: v.GenericSchema<Vec2> = v.strictTuple([coordinate, coordinate]);
const height = within(0.01, MAP_LIMITS.height, 'm');
const points = v.array(point);
const name = v.optional(v.pipe(v.string(), v.maxLength(200, 'must be at most 200 characters long')));

const road = v.strictObject({
  points,
  width: v.optional(within(1, 100, 'm'), 8),
  oneWay: v.optional(v.boolean(), false),
});
const wall = v.strictObject({
  points,
  height: v.optional(height, 3),
  thickness: v.optional(within(0.01, 100, 'm'), 0.2),
  breakable: v.optional(v.boolean(), false),
  name,
});
const MOST_FLOORS = 200;
const floor = whole(0, MOST_FLOORS - 1);
const innerWall = v.strictObject({ ...wall.entries, height: v.optional(height), floor: v.optional(floor) });
const stair = v.strictObject({
  from: point,
  to: point,
  width: v.optional(within(1, 20, 'm'), 1.2),
  floor: v.optional(floor),
});
const pane = v.strictObject({
  at: point,
  width: v.optional(within(0.2, 100, 'm'), 1.4),
  floor: v.optional(floor),
});
const door = v.strictObject({
  at: point,
  floor: v.optional(floor, 0),
  width: v.optional(within(NARROWEST_DOOR, 20, 'm'), 1.2),
  locked: v.optional(v.boolean(), false),
  name,
});
const building = v.strictObject({
  footprint: points,
  holes: v.optional(v.array(points), []),
  height: v.optional(height, 6),
  base: v.optional(within(0, MAP_LIMITS.height, 'm'), 0),
  floors: v.optional(whole(1, MOST_FLOORS), 1),
  doors: v.optional(v.array(door), []),
  walls: v.optional(v.array(innerWall), []),
  stairs: v.optional(v.array(stair), []),
  windows: v.optional(v.array(pane), []),
});
const ramp = v.strictObject({ from: point, to: point, width: within(1, 100, 'm'), height });

const rule = v.optional(v.boolean(), false);
const zone = v.strictObject({
  name: name.wrapped,
  outline: v.pipe(
    points,
    v.maxLength(MAP_LIMITS.zonePoints, `must have at most ${MAP_LIMITS.zonePoints} points`),
  ),
  noSpawn: rule,
  noEntry: rule,
  ignoreCrime: rule,
});

export const mapSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal('foi-map'),
  version: v.literal(1),
  attribution: v.optional(v.string()),
  bounds: v.strictObject({ minX: coordinate, minZ: coordinate, maxX: coordinate, maxZ: coordinate }),
  roads: v.optional(v.array(road), []),
  walls: v.optional(v.array(wall), []),
  buildings: v.optional(v.array(building), []),
  ramps: v.optional(v.array(ramp), []),
  zones: v.optional(
    v.pipe(v.array(zone), v.maxLength(MAP_LIMITS.zones, `must have at most ${MAP_LIMITS.zones} zones`)),
    [],
  ),
});

/** A map with its defaults filled in, no repeated points, outlines of positive area and holes of negative. */
export type CheckedMap = v.InferOutput<typeof mapSchema>;
export type CheckedBuilding = CheckedMap['buildings'][number];

/** Returns a clean copy of the map, or throws a `FoiError` that names what is wrong with it. */
export function checkMap(data: MapData): CheckedMap {
  checkUncheckedSize(data);
  const map = check(mapSchema, data, 'map', 'bad-map');
  // Where a file keeps its schema must not change its fingerprint.
  delete map.$schema;
  const { minX, minZ, maxX, maxZ } = map.bounds;
  if (Math.min(maxX - minX, maxZ - minZ) < 1)
    refuse('bounds hold no ground; make each max at least 1 m more than its min');
  checkMapSize(map);
  map.roads.forEach((road, i) => (road.points = cleanLine(road.points, `roads[${i}]`)));
  map.walls.forEach((wall, i) => (wall.points = cleanLine(wall.points, `walls[${i}]`)));
  map.buildings.forEach((building, i) => {
    const label = `buildings[${i}]`;
    building.footprint = cleanRing(building.footprint, 1, `${label}.footprint`);
    building.holes = building.holes.map((hole, j) => cleanRing(hole, -1, `${label}.holes[${j}]`));
    if (building.base >= building.height) refuse(`${label}.base is not below its height; lower the base`);
    checkInterior(building, label);
  });
  map.zones.forEach((zone, i) => (zone.outline = cleanRing(zone.outline, 1, `zones[${i}].outline`)));
  map.ramps.forEach(({ from, to, height }, i) => {
    if (height > span(from, to)) refuse(`ramps[${i}] is steeper than 45°; make it longer or lower`);
  });
  return map;
}

function checkInterior(building: CheckedBuilding, label: string): void {
  const { height, base, floors, doors, walls } = building;
  for (const list of ['doors', 'walls', 'stairs', 'windows'] as const) {
    if (building[list].length > 0 && doors.length === 0) {
      refuse(`${label} has ${list} but no doors, so it is solid; give it a door or remove the ${list}`);
    }
    building[list].forEach(({ floor = -1 }, i) => {
      const [needed, where] = list === 'stairs' ? [floor + 1, 'leads up to'] : [floor, 'is on'];
      if (needed < floors) return;
      refuse(
        `${label}.${list}[${i}] ${where} floor ${needed}, but the top one is ${floors - 1}; count from 0, or raise floors`,
      );
    });
  }
  walls.forEach((wall, i) => (wall.points = cleanLine(wall.points, `${label}.walls[${i}]`)));
  const storey = (height - base) / floors;
  if (doors.length > 0 && storey < LOWEST_STOREY - 1e-9) {
    refuse(
      `${label} has doors, but its storeys are ${metres(storey)} high; give it fewer floors or more height, for at least ${metres(LOWEST_STOREY)} each`,
    );
  }
}

/** Points nearer than this are one point. */
const SAME_POINT_METRES = 0.001;

function withoutRepeats(line: Ring): Vec2[] {
  const kept: Vec2[] = [];
  for (const point of line) {
    if (kept.length === 0 || span(kept[kept.length - 1], point) >= SAME_POINT_METRES) kept.push(point);
  }
  return kept;
}

function cleanLine(line: Ring, label: string): Vec2[] {
  const kept = withoutRepeats(line);
  if (kept.length < 2) refuse(`${label} has no length; give it two different points or more`);
  return kept;
}

function cleanRing(ring: Ring, winding: 1 | -1, label: string): Vec2[] {
  const kept = withoutRepeats(ring);
  if (kept.length > 1 && span(kept[0], kept[kept.length - 1]) < SAME_POINT_METRES) kept.pop();
  const area = signedArea(kept);
  if (area === 0) refuse(`${label} encloses no area; give it three corners or more, in order around it`);
  return area * winding > 0 ? kept : [kept[0], ...kept.slice(1).reverse()];
}
