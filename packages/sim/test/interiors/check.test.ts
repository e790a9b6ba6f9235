import { checkMapSize, FoiError, findPath } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { block, line } from '../scene';
import { house, hundredths, mapOf, STREET } from './scenes';

const flight = { from: [3, 5], to: [8, 5] };
const upstairs = (rest) => ({ floors: 3, height: 9, ...rest });

test.each([
  [{ doors: [{ at: [6, -4.1] }] }, "doors[0] is 4.1 m from the nearest wall; put it on the footprint's edge"],
  [{ windows: [{ at: [6, 5] }] }, 'windows[0] is 4.8 m from the nearest wall'],
  [{ doors: [{ at: [6, 0], floor: 1 }] }, 'doors[0] is on floor 1, but the top one is 0'],
  [{ doors: [], windows: [{ at: [6, 0] }] }, 'buildings[0] has windows but no doors'],
  [{ floors: 3 }, 'its storeys are 2 m high'],
  [block(5.5, 0, 6.5, 1), 'doors[0] has under 0.8 m of straight wall'],
  [{ walls: [{ points: line(3, 3, 3, 14) }] }, 'walls[0].points[1] is 4 m outside the building'],
  [{ walls: [{ points: line(3, 3, 3, 3) }] }, 'walls[0] has no length'],
  [
    { walls: [{ points: line(3, 3, 9, 3), breakable: true }], doors: [{ at: [6, 3] }] },
    'on a breakable wall',
  ],
  [upstairs({ stairs: [{ ...flight, floor: 2 }] }), 'stairs[0] leads up to floor 3, but the top one is 2'],
  [upstairs({ stairs: [{ ...flight, to: [5, 5] }] }), 'steeper than 45°; make it at least 3 m long'],
  [upstairs({ stairs: [{ ...flight, to: [14, 5] }] }), 'stairs[0] runs into an outside wall'],
  [upstairs({ stairs: [{ from: [23, 5], to: [28, 5] }] }), 'stairs[0] is outside the building'],
  [
    upstairs({ stairs: [flight], walls: [{ points: line(5, 1, 5, 9), floor: 2 }] }),
    'runs into an inner wall',
  ],
  [
    upstairs({ stairs: [flight, { from: [5, 2], to: [5, 8], floor: 1 }] }),
    'stairs[1] overlaps another flight',
  ],
])('a faulty interior is refused by name: %#', (rest, message) => {
  expect(() => mapOf(house(rest))).toThrow(message);
});

test('the size limits count every storey of a building with doors', () => {
  const towers = (rest) => ({ buildings: Array(800).fill(house({ floors: 200, height: 600, ...rest })) });
  expect(() => checkMapSize(towers({ doors: [] }))).not.toThrow();
  expect(() => checkMapSize(towers({}), 'build less')).toThrow(
    /points, over the limit of 1000000; build less/,
  );
  expect(() => mapOf(house({ windows: Array(5000).fill({ at: [2, 0] }) }))).toThrow('points in its plan');
});

test('any building either compiles to plain JSON with paths, or is refused by name', () => {
  const point = fc.tuple(hundredths(0, 24), hundredths(0, 24));
  const onGrid = fc.tuple(fc.nat(6), fc.nat(6)).map(([x, z]) => [4 * x, 4 * z]);
  const ring = fc.array(fc.oneof(point, onGrid), { minLength: 3, maxLength: 8 });
  const building = fc
    .record({
      footprint: ring,
      holes: fc.array(ring, { maxLength: 1 }),
      floors: fc.integer({ min: 1, max: 4 }),
    })
    .chain(({ footprint, holes, floors }) => {
      const corner = fc.constantFrom(...footprint);
      const opening = fc.record({ at: corner, width: hundredths(0.8, 6), floor: fc.nat(floors - 1) });
      const wall = fc.record({
        points: fc.shuffledSubarray(footprint, { minLength: 2 }),
        floor: fc.nat(floors - 1),
      });
      return fc
        .record({
          base: fc.constantFrom(0, 0, 0.2, 1, 3),
          doors: fc.array(opening, { minLength: 1, maxLength: 2 }),
          windows: fc.array(opening, { maxLength: 3 }),
          walls: fc.array(wall, { maxLength: 2 }),
        })
        .map((rest) => ({ ...rest, footprint, holes, floors, height: rest.base + 3 * floors }));
    });
  let compiled = 0;
  fc.assert(
    fc.property(fc.array(building, { minLength: 1, maxLength: 2 }), (buildings) => {
      try {
        const map = mapOf(...buildings);
        expect(JSON.parse(JSON.stringify(map.geometry))).toEqual(map.geometry);
        expect(findPath(map, STREET, { x: 12, y: 3, z: 12 }).length).toBeLessThan(1000);
        compiled++;
      } catch (error) {
        if (!(error instanceof FoiError && error.message.startsWith('map.buildings['))) throw error;
      }
    }),
    { seed: 1, numRuns: 250 },
  );
  expect(compiled).toBeGreaterThan(30);
});
