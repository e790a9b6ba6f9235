import { distance, PathQuery, PathResult, type Navigation, type Point, type Vec2, type Vec3 } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { bake, box, flight, floor, gate, leastClearance, RADIUS, ROUNDING, turnedBy, wall } from './scenes';

/** How far from the middle of a 0.8 m doorway a walker can stand. */
const DOORWAY_PLAY = 0.4 - RADIUS + ROUNDING;

const ground = [box(0, 0, 40, 40)];

function walk(navigation: Navigation, from: Point, to: Point, shut: number[] = []) {
  const result = new PathResult();
  navigation.plan(
    Object.assign(new PathQuery(), { from, to, passable: (gate: number) => !shut.includes(gate) }),
    result,
  );
  const { status, count, corners, length, expanded } = result;
  const points = Array.from({ length: count }, (_, i) => ({
    x: corners[3 * i],
    y: corners[3 * i + 1],
    z: corners[3 * i + 2],
  }));
  const legs = [...result.gates.subarray(0, count)];
  return {
    status,
    points,
    length,
    expanded,
    legs,
    gates: legs.filter((gate) => gate >= 0),
    end: points[count - 1],
  };
}

/** The floors that a path has corners on, in order. */
const heights = (points: Vec3[]) =>
  points
    .map(({ y }) => Math.round(y * 100) / 100 + 0)
    .filter((y) => y % 3 === 0)
    .filter((y, i, all) => y !== all[i - 1]);

