import { boundsOf, compileMap, FoiError } from '@foi/sim';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { noOutsideData, readOutside } from '../../../sim/test/outside-data';
import { builtArea, isBuilt } from '../../test/inspect';
import { level, properties, SAMPLE_TMX, tiledMap, tileLayer, tileset } from '../../test/tiled-sample';
import { fromTiled } from './from-tiled';

const ROWS = ['1100', '0102'];
const LAYER = tileLayer('collisions', ROWS);
const BYTES = Buffer.from(Uint32Array.from(LAYER.data).buffer);
const clean = level([LAYER]).map;
const boxes = ({ buildings }) => buildings.map(({ footprint }) => Object.values(boundsOf(footprint)));

const packed = (compression, bytes) =>
  tiledMap([{ ...LAYER, encoding: 'base64', compression, data: Buffer.from(bytes).toString('base64') }]);
/** One frame that gives its length, with one block that is stored as it is. */
const zstd = (bytes) => [
  0x28,
  0xb5,
  0x2f,
  0xfd,
  0x20,
  bytes.length,
  (bytes.length << 3) | 1,
  bytes.length >> 5,
  0,
  ...bytes,
];
const xml = (data, before = '') =>
  `<map width="100" height="100" tilewidth="10" tileheight="10">${before}<layer name="collisions" width="4" height="2">${data}</layer></map>`;
const CSV = '<data encoding="csv">\n1,1,0,0,\n0,1,0,2\n</data>';

describe('tile data', () => {
  it('makes a building of each region of a collision layer', () => {
    expect(boxes(clean)).toEqual([
      [0, 0, 2, 2],
      [3, 1, 4, 2],
    ]);
    expect(builtArea(clean)).toBe(4);
  });

  it.each([
    ['base64', packed('', BYTES)],
    ['zlib', packed('zlib', deflateSync(BYTES))],
    ['gzip', packed('gzip', gzipSync(BYTES))],
    ['zstd', packed('zstd', zstd(BYTES))],
    ['flip bits', tiledMap([{ ...LAYER, data: LAYER.data.map((gid) => gid && gid + 0xf000_0000) }])],
    ['XML and CSV', xml(CSV)],
    ['a byte-order mark and CRLF', `\uFEFF${xml(CSV).replaceAll('\n', '\r\n')}`],
    [
      'XML and base64',
      xml(`<data encoding="base64" compression="zlib">\n ${deflateSync(BYTES).toString('base64')}\n</data>`),
    ],
    [
      'an element for each tile',
      xml(`<data>${LAYER.data.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`),
    ],
    [
      'a hidden layer in a group',
      tiledMap([{ type: 'group', name: 'Collision', layers: [{ ...LAYER, name: 'a', visible: false }] }]),
    ],
    ['a layer with the property', tiledMap([tileLayer('a', ROWS, properties({ collides: true }))])],
  ])('gives the same map with %s', (_, text) => {
    expect(fromTiled(text).map).toEqual(clean);
  });

  it.each(
    [
      ['an isometric map', tiledMap([LAYER], { orientation: 'isometric' }), 'the orientation "isometric"'],
      ['a tileset', '<tileset tilewidth="8" tileheight="8"/>', 'is a "tileset", not a map'],
      [
        'nothing that blocks',
        tiledMap([tileLayer('No collision', ROWS)]),
        'collisionLayer option to one of: "No collision"',
      ],
      [
        'too few tiles',
        tiledMap([{ ...LAYER, data: [1] }]),
        'layer "collisions" has 1 tiles for its size of 4 × 2',
      ],
      ['a word among the tiles', xml(CSV.replace('2', 'two')), `"two" where a tile's number belongs`],
      ['data that swells past its layer', packed('zlib', deflateSync(Buffer.alloc(1e7))), 'too many tiles'],
      ['short zstd', packed('zstd', zstd(BYTES.subarray(4))), 'has 7 tiles'],
      [
        'cut-off gzip',
        packed('gzip', gzipSync(BYTES).subarray(0, 14)),
        /broken gzip data|tiles for its size/,
      ],
      ['an unknown compression', packed('lzma', BYTES), 'the compression "lzma"'],
      ['a decimal comma', xml(CSV).replace('"10"', '"10,5"'), 'tilewidth must be number, not "10,5"'],
      ['a missing tileset', xml(CSV, '<tileset firstgid="1" source="a.tsx"/>'), 'tileset "a.tsx" is missing'],
      ['a tileset that is not one', xml(CSV, '<tileset firstgid="1" source="notes.txt"/>'), 'is not a .tsx'],
      ['too many cells', tiledMap([LAYER], { width: 5000, height: 5000 }), '25000000 cells, over the limit'],
      ['too large a layer', tiledMap([{ ...LAYER, width: 1e9 }]), 'over the limit'],
      ['groups without end', xml(CSV, '<group>'.repeat(9999)), 'nested over 100 deep'],
    ].map(([name, text, message]) => ({ name, text, message })),
  )('names the cause when given $name', ({ text, message }) => {
    expect(() => fromTiled(text)).toThrow(FoiError);
    expect(() => fromTiled(text)).toThrow(message);
  });

  it("fits an infinite map's bounds to its tiles, and joins regions across chunks", () => {
    const chunks = [-4, 0].map((x) => ({
      x,
      y: -2,
      width: 4,
      height: 2,
      data: [0, 0, 0, 0, +!x, 0, 0, +!!x],
    }));
    const { map } = level(
      [{ type: 'tilelayer', name: 'solid', chunks }],
      { infinite: true },
      { cellSize: 3 },
    );
    expect([Object.values(map.bounds), ...boxes(map)]).toEqual([
      [-3, -3, 3, 0],
      [-3, -3, 3, 0],
    ]);
  });

  it('adds up the offsets of groups', () => {
    const group = {
      type: 'group',
      offsetx: 100,
      offsety: 5,
      layers: [tileLayer('solid', ['1'], { offsetx: 20 })],
    };
    expect(boxes(level([group]))).toEqual([[12, 0.5, 13, 1.5]]);
  });
});

