import { check, FoiError, isRecord, MAP_LIMITS } from '@foi/sim';
import * as v from 'valibot';
import type { ImportedMap } from '../imported';
import { Notes } from '../notes';
import {
  buildTown,
  checkGeoArea,
  checkUncropped,
  geoBounds,
  OSM_CREDIT,
  placesOnWays,
} from '../osm/build-town';
import { toCentimetres } from '../shapes/precision';
import { checkText, parseJson, refuse, startOf } from '../text';
import {
  medianOf,
  middleOf,
  projectAround,
  type GeoBounds,
  type Place,
  type Projection,
} from '../town/projection';
import { locatorOf } from './crs';
import { readFeatures } from './features';
import { isFromOsm } from './properties';
import { toExtract } from './to-extract';

export interface GeoJsonOptions {
  /** The area to import, in degrees. Default: where the data is dense. */
  bounds?: GeoBounds;
  /** With `metres`, positions are `[east, north]` on a plane. Default `degrees`. */
  units?: 'degrees' | 'metres';
}

const optionsSchema = v.strictObject({
  bounds: geoBounds,
  units: v.optional(v.picklist(['degrees', 'metres']), 'degrees'),
});

/** Turns GeoJSON with OpenStreetMap's tags, or with none, into a map in metres, with x east and z south. */
export function fromGeoJson(text: string, options: GeoJsonOptions = {}): ImportedMap {
  if (startOf(checkText(text, 'GeoJSON')) === '') refuse('GeoJSON text is empty; export it again');
  const parse = (part: string): unknown => parseJson(part, 'GeoJSON');
  if (!isSequence(text)) return fromGeoJsonValue(parse(text), options);
  const lines = text.replaceAll('\x1e', '').split(/[\r\n]+/);
  return fromGeoJsonValue(lines.filter((line) => line.trim() !== '').map(parse), options);
}

/** Whether there is a feature to a line, with no collection around them. */
export function isSequence(text: string): boolean {
  const start = text.trimStart();
  return start[0] === '\x1e' || /^\{.*\}[ \t]*[\r\n]\s*\{/.test(start);
}

export function fromGeoJsonValue(json: unknown, options: GeoJsonOptions): ImportedMap {
  const { bounds: area, units } = check(optionsSchema, options, 'fromGeoJson options');
  if (area && units === 'metres')
    throw new FoiError(
      'bad-argument',
      'the bounds option is in degrees; leave it out when units is "metres"',
    );
  checkGeoArea(area);
  if (isRecord(json) && json.type === 'Topology')
    refuse('GeoJSON text is TopoJSON; convert it with "ogr2ogr out.geojson in.topojson"');
  const features = readFeatures(json, locatorOf(json, units));
  const notes = new Notes();
  const extract = toExtract(features, notes);
  if (!area) checkUncropped(extract);
  const places = placesOnWays(extract);
  if (places.length === 0) {
    const cure = 'export those as lines and polygons, with their building, highway or barrier properties';
    refuse(`GeoJSON text has no roads, buildings or walls among its ${features.length} features; ${cure}`);
  }
  const middle = area ? middleOf(area) : medianOf(places);
  const project = units === 'metres' ? onPlane(middle) : projectAround(middle);
  // A level drawn in metres near its origin passes for degrees, until its size gives it away.
  if (units === 'degrees' && !area && isSpread(places, middle)) {
    const cure = 'set the units option to "metres" if they are not, or choose an area with the bounds option';
    throw new FoiError('too-large', `GeoJSON positions, read as degrees, lie over 100 km apart; ${cure}`);
  }
  const map = buildTown(extract, { subject: 'GeoJSON text', project, area }, notes);
  const credit = isRecord(json) ? (json.attribution ?? json.copyright) : undefined;
  const attribution = features.some(isFromOsm) ? OSM_CREDIT : credit;
  return { map: { ...map, ...(typeof attribution === 'string' && { attribution }) }, notes: notes.lines() };
}

/** A level keeps its own origin. A national grid's is too far away, so the nearest whole kilometre stands in. */
function onPlane({ lat, lon }: Place): Projection {
  const isFar = Math.max(Math.abs(lat), Math.abs(lon)) > MAP_LIMITS.reach - MAP_LIMITS.side;
  const [east, north] = [lon, lat].map((metres) => (isFar ? Math.round(metres / 1000) * 1000 : 0));
  return (place) => toCentimetres([place.lon - east, north - place.lat]);
}

function isSpread(places: Place[], middle: Place): boolean {
  const far = places.filter(({ lat }) => Math.abs(lat - middle.lat) >= 1);
  return far.length > places.length / 4;
}
