import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { Cutaway } from './cutaway';
import { buildStructures } from './structures';

const square = (x, z) => [
  [x, z],
  [x + 12, z],
  [x + 12, z + 12],
  [x, z + 12],
];
const map = compileMap({
  format: 'foi-map',
  version: 1,
  bounds: { minX: -50, minZ: -50, maxX: 50, maxZ: 50 },
  buildings: [
    { footprint: square(0, 0), height: 9, floors: 3, doors: [{ at: [6, 0] }] },
    { footprint: square(-30, 0), height: 30 },
  ],
  walls: [
    {
      points: [
        [20, 0],
        [30, 0],
      ],
      height: 4,
    },
  ],
});
const [HOUSE, TOWER, WALL] = [0, 1, 2];
const { blocks } = buildStructures(map);

function watch(x, y, z, cutaway = new Cutaway(map, blocks), seconds = Infinity) {
  cutaway.update({ x, y: y + 18, z: z + 13 }, { x, y, z }, 1, seconds);
  return cutaway;
}

test('indoors, the floors above are lifted away, and the rest stay', () => {
  const cutaway = watch(6, 3, 6);
  expect([0, 3, 4.3, 6].map((y) => cutaway.isLifted({ x: 6, y, z: 6 }))).toEqual([false, false, false, true]);
  expect(cutaway.isLifted({ x: 40, y: 6, z: 6 })).toBe(false);
});

test('the floor above comes back as its stairs are climbed', () => {
  expect(watch(6, 1, 6).isLifted({ x: 6, y: 3, z: 6 })).toBe(true);
  expect(watch(6, 2.4, 6).isLifted({ x: 6, y: 3, z: 6 })).toBe(false);
});

test('what stands between the camera and the actor sinks, and nothing else', () => {
  expect(watch(-24, 0, -3).cutOf(TOWER)).toBeLessThan(1.8);
  expect(watch(-24, 0, -3).cutOf(HOUSE)).toBeGreaterThan(9);
  expect(watch(-24, 0, 15).cutOf(TOWER)).toBeGreaterThan(30);
  expect(watch(25, 0, -0.6).cutOf(WALL)).toBeLessThan(1.8);
});

test('a building that is no longer in the way waits a moment, and then rises', () => {
  const cutaway = watch(-24, 0, -3);
  expect(watch(-24, 0, 15, cutaway, 0.1).cutOf(TOWER)).toBeLessThan(1.8);
  for (let i = 0; i < 20; i++) watch(-24, 0, 15, cutaway, 0.1);
  expect(cutaway.cutOf(TOWER)).toBeGreaterThan(30);
});
