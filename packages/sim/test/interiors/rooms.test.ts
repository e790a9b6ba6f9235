import { buildingAt, contains, findPath, insideBuilding, lineOfSight, strip } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import { block, line, mapWith } from '../scene';
import { at, house, mapOf, SHAPES, STREET, turned, visitor } from './scenes';

const ROOM = { x: 6, z: 2 };
const status = (map, to, passable?) => findPath(map, STREET, to, passable).status;
const gatesOf = (building) => mapOf(building).geometry.gates;

describe('doors', () => {
  test('a building without doors is solid, and one with a door is hollow', () => {
    expect(status(mapOf(house({ doors: [] })), ROOM)).toBe('partial');
    expect(visitor(mapOf(house()), STREET).walkTo(ROOM)).toBe('arrived');
  });

  test('a door is a gate of one wall, with the inside on its left and a lintel over it', () => {
    const footprint = house().footprint.toReversed();
    const { gates, walls } = mapOf(house({ footprint, doors: [{ at: [6, 0], name: 'front' }] })).geometry;
    const ends = { from: [expect.closeTo(5.4), 0.1], to: [expect.closeTo(6.6), 0.1] };
    expect(gates).toMatchObject([{ ...ends, kind: 'door', name: 'front', outer: true, building: 0, y: 0 }]);
    expect(walls[gates[0].wall]).toMatchObject({ ...ends, bottom: 0, tops: [2.1, 2.1] });
    expect(walls).toContainEqual({ ...walls[gates[0].wall], bottom: 2.1, tops: [6, 6] });
  });

  test("the map's sight finds doors shut, and its paths pass only those that are unlocked", () => {
    expect(lineOfSight(mapOf(house()), STREET, ROOM)).toBe(false);
    const locked = mapOf(house({ doors: [{ at: [6, 0], locked: true }] }));
    expect([status(locked, ROOM), status(locked, ROOM, () => true)]).toEqual(['partial', 'complete']);
  });

  test.each([
    ['at a corner', { doors: [{ at: [0, 0] }] }],
    ['at a sharp corner', { footprint: line(0, 0, 12, 0, 12, 7), doors: [{ at: [0.6, 0] }] }],
    [
      'on a short edge',
      { footprint: line(0, 0, 5, 0, 5, -0.4, 12, -0.4, 12, 10, 0, 10), doors: [{ at: [5, -0.2] }] },
    ],
    ['wider than its wall', { doors: [{ at: [6, 0], width: 20 }] }],
    ['across a corner that does not turn', { footprint: line(0, 0, 5.8, 0, 6.2, 0, 12, 0, 12, 10, 0, 10) }],
    ['under a window', { windows: [{ at: [6.3, 0], width: 3 }] }],
  ])('a door %s lets people in', (_, rest) => {
    expect(visitor(mapOf(house(rest)), STREET).walkTo(ROOM)).toBe('arrived');
  });

  test('doors that overlap end up side by side', () => {
    const [first, second] = gatesOf(house({ doors: [{ at: [6, 0] }, { at: [6.5, 0] }] }));
    expect([second.from, second.to[0]]).toEqual([first.to, expect.closeTo(7.8)]);
  });

  test('a door goes through both walls of rooms that are each drawn all the way round', () => {
    const walls = [{ points: line(0, 4, 6, 4, 6, 10) }, { points: line(6, 10, 6, 4, 12, 4) }];
    const map = mapOf(house({ walls, doors: [{ at: [6, 0] }, { at: [3, 4] }, { at: [6, 7] }] }));
    expect(map.geometry.gates).toHaveLength(3);
    expect(visitor(map, STREET).walkTo({ x: 9, z: 7 })).toBe('arrived');
  });

  test('neighbours that share a wall are joined only where both have a door', () => {
    const next = block(12, 0, 20, 10, { doors: [{ at: [12, 5] }] });
    const both = house({ doors: [{ at: [6, 0] }, { at: [12, 5] }] });
    expect(status(mapOf(house(), next), { x: 16, z: 5 })).toBe('partial');
    expect(visitor(mapOf(both, next), STREET).walkTo({ x: 16, z: 5 })).toBe('arrived');
  });
});

