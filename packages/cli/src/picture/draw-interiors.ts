import {
  between,
  buildingAt,
  span,
  strip,
  type CompiledMap,
  type DoorView,
  type Vec2,
  type Vec3,
} from '@foi/sim';
import type { Frame } from './frame';
import { closedPath, element, openPath } from './svg';

export const INTERIOR_COLOURS = {
  door: '#a5682a',
  'broken door': '#f0b9a0',
  window: '#7cc4e8',
  stairs: '#ddd3b5',
};
const WALL = '#4a4740';
/** Pixels to a metre, below which rooms are too small to make out. */
export const INTERIOR_SCALE = 3;
/** Metres above a floor that its plan is cut at. */
const CUT = 1.3;

/** The height of a storey in the building at a point, or NaN if there is no such storey. */
export function floorHeightAt(map: CompiledMap, point: Vec3, floor: number): number {
  if (floor === 0) return 0;
  const building = map.data.buildings[buildingAt(map, point)];
  if (!building || floor >= building.floors) return NaN;
  return building.base + ((building.height - building.base) * floor) / building.floors;
}

/** The plan of one floor, in metres, and fainter over it, the walls at the heights in `upper`. */
export function drawInteriors(
  map: CompiledMap,
  frame: Frame,
  upper: readonly number[],
  doors: readonly DoorView[],
  floor = 0,
): string[] {
  const { geometry } = map;
  const heightBy = ({ from, to, bottom }: { from: Vec2; to: Vec2; bottom: number }): number => {
    const [x, z] = between(from, to, 0.5);
    return floorHeightAt(map, { x, y: bottom, z }, floor);
  };
  const isInFrame = ({ from, to }: { from: Vec2; to: Vec2 }): boolean =>
    Math.max(from[0], to[0]) > frame.minX &&
    Math.min(from[0], to[0]) < frame.maxX &&
    Math.max(from[1], to[1]) > frame.minZ &&
    Math.min(from[1], to[1]) < frame.maxZ;
  const gates = new Map(geometry.gates.map((gate) => [gate.wall, gate]));
  const broken = new Set(doors.filter(({ state }) => state === 'broken').map(({ door }) => door));

  const plan = (height?: number): string[] =>
    geometry.walls.flatMap((wall, i) => {
      const { kind, from, to, thickness, bottom, tops } = wall;
      const y = height ?? heightBy(wall);
      const isCut = bottom <= y + CUT && Math.max(...tops) > y + CUT;
      if (!isCut || !isInFrame(wall) || (kind !== 'window' && (kind !== 'solid' || thickness === 0)))
        return [];
      const gate = gates.get(i);
      const part = broken.has(gate?.index ?? -1) ? 'broken door' : gate?.kind === 'door' ? 'door' : kind;
      const stroke = part === 'solid' ? WALL : INTERIOR_COLOURS[part];
      const width = Math.max(thickness, (part === 'solid' ? 1.5 : 3) / frame.scale);
      return [element('path', { class: part, d: openPath([from, to]), stroke, 'stroke-width': width })];
    });

  const stairs = geometry.slopes
    .filter((slope) => slope.upper >= 0 && isInFrame(slope))
    .filter(
      (slope) =>
        [heightBy(slope), ...upper].some((y) => Math.abs(y - slope.bottom) < CUT) ||
        Math.abs(heightBy(slope) - slope.top) < CUT,
    )
    .map(({ from, to, width }) => {
      const steps = Math.ceil(span(from, to) / 0.5);
      const treads = Array.from({ length: steps }, (_, i) =>
        strip(between(from, to, i / steps), between(from, to, (i + 1) / steps), width),
      );
      return element('path', { class: 'stairs', d: closedPath(treads) });
    });
  return [
    element('g', { fill: INTERIOR_COLOURS.stairs, stroke: WALL, 'stroke-width': 0.04 }, stairs),
    element(
      'g',
      { opacity: 0.25 },
      upper.flatMap((y) => plan(y)),
    ),
    element('g', {}, plan()),
  ];
}
