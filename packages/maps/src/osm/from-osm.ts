import { check } from '@foi/sim';
import * as v from 'valibot';
import type { ImportedMap } from '../imported';
import { Notes } from '../notes';
import { checkText, parseJson, refuse, startOf } from '../text';
import { medianOf, middleOf, projectAround, type GeoBounds } from '../town/projection';
import { buildTown, checkGeoArea, checkUncropped, geoBounds, OSM_CREDIT, placesOnWays } from './build-town';
import type { Extract } from './extract';
import { readJson } from './read-json';
import { readXml } from './read-xml';

export interface OsmOptions {
  /** The area to import, in degrees. Default: the file's `<bounds>`, or else where its data is dense. */
  bounds?: GeoBounds;
}

const optionsSchema = v.strictObject({ bounds: geoBounds });

/** Turns OpenStreetMap XML or JSON into a map in metres, with x east, z south and the middle of the area at the origin. */
export function fromOsm(text: string, options: OsmOptions = {}): ImportedMap {
  const start = startOf(checkText(text, 'OSM'));
  if (start === '') refuse('OSM text is empty; export the area again');
  if (!/^[<{[]/.test(start))
    refuse('OSM text is not XML or JSON; give an .osm file, unpacked and read as UTF-8');
  const { bounds } = check(optionsSchema, options, 'fromOsm options');
  checkGeoArea(bounds);
  const checkBounds = (stated: GeoBounds): void => checkGeoArea(bounds ?? stated);
  return fromExtract(
    start[0] === '<' ? readXml(text, checkBounds) : readJson(parseJson(text, 'OSM')),
    options,
  );
}

export function fromExtract(extract: Extract, options: OsmOptions): ImportedMap {
  const { bounds: chosen } = check(optionsSchema, options, 'fromOsm options');
  if (extract.ways.size + extract.relations.size === 0)
    refuse('OSM text has no ways, so no roads, buildings or walls; export a built-up area');
  const area = chosen ?? (extract.bounds.length > 0 ? extract.bounds.reduce(enclose) : undefined);
  checkGeoArea(area);
  if (!area) checkUncropped(extract);
  const places = placesOnWays(extract);
  if (places.length === 0) {
    const cure = 'in Overpass, end the query with "out geom;", not "out center;" or "out;"';
    refuse(`OSM text has ways but not their nodes; ${cure}`);
  }
  const project = projectAround(area ? middleOf(area) : medianOf(places));
  const notes = new Notes();
  const map = buildTown(extract, { subject: 'OSM text', project, area }, notes);
  return { map: { ...map, attribution: OSM_CREDIT }, notes: notes.lines() };
}

function enclose(a: GeoBounds, b: GeoBounds): GeoBounds {
  return {
    minLat: Math.min(a.minLat, b.minLat),
    minLon: Math.min(a.minLon, b.minLon),
    maxLat: Math.max(a.maxLat, b.maxLat),
    maxLon: Math.max(a.maxLon, b.maxLon),
  };
}
