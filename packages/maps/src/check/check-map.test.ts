import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { noOutsideData, readOutside } from '../../../sim/test/outside-data';
import { block, line } from '../../../sim/test/scene';
import { checkMap, fromGrid, fromOsm, generateCity } from '../index';

const road = (...flat) => ({ points: line(...flat) });
const oneWay = (...flat) => ({ ...road(...flat), oneWay: true });
const MAIN = road(-200, 0, 200, 0);
const level = (parts, half = 200) => ({
  format: 'foi-map',
  version: 1,
  bounds: { minX: -half, minZ: -half, maxX: half, maxZ: half },
  ...parts,
});
const found = (parts, half, options) =>
  checkMap(level(parts, half), options).map(({ severity, kind, entry }) => `${severity} ${kind} ${entry}`);
const street = (parts) => found({ roads: [MAIN], ...parts });
const pen = (x, z, toX, toZ) => road(x, z, toX, z, toX, toZ, x, toZ, x, z);

test('generated cities have nothing wrong with them', () => {
  for (let seed = 0; seed < 6; seed++)
    expect(checkMap(generateCity({ seed, blocks: 1 + (seed % 3) }))).toEqual([]);
});

test.each([
  ['a passage under a building', { buildings: [block(-10, -20, 10, 20, { base: 3.5, height: 9 })] }],
  ['a kiosk that can be steered round', { buildings: [block(-1, -1, 1, 1)] }],
  ['a gateway of 3 m', { walls: [road(0, -50, 0, -1.5), road(0, 1.5, 0, 50)] }],
  ['a kerb across the road', { walls: [{ ...road(0, -50, 0, 50), height: 0.2 }] }],
  [
    'a road that ends against a building',
    { roads: [MAIN, road(0, 0, 0, 51)], buildings: [block(-9, 50, 9, 70)] },
  ],
  ['a one-way loop', { roads: [MAIN, oneWay(0, 0, 0, 50, 50, 50, 50, 0)] }],
  [
    'a locked door',
    { buildings: [block(0, 20, 9, 29, { floors: 2, doors: [{ at: [4, 20], locked: true }] })] },
  ],
  ['a small closed yard', { walls: [pen(0, 20, 30, 50)] }],
])('%s is no fault', (_, parts) => expect(street(parts)).toEqual([]));

test('a road through a wall is found where they meet, as plain JSON that names both', () => {
  const walls = [road(0, 90, 9, 90), road(31, -20, 31, 20)];
  const findings = checkMap(level({ roads: [road(0, 0, 0, -50), MAIN], walls }));
  expect(findings[0]).toMatchObject({ kind: 'road-blocked', severity: 'error', entry: 'roads[1]' });
  expect(findings[0].at.x).toBeCloseTo(31, 0);
  expect(findings[0].problem).toContain('walls[1]');
  expect(JSON.parse(JSON.stringify(findings))).toEqual(findings);
});

test.each([
  ['a solid building', { buildings: [block(-10, -20, 10, 20)] }, 'error road-blocked'],
  [
    'a building with doors',
    { buildings: [block(-9, -20, 9, 20, { doors: [{ at: [9, 0] }] })] },
    'error road-blocked',
  ],
  ['a low canopy', { buildings: [block(-10, -20, 10, 20, { base: 2 })] }, 'error road-blocked'],
  [
    'a gate that can be broken',
    { walls: [{ ...road(0, -20, 0, 20), breakable: true }] },
    'warning road-blocked',
  ],
  ['a gap of 2 m', { buildings: [block(-9, -20, 9, -1), block(-9, 1, 9, 20)] }, 'error road-narrow'],
  ['its own width', { roads: [{ ...MAIN, width: 1.5 }] }, 'warning road-narrow'],
  [
    'a wall where it meets the next',
    { roads: [road(-200, 0, 0, 0), road(0, 0, 200, 0)], walls: [road(0, -20, 0, 20)] },
    'error road-blocked',
  ],
])('a road is spoilt by %s', (_, parts, fault) => expect(street(parts)[0]).toBe(`${fault} roads[0]`));

