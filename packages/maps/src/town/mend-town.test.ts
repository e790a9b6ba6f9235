import { compileMap, findPath, type MapData, type Vec2 } from '@foi/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  builtArea,
  clearanceIn,
  hasRoadAt,
  isBuilt,
  isOneNetwork,
  roadClearance,
  roadLength,
} from '../../test/inspect';
import { box, STREET, town, way } from '../../test/osm-sample';

const FLATS = way(1, 'building=yes building:levels=4', ...box(-20, 20, 20, 40));
const clearAround = (map: MapData, at: Vec2) => clearanceIn(map)({ from: at, to: at });

describe('roads and buildings', () => {
  it.each(['tunnel=building_passage', 'covered=yes', 'tunnel=yes', 'bridge=yes', 'surface=asphalt'])(
    'a road with %s gets a passage under the upper storeys',
    (tag) => {
      const { map, notes } = town(
        STREET,
        FLATS,
        way(2, 'highway=service', [0, 0], [0, 20]),
        way(3, `highway=service ${tag}`, [0, 20], [0, 40]),
        way(4, 'highway=service', [0, 40], [0, 60]),
      );
      expect(hasRoadAt(map, [0, 30])).toBe(true);
      expect(clearAround(map, [0, 30])).toBeCloseTo(2.25);
      expect([3, 4, 11].map((y) => isBuilt(map, [0, 30], y))).toEqual([false, true, true]);
      expect(builtArea(map)).toBeCloseTo(800);
      expect(notes).toContain('Buildings given a passage: 1 (way 1)');
    },
  );

  it('a building too low to span a road is cut in two', () => {
    const { buildings } = town(STREET, way(1, 'building=shed', ...box(10, -10, 20, 10)));
    expect(buildings.map(({ base }) => base)).toEqual([undefined, undefined]);
  });

  it('a canopy over a road is left whole', () => {
    const { buildings, notes } = town(STREET, way(1, 'building=roof', ...box(10, -10, 20, 10)));
    expect([buildings.length, notes]).toEqual([1, '']);
  });

  it('a building that crowds a road is trimmed back', () => {
    const { map, notes } = town(STREET, way(1, 'building=yes', ...box(10, 1, 30, 20)));
    expect(roadClearance(map)).toBeCloseTo(1.75);
    expect(notes).toBe('Buildings trimmed back from a road: 1 (way 1)');
  });

  it('even the tip of a needle-sharp building is trimmed back', () => {
    const { map } = town(STREET, way(1, 'building=yes', [20, 1], [20.5, 60], [19.5, 60], [20, 1]));
    expect(roadClearance(map)).toBeCloseTo(1.75);
  });

  it('the inside of a tight corner is cut off, so that a car can turn', () => {
    const { map } = town(
      STREET,
      way(1, 'building=yes', ...box(2, 2, 20, 20)),
      way(2, 'highway=service', [0, 0], [0, 60]),
    );
    expect(clearAround(map, [0, 0])).toBeGreaterThan(3.4);
  });

  it('a drive that ends and forks inside a building stops short of it', () => {
    const drives = [
      way(2, 'highway=service', [0, 0], [0, 30], [10, 30]),
      way(3, 'highway=service', [0, 30], [-10, 30]),
    ];
    const { map, buildings, notes } = town(STREET, FLATS, ...drives);
    expect([hasRoadAt(map, [0, 16]), hasRoadAt(map, [0, 18])]).toEqual([true, false]);
    expect(buildings).toHaveLength(1);
    expect(notes).toContain('Roads cut short');
  });

  it('a side road too short to hold a car is dropped', () => {
    expect(roadLength(town(STREET, way(2, 'highway=service', [0, 0], [0, 2], [0, 5])).map)).toBe(300);
  });
});

describe('tunnels', () => {
  const HALL = way(1, 'building=yes', ...box(-60, 20, 60, 140));
  const TUNNEL = 'highway=primary tunnel=yes layer=-1';

  it('a ramp to an underground garage ends at its mouth', () => {
    const garage = way(3, 'highway=service tunnel=yes', [0, 10], [0, 50], [30, 50], [30, 80], [0, 50]);
    const { map, buildings, notes } = town(STREET, HALL, way(2, 'highway=service', [0, 0], [0, 10]), garage);
    expect([roadLength(map), buildings.length]).toEqual([310, 1]);
    expect(notes).toContain('Tunnels dropped');
  });

  it('a long tunnel comes up only if there is no way round', () => {
    const sides = [
      STREET,
      HALL,
      way(2, 'highway=primary', [0, 160], [150, 160]),
      way(3, TUNNEL, [0, 0], [0, 160]),
    ];
    expect(hasRoadAt(town(...sides).map, [0, 80])).toBe(true);
    expect(hasRoadAt(town(...sides, way(4, 'highway=primary', [150, 0], [150, 160])).map, [0, 80])).toBe(
      false,
    );
  });

  it('a bridge meets the road that it crosses', () => {
    const { map } = town(STREET, way(2, 'highway=primary bridge=yes layer=1', [20, -90], [20, 90]));
    expect([roadLength(map), isOneNetwork(map)]).toEqual([480, true]);
  });
});

