import { compileMap, FoiError, span } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { noOutsideData, readOutside } from '../../../sim/test/outside-data';
import { isOneNetwork, roadClearance, roadLength } from '../../test/inspect';
import { BOUNDS, box, latOf, lonOf, multipolygon, node, osm, STREET, town, way } from '../../test/osm-sample';
import { fromOsm } from './from-osm';

const ELEMENTS = [
  STREET,
  way(1, 'building=yes', ...box(10, 10, 30, 30)),
  way(2, '', ...box(50, 10, 90, 50)),
  way(3, '', ...box(60, 20, 80, 40)),
  multipolygon(4, 'building=yes', [
    [2, 'outer'],
    [3, 'inner'],
  ]),
];
const CLEAN = osm(BOUNDS, ...ELEMENTS);

/** Writes the sample as Overpass's `out geom` does: places inline, and members that are not listed apart. */
function withInlineGeometry(text: string): string {
  const places = new Map([...text.matchAll(/<node id="(\d+)" (.*?)>/g)].map(([, id, place]) => [id, place]));
  const inline = text
    .replace(/<node .*/g, '')
    .replace(/<nd ref="(\d+)"/g, (nd, id) => `${nd} ${places.get(id)}`);
  const nodesOf = (id: string) =>
    new RegExp(`<way id="${id}">(.*)</way>`).exec(inline)?.[1].replace(/ref="\d+"/g, '');
  return inline
    .replace(
      /(<member type="way" ref="(\d)" role="\w+")\/>/g,
      (_, member, id) => `${member}>${nodesOf(id)}</member>`,
    )
    .replace(/<way id="[23]">.*/g, '')
    .replace('<way id="1">', '$&<bounds minlat="0" minlon="0" maxlat="1" maxlon="1"/>');
}

