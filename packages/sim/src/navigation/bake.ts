import type { Gate, Geometry } from '../map/geometry';
import { hypot } from '../math/plane';
import { listBarriers } from './barriers';
import { addCells, Draft } from './cells';
import { groupBy } from './groups';
import type { Mesh } from './mesh';
import { Navigation } from './navigation';
import { sewSeam } from './seams';
import { ShapeGrid } from './shape-grid';
import { Surfaces } from './surfaces';

/** A little more than a person's radius, so that paths do not scrape walls. */
export const DEFAULT_WALKER_RADIUS = 0.35;

/** Builds the navigation mesh for walkers of the given radius in metres. */
export function bakeNavigation(geometry: Geometry, walkerRadius = DEFAULT_WALKER_RADIUS): Navigation {
  const { bounds, levels, slopes } = geometry;
  const barriers = listBarriers(geometry);
  const surfaces = new Surfaces(geometry, barriers, walkerRadius);
  const draft = new Draft();
  levels.forEach((_, level) => addCells(draft, surfaces.sketchLevel(level).overlay(), level));
  surfaces.lanes.forEach((lane, slope) => {
    if (surfaces.isWalkable(lane))
      addCells(draft, surfaces.sketchSlope(lane).overlay(), levels.length + slope);
  });
  const cornerStart = new Int32Array(draft.cornerStart);
  const corners = new Float64Array(draft.corners);
  const grid = new ShapeGrid(cornerStart, corners, 2);
  sewSlopes(draft, grid, surfaces, geometry);

  const gates: Gate[] = [];
  for (const level of levels) for (const gate of level.gates) gates[gate.index] = gate;
  const zones = surfaces.zones.gates;
  const zoneOfEach = zones.flatMap((members, zone) => members.map(() => zone));
  const { portalStart, portalTo, portalEnds, portalOpening, openingWidth } = makePortals(draft);
  return new Navigation({
    radius: walkerRadius,
    bounds,
    cornerStart,
    corners,
    cellSurface: new Int32Array(draft.cellSurface),
    cellZone: new Int32Array(draft.cellZone),
    portalStart,
    portalTo,
    portalEnds,
    portalOpening,
    openingWidth,
    planes: new Float64Array(
      [...levels.map(({ y }) => [y, 0, 0]), ...surfaces.lanes.map((lane) => lane.plane())].flat(),
    ),
    surfaceLevel: new Int32Array([...levels.keys(), ...slopes.map(({ lower }) => lower)]),
    zoneGates: groupBy(zoneOfEach, zones.length, zones.flat()),
    gates,
    grid,
    barriers,
  });
}

function sewSlopes(draft: Draft, grid: ShapeGrid, surfaces: Surfaces, { levels, slopes }: Geometry): void {
  surfaces.lanes.forEach((lane, index) => {
    if (!surfaces.isWalkable(lane)) return;
    const { lower, upper } = lane.slope;
    const own = levels.length + index;
    const isOwn = (surface: number): boolean => surface === own;
    // Two slopes may stand foot to foot with no floor between them. The first of them sews that seam.
    const isAtFoot = (surface: number): boolean =>
      surface === lower || (surface > own && slopes[surface - levels.length].lower === lower);
    sewSeam(draft, grid, lane, 0, isAtFoot, isOwn);
    if (upper >= 0) sewSeam(draft, grid, lane, lane.run, isOwn, (surface) => surface === upper);
  });
}

type Portals = Pick<Mesh, 'portalStart' | 'portalTo' | 'portalEnds' | 'portalOpening' | 'openingWidth'>;

function makePortals({ openingCells, openingEnds, cellZone }: Draft): Portals {
  const { start, items } = groupBy(openingCells, cellZone.length);
  const portalEnds = new Float64Array(4 * items.length);
  const openingWidth = new Float64Array(items.length / 2);
  items.forEach((way, portal) => {
    const right = 2 * way;
    const left = 2 * (way ^ 1);
    portalEnds[4 * portal] = openingEnds[right];
    portalEnds[4 * portal + 1] = openingEnds[right + 1];
    portalEnds[4 * portal + 2] = openingEnds[left];
    portalEnds[4 * portal + 3] = openingEnds[left + 1];
    openingWidth[way >> 1] = hypot(
      openingEnds[left] - openingEnds[right],
      openingEnds[left + 1] - openingEnds[right + 1],
    );
  });
  const portalTo = items.map((way) => openingCells[way ^ 1]);
  return { portalStart: start, portalTo, portalEnds, portalOpening: items, openingWidth };
}
