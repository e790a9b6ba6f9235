import { boundsOf, compileMap } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { builtArea, isOneNetwork, roadLength } from '../../test/inspect';
import { level, objectLayer, pixels, properties, tileLayer, tileset } from '../../test/tiled-sample';

const HOUSE = { type: 'building', x: 100, y: 100, width: 200, height: 100 };
const objects = (...list) => level([objectLayer('things', list)]);
const boxOf = ({ buildings }) => Object.values(boundsOf(buildings[0].footprint));
const line = (type, points, rest) => ({ type, polyline: pixels(...points), ...rest });

describe('shapes', () => {
  const corners = [
    [0, 0],
    [200, 0],
    [200, 100],
    [0, 100],
  ];
  it.each([
    ['its class', objectLayer('a', [{ ...HOUSE, type: undefined, class: 'Building' }])],
    ["its layer's name", objectLayer('Buildings 2', [{ ...HOUSE, type: '' }])],
    ['a collision layer', objectLayer('collision', [{ ...HOUSE, type: 'rock' }])],
    ['an offset', objectLayer('a', [{ ...HOUSE, x: 0 }], { offsetx: 100 })],
    [
      'a turn about its corner',
      objectLayer('a', [{ ...HOUSE, x: 300, width: 100, height: 200, rotation: 90 }]),
    ],
    ['a polygon', objectLayer('a', [{ ...HOUSE, polygon: pixels(...corners) }])],
    [
      'the other winding and repeated points',
      objectLayer('a', [{ ...HOUSE, polygon: pixels(...corners.toReversed().flatMap((at) => [at, at])) }]),
    ],
    ['a tile, which stands on its position', objectLayer('a', [{ ...HOUSE, gid: 1, y: 200 }])],
  ])('a building is the same by %s', (_, layer) => {
    const { map } = level([layer], tileset([]));
    expect([boxOf(map), builtArea(map)]).toEqual([[10, 10, 30, 20], 200]);
  });

  it('an ellipse and a capsule have about their true areas', () => {
    expect(builtArea(objects({ ...HOUSE, ellipse: true }).map) / (Math.PI * 50)).toBeCloseTo(0.98, 1);
    expect(builtArea(objects({ ...HOUSE, capsule: true }).map) / (100 + Math.PI * 25)).toBeCloseTo(0.98, 1);
  });

  it("a tile object blocks with its tile's shape, stretched, flipped and aligned", () => {
    const tiles = tileset([{ id: 0, objectgroup: { objects: [{ width: 5, height: 10 }] } }], {
      objectalignment: 'center',
    });
    expect(
      boxOf(level([objectLayer('a', [{ gid: 1 + 2 ** 31, x: 100, y: 100, width: 40, height: 20 }])], tiles)),
    ).toEqual([10, 9, 12, 11]);
  });

  it('an instance takes what it lacks from its template, whose tileset lies beside that', () => {
    const files = {
      'kit/shed.tx':
        '<template><tileset firstgid="1" source="../art/a.tsj"/><object gid="1" width="50" height="30"><properties><property name="height" value="4"/><property name="base" value="1"/></properties></object></template>',
      'art/a.tsj': JSON.stringify(tileset([{ id: 0, type: 'building' }]).tilesets[0]),
    };
    const layers = [
      objectLayer('a', [{ template: 'kit/shed.tx', x: 100, y: 100, ...properties({ base: 2 }) }]),
    ];
    const { map } = level(layers, {}, { readFile: (path) => files[path] });
    expect([boxOf(map), map.buildings[0]]).toMatchObject([[10, 7, 15, 10], { height: 4, base: 2 }]);
    expect(() => level(layers)).toThrow('template "kit/shed.tx" is missing');
  });

  it('says what it left out', () => {
    const { notes, buildings } = objects(
      { ...HOUSE, ...properties({ height: 'tall' }) },
      { type: 'spawn' },
      { ...HOUSE, x: 5000 },
      { type: 'door', x: 900 },
    );
    expect(buildings).toHaveLength(1);
    for (const words of [
      '(object 1 height)',
      '(object 2 "spawn")',
      'no area on the map: 1 (object 3)',
      'Doors dropped',
    ])
      expect(notes).toContain(words);
  });
});

