import { between, boundsOf, compileMap, findPath, signedArea, span, strip, type MapData } from '@foi/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtArea, clearanceIn, isOneNetwork, roadClearance, shortestSide } from '../../test/inspect';
import { areaOf, unite } from '../shapes/areas';
import { edgesOf, gapBetween, pointKey, segmentsOf } from '../shapes/lines';
import { generateCity } from './generate-city';

function forAnyCity(expectation: (map: Required<MapData>) => void, numRuns = 30) {
  const options = fc.record({
    seed: fc.oneof(fc.string(), fc.integer()),
    blocks: fc.integer({ min: 1, max: 7 }),
  });
  const property = fc.property(options, (chosen) => {
    expectation(generateCity(chosen) as Required<MapData>);
  });
  fc.assert(property, { seed: 1, numRuns });
}

describe('any generated city', () => {
  it('has roads that all lead to each other, even for drivers who obey one-way streets', () => {
    forAnyCity((map) => expect(isOneNetwork(map, { obeyOneWay: true })).toBe(true));
  });

  it('has a pavement beside every street, and nothing on an alley', () => {
    forAnyCity((map) => {
      const streets = map.roads.filter(({ width }) => width !== 5);
      expect(roadClearance({ ...map, roads: streets }, 'kerb')).toBeGreaterThanOrEqual(2.5);
      expect(roadClearance(map, 'kerb')).toBeGreaterThan(0.5);
    });
  });

  it('has buildings of useful size that do not overlap', () => {
    forAnyCity((map) => {
      const footprints = map.buildings.map(({ footprint }) => footprint);
      expect(areaOf(unite(footprints).flat())).toBeCloseTo(builtArea(map), 0);
      expect(Math.min(...footprints.map(signedArea))).toBeGreaterThanOrEqual(100);
      const rectangles = footprints.filter((ring) =>
        edgesOf(ring).every(({ from, to }) => from[0] === to[0] || from[1] === to[1]),
      );
      expect(Math.min(...rectangles.map(shortestSide))).toBeGreaterThanOrEqual(10);
    });
  });

  it('lets a walker reach a wall of every building', () => {
    forAnyCity((map) => {
      const compiled = compileMap(map);
      for (const { footprint } of map.buildings) {
        const doorsteps = edgesOf(footprint).map(({ from, to }) => strip(between(from, to, 0.5), to, 1.6)[0]);
        const reached = doorsteps.some(
          ([x, z]) => findPath(compiled, { x: 24, z: 24 }, { x, z }).status === 'complete',
        );
        expect(reached, JSON.stringify(footprint)).toBe(true);
      }
    }, 12);
  });

  it('has ramps off the carriageway, with a clear run-up and landing inside the map', () => {
    forAnyCity((map) => {
      const clearance = clearanceIn(map);
      expect(map.ramps.length).toBeGreaterThanOrEqual(4);
      for (const ramp of map.ramps) {
        const length = span(ramp.from, ramp.to);
        const [from, to] = [
          between(ramp.from, ramp.to, -25 / length),
          between(ramp.to, ramp.from, -40 / length),
        ];
        expect(clearance({ from, to })).toBeGreaterThan(ramp.width / 2);
        expect(boundsOf([from, to, [0, 0], [map.bounds.maxX, map.bounds.maxZ]])).toEqual(map.bounds);
        const kerbs = map.roads.flatMap(({ points, width = 0 }) =>
          segmentsOf(points).map((part) => gapBetween(part, ramp) - width / 2),
        );
        expect(Math.min(...kerbs)).toBeGreaterThan(ramp.width / 2);
      }
    });
  });

  it('is plain JSON in whole centimetres', () => {
    forAnyCity((map) => {
      expect(JSON.parse(JSON.stringify(map))).toEqual(map);
      expect(JSON.stringify(map)).not.toMatch(/\.\d{3}/);
    });
  });
});

describe('generateCity', () => {
  it("gives the same city for the same seed and another for another, 0 and '' included", () => {
    const cities = [0, '', 1, 'bay', 'bay'].map((seed) => JSON.stringify(generateCity({ seed, blocks: 3 })));
    expect(new Set(cities).size).toBe(4);
    expect(cities[4]).toBe(cities[3]);
  });

  it('puts every kind of street and lot in twelve blocks a side, with about 600 buildings over a kilometre', () => {
    const map = generateCity({ seed: 'bay', blocks: 12 }) as Required<MapData>;
    const ends = map.roads.flatMap(({ points }) =>
      segmentsOf(points).flatMap(({ from, to }) => [from, to].map(pointKey)),
    );
    const arms = new Set(ends.map((end) => ends.filter((other) => other === end).length));
    expect([...arms]).toEqual(expect.arrayContaining([1, 3, 4, 6]));
    expect(new Set(map.roads.map(({ width }) => width))).toEqual(new Set([5, 8, 10, 16]));
    expect(map.roads.some(({ oneWay }) => oneWay)).toBe(true);
    expect(map.buildings.some(({ footprint }) => footprint.length > 4)).toBe(true);
    expect(new Set(map.buildings.map(({ floors }) => floors)).size).toBeGreaterThan(10);
    expect(map.walls.length).toBeGreaterThan(10);
    expect(map.ramps.length).toBeGreaterThan(4);
    expect(Math.abs(map.buildings.length - 600)).toBeLessThan(100);
    expect(map.bounds.maxX).toBeGreaterThan(1000);
  });

  it.each([
    [{ blocks: 0 }, 'blocks must be from 1 to 64'],
    [{ blocks: 65 }, 'blocks must be from 1 to 64'],
    [{ blocks: 2.5 }, 'blocks must be a whole number'],
    [{ seed: NaN }, 'seed must be'],
    [{ block: 4 }, 'block is not expected here'],
  ])('refuses %j by name', (options, message) => {
    expect(() => generateCity(options as never)).toThrow(message);
  });
});