describe('footways and walls', () => {
  it.each(['highway=footway', 'highway=footway tunnel=building_passage'])(
    '%s through a building lets walkers through',
    (tags) => {
      const { map } = town(FLATS, way(2, tags, [0, 20], [0, 30], [0, 40]));
      expect(findPath(compileMap(map), { x: 0, z: 10 }, { x: 0, z: 50 }).length).toBeCloseTo(40);
      expect(isBuilt(map, [0, 30], 5)).toBe(true);
    },
  );

  it.each([
    ['to a room inside', way(2, 'highway=footway', [0, 0], [0, 25], [5, 30])],
    ['along a facade', way(2, 'highway=footway', [-30, 20], [30, 20])],
    ['under the ground', way(2, 'highway=footway tunnel=yes layer=-1', [0, 0], [0, 60])],
    ['on a bridge', way(2, 'highway=footway bridge=yes', [0, 0], [0, 60])],
  ])('a footway %s leaves a building whole', (_, footway) => {
    expect(town(FLATS, footway).buildings).toEqual(town(FLATS).buildings);
  });

  it('a wall opens as wide as the road or footway that crosses it, and nowhere else', () => {
    const { walls } = town(
      STREET,
      way(1, 'barrier=wall', [20, -40], [20, 40]),
      way(2, 'highway=path', [10, 20], [20, 20]),
    );
    expect(walls.map(({ points }) => points.map(([, z]) => z))).toEqual([
      [-40, -3.4],
      [3.4, 18.85],
      [21.15, 40],
    ]);
  });
});

describe('road islands', () => {
  const ISLAND = way(2, 'highway=service', [20, 15], [20, 60]);

  it('are joined over short clear ground', () => {
    const { map, notes } = town(STREET, ISLAND);
    expect([roadLength(map), isOneNetwork(map)]).toEqual([360, true]);
    expect(notes).toBe('Road islands joined by a new link: 1 (way 2)');
  });

  it('are joined from a dead end of the main network', () => {
    expect(roadLength(town(STREET, way(2, 'highway=service', [170, -90], [170, 90])).map)).toBe(500);
  });

  it.each([
    ['far away', [way(2, 'highway=service', [20, 100], [20, 160])]],
    ['behind a wall', [ISLAND, way(3, 'barrier=wall', [-90, 8], [90, 8])]],
  ])('are dropped when %s', (_, elements) => {
    const { map, notes } = town(STREET, ...elements);
    expect(roadLength(map)).toBe(300);
    expect(notes).toBe('Roads dropped as cut off from the main network: 1 (way 2)');
  });
});

it('any scribble becomes a map that compiles, with one network that a car fits all of', () => {
  const coarse = fc.integer({ min: -4, max: 4 }).map((n) => n * 10);
  const coordinate = fc.oneof(
    coarse,
    fc.integer({ min: -600, max: 600 }).map((n) => n / 10),
    coarse.map((n) => n * 6),
  );
  const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 6 });
  const tags = fc.constantFrom(
    ...['highway=primary', 'highway=service oneway=-1', 'highway=service tunnel=yes', 'highway=footway'],
    ...['building=yes', 'building=shed', 'building=roof height=3', 'barrier=fence', 'barrier=city_wall'],
  );
  const property = fc.property(fc.array(fc.tuple(tags, points), { minLength: 4, maxLength: 16 }), (ways) => {
    const closed = (tags: string, line: Vec2[]) => (tags.startsWith('building') ? [...line, line[0]] : line);
    const elements = ways.map(([tags, line], i) => way(i + 1, tags, ...closed(tags, line)));
    const { map } = town(way(99, 'building=roof', ...box(180, 180, 190, 190)), ...elements);
    expect(() => compileMap(map)).not.toThrow();
    expect(isOneNetwork(map)).toBe(true);
    expect(roadClearance(map)).toBeGreaterThan(1.65);
    expect(JSON.parse(JSON.stringify(map))).toEqual(map);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
