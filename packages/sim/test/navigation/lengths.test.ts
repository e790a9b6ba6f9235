import { compileMap, findPath, type CompiledMap } from '@foi/sim';
import { fromGrid, fromOsm, generateCity } from '@foi/maps';
import { describe, expect, test } from 'vitest';
import { pickTrips } from '../../../bench/src/paths/trips';
import { VisibilityGraph } from '../../../bench/src/paths/visibility-graph';
import { noOutsideData, readOutside } from '../outside-data';
import { scatteredMap } from './scenes';

function ratiosToOptimum(map: CompiledMap, count: number): number[] {
  const exact = new VisibilityGraph(map);
  const trips = [...pickTrips(map, count), ...pickTrips(map, count, 0, 60)];
  return trips.map(
    ([from, to]) => completeLength(map, from.x, from.z, to.x, to.z) / exact.shortest(from, to),
  );
}

function completeLength(map: CompiledMap, fromX: number, fromZ: number, toX: number, toZ: number): number {
  const { status, length } = findPath(map, { x: fromX, z: fromZ }, { x: toX, z: toZ });
  return status === 'complete' ? length : NaN;
}

function expectNearOptimal(ratios: number[]): void {
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.01);
  expect(Math.max(...ratios)).toBeLessThan(1.1);
  // A path shorter than the optimum has cut through something.
  expect(Math.min(...ratios)).toBeGreaterThan(0.998);
}

const table = (path: string) =>
  readOutside(path)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t').map(Number));

describe('paths are within 1% of the exact optimum on average, and 10% at worst', () => {
  test('among scattered walls and boxes', () => {
    expectNearOptimal(
      Array.from({ length: 100 }, (_, seed) => ratiosToOptimum(compileMap(scatteredMap(seed)), 25)).flat(),
    );
  });

  test('in the generated city', () => {
    expectNearOptimal(ratiosToOptimum(compileMap(generateCity({ seed: 'lengths', blocks: 8 })), 200));
  });

  test.skipIf(noOutsideData).each(['waterloo', 'berlin-neukoelln', 'belgrade', 'kirchberg'])(
    'in %s',
    (town) => {
      expectNearOptimal(ratiosToOptimum(compileMap(fromOsm(readOutside(`osm/${town}.osm`)).map), 100));
    },
  );
});

describe.skipIf(noOutsideData)('against the published lengths', () => {
  test('paths in the arena match the any-angle optima', () => {
    // The optima are for a point, so the cells are made large enough for the walker to be one.
    const cellSize = 400;
    const map = compileMap(fromGrid(readOutside('movingai/arena.map'), { cellSize }).map);
    const rows = table('movingai/arena-anyangle.tsv').map((row) => row.map((cells) => cells * cellSize));
    expect(rows).toHaveLength(160);
    expectNearOptimal(
      rows.map(([fromX, fromZ, toX, toZ, optimum]) => completeLength(map, fromX, fromZ, toX, toZ) / optimum),
    );
  });

  test.each(['Berlin_0_256', 'Boston_0_256', 'Paris_0_256', '32room_000'])(
    'paths in %s beat the eight-way optima, by no more than angles allow',
    (name) => {
      const map = compileMap(fromGrid(readOutside(`movingai/${name}.map`)).map);
      const rows = table(`movingai/${name}.map.scen`)
        .map((row) => row.slice(4))
        .filter((row) => row[4] > 0);
      const ratios = rows.map(([fromX, fromZ, toX, toZ, optimum]) => {
        const length = completeLength(map, fromX + 0.5, fromZ + 0.5, toX + 0.5, toZ + 0.5);
        return { ratio: length / optimum, optimum };
      });
      const long = ratios.filter(({ optimum }) => optimum > 50).map(({ ratio }) => ratio);
      expect(long.length).toBeGreaterThan(500);
      expect(Math.max(...ratios.map(({ ratio }) => ratio))).toBeLessThan(1.03);
      expect(long.reduce((sum, ratio) => sum + ratio) / long.length).toBeLessThan(0.97);
      // Eight-way steps add up to 8.3% to a straight line, and going round corners by whole cells a little more.
      expect(Math.min(...long)).toBeGreaterThan(0.89);
    },
  );
});
