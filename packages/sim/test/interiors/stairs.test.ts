import { clearanceAt, createRandom, findPath, insideBuilding, lineOfSight } from '@foi/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { turnedBy } from '../navigation/scenes';
import { block, line, mapWith } from '../scene';
import { at, house, hundredths, mapOf, SHAPES, STREET, turned, visitor } from './scenes';

const tall = (rest = {}) => house({ floors: 4, height: 12, ...rest });

const WRITTEN = {
  stacked: [{ from: [3, 5], to: [8, 5] }],
  'against a wall': [{ from: [3, 9.2], to: [8, 9.2] }],
  'narrow and steep': [{ from: [3, 5], to: [6, 5], width: 1 }],
  switchback: [
    { from: [3, 5], to: [8, 5], floor: 0 },
    { from: [8, 6.2], to: [3, 6.2], floor: 1 },
    { from: [3, 5], to: [8, 5], floor: 2 },
  ],
  'written for one storey only': [{ from: [3, 5], to: [8, 5], floor: 1 }],
};

function expectRoundTrip(building, angle: number) {
  const move = turnedBy(angle);
  const street = at(move([STREET.x, STREET.z]));
  const { walkTo } = visitor(mapOf(turned(building, angle)), street);
  const top = building.height - building.height / building.floors;
  expect([walkTo(at(move([6, 1]), top)), walkTo(street)]).toEqual(['arrived', 'arrived']);
}

describe('a person walks from the street to the top storey and back', () => {
  test.each(Object.keys(WRITTEN))('by stairs that are %s', (name) => {
    for (const angle of [0, 0.6, 4.1]) expectRoundTrip(tall({ stairs: WRITTEN[name] }), angle);
  });

  test.each(Object.keys(SHAPES))('by added stairs, in a footprint of the kind: %s', (name) => {
    fc.assert(
      fc.property(hundredths(0, 8), hundredths(0, 6.28), hundredths(2.2, 4), (size, angle, storey) =>
        expectRoundTrip(house({ ...SHAPES[name](size), floors: 3, height: 3 * storey }), angle),
      ),
      { seed: 1, numRuns: 6 },
    );
  });
});

test('storeys that no flight fits under are solid', () => {
  for (const building of [block(4, 0, 8, 4, { floors: 3, height: 9 }), { floors: 2, height: 60 }]) {
    const map = mapOf(house(building));
    const upstairs = { x: 6, y: building.height / building.floors, z: 2 };
    expect([map.geometry.slopes, map.geometry.blocks[0].bottom]).toEqual([[], upstairs.y]);
    expect(findPath(map, STREET, { x: 6, z: 2 }).status).toBe('complete');
    expect(map.navigation.isWalkable(upstairs)).toBe(false);
  }
});

test('added stairs keep out of a room that has no door', () => {
  const walls = [{ points: line(0, 4, 30, 4), floor: 0 }];
  const map = mapOf(house(block(0, 0, 30, 40, { floors: 2, walls })));
  expect(map.geometry.slopes[0].from[1]).toBeLessThan(4);
  expect(findPath(map, STREET, { x: 20, y: 3, z: 30 }).status).toBe('complete');
});

test('added stairs and paths upstairs go round whatever stands in the footprint', () => {
  const buildings = [tall(), block(-5, 6, 20, 20, { height: 7 })];
  const map = mapWith({ buildings, walls: [{ points: line(10, -2, 10, 3), height: 5 }] }, 100);
  const { walkTo } = visitor(map, STREET);
  expect(walkTo({ x: 11, y: 3, z: 1 })).toBe('arrived');
  expect(findPath(map, STREET, { x: 6, y: 6, z: 8.5 }).status).toBe('partial');
  expect(walkTo({ x: 6, y: 9, z: 8.5 })).toBe('arrived');
});

test('rails keep people off the side of a flight and out of its well', () => {
  const map = mapOf(house({ floors: 2, stairs: WRITTEN.stacked }));
  for (const [start, moveX, moveZ] of [
    [{ x: 3.3, y: 0, z: 3 }, 0, 1],
    [{ x: 10, y: 0, z: 5 }, -1, 0],
    [{ x: 5.5, y: 1.5, z: 5 }, 0, 1],
    [{ x: 5, y: 3, z: 3 }, 0, 1],
    [{ x: 1, y: 3, z: 5 }, 1, 0],
  ] as const) {
    const { body, press } = visitor(map, start);
    press(moveX, moveZ, 90, true);
    expect(body.y).toBeCloseTo(start.y);
    expect(Math.hypot(body.x - start.x, body.z - start.z)).toBeLessThan(1.8);
  }
});

test('one sees down a stairwell, and not through the floor beside it', () => {
  const map = mapOf(house({ floors: 2, stairs: WRITTEN.stacked }));
  expect(lineOfSight(map, { x: 8.5, y: 3, z: 5 }, { x: 2.5, z: 5 })).toBe(true);
  expect(lineOfSight(map, { x: 8.5, y: 3, z: 2 }, { x: 2.5, z: 2 })).toBe(false);
});

test.each(Object.keys(WRITTEN))('random controls put nobody in a wall or through a floor: %s', (name) => {
  const random = createRandom(name);
  const walls = [{ points: line(10, 0, 10, 4, 12, 4) }];
  const doors = [{ at: [10, 2], floor: 1 }];
  const map = mapOf(tall({ stairs: WRITTEN[name], walls, doors, windows: [{ at: [0, 5] }] }));
  const faults: unknown[] = [];
  let climbed = 0;
  for (const { from, to, bottom } of map.geometry.slopes) {
    const { world, body, press } = visitor(
      map,
      at([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], bottom + 1.5),
    );
    for (let turn = 0; turn < 100; turn++) {
      const [moveX, moveZ, sprint] = [2 * random() - 1, 2 * random() - 1, random() < 0.5];
      for (let tick = 0; tick < 30; tick++) {
        const { y } = body;
        press(moveX, moveZ, 1, sprint);
        climbed += Math.abs(body.y - y);
        const gap = clearanceAt(world.state.space, body, { radius: 1, height: 1.8 });
        if (gap < 0.25 || body.airborne || Math.abs(body.y - y) > 0.2 || !insideBuilding(map, body))
          faults.push([body.x, body.y, body.z]);
      }
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(climbed).toBeGreaterThan(5);
});
