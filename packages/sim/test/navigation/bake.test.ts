import { compileMap, createRandom, findPath, FoiError, signedArea, strip, contains } from '@foi/sim';
import type { CompiledMap, MapData, Vec2 } from '@foi/sim';
import { fromGrid } from '@foi/maps';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { along, box, clearance, distanceToOutline, mapOf, RADIUS, ROUNDING } from './scenes';

/** Coordinates that often coincide, nearly coincide or leave a gap of just a walker's width, and a few far off. */
const coordinate = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -2, max: 22 }) },
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.integer({ min: 4, max: 8 }), fc.constantFrom(0.0004, 0.001, 0.0015, 0.35, 0.7, 0.701))
      .map(([a, b]) => a + b),
  },
  { weight: 4, arbitrary: fc.integer({ min: 0, max: 2e8 }).map((n) => n / 1e7) },
  { weight: 1, arbitrary: fc.constantFrom(-100_000, 100_000, 500) },
);

const awkwardMap = fc.constantFrom(0, 99_980, -100_000).chain((shift) => {
  const moved = coordinate.map((value) => Math.max(-1e5, Math.min(1e5, value + shift)));
  const point = fc.tuple(moved, moved);
  const ring = fc.array(point, { minLength: 3, maxLength: 6 });
  return fc.record<MapData>({
    format: fc.constant('foi-map'),
    version: fc.constant(1),
    bounds: fc.constant({ minX: shift, minZ: shift, maxX: shift + 20, maxZ: shift + 20 }),
    buildings: fc.array(fc.record({ footprint: ring, holes: fc.array(ring, { maxLength: 1 }) }), {
      maxLength: 3,
    }),
    walls: fc.array(
      fc.record({
        points: fc.array(point, { minLength: 2, maxLength: 3 }),
        thickness: fc.constantFrom(0.01, 0.2, 1),
      }),
      { maxLength: 4 },
    ),
    ramps: fc.array(
      fc.record({ from: point, to: point, width: fc.constantFrom(1, 3), height: fc.constant(0.5) }),
      { maxLength: 2 },
    ),
  });
});

function forAwkwardMaps(numRuns: number, check: (map: CompiledMap, pick: () => Vec2) => void): void {
  const property = fc.property(awkwardMap, (data) => {
    const random = createRandom(0);
    const pick = (): Vec2 => [data.bounds.minX + 20 * random(), data.bounds.minZ + 20 * random()];
    try {
      check(compileMap(data), pick);
    } catch (error) {
      fc.pre(!(error instanceof FoiError));
      throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns });
}

test('on any map, the mesh covers the open ground and keeps a radius from the rest', () => {
  forAwkwardMaps(600, ({ geometry, navigation }, pick) => {
    const { area, obstacles } = geometry.levels[0];
    const ramps = geometry.slopes.map(({ from, to, width }) => [strip(from, to, width)]);
    const wrong = Array.from({ length: 100 }, pick).filter((point) => {
      const room = Math.min(clearance(obstacles, point), distanceToOutline(area, point));
      // A mitred corner reaches out a little over one and a half radii.
      return navigation.isWalkable({ x: point[0], z: point[1] })
        ? room < RADIUS - ROUNDING
        : Math.min(room, clearance(ramps, point)) > 1.56 * RADIUS + ROUNDING;
    });
    expect(wrong).toEqual([]);
  });
});

test('on any map, paths keep clear of obstacles and arrive exactly when the goal is in reach', () => {
  forAwkwardMaps(400, (map, pick) => {
    for (let i = 0; i < 10; i++) {
      const [from, to] = [pick(), pick()].map(([x, z]) => ({ x, z }));
      const { status, points } = findPath(map, from, to);
      expect(status === 'complete').toBe(map.navigation.isReachable(from, to));
      const scrapes = along(points, 0.25).filter(
        (point) => clearance(map.geometry.levels[0].obstacles, point) < RADIUS - 2 * ROUNDING,
      );
      expect(scrapes).toEqual([]);
    }
  });
});

test('on any map, cells have an area and do not overlap', () => {
  forAwkwardMaps(200, ({ navigation }, pick) => {
    const rings = navigation
      .cells()
      .filter((cell) => !cell.onSlope)
      .map((cell) => cell.corners.map(({ x, z }): Vec2 => [x, z]));
    expect(rings.filter((ring) => !(signedArea(ring) > 0))).toEqual([]);
    const depths = Array.from({ length: 20 }, pick).map(
      (point) => rings.filter((ring) => contains([ring], ...point)).length,
    );
    expect(Math.max(...depths)).toBeLessThanOrEqual(1);
  });
});

test('an empty map is one cell', () => {
  expect(compileMap(mapOf(20_000)).navigation.cells()).toHaveLength(1);
});

test('a map that is all building has no paths and no points', () => {
  const map = compileMap(mapOf(10, { buildings: [{ footprint: box(-1, -1, 11, 11) }] }));
  expect(findPath(map, { x: 5, z: 5 }, { x: 6, z: 6 }).status).toBe('none');
  expect(map.navigation.pickWalkable(0.5, 0.5, { x: 0, y: 0, z: 0 })).toBe(false);
});

test('many copies of a building bake like one', () => {
  const cells = (length: number) =>
    compileMap(
      mapOf(50, { buildings: Array.from({ length }, () => ({ footprint: strip([10, 12], [35, 31], 9) })) }),
    ).navigation.cells();
  const corners = (length: number) =>
    new Set(cells(length).flatMap((cell) => cell.corners.map(({ x, z }) => `${x} ${z}`)));
  expect(corners(200)).toEqual(corners(1));
});

test('a noisy grid of 512 by 512 is walkable in just its open cells', () => {
  const random = createRandom('noise');
  const rows = Array.from({ length: 512 }, () =>
    Array.from({ length: 512 }, () => (random() < 0.05 ? '#' : '.')),
  );
  const { navigation } = compileMap(fromGrid(rows.map((row) => row.join('')).join('\n')).map);
  const wrong = rows.flatMap((row, z) =>
    row.filter((cell, x) => navigation.isWalkable({ x: x + 0.5, z: z + 0.5 }) !== (cell === '.')),
  );
  expect(wrong).toHaveLength(0);
});

test('a street with a thousand side alleys, and a finely drawn tower, still give direct paths', () => {
  const houses = Array.from({ length: 1000 }, (_, i) => ({ footprint: box(5 + 3 * i, 10, 6 + 3 * i, 20) }));
  const circle = Array.from({ length: 2000 }, (_, i): Vec2 => [
    500 + 200 * Math.cos(i / 318.31),
    500 + 200 * Math.sin(i / 318.31),
  ]);
  const { navigation } = compileMap(mapOf(4000, { buildings: [...houses, { footprint: circle }] }));
  const alongStreet = navigation.planOnce({ x: 7, z: 15 }, { x: 2998, z: 15 });
  expect([alongStreet.status, Math.round(alongStreet.length / 10)]).toEqual(['complete', 300]);
  expect(alongStreet.expanded).toBeLessThan(2000);
  const roundTower = navigation.planOnce({ x: 299.6, z: 500 }, { x: 700.4, z: 500 });
  expect(roundTower.length / (200.35 * Math.PI)).toBeCloseTo(1, 2);
});