// Walls that are square to the axes round alike and hide faults, so every scene is also tried at odd angles.
describe.each([0, 0.1, 0.7854, 1.3, 2.9, 4.4, 5.55])('turned by %f rad', (angle) => {
  const move = turnedBy(angle);
  const at = (x: number, z: number, y = 0): Vec3 => ({ x: move([x, z])[0], y, z: move([x, z])[1] });
  const near = (x: number, z: number, y = 0) => ({
    x: expect.closeTo(at(x, z).x, 2),
    y: expect.closeTo(y, 2),
    z: expect.closeTo(at(x, z).z, 2),
  });
  const doorway = (z: number, x: number) => [wall([0, z], [x - 0.4, z]), wall([x + 0.4, z], [40, z])];
  const door = (index: number, z: number, x: number) => gate(index, [x - 0.4, z], [x + 0.4, z]);

  describe('doors', () => {
    const rooms = bake(
      [floor(0, ground, [...doorway(10, 20), ...doorway(20, 20)], [door(0, 10, 20), door(1, 20, 20)])],
      [],
      move,
    );

    test('a straight walk through two doorways has a leg for each', () => {
      const path = walk(rooms, at(20, 5), at(20, 25));
      expect([path.status, path.legs, path.length]).toEqual(['complete', [0, 1, -1], expect.closeTo(20)]);
      expect(walk(rooms, at(3, 30), at(35, 2)).gates).toEqual([1, 0]);
    });

    test('a shut door ends the path on its near side, with no search of the mesh', () => {
      const path = walk(rooms, at(20, 5), at(20, 25), [1]);
      expect([path.status, path.gates, path.expanded]).toEqual(['partial', [0], 0]);
      expect(distance(path.end, at(20, 19.55))).toBeLessThan(DOORWAY_PLAY);
    });

    test('someone pressed against a shut door is on their own side of it', () => {
      expect(walk(rooms, at(5, 5), at(20, 9.6), [0])).toMatchObject({
        status: 'complete',
        end: near(20, 9.55),
      });
      expect(walk(rooms, at(5, 5), at(20, 10.4), [0]).status).toBe('partial');
      expect(walk(rooms, at(20, 10.4), at(5, 15), [0])).toMatchObject({ status: 'complete', gates: [] });
      expect(walk(rooms, at(20, 10.4), at(5, 5), [0]).status).toBe('partial');
    });

    test('walking past a door, or away from it, is not going through it', () => {
      expect(walk(rooms, at(10, 9.6), at(30, 9.6)).gates).toEqual([]);
      expect(walk(rooms, at(20, 9.6), at(20, 5)).gates).toEqual([]);
      expect(walk(rooms, at(20, 9.6), at(20, 15)).gates).toEqual([0]);
    });

    test('reach and straight walks follow the doors', () => {
      const ask = (shut: number) => [
        rooms.isReachable(at(5, 5), at(5, 25), (gate) => gate !== shut),
        rooms.isWalkClear(at(20, 5), at(20, 15), (gate) => gate !== shut),
      ];
      expect([-1, 0, 1].map(ask)).toEqual([
        [true, true],
        [false, false],
        [false, true],
      ]);
    });

    test('a path takes the far door when the near one is shut', () => {
      const walls = [wall([0, 10], [9.6, 10]), wall([10.4, 10], [29.6, 10]), wall([30.4, 10], [40, 10])];
      const two = bake([floor(0, ground, walls, [door(0, 10, 10), door(1, 10, 30)])], [], move);
      expect([[], [0]].map((shut) => walk(two, at(12, 5), at(12, 15), shut).gates)).toEqual([[0], [1]]);
    });
  });

  describe('breakable walls', () => {
    const ends: [Vec2, Vec2][] = [
      [
        [15, 20],
        [25, 20],
      ],
      [
        [25, 20],
        [25, 28],
      ],
    ];
    const yard = bake(
      [
        floor(
          0,
          ground,
          [],
          ends.map(([from, to], i) => gate(i, from, to)),
        ),
      ],
      [],
      move,
    );

    test('one that stands in the open is walked round, a radius away, until it is broken', () => {
      const around = walk(yard, at(20, 15), at(20, 25), [0, 1]);
      expect([around.status, around.gates]).toEqual(['complete', []]);
      const shapes = ends.map(([from, to]) => wall(move(from), move(to)));
      expect(leastClearance(shapes, around.points)).toBeGreaterThan(RADIUS - ROUNDING);
      expect(walk(yard, at(20, 15), at(20, 25), [1])).toMatchObject({
        gates: [0],
        length: expect.closeTo(10),
      });
    });

    test('breaking one does not open the corner of the next', () => {
      const path = walk(yard, at(24.5, 22), at(26, 19), [1]);
      expect(leastClearance([wall(move(ends[1][0]), move(ends[1][1]))], path.points)).toBeGreaterThan(
        RADIUS - ROUNDING,
      );
    });

    test('a leg through both is cut in two', () => {
      expect(walk(yard, at(21, 17), at(28, 24)).legs).toEqual([0, 1, -1]);
    });
  });

  describe('stairs', () => {
    const storey = (level: number, well: ReturnType<typeof box>) =>
      floor(3 * level, [box(10, 10, 30, 20), well.toReversed()]);
    const well = box(15, 14.5, 20, 15.5);
    const stacked = bake(
      [floor(0, ground), storey(1, well), storey(2, well), storey(3, well)],
      [0, 1, 2].map((lower) => flight(lower, [15, 15], [20, 15])),
      move,
    );

    test('a flight has a point at its foot and at its head', () => {
      const path = walk(stacked, at(5, 15), at(25, 15, 3));
      expect(path.points).toEqual([near(5, 15), near(15, 15), near(20, 15, 3), near(25, 15, 3)]);
      expect(path.length).toBeCloseTo(15 + Math.hypot(5, 3));
    });

    test('stacked flights are climbed one after another, and walked down again', () => {
      expect(heights(walk(stacked, at(35, 35), at(12, 12, 9)).points)).toEqual([0, 3, 6, 9]);
      expect(heights(walk(stacked, at(12, 12, 9), at(12, 12)).points)).toEqual([9, 6, 3, 0]);
    });

    test('flights side by side make a switchback', () => {
      const wide = box(15, 14.5, 20, 16.5);
      const flights = [
        flight(0, [15, 15], [20, 15]),
        flight(1, [20, 16], [15, 16]),
        flight(2, [15, 15], [20, 15]),
      ];
      const path = walk(
        bake([floor(0, ground), storey(1, wide), storey(2, wide), storey(3, wide)], flights, move),
        at(14, 15),
        at(21, 15, 9),
      );
      expect([path.status, heights(path.points)]).toEqual(['complete', [0, 3, 6, 9]]);
      expect(path.length).toBeLessThan(3 * Math.hypot(5, 3) + 5);
    });

    test('y picks the nearest floor, and no y the ground', () => {
      const ends = [undefined, 1, 2, 6.9, 50].map((y) => walk(stacked, at(5, 5), { ...at(25, 12), y }).end.y);
      expect(ends).toEqual([0, 0, 3, 6, 9]);
      expect(walk(stacked, at(5, 5), at(17.5, 15, 4.5)).end).toEqual(near(17.5, 15, 4.5));
    });

    test('someone at the edge of a floor is on it, not on the open ground below', () => {
      expect(walk(stacked, at(5, 5), at(25, 10.3, 3))).toMatchObject({
        status: 'complete',
        end: near(25, 10.35, 3),
      });
    });

    test('nobody walks under a flight or steps on from the side', () => {
      expect(walk(stacked, at(19, 13), at(19, 17)).length).toBeGreaterThan(5);
      expect(walk(stacked, at(16, 14), at(16, 15, 0.6)).points.at(-3)).toEqual(near(14.65, 14.85));
      expect(stacked.isWalkClear(at(25, 12), at(25, 12, 3))).toBe(false);
    });

    test('a flight between walls climbs to the roof of the block that it ends against', () => {
      const block = box(20, 10, 30, 20);
      const sides = [wall([15, 14.4], [20, 14.4]), wall([15, 15.6], [20, 15.6])];
      const roof = bake(
        [floor(0, ground, [[block], ...sides]), floor(3, [block])],
        [flight(0, [15, 15], [20, 15])],
        move,
      );
      expect(walk(roof, at(35, 15), at(25, 18, 3))).toMatchObject({
        status: 'complete',
        end: near(25, 18, 3),
      });
    });

    test('a shut door upstairs leaves the walker in front of it, not in the room below', () => {
      const upstairs = {
        ...storey(1, well),
        obstacles: [wall([25, 10], [25, 14.6]), wall([25, 15.4], [25, 20])],
        gates: [gate(0, [25, 14.6], [25, 15.4])],
      };
      const house = bake([floor(0, ground), upstairs], [flight(0, [15, 15], [20, 15])], move);
      const { status, end } = walk(house, at(5, 5), at(29, 15, 3), [0]);
      expect([status, end.y]).toEqual(['partial', 3]);
      expect(distance(end, at(24.55, 15))).toBeLessThan(DOORWAY_PLAY);
    });
  });
});
