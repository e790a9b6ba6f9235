import { compileMap, createRandom, distance, findPath, PathQuery, PathResult } from '@foi/sim';
import { generateCity } from '@foi/maps';
import { describe, expect, test } from 'vitest';
import { pickTrips } from '../../../bench/src/paths/trips';
import { box, leastClearance, mapOf, RADIUS, ROUNDING } from './scenes';

const near = (x: number, y: number, z: number) => ({
  x: expect.closeTo(x, 2),
  y: expect.closeTo(y, 2),
  z: expect.closeTo(z, 2),
});

const town = compileMap(
  mapOf(100, {
    buildings: [
      { footprint: box(10, 10, 30, 30) },
      { footprint: box(60, 10, 90, 40), holes: [box(70, 15, 80, 30)] },
    ],
    walls: [
      {
        points: [
          [10, 60],
          [50, 60],
        ],
      },
      // With the wall above, a slot that a person fits in and a walker does not.
      {
        points: [
          [10, 60.85],
          [50, 60.85],
        ],
        thickness: 0.2,
      },
    ],
  }),
);
const city = compileMap(generateCity({ seed: 'paths', blocks: 5 }));

describe('findPath', () => {
  test('crosses open ground in a straight line', () => {
    const points = [
      { x: 40, y: 0, z: 5 },
      { x: 43, y: 0, z: 9 },
    ];
    expect(findPath(town, { x: 40, z: 5 }, { x: 43, z: 9 })).toEqual({
      status: 'complete',
      points,
      length: 5,
    });
  });

  test('gives one point for a goal at the start', () => {
    expect(findPath(town, { x: 5, z: 5 }, { x: 5, z: 5 })).toEqual({
      status: 'complete',
      points: [near(5, 0, 5)],
      length: 0,
    });
  });

  test.each([0.3, RADIUS, 0.9])('keeps a radius of %f m from the corner of an L-bend', (walkerRadius) => {
    const map = compileMap(mapOf(20, { buildings: [{ footprint: box(2, 2, 20, 20) }] }), { walkerRadius });
    const path = findPath(map, { x: 1, z: 19 }, { x: 19, z: 1 });
    expect(path.points).toEqual([
      near(1, 0, 19),
      near(2 - walkerRadius, 0, 2 - walkerRadius),
      near(19, 0, 1),
    ]);
    expect(leastClearance(map.geometry.levels[0].obstacles, path.points)).toBeGreaterThan(
      walkerRadius - ROUNDING,
    );
  });

  test('goes through a gap only if the walker fits', () => {
    const data = mapOf(20, {
      buildings: [{ footprint: box(0, 9, 10, 11) }, { footprint: box(10.8, 9, 20, 11) }],
    });
    const status = (walkerRadius: number) =>
      findPath(compileMap(data, { walkerRadius }), { x: 3, z: 3 }, { x: 3, z: 17 }).status;
    expect([0.35, 0.39, 0.41].map(status)).toEqual(['complete', 'complete', 'partial']);
  });

  test('completes a path between people who lean on walls', () => {
    const path = findPath(town, { x: 9.7, z: 20 }, { x: 30.3, z: 20 });
    expect(path.status).toBe('complete');
    expect([path.points[0], path.points.at(-1)]).toEqual([near(9.65, 0, 20), near(30.35, 0, 20)]);
  });

  test('does not snap either end through a wall', () => {
    const inSlot = { x: 30, z: 60.4 };
    expect(findPath(town, inSlot, { x: 30, z: 50 }).status).toBe('none');
    expect(findPath(town, { x: 30, z: 50 }, inSlot).status).toBe('partial');
    expect(findPath(town, { x: 49, z: 60.4 }, { x: 55, z: 60.4 }).points[0]).toEqual(near(50.35, 0, 60.4));
  });

  test.each([
    ['in a sealed yard', { x: 75, z: 17 }, near(75, 0, 9.65)],
    ['deep in a building', { x: 27, z: 20 }, near(30.35, 0, 20)],
    ['just inside a building', { x: 10.1, z: 20 }, near(9.65, 0, 20)],
    ['off the map', { x: 100.4, z: 50 }, near(99.65, 0, 50)],
    ['absurdly far away', { x: 1e300, y: 1e300, z: -1e300 }, near(99.65, 0, 0.35)],
  ])('stops at the nearest place to a goal %s', (_, goal, end) => {
    const path = findPath(town, { x: 5, z: 95 }, goal);
    expect([path.status, path.points.at(-1)]).toEqual(['partial', end]);
  });

  test('stays in a sealed yard, at the side nearest to the goal', () => {
    const path = findPath(town, { x: 75, z: 20 }, { x: 5, z: 25 });
    expect([path.status, path.points.at(-1)]).toEqual(['partial', near(70.35, 0, 25)]);
  });

  test('starts from just inside a solid, but not from deep in one or from off the map', () => {
    const from = (x: number) => findPath(town, { x, z: 20 }, { x: 5, z: 5 });
    expect(from(10.2).status).toBe('complete');
    for (const x of [20, -50, 1e300]) expect(from(x)).toEqual({ status: 'none', points: [], length: 0 });
  });

  test('names the coordinate that is not finite', () => {
    const good = { x: 5, z: 5 };
    expect(() => findPath(town, { x: NaN, z: 5 }, good)).toThrow(/from\.x must be a finite number, not NaN/);
    expect(() => findPath(town, good, { x: 5, y: Infinity, z: 5 })).toThrow(/to\.y/);
    expect(() => findPath(town, good, undefined as never)).toThrow(
      expect.objectContaining({ code: 'bad-argument' }),
    );
  });

  test('has no mesh for a radius out of range', () => {
    expect(() => compileMap(mapOf(10), { walkerRadius: 0.1 })).toThrow(/walkerRadius must be from 0.3 to 2/);
  });
});

