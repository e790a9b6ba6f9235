import { isRecord } from '@foi/sim';
import { quote, refuse } from '../text';
import type { Place } from '../town/projection';

/** A feature, with its geometry sorted by dimension. */
export interface Feature {
  label: string;
  id: unknown;
  properties: Record<string, unknown>;
  points: Place[];
  lines: Place[][];
  /** Each is an outline and then its holes. */
  polygons: Place[][][];
}

/** Turns a position's first two numbers into a place, or refuses them. */
export type Locate = (x: number, y: number, label: string) => Place;

export const GEOMETRIES = ['Point', 'MultiPoint', 'LineString', 'MultiLineString', 'Polygon', 'MultiPolygon'];
const DEEPEST_COLLECTION = 16;

/** The features of a collection or a list, or the one that a lone feature or a bare geometry makes. */
export function readFeatures(json: unknown, locate: Locate): Feature[] {
  const items = isRecord(json) && json.type === 'FeatureCollection' ? json.features : [json].flat();
  if (!Array.isArray(items)) refuse('GeoJSON FeatureCollection has no list of "features"; export it again');
  return items.map((item: unknown, index) => {
    const place = `features[${index}]`;
    if (!isRecord(item)) refuse(`GeoJSON ${place} is not an object; give a Feature or a geometry`);
    const { id, properties } = item;
    const feature: Feature = {
      label: typeof id === 'string' && /^\w{1,10}\/-?\d{1,20}$/.test(id) ? id : place,
      id,
      properties: isRecord(properties) ? properties : {},
      points: [],
      lines: [],
      polygons: [],
    };
    addGeometry(feature, item.type === 'Feature' || 'geometry' in item ? item.geometry : item, locate, 0);
    return feature;
  });
}

function addGeometry(feature: Feature, geometry: unknown, locate: Locate, depth: number): void {
  if (geometry === null || geometry === undefined) return;
  const { label } = feature;
  const { type, coordinates, geometries } = isRecord(geometry) ? geometry : ({} as Record<string, unknown>);
  if (type === 'GeometryCollection' && Array.isArray(geometries) && depth < DEEPEST_COLLECTION) {
    for (const part of geometries) addGeometry(feature, part, locate, depth + 1);
    return;
  }
  if (typeof type !== 'string' || !GEOMETRIES.includes(type)) {
    const found = typeof type === 'string' ? `the type ${quote(type)}` : 'no type';
    refuse(`GeoJSON ${label} has a geometry with ${found}; use one of ${GEOMETRIES.join(', ')}`);
  }
  const malformed = (): never =>
    refuse(
      `GeoJSON ${label} has coordinates that do not fit a ${type}; check their nesting, and that each is a number, unquoted`,
    );
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : malformed());
  const position = (value: unknown): Place => {
    const [x, y] = list(value);
    return Number.isFinite(x) && Number.isFinite(y) ? locate(x as number, y as number, label) : malformed();
  };
  const line = (value: unknown): Place[] => withoutRepeats(list(value).map(position));

  for (const part of type.startsWith('Multi') ? list(coordinates) : [coordinates]) {
    if (list(part).length === 0) continue;
    if (type.endsWith('Point')) feature.points.push(position(part));
    else if (type.endsWith('String')) feature.lines.push(line(part));
    else feature.polygons.push(list(part).map((ring) => closed(line(ring))));
  }
}

function isSame(a: Place, b: Place): boolean {
  return a.lat === b.lat && a.lon === b.lon;
}

function withoutRepeats(line: Place[]): Place[] {
  return line.filter((place, i) => i === 0 || !isSame(place, line[i - 1]));
}

function closed(ring: Place[]): Place[] {
  return ring.length < 2 || isSame(ring[0], ring[ring.length - 1]) ? ring : [...ring, ring[0]];
}