test('a road that lies wholly inside a building is found', () => {
  const parts = { roads: [MAIN, road(0, 50, 6, 50)], buildings: [block(-20, 30, 20, 70)] };
  expect(street(parts)).toEqual(['error road-blocked roads[1]']);
});

test('a road island is an error if no car gets there, and a warning if one can across the grass', () => {
  const roads = [road(0, 180, 30, 180), MAIN];
  expect(found({ roads })).toEqual(['warning road-island roads[0]']);
  expect(found({ roads, walls: [pen(-10, 170, 40, 190)] })).toEqual(['error road-island roads[0]']);
});

test('a one-way road with no way back, or no way to it, is a trap', () => {
  const walls = [road(-9, 6, -9, 190), road(9, 6, 9, 190)];
  const problemOf = (...spur) => checkMap(level({ roads: [MAIN, ...spur], walls }));
  expect(problemOf(road(0, 60, 0, 120), oneWay(0, 0, 0, 60))).toMatchObject([
    {
      kind: 'one-way-trap',
      entry: 'roads[2]',
      problem: expect.stringContaining('120 m of road with no lawful way out'),
    },
  ]);
  expect(problemOf(oneWay(0, 60, 0, 0))).toMatchObject([
    { problem: expect.stringContaining('no lawful way in') },
  ]);
});

test('a house that is walled in is reported once, by its outer door', () => {
  const house = block(0, 30, 10, 40, {
    walls: [road(5, 30, 5, 40)],
    doors: [{ at: [5, 35] }, { at: [2, 30] }],
  });
  expect(street({ buildings: [house], walls: [pen(-5, 25, 15, 45)] })).toEqual([
    'error door-unreachable buildings[0].doors[1]',
  ]);
});

test('a door against the house next door is blocked, and a room with no door is sealed', () => {
  const house = (rest) => block(0, 30, 10, 40, { doors: [{ at: [2, 30] }], ...rest });
  expect(
    street({ buildings: [house({ doors: [{ at: [2, 30] }, { at: [10, 35] }] }), block(10, 30, 20, 40)] }),
  ).toEqual(['error door-blocked buildings[0].doors[1]']);
  expect(street({ buildings: [house({ walls: [road(5, 30, 5, 40)] })] })).toEqual([
    'warning sealed-room buildings[0]',
  ]);
});

test('a level that is all indoors needs no roads and no outer door', () => {
  const walls = [-20, 20].map((x) => road(x, -60, x, 60));
  const hall = block(-60, -60, 60, 60, { walls, doors: [{ at: [-20, 0] }, { at: [20, 9] }] });
  expect(found({ buildings: [hall] }, 60)).toEqual([]);
});

test('a large part of the ground that cannot be walked to is reported', () => {
  expect(street({ walls: [road(-200, 50, 200, 50)] })).toEqual(['warning cut-off-ground bounds']);
});

test("a map is checked for places that police can start, by the game's own rule", () => {
  expect(found({}, 4)).toEqual(['error no-start bounds']);
  expect(found({}, 40)).toEqual(['warning no-hidden-start bounds']);
  expect(found({}, 40, { spawnDistance: 20, unseenWithin: 0 })).toEqual([]);
  const zones = [{ name: 'all', outline: block(-200, -200, 200, 200).footprint, noSpawn: true }];
  expect(street({ zones })).toEqual(['error no-start zones[0]']);
  expect(checkMap(fromGrid('#.#\n#.#', { cellSize: 0.5 }).map)).toMatchObject([{ kind: 'no-ground' }]);
});

test('a compiled map gives the same findings as its data, and bad input is refused by name', () => {
  const data = level({ roads: [MAIN], buildings: [block(-10, -20, 10, 20)] });
  expect(checkMap(compileMap(data))).toEqual(checkMap(data));
  expect(() => checkMap(null)).toThrow('map must be');
  expect(() => checkMap(data, { spawnDistance: -1 })).toThrow('spawnDistance');
});

test.skipIf(noOutsideData)('an imported town has nothing wrong with it', () => {
  expect(checkMap(fromOsm(readOutside('osm/kirchberg.osm')).map)).toEqual([]);
});