describe('a ramp', () => {
  const ramps = [{ from: [10, 20], to: [20, 20], width: 4, height: 2 }] as const;
  const map = compileMap(mapOf(40, { ramps }));

  test('is walked up from its foot, with a point where it starts', () => {
    const path = findPath(map, { x: 5, z: 20 }, { x: 15, z: 20 });
    expect(path.points).toEqual([near(5, 0, 20), near(10, 0, 20), near(15, 1, 20)]);
    expect(path.length).toBeCloseTo(5 + Math.hypot(5, 1));
  });

  test('is not entered from the side, nor left by its head', () => {
    for (const from of [
      { x: 15, z: 22.3 },
      { x: 21, z: 20 },
    ]) {
      const { status, points } = findPath(map, from, { x: 19, y: 1.8, z: 20 });
      expect([status, points.at(-2)?.x, points.at(-1)]).toEqual([
        'complete',
        expect.closeTo(10),
        near(19, 1.8, 20),
      ]);
    }
  });

  test('is blocked by a wall across it', () => {
    const walled = compileMap(
      mapOf(40, {
        ramps,
        walls: [
          {
            points: [
              [15, 10],
              [15, 30],
            ],
          },
        ],
      }),
    );
    expect(findPath(walled, { x: 5, z: 20 }, { x: 18, z: 20 }).status).toBe('partial');
    expect(findPath(walled, { x: 5, z: 20 }, { x: 14, z: 20 }).status).toBe('complete');
  });

  test('leads on to another that stands foot to foot with it', () => {
    const valley = compileMap(
      mapOf(40, { ramps: [...ramps, { from: [10, 20], to: [2, 20], width: 4, height: 2 }] }),
    );
    expect(findPath(valley, { x: 6, z: 20 }, { x: 15, z: 20 }).points).toEqual([
      near(6, 1, 20),
      near(10, 0, 20),
      near(15, 1, 20),
    ]);
  });
});

