import { boundsOf, compileMap, FoiError } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { collection, feature, FEATURES, positions } from '../../test/geojson-sample';
import { builtArea } from '../../test/inspect';
import { box } from '../../test/osm-sample';
import { fromGeoJson } from './from-geojson';

const clean = fromGeoJson(collection(FEATURES));
const SQUARE = { type: 'Polygon', coordinates: [positions(box(0, 0, 20, 10))] };
const crs = (name) => ({ crs: { type: 'name', properties: { name } } });

const reshaped = (change, rest) =>
  collection(
    FEATURES.map((item) => ({ ...item, geometry: change(item.geometry) })),
    rest,
  );
const withRings = (change) =>
  reshaped((shape) =>
    shape.type === 'Polygon' ? { ...shape, coordinates: shape.coordinates.map(change) } : shape,
  );
const deeply = (list, change) =>
  Array.isArray(list[0]) ? list.map((item) => deeply(item, change)) : change(list);
const withPositions = (change, rest) =>
  reshaped((shape) => ({ ...shape, coordinates: deeply(shape.coordinates, change) }), rest);
const withProperties = (change) =>
  collection(FEATURES.map((item) => ({ ...item, properties: change(item.properties) })));
const hstore = (tags) =>
  Object.entries(tags)
    .map(([key, value]) => `"${key}"=>"${value}"`)
    .join();
const mercator = ([lon, lat]) =>
  [lon * (Math.PI / 180), Math.asinh(Math.tan(lat * (Math.PI / 180)))].map((n) => n * 6378137);

it('reads roads, storeys, courtyards, gates and doors from OSM tags', () => {
  const { roads, walls, buildings } = compileMap(clean.map).data;
  expect(roads).toMatchObject([{ oneWay: true }]);
  expect(walls).toHaveLength(2);
  expect(buildings).toMatchObject([{ holes: [{ length: 4 }] }, { floors: 3, doors: [{ locked: true }] }]);
  expect(builtArea(clean.map)).toBeCloseTo(400 + 1600 - 400, 0);
  expect(clean.map.attribution).toBeUndefined();
});

describe('GeoJSON as programs write it', () => {
  it.each([
    [
      'a byte-order mark and CRLF',
      `\uFEFF${JSON.stringify(JSON.parse(collection(FEATURES)), null, 1).replaceAll('\n', '\r\n')}`,
    ],
    ['the other winding', withRings((ring) => ring.toReversed())],
    ['rings that start at another corner', withRings((ring) => [...ring.slice(1), ring[1]])],
    ['unclosed rings', withRings((ring) => ring.slice(0, -1))],
    ['repeated points', withRings((ring) => ring.flatMap((point) => [point, point]))],
    ['heights in positions', withPositions((position) => [...position, 35])],
    [
      'multi-geometries',
      reshaped(({ type, coordinates }) => ({ type: `Multi${type}`, coordinates: [coordinates] })),
    ],
    ['geometry collections', reshaped((shape) => ({ type: 'GeometryCollection', geometries: [shape] }))],
    [
      'features with nothing in them',
      collection([...FEATURES, { type: 'Feature', geometry: null, properties: null }]),
    ],
    ['a bare list of features', JSON.stringify(FEATURES)],
    ['a feature to a line', FEATURES.map((item) => `${JSON.stringify(item)}\r\n`).join('')],
    ['old Mac line ends', JSON.stringify(JSON.parse(collection(FEATURES)), null, 1).replaceAll('\n', '\r')],
    ["QGIS's crs", collection(FEATURES, crs('urn:ogc:def:crs:OGC:1.3:CRS84'))],
    ['Web Mercator', withPositions(mercator, crs('urn:ogc:def:crs:EPSG::3857'))],
    ["osmtogeojson's nested tags", withProperties((tags) => ({ type: 'way', id: 1, tags, relations: [] }))],
    [
      "ogr2ogr's other_tags",
      withProperties((tags) => ({ highway: null, barrier: null, other_tags: hstore(tags) })),
    ],
    [
      'column names from a table',
      collection(FEATURES).replace('"building:levels":"3"', '"BUILDING_LEVELS":3'),
    ],
    [
      "Geofabrik's columns",
      collection(FEATURES)
        .replace('"highway"', '"fclass"')
        .replace('"oneway":"yes"', '"oneway":"F","tunnel":"F"'),
    ],
  ])('gives the same map with %s', (_, text) => {
    expect(fromGeoJson(text).map).toEqual(clean.map);
  });

  it.each(
    [
      ['nothing', '', 'is empty'],
      ['a cut-off file', collection(FEATURES).slice(0, 99), 'broken or cut-off JSON'],
      ['TopoJSON', '{"type":"Topology"}', 'is TopoJSON'],
      ['a national grid', collection(FEATURES, crs('EPSG:27700')), 'the crs "EPSG:27700"'],
      [
        'metres with no crs',
        withPositions(() => [530000, 180000]),
        'features[0] has the position [530000, 180000]',
      ],
      [
        'a small level in metres',
        JSON.stringify({ type: 'Polygon', coordinates: [box(0, 0, 40, 30)] }),
        'set the units option',
      ],
      ['latitude first', withPositions(() => [35.6, 139.7]), 'put the longitude first'],
      [
        'a ring with no list around it',
        collection([feature({}, 'Polygon', positions(box(0, 0, 9, 9)))]),
        'do not fit a Polygon',
      ],
      ['an unknown geometry', collection([feature({}, 'Circle', [0, 0])]), 'the type "Circle"'],
      [
        "only the points of Overpass's out center",
        collection([feature({ building: 'yes' }, 'Point', [0, 0])]),
        'as lines and polygons',
      ],
    ].map(([name, text, message]) => ({ name, text, message })),
  )('names the cause when given $name', ({ text, message }) => {
    expect(() => fromGeoJson(text)).toThrow(FoiError);
    expect(() => fromGeoJson(text)).toThrow(message);
  });
});

it('takes polygons as buildings where nothing is tagged, and says so', () => {
  for (const json of [SQUARE, { type: 'Feature', properties: null, geometry: SQUARE }]) {
    const { map, notes } = fromGeoJson(JSON.stringify(json));
    expect(builtArea(map)).toBeCloseTo(200, 0);
    expect(notes[0]).toContain('Polygons taken as buildings');
  }
});

it('leaves out a park among tagged features, and credits OpenStreetMap for its ids', () => {
  const park = { type: 'Feature', id: 'way/7', properties: { leisure: 'park' }, geometry: SQUARE };
  const { map, notes } = fromGeoJson(collection([...FEATURES, park]));
  expect(map).toEqual({ ...clean.map, attribution: expect.stringContaining('OpenStreetMap') });
  expect(notes[0]).toMatch(/Features dropped .* \(way\/7\)/);
});

it.each([0, 530_000])('reads metres on a plane with north up, %i m from its origin', (east) => {
  const text = JSON.stringify({ type: 'Polygon', coordinates: [box(east + 10, 20, east + 40, 30)] });
  const [{ footprint }] = fromGeoJson(text, { units: 'metres' }).map.buildings;
  expect(boundsOf(footprint)).toEqual({ minX: 10, minZ: -30, maxX: 40, maxZ: -20 });
});