describe('what blocks', () => {
  const ground = tileLayer('ground', ROWS);
  const second = (values) => tileset([{ id: 1, ...properties(values) }]);

  it('is a tile with the property, in any layer and at its height', () => {
    const { buildings } = level([ground], second({ collides: true, height: 1 }));
    expect([boxes({ buildings }), buildings[0].height]).toEqual([[[3, 1, 4, 2]], 1]);
    expect(builtArea(level([LAYER], second({ collides: false })).map)).toBe(3);
    expect(
      builtArea(level([ground], tileset(undefined, { tileproperties: { 1: { solid: true } } })).map),
    ).toBe(1);
  });

  it('can be chosen by an option, or by a property of the map', () => {
    const layers = [LAYER, tileLayer('Tall Trees', ['0021'])];
    expect(builtArea(level(layers, {}, { collisionLayer: 'tall trees' }).map)).toBe(2);
    expect(builtArea(level(layers, properties({ collisionLayer: 'Tall Trees', cellSize: 2 })).map)).toBe(8);
    expect(builtArea(level([ground], second({ hard: true }), { collisionProperty: 'hard' }).map)).toBe(1);
    expect(() => level(layers, {}, { collisionLayer: 'trees' })).toThrow(
      'name one of "collisions", "Tall Trees"',
    );
  });

  it.each([
    [0b000, [0, 0, 0.6, 0.2]],
    [0b100, [0.4, 0, 1, 0.2]],
    [0b010, [0, 0.8, 0.6, 1]],
    [0b001, [0, 0, 0.2, 0.6]],
    [0b101, [0.8, 0, 1, 0.6]],
    [0b011, [0, 0.4, 0.2, 1]],
  ])("is a tile's collision shape, turned by the flip bits %i", (bits, box) => {
    const tiles = tileset([{ id: 0, objectgroup: { objects: [{ width: 6, height: 2 }] } }]);
    expect(boxes(level([tileLayer('a', ['1'], { data: [1 + bits * 2 ** 29] })], tiles))).toEqual([box]);
  });

  it('stands a tall tile on its cell, and merges shapes that touch', () => {
    const tiles = tileset([{ id: 0, objectgroup: { objects: [{ width: 10, height: 5 }] } }], {
      tileheight: 20,
    });
    expect(boxes(level([tileLayer('a', ['000', '111'])], tiles))).toEqual([[0, 0, 3, 0.5]]);
  });

  it('comes from an external tileset, and does without it only when a layer is named', () => {
    const refs = {
      tilesets: [
        { firstgid: 2, source: '..\\art\\a.TSX' },
        { firstgid: 9, source: 'unused.tsx' },
      ],
    };
    const files = {
      '../art/a.TSX':
        '<tileset tilewidth="10" tileheight="10"><tile id="0"><properties><property name="solid" value="true"/></properties></tile></tileset>',
    };
    expect(builtArea(level([ground], refs, { readFile: (path) => files[path] }).map)).toBe(1);
    expect(level([ground], refs, { collisionLayer: 'ground' }).notes).toContain('Tilesets missing');
  });
});

it('the sample with every kind of thing compiles', () => {
  const { map } = fromTiled(SAMPLE_TMX);
  expect(compileMap(map).data).toMatchObject({
    roads: { length: 2 },
    walls: { length: 1 },
    buildings: { length: 5 },
    zones: [{ name: 'Große Wiese' }],
  });
});

it.skipIf(noOutsideData)('a real town is blocked at just the cells of its collision layer', () => {
  const text = readOutside('tiled/city.tmj');
  const { map } = fromTiled(text, { collisionLayer: 'collisions' });
  const { data, width } = JSON.parse(text).layers.find(({ name }) => name === 'collisions');
  expect(data.map((_, i) => isBuilt(map, [(i % width) + 0.5, Math.floor(i / width) + 0.5]))).toEqual(
    data.map(Boolean),
  );
});