describe('the reusable query', () => {
  const trips = pickTrips(city, 150);
  const plan = ([from, to]: (typeof trips)[number], result: PathResult, maxNodes = Infinity) => {
    city.navigation.plan(Object.assign(new PathQuery(), { from, to, maxNodes }), result);
    return {
      ...result,
      corners: result.corners.slice(0, 3 * result.count),
      gates: result.gates.slice(0, result.count),
    };
  };

  test('gives the same answers whatever was asked before', () => {
    const shared = new PathResult();
    const forward = trips.map((trip) => plan(trip, new PathResult()));
    expect(
      trips
        .toReversed()
        .map((trip) => plan(trip, shared))
        .reverse(),
    ).toEqual(forward);
  });

  test('stops at the cap on nodes, on the way to the goal', () => {
    const long = trips.filter((trip) => plan(trip, new PathResult()).expanded > 20);
    expect(long.length).toBeGreaterThan(10);
    for (const trip of long) {
      const { status, capped, expanded, corners } = plan(trip, new PathResult(), 10);
      const [x, , z] = corners.slice(-3);
      expect([status, capped, expanded]).toEqual(['partial', true, 10]);
      expect(distance({ x, z }, trip[1])).toBeLessThan(distance(...trip));
    }
  });

  test('finds a goal unreachable without searching the city', () => {
    const outside = plan(
      [
        { x: 2, y: 0, z: 2 },
        { x: -50, y: 0, z: 2 },
      ],
      new PathResult(),
    );
    expect([outside.status, outside.expanded]).toEqual(['partial', 0]);
  });

  test('holds a path of hundreds of corners', () => {
    const walls = Array.from({ length: 99 }, (_, i) => ({
      points: [
        [2 * i + 2, i % 2 ? 0 : 2],
        [2 * i + 2, i % 2 ? 198 : 200],
      ] as const,
    }));
    const path = findPath(compileMap(mapOf(200, { walls })), { x: 1, z: 100 }, { x: 199, z: 100 });
    expect([path.status, path.points.length]).toEqual(['complete', 200]);
  });
});

describe('the other questions', () => {
  const { navigation } = town;

  test('walkable ground ends a radius from the wall, and at the floor', () => {
    const points = [
      { x: 9.6, z: 20 },
      { x: 9.7, z: 20 },
      { x: 20, z: 20 },
      { x: 5, y: 4, z: 5 },
    ];
    expect(points.map((point) => navigation.isWalkable(point))).toEqual([true, false, false, false]);
  });

  test('the nearest walkable point is found only within the distance', () => {
    const out = { x: 0, y: 0, z: 0 };
    expect(navigation.nearestWalkable({ x: 14, z: 20 }, 4, out)).toBe(false);
    expect(navigation.nearestWalkable({ x: 14, z: 20 }, 5, out)).toBe(true);
    expect(out).toEqual(near(9.65, 0, 20));
  });

  test('a yard is out of reach, and the far side of a building is not', () => {
    expect(navigation.isReachable({ x: 5, z: 20 }, { x: 75, z: 20 })).toBe(false);
    expect(navigation.isReachable({ x: 5, z: 20 }, { x: 35, z: 20 })).toBe(true);
  });

  test('each leg of a path is a clear walk, and no corner can be skipped', () => {
    for (const [from, to] of pickTrips(city, 200)) {
      const { points } = findPath(city, from, to);
      points.slice(1).forEach((point, i) => expect(city.navigation.isWalkClear(points[i], point)).toBe(true));
      expect(city.navigation.isWalkClear(from, to)).toBe(points.length === 2);
    }
  });

  test('picked points spread evenly over the largest region', () => {
    const map = compileMap(
      mapOf(100, { buildings: [{ footprint: box(0, 50, 50, 100), holes: [box(5, 55, 45, 95)] }] }),
    );
    const random = createRandom(1);
    const quarters = [0, 0, 0, 0];
    const out = { x: 0, y: 0, z: 0 };
    for (let i = 0; i < 9000; i++) {
      map.navigation.pickWalkable(random(), random(), out);
      if (map.navigation.isWalkable(out)) quarters[(out.x > 50 ? 1 : 0) + (out.z > 50 ? 2 : 0)]++;
    }
    expect(quarters.map((count) => Math.round(count / 500))).toEqual([6, 6, 0, 6]);
  });
});