describe('OSM files as people save them', () => {
  const halves = BOUNDS.replace(`"${lonOf(200)}"`, '"0"') + BOUNDS.replace(`"${lonOf(-200)}"`, '"0"');
  const deleted = way(7, 'building=yes', ...box(-90, 10, -70, 30));
  it.each([
    ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['a blank line first', `\n${CLEAN}`],
    ['ways before nodes', osm(BOUNDS, ...ELEMENTS.join('\n').split('\n').reverse())],
    ['negative ids and single quotes', CLEAN.replace(/(id|ref)="/g, '$1="-').replaceAll('"', "'")],
    ['a way deleted in JOSM', osm(BOUNDS, ...ELEMENTS, deleted.replace('<way', '<way action="delete"'))],
    [
      'a way that is no longer visible',
      osm(BOUNDS, ...ELEMENTS, deleted.replace('<way', '<way visible="false"')),
    ],
    ['several bounds', osm(halves, ...ELEMENTS)],
    [
      "Osmosis's bound",
      osm(`<bound box="${[latOf(200), lonOf(-200), latOf(-200), lonOf(200)]}"/>`, ...ELEMENTS),
    ],
    ['a way repeated without its tags', osm(BOUNDS, ...ELEMENTS, way(1, '', ...box(10, 10, 30, 30)))],
    ['inline geometry', withInlineGeometry(CLEAN)],
  ])('gives the same map with %s', (_, text) => {
    expect(fromOsm(text)).toEqual(fromOsm(CLEAN));
  });

  it.each(
    [
      ['nothing', ' \n', 'is empty'],
      ['plain text', 'hello', 'is not XML'],
      ['PBF', '\0\0\0\r\n\tOSMHeader\x18', 'is PBF'],
      ['GeoJSON', '{"type":"FeatureCollection","features":[]}', 'use fromGeoJson'],
      ['a web page', '<html><body>Too many requests</body></html>', 'starts with <html>'],
      [
        'a cut-off download',
        `\n\n${CLEAN.split('\n').slice(0, 5).join('\n')}`,
        'line 7 is broken or cut-off XML',
      ],
      [
        'an Overpass timeout',
        osm(STREET, '<remark> runtime error: Query timed out </remark>'),
        'Query timed out',
      ],
      ['an empty extract', osm(BOUNDS, node([0, 0])), 'has no ways'],
      ['ways without nodes', CLEAN.replace(/<node .*/g, ''), 'has ways but not their nodes'],
      ['only a river', osm(way(1, 'waterway=river', [0, 0], [9, 9])), 'no usable roads, buildings or walls'],
      ['nothing in bounds', osm(BOUNDS, way(1, 'highway=primary', [900, 0], [990, 0])), 'inside the bounds'],
      ['a decimal comma', osm('<node id="1" lat="52,5" lon="13"/>'), 'line 3 has the latitude "52,5"'],
      [
        'a whole region',
        osm('<bounds minlat="0" minlon="0" maxlat="1" maxlon="1"/>', STREET),
        'with the bounds option',
      ],
      ['too much text', ' '.repeat(200_000_001), 'characters, over the limit'],
    ].map(([name, text, message]) => ({ name, text, message })),
  )('names the cause when given $name', ({ text, message }) => {
    expect(() => fromOsm(text)).toThrow(FoiError);
    expect(() => fromOsm(text)).toThrow(message);
  });
});

describe('placing an OSM town', () => {
  const roadBetween = (...places: string[]) =>
    fromOsm(
      osm(
        `<way id="1">${places.map((place) => `<nd ${place}/>`).join('')}<tag k="highway" v="primary"/></way>`,
      ),
    ).map.roads?.[0].points ?? [];

  it('puts east at +x and north at -z, at the published length of a degree', () => {
    // At 60° north a degree is 55,800 m of longitude and 111,412 m of latitude.
    const [start, east, north] = roadBetween(
      'lat="60" lon="10"',
      'lat="60" lon="10.01"',
      'lat="60.01" lon="10.01"',
    );
    expect(east[0] - start[0]).toBeCloseTo(558, 1);
    expect(north[1] - east[1]).toBeCloseTo(-1114.12, 1);
  });

  it('keeps a town on the 180th meridian in one piece', () => {
    const [from, to] = roadBetween('lat="0" lon="179.999"', 'lat="0" lon="-179.999"');
    expect(span(from, to)).toBeCloseTo(222.64, 1);
  });

  it('crops to the bounds, and ends roads inside the edge', () => {
    const { map, roads, buildings } = town(
      way(1, 'highway=primary', [-900, 0], [900, 0]),
      way(2, 'building=yes', ...box(190, 20, 230, 40)),
    );
    expect(map.bounds).toEqual({ minX: -200, minZ: -200, maxX: 200, maxZ: 200 });
    expect(roads[0].points).toEqual([
      [-195, 0],
      [195, 0],
    ]);
    expect(Math.max(...buildings[0].footprint.map(([x]) => x))).toBe(200);
    expect(map.attribution).toContain('OpenStreetMap contributors');
  });

  it("prefers the bounds option to the file's, and checks it", () => {
    const bounds = { minLat: latOf(50), minLon: lonOf(0), maxLat: latOf(-50), maxLon: lonOf(100) };
    expect(fromOsm(CLEAN, { bounds }).map.bounds).toEqual({ minX: -50, minZ: -50, maxX: 50, maxZ: 50 });
    expect(() => fromOsm(CLEAN, { bounds: { ...bounds, maxLat: 91 } })).toThrow('bounds.maxLat must be from');
  });

  it('without bounds, crops to the houses and not to a trailing road or a stray barn', () => {
    const houses = Array.from({ length: 30 }, (_, i) =>
      way(i + 1, 'building=house', ...box(i * 10, 10, i * 10 + 8, 20)),
    );
    const strays = [
      way(40, 'highway=trunk', [-30_000, 0], [0, 0], [30_000, 0]),
      way(41, 'building=barn', ...box(9000, 10, 9010, 20)),
    ];
    const { map, notes } = fromOsm(osm(...houses, ...strays));
    expect(map.bounds.maxX - map.bounds.minX).toBeCloseTo(338);
    expect(map.buildings).toHaveLength(30);
    expect(notes).toEqual(['Buildings dropped as outside the map: 1 (way 41)']);
  });

  it('counts faults of one kind in one note', () => {
    const cellars = [1, 2, 3, 4, 5].map((id) =>
      way(id, 'building=yes location=underground', ...box(0, 10, 9, 19)),
    );
    expect(town(STREET, ...cellars).notes).toBe(
      'Buildings dropped as underground: 5 (way 1, way 2, way 3, …)',
    );
  });
});

describe.skipIf(noOutsideData)('real towns', () => {
  it.each([
    ['waterloo', 190, 9000],
    ['berlin-neukoelln', 120, 2000],
    ['belgrade', 50, 900],
    ['kirchberg', 25, 300],
  ])('%s compiles, with one network that a car fits all of', (name, buildings, metres) => {
    const { map, notes } = fromOsm(readOutside(`osm/${name}.osm`));
    expect(() => compileMap(map)).not.toThrow();
    expect(isOneNetwork(map)).toBe(true);
    expect(roadClearance(map)).toBeGreaterThan(1.7);
    expect(map.buildings?.length).toBeGreaterThan(buildings);
    expect(roadLength(map)).toBeGreaterThan(metres);
    expect(notes.length).toBeLessThan(12);
  });
});

it('refuses too large an area before it reads on, unless the bounds option crops it', () => {
  const cutOff = '<osm><bounds minlat="50" minlon="8" maxlat="51" maxlon="9" /><node';
  const bounds = (side) => ({ minLat: 50, minLon: 8, maxLat: 50 + side, maxLon: 8 + side });
  expect(() => fromOsm(cutOff)).toThrow('over the limit');
  expect(() => fromOsm('<osm><node', { bounds: bounds(1) })).toThrow('over the limit');
  expect(() => fromOsm(cutOff, { bounds: bounds(0.01) })).toThrow('cut-off XML');
});
