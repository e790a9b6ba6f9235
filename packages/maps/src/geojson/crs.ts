import { atan2, isRecord } from '@foi/sim';
import { quote, refuse } from '../text';
import { EQUATOR_RADIUS, RADIANS } from '../town/projection';
import type { Locate } from './features';

/** WGS 84, and the datums that are within a few metres of it. */
const IN_DEGREES = /(CRS:?8[34]h?|\b(4326|4979|4258|4269|4283|7844|4167|4612|6668|4674|4490))$/i;
const WEB_MERCATOR = /\b(3857|3785|900913|102100)$/;
const CURE =
  'convert it with "ogr2ogr -t_srs EPSG:4326 out.geojson in.geojson", or set the units option to "metres"';

/** How to read the file's positions, going by the `crs` member that older GeoJSON has. */
export function locatorOf(json: unknown, units: 'degrees' | 'metres'): Locate {
  const crs =
    isRecord(json) && isRecord(json.crs) && isRecord(json.crs.properties) ? json.crs.properties : {};
  const name = [crs.name, crs.code, crs.href].find((part) => ['string', 'number'].includes(typeof part));
  const system = String(name ?? 'CRS84');
  if (WEB_MERCATOR.test(system)) {
    if (units === 'degrees') return fromMercator;
    refuse('GeoJSON is in Web Mercator, whose units are not true metres; leave out the units option');
  }
  if (units === 'metres') return (x, y) => ({ lon: x, lat: y });
  if (!IN_DEGREES.test(system)) refuse(`GeoJSON has the crs ${quote(system)}, not WGS 84; ${CURE}`);
  return fromDegrees;
}

const fromDegrees: Locate = (lon, lat, label) => {
  if (Math.abs(lon) <= 360 && Math.abs(lat) <= 90) return { lon, lat };
  const isSwapped = Math.abs(lon) <= 90 && Math.abs(lat) <= 180;
  const cure = isSwapped ? 'put the longitude first, or set the units option to "metres"' : CURE;
  refuse(`GeoJSON ${label} has the position [${lon}, ${lat}], which is not in degrees; ${cure}`);
};

const fromMercator: Locate = (x, y, label) => {
  const north = y / EQUATOR_RADIUS;
  if (Math.abs(north) > 4) refuse(`GeoJSON ${label} lies off the Web Mercator square; check the file's crs`);
  // The series for sinh, as Math.sinh differs between engines.
  let sinh = 0;
  for (let n = 1, term = north; n < 40; n += 2, term *= (north * north) / (n * (n - 1))) sinh += term;
  return fromDegrees(x / EQUATOR_RADIUS / RADIANS, atan2(sinh, 1) / RADIANS, label);
};