describe('roads', () => {
  const STREET = { type: 'road', x: 0, y: 460, width: 1000, height: 80 };
  it('run down the middle of a rectangle', () => {
    expect(objects({ ...STREET, ...properties({ one_way: true }) }).roads).toEqual([
      {
        points: [
          [0, 50],
          [100, 50],
        ],
        width: 8,
        oneWay: true,
      },
    ]);
  });

  it.each([
    ['a rectangle against the kerb', { type: 'road', x: 300, y: 540, width: 60, height: 400 }, 144],
    [
      'a line that stops short',
      line('road', [
        [300, 900],
        [300, 520],
      ]),
      140,
    ],
    [
      'a line that ends on the centre line',
      line('road', [
        [300, 900],
        [300, 500],
      ]),
      140,
    ],
  ])('join %s', (_, side, length) => {
    const { map } = objects(STREET, side);
    expect([isOneNetwork(map), roadLength(map)]).toEqual([true, length]);
  });

  it('join themselves in a loop, but not along a finely drawn line', () => {
    const loop = line('road', [
      [0, 100],
      [500, 100],
      [300, 400],
      [300, 120],
    ]);
    expect(objects(loop).roads[0].points.filter(([x, z]) => x === 30 && z === 10)).toHaveLength(2);
    expect(
      roadLength(
        objects(
          line(
            'road',
            Array.from({ length: 60 }, (_, i) => [5 * i, 100]),
          ),
        ).map,
      ),
    ).toBe(29.5);
  });

  it('join once where two ends nearly meet, and are left alone where they cross or lie apart', () => {
    const { map } = objects(
      line('road', [
        [0, 100],
        [500, 100],
      ]),
      line('road', [
        [520, 100],
        [900, 100],
      ]),
    );
    expect([isOneNetwork(map), roadLength(map)]).toEqual([true, 90]);
    expect(
      roadLength(
        objects(
          STREET,
          line('road', [
            [300, 900],
            [300, 480],
          ]),
        ).map,
      ),
    ).toBe(142);
    expect(
      roadLength(
        objects(
          STREET,
          line('road', [
            [300, 900],
            [300, 600],
          ]),
        ).map,
      ),
    ).toBe(130);
  });
});

describe('buildings to enter', () => {
  it('take the doors, windows, walls and stairs drawn on them', () => {
    const { map, buildings, walls } = objects(
      { ...HOUSE, ...properties({ floors: 2 }) },
      { type: 'door', name: 'front', x: 140, y: 92, width: 20, height: 6, ...properties({ locked: true }) },
      line(
        'wall',
        [
          [200, 100],
          [200, 200],
        ],
        properties({ floor: 0 }),
      ),
      { type: 'door', x: 203, y: 150, point: true },
      { type: 'window', x: 100, y: 150, point: true },
      line('stairs', [
        [220, 180],
        [280, 180],
      ]),
      { type: 'wall', x: 400, y: 100, width: 100, height: 4, ...properties({ height: 1, breakable: true }) },
    );
    expect(buildings[0]).toMatchObject({
      height: 6,
      doors: [{ name: 'front', at: [15, 10], width: 2, locked: true }, { at: [20, 15] }],
      walls: [{ floor: 0 }],
      windows: [{ at: [10, 15] }],
      stairs: [{ from: [22, 18], to: [28, 18] }],
    });
    expect(walls).toEqual([
      {
        points: [
          [40, 10.2],
          [50, 10.2],
        ],
        height: 1,
        thickness: 0.4,
        breakable: true,
      },
    ]);
    expect(compileMap(map).geometry.gates.filter(({ kind }) => kind === 'door')).toHaveLength(2);
  });

  it('include blocked tiles with a door on them, but not a wall with a door in its gap', () => {
    const door = objectLayer('doors', [{ x: 20, y: 0, width: 10, height: 10 }]);
    const doorsIn = (rows) =>
      level([tileLayer('solid', rows), door]).buildings.flatMap(({ doors = [] }) => doors);
    expect(doorsIn(['11111', '11111', '11111'])).toMatchObject([{ at: [2.5, 0] }]);
    expect(doorsIn(['11011', '10001', '11111'])).toEqual([]);
  });
});

it('reads zones and ramps', () => {
  const { map } = objects(
    { ...HOUSE, type: 'zone', name: 'docks', ...properties({ noSpawn: true }) },
    line('ramp', [
      [500, 500],
      [600, 500],
    ]),
  );
  expect(map).toMatchObject({
    zones: [{ name: 'docks', noSpawn: true }],
    ramps: [{ from: [50, 50], to: [60, 50], height: 1.5 }],
  });
});
