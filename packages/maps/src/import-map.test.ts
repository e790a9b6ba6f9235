import { compileMap, FoiError } from '@foi/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { collection, FEATURES } from '../test/geojson-sample';
import { box, latOf, lonOf, osm, way } from '../test/osm-sample';
import { SAMPLE_TMJ, SAMPLE_TMX } from '../test/tiled-sample';
import { importMap } from './import-map';

const HOUSE = box(10, 10, 30, 30);
const OSM = osm(way(1, 'building=yes', ...HOUSE));
const places = HOUSE.map(([x, z]) => ({ lat: latOf(z), lon: lonOf(x) }));
const house = { type: 'way', id: 1, nodes: [1, 2, 3, 4, 1], tags: { building: 'yes' } };
const nodes = places.slice(0, 4).map((place, i) => ({ type: 'node', id: i + 1, ...place }));
const overpass = (elements, rest) => JSON.stringify({ version: 0.6, elements, ...rest });

const FILES = {
  foi: JSON.stringify(importMap('a.tmx', SAMPLE_TMX).map),
  tiled: SAMPLE_TMX,
  geojson: collection(FEATURES),
  osm: OSM,
  grid: '....\n.##.\n',
};

describe('importMap', () => {
  it.each([...Object.entries(FILES), ['tiled', SAMPLE_TMJ], ['osm', overpass([house, ...nodes])]])(
    'knows %s by its content, whatever its name (%#)',
    (kind, text) => {
      const saved = importMap('export.JSON', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
      expect(saved).toEqual({ ...importMap('interpreter', text), kind });
      expect(saved.map.buildings).not.toEqual([]);
    },
  );

  it.each([
    ['its ways first', overpass([house, ...nodes])],
    ['out geom', overpass([{ ...house, geometry: places }])],
    [
      'a multipolygon',
      overpass([
        {
          type: 'relation',
          id: 1,
          tags: { type: 'multipolygon', building: 'yes' },
          members: [{ type: 'way', ref: 1, role: 'outer', geometry: places }],
        },
      ]),
    ],
  ])('reads Overpass JSON with %s as it does XML', (_, text) => {
    expect(importMap('a.json', text)).toEqual(importMap('a.osm', OSM));
  });

  it('gives the same map for an OSM outline that winds the other way, with repeated points', () => {
    const outline = HOUSE.toReversed().flatMap((point) => [point, point]);
    expect(importMap('a.osm', osm(way(1, 'building=yes', ...outline))).map).toEqual(
      importMap('a.osm', OSM).map,
    );
  });

  it.each([
    ['a.doc', 'Dear town', 'cannot tell what kind of map "a.doc" is'],
    ['a.MAP', 'x.\n..', 'grid line 1'],
    ['a.json', '{"name":"a"}', 'this JSON is none'],
    ['a.json', '{"format":', 'broken or cut-off JSON'],
    ['a.osm', '<!DOCTYPE html><html>', 'is a web page'],
    ['a.osm.gz', '\x1f\ufffd\b\0', 'unpack it'],
    ['a.tmx', Buffer.from('\uFEFF<map/>', 'utf16le').toString(), 'is UTF-16'],
    ['a.json', overpass(nodes, { remark: 'runtime error: Query timed out' }), 'Query timed out'],
    ['a.json', overpass([{ ...house, center: places[0] }]), 'not "out center;"'],
  ])('names the cause for %s (%#)', (name, text, message) => {
    expect(() => importMap(name, text)).toThrow(message);
  });

  it("refuses an option that the file's importer does not take", () => {
    expect(() => importMap('a', OSM, { cellSize: 2 })).toThrow(
      'is for a Tiled map or a grid, not OpenStreetMap data',
    );
    expect(() => importMap('a', OSM, { celSize: 2 })).toThrow('celSize option is unknown');
    expect(importMap('a', OSM, { cellSize: undefined, readFile: () => '' }).kind).toBe('osm');
  });
});

it('a foi map with too many points is refused before any of them is looked at', () => {
  const map = { ...JSON.parse(FILES.foi), walls: [{ points: new Array(1_000_001) }] };
  expect(() => compileMap(map)).toThrow('points, over the limit of 1000000');
});

describe('a damaged file gives a map or a FoiError', () => {
  const VALUES = [
    '0',
    '-1',
    '0.001',
    '3',
    '77',
    '1e9',
    '1e999',
    'null',
    'true',
    '""',
    '"x"',
    '[]',
    '{}',
    '[[]]',
    '[null]',
    '"__proto__"',
  ];
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.oneof({ arbitrary: fc.constantFrom(...VALUES), weight: 9 }, fc.string())),
    { minLength: 1, maxLength: 3 },
  );
  const runs = process.env.FOI_RUNS
    ? { numRuns: 40 * Number(process.env.FOI_RUNS) }
    : { numRuns: 40, seed: 1 };

  it.each([SAMPLE_TMX, SAMPLE_TMJ, FILES.geojson, overpass([house, ...nodes])])('sample %#', (text) => {
    // Values are swapped whole, so that most of the damage gets past the parser.
    const parts = text.split(
      text[0] === '<' ? /(?<==")([^"]*)/ : /(-?\d[\d.e-]*(?=[,\]}])|(?<=:)"[^"]*"|\[[^[\]{}]*\])/,
    );
    const property = fc.property(edits, (changes) => {
      const damaged = [...parts];
      for (const [at, value] of changes)
        damaged[2 * (at % (parts.length >> 1)) + 1] = text[0] === '<' ? value.replaceAll('"', '') : value;
      try {
        compileMap(importMap('a', damaged.join('')).map);
      } catch (error) {
        if (!(error instanceof FoiError)) throw error;
      }
    });
    fc.assert(property, runs);
  });
});
