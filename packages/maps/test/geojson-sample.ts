import type { Vec2 } from '@foi/sim';
import { box, latOf, lonOf } from './osm-sample';

export const positions = (points: Vec2[]) => points.map(([x, z]) => [lonOf(x), latOf(z)]);

export const feature = (properties: object | null, type: string, coordinates: unknown) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
});

export const collection = (features: unknown[], rest: object = {}) =>
  JSON.stringify({ type: 'FeatureCollection', ...rest, features });

/** A street, a house with a door, a block with a courtyard, and a wall with a gate. */
// prettier-ignore
export const FEATURES = [
  feature({ highway: 'residential', oneway: 'yes' }, 'LineString', positions([[-150, 0], [0, 0], [150, 4]])),
  feature({ building: 'yes', 'building:levels': '3' }, 'Polygon', [positions(box(10, 10, 30, 30))]),
  feature({ building: 'yes' }, 'Polygon', [box(50, 10, 90, 50), box(60, 20, 80, 40)].map(positions)),
  feature({ barrier: 'wall' }, 'LineString', positions([[-60, 20], [-40, 20], [-20, 20]])),
  feature({ barrier: 'gate' }, 'Point', positions([[-40, 20]])[0]),
  feature({ entrance: 'main', locked: 'yes' }, 'Point', positions([[30, 20]])[0]),
];
