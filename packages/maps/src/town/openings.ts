import { clamp, span, type BuildingData, type MapData, type WindowData } from '@foi/sim';
import type { Notes } from '../notes';
import { edgesOf } from '../shapes/lines';
import { toCentimetres } from '../shapes/precision';
import { Doors, isApart, JAMB, LEAST_STOREY, pointOf, type Door } from './doors';
import type { Entrances } from './entrances';
import { Frontage, type Spot } from './frontage';
import type { Barrier, Solid } from './town';

const WINDOW_WIDTH = 1.4;
/** Metres of wall for each window, where a building is not so large that it would have too many. */
const WINDOW_SPACING = 7;
const MOST_WINDOWS = 6;

/** A town in its final shape. `solids` and `walls` are what the map's buildings and walls were made from. */
export interface Mended {
  map: MapData;
  solids: readonly Solid[];
  walls: readonly Barrier[];
}

/** The map's buildings, with doors and windows in those that can be entered. */
export function addOpenings(
  { map, solids, walls }: Mended,
  entrances: Entrances,
  notes: Notes,
): BuildingData[] {
  const frontage = new Frontage(map, solids, walls);
  const chosen = new Doors(solids, entrances, frontage, notes);
  return (map.buildings ?? []).map((building, index) => {
    const solid = solids[index];
    const doors = chosen.of(solid);
    if (doors.length === 0) return building;
    const floors = clamp(Math.floor(solid.height / LEAST_STOREY), 1, solid.floors);
    if (floors < solid.floors) notes.add('Buildings given fewer storeys, to leave headroom', solid.id);
    return {
      ...building,
      floors,
      doors: doors.map((door, i) => ({
        at: toCentimetres(pointOf(door)),
        width: door.width,
        ...(door.locked && { locked: true }),
        name: `building-${index}-door-${i}`,
      })),
      windows: windowsOf(solid, doors, frontage),
    };
  });
}

function windowsOf(solid: Solid, doors: readonly Door[], frontage: Frontage): WindowData[] {
  const spots = solid.polygon.flatMap(edgesOf).flatMap((edge): Spot[] => {
    const length = span(edge.from, edge.to);
    const count =
      length < WINDOW_WIDTH + 4 * JAMB ? 0 : clamp(Math.round(length / WINDOW_SPACING), 1, MOST_WINDOWS);
    return Array.from({ length: count }, (_, i) => ({ solid, edge, along: ((i + 0.5) * length) / count }));
  });
  const free = spots.filter(
    (spot) => isApart(spot, WINDOW_WIDTH, doors) && frontage.takesWindow(spot, WINDOW_WIDTH),
  );
  const count = Math.min(free.length, MOST_WINDOWS);
  return Array.from({ length: count }, (_, i) => ({
    at: toCentimetres(pointOf(free[Math.floor((i * free.length) / count)])),
  }));
}
