import { boundsRing, strip, type CompiledMap } from '@foi/sim';
import { closedPath, element, openPath } from './svg';

/** The map from above, in metres, with x to the right and z down. With a `floor`, buildings that have it are left open for their plans. */
export function drawMap({ data }: CompiledMap, scale: number, floor = Infinity): string[] {
  const isOpen = ({ doors, base, floors }: (typeof data.buildings)[number]): boolean =>
    doors.length > 0 && base === 0 && floor < floors;
  const lines = { fill: 'none', 'stroke-linejoin': 'round' };
  return [
    element('path', { d: closedPath([boundsRing(data.bounds)]), fill: '#e9e7e0' }),
    element(
      'g',
      { ...lines, stroke: '#ffffff', 'stroke-linecap': 'round' },
      data.roads.map(({ points, width }) => element('path', { d: openPath(points), 'stroke-width': width })),
    ),
    element(
      'g',
      { fill: '#f7f3e8', 'fill-rule': 'evenodd' },
      data.buildings
        .filter(isOpen)
        .map(({ footprint, holes }) => element('path', { d: closedPath([footprint, ...holes]) })),
    ),
    element(
      'g',
      { fill: '#b9b6ae', stroke: '#96938b', 'stroke-width': 1 / scale, 'fill-rule': 'evenodd' },
      data.buildings
        .filter((building) => !isOpen(building))
        .map(({ footprint, holes, base }) =>
          element('path', { d: closedPath([footprint, ...holes]), ...(base > 0 && { opacity: 0.35 }) }),
        ),
    ),
    element(
      'g',
      { ...lines, stroke: '#5f5c55' },
      data.walls.map(({ points, thickness }) =>
        element('path', { d: openPath(points), 'stroke-width': Math.max(thickness, 1 / scale) }),
      ),
    ),
    element(
      'g',
      { fill: '#d9c36a' },
      data.ramps.map(({ from, to, width }) => element('path', { d: closedPath([strip(from, to, width)]) })),
    ),
  ];
}
