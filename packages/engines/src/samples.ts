import type { Vec2 } from '@foi/sim';
import { collection, feature } from '../../maps/test/geojson-sample';
import { BOUNDS, box, multipolygon, node, osm, STREET, way } from '../../maps/test/osm-sample';

/** Blocks, and a diagonal cut through them. */
export const SAMPLE_GRID = Array.from({ length: 48 }, (_, z) =>
  Array.from({ length: 64 }, (_, x) => (x % 11 > 3 && z % 9 > 2 && Math.abs(x - z) > 3 ? '#' : '.')).join(''),
).join('\n');

/** The samples are drawn on the equator, where the projection has next to nothing to work out. */
const LATITUDE = 37;

// prettier-ignore
const RING_ROAD: Vec2[] = [
  [-150, 0], [-141, -63], [-97, -118], [-21, -147], [58, -139], [127, -84], [150, 0],
  [133, 71], [79, 131], [6, 152], [-83, 126], [-136, 68], [-150, 0],
];

/** A made-up town as OpenStreetMap XML, with bends, slanted walls, a courtyard, a door and a gate. */
export const SAMPLE_TOWN = osm(
  BOUNDS,
  STREET,
  way(1, 'highway=secondary name=Große Ringstraße', ...RING_ROAD),
  way(2, 'highway=residential', [-50, 0], [-43, -71], [-21, -147]),
  way(3, 'highway=tertiary oneway=yes', [50, 0], [71, 58], [79, 131]),
  way(4, 'highway=service', [0, 0], [-12, 47], [-83, 126]),
  way(5, 'building=house', [-110, -15], [-75, -19], [-79, -52], [-113, -44], [-110, -15]),
  way(6, 'building=retail building:levels=2', [10, 15], [25, 16], [40, 17], [47, 61], [13, 55], [10, 15]),
  node([25, 16], 'entrance=main'),
  way(7, '', ...box(-10, -90, 80, -20)),
  way(8, '', ...box(15, -70, 55, -40)),
  multipolygon(9, 'building=apartments', [
    [7, 'outer'],
    [8, 'inner'],
  ]),
  way(10, 'barrier=wall', [-120, 20], [-85, 27], [-50, 34], [-72, 73]),
  node([-85, 27], 'barrier=gate'),
).replace(/lat="(.+?)"/g, (_, degrees) => `lat="${Number(degrees) + LATITUDE}"`);

const inMercator = (points: Vec2[]): Vec2[] => points.map(([x, z]) => [900_000 + x, 6_400_000 - z]);

/** In Web Mercator, which takes the most arithmetic to read. */
export const SAMPLE_GEOJSON = collection(
  [
    feature({ highway: 'secondary' }, 'LineString', inMercator(RING_ROAD)),
    feature({ building: 'yes' }, 'Polygon', [box(-10, -90, 80, -20), box(15, -70, 55, -40)].map(inMercator)),
  ],
  { crs: { type: 'name', properties: { name: 'EPSG:3857' } } },
);
