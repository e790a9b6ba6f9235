import { FoiError } from '@foi/hash';
import * as v from 'valibot';
import { check, whole, within } from '../input/check';
import { signedArea, span, type Ring, type Vec2 } from '../math/plane';
import { MAP_LIMITS, type MapData } from './data';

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
});
const door = v.strictObject({
  at: point,
  width: v.optional(within(0.8, 20, 'm'), 1.2),
  locked: v.optional(v.boolean(), false),
  name,
});
const building = v.strictObject({
  footprint: points,
  holes: v.optional(v.array(points), []),
  height: v.optional(height, 6),
  base: v.optional(within(0, MAP_LIMITS.height, 'm'), 0),
  floors: v.optional(whole(1, 200), 1),
  doors: v.optional(v.array(door), []),
});
const ramp = v.strictObject({ from: point, to: point, width: within(1, 100, 'm'), height });

const mapSchema = v.strictObject({
  format: v.literal('foi-map'),
  version: v.literal(1),
  attribution: v.optional(v.string()),
  bounds: v.strictObject({ minX: coordinate, minZ: coordinate, maxX: coordinate, maxZ: coordinate }),
  roads: v.optional(v.array(road), []),
  walls: v.optional(v.array(wall), []),
  buildings: v.optional(v.array(building), []),
  ramps: v.optional(v.array(ramp), []),
});

/** A map with its defaults filled in, no repeated points, outlines of positive area and holes of negative. */
export type CheckedMap = v.InferOutput<typeof mapSchema>;

/** Returns a clean copy of the map, or throws a {@link FoiError} that names what is wrong with it. */
export function checkMap(data: MapData): CheckedMap {
  const map = check(mapSchema, data, 'map', 'bad-map');
  checkSize(map);
  map.roads.forEach((road, i) => (road.points = cleanLine(road.points, `roads[${i}]`)));
  map.walls.forEach((wall, i) => (wall.points = cleanLine(wall.points, `walls[${i}]`)));
  map.buildings.forEach((building, i) => {
    const label = `buildings[${i}]`;
    building.footprint = cleanRing(building.footprint, 1, `${label}.footprint`);
    building.holes = building.holes.map((hole, j) => cleanRing(hole, -1, `${label}.holes[${j}]`));
    if (building.base >= building.height) refuse(`${label}.base is not below its height; lower the base`);
  });
  map.ramps.forEach(({ from, to, height }, i) => {
    if (height > span(from, to)) refuse(`ramps[${i}] is steeper than 45°; make it longer or lower`);
  });
  return map;
}

function refuse(message: string): never {
  throw new FoiError('bad-map', `map.${message}`);
}

function checkSize({ bounds, roads, walls, buildings, ramps }: CheckedMap): void {
  const sides = [bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ];
  if (Math.min(...sides) < 1) refuse('bounds hold no ground; make each max at least 1 m more than its min');
  const lines: Ring[] = [
    ...[...roads, ...walls].map((line) => line.points),
    ...buildings.flatMap((building) => [building.footprint, ...building.holes]),
    ...ramps.map((ramp) => [ramp.from, ramp.to]),
  ];
  let count = 0;
  let length = 0;
  for (const line of lines) {
    count += line.length;
    for (let i = 1; i < line.length; i++) length += span(line[i - 1], line[i]);
  }
  const sizes = [
    [Math.max(...sides), MAP_LIMITS.side, 'm along a side'],
    [count, MAP_LIMITS.points, 'points'],
    [length, MAP_LIMITS.length, 'm of roads, walls and outlines'],
  ] as const;
  for (const [size, limit, unit] of sizes) {
    if (size <= limit) continue;
    throw new FoiError(
      'too-large',
      `map has ${Math.ceil(size)} ${unit}, over the limit of ${limit}; crop it`,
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
