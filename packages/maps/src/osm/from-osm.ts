import { check, FoiError, within } from '@foi/sim';
import * as v from 'valibot';
import type { ImportedMap } from '../imported';
import { denseBounds } from '../town/crop';
import { mendTown } from '../town/mend-town';
import { Notes } from '../notes';
import {
  medianOf,
  middleOf,
  projectAround,
  projectBounds,
  type GeoBounds,
  type Place,
} from '../town/projection';
import { draftTown, placeOf } from './draft-town';
import { readXml, type Extract } from './read-xml';

export interface OsmOptions {
  /** The area to import, in degrees. Default: the file's `<bounds>`, or else where its data is dense. */
  bounds?: GeoBounds;
}

const ATTRIBUTION = '© OpenStreetMap contributors, ODbL 1.0 (https://www.openstreetmap.org/copyright)';

const [latitude, longitude] = [within(-90, 90, 'degrees'), within(-180, 180, 'degrees')];
const optionsSchema = v.strictObject({
  bounds: v.optional(
    v.strictObject({ minLat: latitude, minLon: longitude, maxLat: latitude, maxLon: longitude }),
  ),
});

/** Turns OpenStreetMap XML into a map in metres, with x east, z south and the middle of the area at the origin. */
export function fromOsm(text: string, options: OsmOptions = {}): ImportedMap {
  const { bounds: chosen } = check(optionsSchema, options, 'fromOsm options');
  const extract = readXml(check(v.string(), text, 'fromOsm text'));
  const places = placesOnWays(extract);
  const area = chosen ?? (extract.bounds.length > 0 ? extract.bounds.reduce(enclose) : undefined);
  const project = projectAround(area ? middleOf(area) : medianOf(places));

  const notes = new Notes();
  const town = draftTown(extract, project, notes);
  if (town.roads.length + town.walls.length + town.buildings.length === 0) {
    throw new FoiError('bad-map', 'OSM text has no usable roads, buildings or walls; export a built-up area');
  }
  const map = mendTown(town, area ? projectBounds(area, project) : denseBounds(town), notes);
  if (![map.roads, map.walls, map.buildings].some((list) => list?.length)) {
    const cure = 'check the bounds, and that latitude and longitude are not swapped';
    throw new FoiError(
      'bad-map',
      `OSM text has no usable roads, buildings or walls inside the bounds; ${cure}`,
    );
  }
  return { map: { ...map, attribution: ATTRIBUTION }, notes: notes.lines() };
}

function placesOnWays(extract: Extract): Place[] {
  const members = [...extract.relations.values()].flatMap(({ members }) => members);
  const ways = [...extract.ways.values()];
  // Rivers, railways and borders can run for hundreds of kilometres, so they do not help to find the middle.
  const built = ways.filter(({ tags }) => ['building', 'highway', 'barrier'].some((key) => tags?.has(key)));
  const lines = built.length > 0 ? built : [...ways, ...members];
  const places = lines.flatMap(({ nodes }) => nodes.flatMap((node) => placeOf(extract, node) ?? []));
  if (places.length > 0) return places;
  const fault =
    ways.length === 0
      ? 'has no ways, so no roads, buildings or walls; export a built-up area'
      : 'has ways but not their nodes; in Overpass, end the query with "out geom;"';
  throw new FoiError('bad-map', `OSM text ${fault}`);
}

function enclose(a: GeoBounds, b: GeoBounds): GeoBounds {
  return {
    minLat: Math.min(a.minLat, b.minLat),
    minLon: Math.min(a.minLon, b.minLon),
    maxLat: Math.max(a.maxLat, b.maxLat),
    maxLon: Math.max(a.maxLon, b.maxLon),
  };
}
