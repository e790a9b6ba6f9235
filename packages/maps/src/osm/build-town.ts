import { within, type MapData } from '@foi/sim';
import * as v from 'valibot';
import { checkArea, checkPoints } from '../limits';
import type { Notes } from '../notes';
import { refuse } from '../text';
import { denseBounds } from '../town/crop';
import { CURE, mendTown } from '../town/mend-town';
import {
  middleOf,
  projectAround,
  projectBounds,
  type GeoBounds,
  type Place,
  type Projection,
} from '../town/projection';
import { draftTown, placeOf } from './draft-town';
import type { Extract } from './extract';

export const OSM_CREDIT = '© OpenStreetMap contributors, ODbL 1.0 (https://www.openstreetmap.org/copyright)';

/** The tags that make a way part of a map. */
export const BUILT_KEYS = ['building', 'highway', 'barrier'];

const [latitude, longitude] = [within(-90, 90, 'degrees'), within(-180, 180, 'degrees')];
export const geoBounds = v.optional(
  v.strictObject({ minLat: latitude, minLon: longitude, maxLat: latitude, maxLon: longitude }),
);

interface Setting {
  /** What errors call the file. */
  subject: string;
  project: Projection;
  area?: GeoBounds;
}

/** Makes a playable map of tagged ways, whichever kind of file they came from. */
export function buildTown(extract: Extract, { subject, project, area }: Setting, notes: Notes): MapData {
  const town = draftTown(extract, project, notes);
  const fault = `${subject} has no usable roads, buildings or walls`;
  if (town.roads.length + town.walls.length + town.buildings.length === 0)
    refuse(`${fault}; export a built-up area`);
  const map = mendTown(town, area ? projectBounds(area, project) : denseBounds(town), notes);
  if (![map.roads, map.walls, map.buildings].some((list) => list?.length))
    refuse(`${fault} inside the bounds; check the bounds, and that latitude and longitude are not swapped`);
  return map;
}

/** An area that is too large is refused as soon as it is known, before the rest of the file is read. */
export function checkGeoArea(area: GeoBounds | undefined): void {
  if (area) checkArea(projectBounds(area, projectAround(middleOf(area))), CURE);
}

/** With no area to crop to, nearly every building is kept, so too many can be refused straight away. */
export function checkUncropped({ ways }: Extract): void {
  let corners = 0;
  for (const { nodes, tags } of ways.values()) if (tags?.has('building')) corners += nodes.length - 1;
  checkPoints(corners, CURE);
}

export function placesOnWays(extract: Extract): Place[] {
  const members = [...extract.relations.values()].flatMap(({ members }) => members);
  const ways = [...extract.ways.values()];
  // Rivers, railways and borders can run for hundreds of kilometres, so they do not help to find the middle.
  const built = ways.filter(({ tags }) => BUILT_KEYS.some((key) => tags?.has(key)));
  const lines = built.length > 0 ? built : [...ways, ...members];
  return lines.flatMap(({ nodes }) => nodes.flatMap((node) => placeOf(extract, node) ?? []));
}
