import { generateCity } from '@foi/maps';
import { expect, test } from 'vitest';
import { block, line, mapWith } from '../../test/scene';
import { compileMap, createRandom, lineOfSight, seesBeside } from '../index';

const sees = (parts, from, to) => {
  const map = mapWith(parts, 100);
  const [there, back] = [lineOfSight(map, from, to), lineOfSight(map, to, from)];
  expect(back).toBe(there);
  return there;
};
const [west, east] = [
  { x: -20, z: 0 },
  { x: 20, z: 0 },
];

test('a building or a tall wall blocks sight, and a low wall or a canopy does not', () => {
  expect(sees({}, west, east)).toBe(true);
  expect(sees({ buildings: [block(-5, -5, 5, 5)] }, west, east)).toBe(false);
  expect(sees({ buildings: [block(-5, -5, 5, 5, { base: 3 })] }, west, east)).toBe(true);
  expect(sees({ walls: [{ points: line(0, -5, 0, 5) }] }, west, east)).toBe(false);
  expect(sees({ walls: [{ points: line(0, -5, 0, 5), height: 1 }] }, west, east)).toBe(true);
});

test('a thick wall blocks a ray that never crosses its centre line', () => {
  expect(sees({ walls: [{ points: line(-5, 0.9, 5, 0.9), thickness: 2 }] }, west, east)).toBe(false);
});

test('no ray slips through the joint of two buildings or through a corner', () => {
  expect(sees({ buildings: [block(-5, -5, 5, 0), block(-5, 0, 5, 5)] }, west, east)).toBe(false);
  expect(sees({ buildings: [block(0, 0, 8, 8)] }, { x: -8, z: -8 }, { x: 16, z: 16 })).toBe(false);
});

test('height counts: one sees over a building from above, and not through a roof', () => {
  const parts = { buildings: [block(-5, -5, 5, 5, { height: 6 })] };
  expect(sees(parts, { ...west, y: 30 }, east)).toBe(true);
  expect(sees(parts, { ...west, y: 8 }, east)).toBe(false);
  expect(sees(parts, { x: 4.5, y: 6, z: 0 }, east)).toBe(true);
  expect(sees(parts, { x: -4.5, y: 6, z: 0 }, { x: 7, z: 0 })).toBe(false);
  expect(sees({ buildings: [block(-5, -5, 5, 5, { base: 3 })] }, { x: 0, y: 40, z: 0 }, { x: 0, z: 0 })).toBe(
    false,
  );
});

test('a ramp hides what is behind its high end only', () => {
  const parts = { ramps: [{ from: [0, -2], to: [0, 8], width: 4, height: 4 }] };
  expect(sees(parts, west, east)).toBe(true);
  expect(sees(parts, { ...west, z: 6 }, { ...east, z: 6 })).toBe(false);
  expect(sees(parts, { x: 0, z: -20 }, { x: 0, z: 20 })).toBe(false);
  expect(sees(parts, { x: 0, z: 7.5 }, { x: 0, z: 20 })).toBe(true);
});

test('points off the map, far away or on one spot get an answer; a point that is not finite gets an error', () => {
  const parts = { buildings: [block(-5, -5, 5, 5)] };
  expect(sees(parts, { x: -1e7, z: 0 }, { x: 1e7, z: 0 })).toBe(false);
  expect(sees(parts, { x: -1e7, z: 500 }, { x: 1e7, z: 500 })).toBe(true);
  expect(sees(parts, west, west)).toBe(true);
  expect(() => sees(parts, west, { x: 0, z: NaN })).toThrow('lineOfSight: to.z must be a finite number');
});

test('in a city, sight agrees with testing every edge of every building', () => {
  const city = generateCity({ seed: 'sight', blocks: 4 });
  const buildings = city.buildings.map(({ footprint, holes }) => ({ footprint, holes }));
  const data = { ...city, buildings, walls: [], ramps: [] };
  const map = compileMap(data);
  const edges = data.buildings.flatMap(({ footprint, holes = [] }) =>
    [footprint, ...holes].flatMap((ring) => ring.map((a, i) => [a, ring[(i + 1) % ring.length]])),
  );
  const side = (a, b, p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
  const draw = createRandom(1);
  const { minX, minZ, maxX, maxZ } = data.bounds;
  let blocked = 0;
  for (let i = 0; i < 5000; i++) {
    const p = [minX + draw() * (maxX - minX), minZ + draw() * (maxZ - minZ)];
    const q = [p[0] + (i % 7 ? draw() * 160 - 80 : 0), p[1] + (i % 5 ? draw() * 160 - 80 : 0)];
    const crosses = edges.some(
      ([a, b]) => side(a, b, p) !== side(a, b, q) && side(p, q, a) !== side(p, q, b),
    );
    expect(lineOfSight(map, { x: p[0], z: p[1] }, { x: q[0], z: q[1] })).toBe(!crosses);
    blocked += Number(crosses);
  }
  expect(blocked).toBeGreaterThan(1000);
});

test('a slit that is beside the line of sight shows what is beside its end', () => {
  const seesPast = (slit) => {
    const { space } = mapWith({ buildings: [block(-1, -9, 1, 0.6), block(-1, 0.6 + slit, 1, 9)] }, 100);
    return [0.5, 2.5].map((metres) => seesBeside(space, west, east, metres));
  };
  expect(seesPast(0)).toEqual([false, false]);
  expect(seesPast(0.7)).toEqual([false, true]);
});