describe('walls and windows', () => {
  test.each(Object.keys(SHAPES))('the walls stay within a footprint of the kind: %s', (name) => {
    const { walls, buildings } = mapOf(turned(house(SHAPES[name](3)), 1)).geometry;
    const near = [-1e-4, 0, 1e-4];
    const corners = walls.flatMap(({ kind, from, to, thickness }) =>
      kind === 'edge' ? [] : strip(from, to, thickness),
    );
    const isOutside = ([x, z]) =>
      !near.some((dx) => near.some((dz) => contains(buildings[0].polygon, x + dx, z + dz)));
    const isCorner = ([x, z]) =>
      buildings[0].polygon.flat().some((p) => Math.hypot(p[0] - x, p[1] - z) < 1e-6);
    expect(corners.filter((corner) => isOutside(corner) && !isCorner(corner))).toEqual([]);
  });

  test('a window passes sight and not bodies, on its own storey', () => {
    const map = mapOf(house({ floors: 2, windows: [{ at: [2, 0], floor: 0 }] }));
    expect(lineOfSight(map, { x: 2, z: -5 }, { x: 2, z: 1 })).toBe(true);
    expect(lineOfSight(map, { x: 2, y: 4.6, z: -5 }, { x: 2, y: 3, z: 1 })).toBe(false);
    expect(map.geometry.walls.find(({ kind }) => kind === 'window')?.bottom).toBe(0.9);
    const { body, press } = visitor(map, { x: 2, z: -2 });
    press(0, 1, 90, true);
    expect(body.z).toBeCloseTo(-0.3);
  });

  test('windows that overlap make one pane', () => {
    const { walls } = mapOf(house({ windows: [{ at: [2, 0] }, { at: [3, 0] }] })).geometry;
    const panes = walls.filter(({ kind }) => kind === 'window');
    expect(panes.map(({ from, to }) => to[0] - from[0])).toEqual([expect.closeTo(2.4)]);
  });

  test('a counter stops walkers and not sight, and a wall stops both', () => {
    for (const height of [1.1, undefined]) {
      const map = mapOf(house({ walls: [{ points: line(0, 5, 12, 5), height }] }));
      expect(status(map, { x: 6, z: 8 })).toBe('partial');
      expect(lineOfSight(map, ROOM, { x: 6, z: 8 })).toBe(height !== undefined);
    }
  });

  test('a breakable wall is a gate for each stretch and storey, which paths pass only when told', () => {
    const inner = { points: line(0, 8, 12, 8), breakable: true, name: 'plaster' };
    const fence = { points: line(20, 0, 30, 0, 25, 9, 20, 0), breakable: true, name: 'fence' };
    const map = mapWith({ buildings: [house({ floors: 2, walls: [inner] })], walls: [fence] }, 100);
    const gates = map.geometry.gates.filter(({ kind }) => kind === 'wall');
    expect(gates.map(({ name, y }) => `${name}${y}`)).toEqual([
      'fence0',
      'fence0',
      'fence0',
      'plaster0',
      'plaster3',
    ]);
    for (const goal of [at([25, 3]), at([6, 9]), at([6, 9], 3)]) {
      expect([status(map, goal), status(map, goal, () => true)]).toEqual(['partial', 'complete']);
    }
    expect(map.openGround.isReachable(STREET, { x: 25, z: 3 })).toBe(false);
  });
});

test('floors and the roof stop sight', () => {
  const map = mapOf(house({ floors: 2 }));
  const sees = (low, high) => lineOfSight(map, { ...ROOM, y: low }, { ...ROOM, x: 7, y: high });
  expect([sees(0, 0), sees(0, 3), sees(3, 3), sees(3, 6), sees(6, 30)]).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
});

test('people can be put in a room on any storey, and not in a wall', () => {
  const map = mapOf(house({ floors: 2, walls: [{ points: line(9, 0, 9, 3), floor: 1 }] }));
  expect([0, 2.9, 3.4].map((y) => visitor(map, { ...ROOM, y }).body.y)).toEqual([0, 3, 3]);
  expect(visitor(map, { x: 9, z: 2 }).body.x).toBe(9);
  expect(() => visitor(map, { x: 9, y: 3, z: 2 })).toThrow('inside a wall');
  expect(() => visitor(map, { x: 0.1, z: 2 })).toThrow('inside a wall');
});

test('a building on stilts has rooms above and open ground below', () => {
  const map = mapOf(house({ base: 4, height: 10, floors: 2 }));
  expect(findPath(map, STREET, { x: 6, z: 15 }).length).toBeCloseTo(20);
  expect(visitor(map, { ...ROOM, y: 4 }).walkTo({ ...ROOM, y: 7 })).toBe('arrived');
});

test('inside means every storey, and not a canopy, a courtyard or the top of a roof', () => {
  const map = mapOf(block(30, 0, 40, 10, { base: 3.5 }), house({ ...SHAPES.courtyard(0), floors: 2 }));
  expect([undefined, 3, 5, 6].map((y) => buildingAt(map, { ...ROOM, y }))).toEqual([1, 1, 1, -1]);
  const places = [ROOM, STREET, { x: 35, z: 5 }, { x: 4, z: 8 }];
  expect(places.map((place) => insideBuilding(map, place))).toEqual([true, false, false, false]);
  expect(() => insideBuilding(map, { x: NaN, z: 0 })).toThrow('insideBuilding: point.x must be a finite');
});

test('cars are routed as if every building were solid', () => {
  const roads = [{ points: line(6, -60, 6, 60) }];
  const doors = [
    { at: [6, 0], width: 8 },
    { at: [6, 30], width: 8 },
  ];
  const [hollow, solid] = [doors, []].map((doors) =>
    mapWith({ roads, buildings: [block(-20, 0, 30, 30, { doors })] }, 100),
  );
  expect(hollow.openGround.cells()).toEqual(solid.openGround.cells());
  const stationsOf = ({ roads }) => roads.links.flatMap(({ stations }) => stations.map(({ x, z }) => [x, z]));
  expect(stationsOf(hollow)).toEqual(stationsOf(solid));
});
