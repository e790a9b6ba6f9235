import { boundsOf, cos, sin, type Bounds, type Vec2 } from '@foi/sim';
import { toCentimetres } from '../shapes/precision';

/** A place on the globe, in degrees. */
export interface Place {
  lat: number;
  lon: number;
}

/** A box on the globe, in degrees. It crosses the 180th meridian when `minLon` is over `maxLon`. */
export interface GeoBounds {
  minLat: number;
  minLon: number;
  maxLat: number;
  maxLon: number;
}

export type Projection = (place: Place) => Vec2;

export const RADIANS = Math.PI / 180;
/** The WGS 84 ellipsoid. */
export const EQUATOR_RADIUS = 6378137;
const ECCENTRICITY_SQUARED = 0.00669437999014;

/** Metres east (x) and south (z) of `origin`. The scale is that of the origin, so a box stays a box. */
export function projectAround(origin: Place): Projection {
  const sine = sin(origin.lat * RADIANS);
  const squash = 1 - ECCENTRICITY_SQUARED * sine * sine;
  const degree = (EQUATOR_RADIUS * RADIANS) / Math.sqrt(squash);
  const east = degree * cos(origin.lat * RADIANS);
  const north = (degree * (1 - ECCENTRICITY_SQUARED)) / squash;
  return ({ lat, lon }) => {
    const turn = lon - origin.lon;
    return toCentimetres([(turn - 360 * Math.round(turn / 360)) * east, (origin.lat - lat) * north]);
  };
}

export function middleOf({ minLat, minLon, maxLat, maxLon }: GeoBounds): Place {
  return { lat: (minLat + maxLat) / 2, lon: (minLon + maxLon) / 2 + (minLon > maxLon ? 180 : 0) };
}

/** A place among the others that strays do not move. */
export function medianOf(places: readonly Place[]): Place {
  const median = (axis: keyof Place): number =>
    Float64Array.from(places, (place) => place[axis]).sort()[places.length >> 1];
  return { lat: median('lat'), lon: median('lon') };
}

export function projectBounds({ minLat, minLon, maxLat, maxLon }: GeoBounds, project: Projection): Bounds {
  return boundsOf([project({ lat: minLat, lon: minLon }), project({ lat: maxLat, lon: maxLon })]);
}
