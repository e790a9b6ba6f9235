import { between, boundsOf, compileMap, findPath, insideBuilding, signedArea, span, strip } from '@foi/sim';
import type { BuildingData, DoorData, MapData, Vec2, Vec3 } from '@foi/sim';
import { describe, expect, it } from 'vitest';
import { clearanceIn, edgeUnder, isBuilt, outside } from '../../test/inspect';
import { distanceTo, edgesOf, gapBetween, offEdge, segmentsOf, type Segment } from '../shapes/lines';
import { generateCity } from './generate-city';
import { BUILDING_PLANS } from './plans/plans';

type Enterable = Required<BuildingData>;

const STREET = { x: 24, z: 24 };
const cities = Array.from({ length: 12 }, (_, seed) => {
  const map = generateCity({ seed, blocks: 3 }) as Required<MapData>;
  return { map, enterable: map.buildings.filter(({ doors }) => doors) as Enterable[] };
});
const everyBuilding = cities.flatMap(({ map, enterable }) =>
  enterable.map((building) => ({ map, building })),
);

const outerDoors = ({ doors }: Enterable): DoorData[] => doors.filter(({ name }) => name);
const wallsOn = ({ walls }: Enterable, storey: number): Segment[] =>
  walls.filter(({ floor = storey }) => floor === storey).flatMap(({ points }) => segmentsOf(points));
const gapToKerb = ({ roads }: Required<MapData>, at: Vec2): number =>
  Math.min(
    ...roads.flatMap(({ points, width = 8 }) =>
      segmentsOf(points).map((part) => distanceTo(part, at) - width / 2),
    ),
  );

/** Open floor every 2 m on every storey, which no room is small enough to slip between. */
function floorOf(building: Enterable): Vec3[] {
  const { minX, minZ, maxX, maxZ } = boundsOf(building.footprint, -1);
  const points: Vec3[] = [];
  for (let storey = 0; storey < building.floors; storey++) {
    const things = [...wallsOn(building, storey), ...building.stairs];
    for (let x = minX; x <= maxX; x += 2) {
      for (let z = minZ; z <= maxZ; z += 2) {
        const y = (storey * building.height) / building.floors;
        if (things.every((thing) => distanceTo(thing, [x, z]) > 1.3)) points.push({ x, y, z });
      }
    }
  }
  return points;
}

describe('the inside of a generated city', () => {
  const compiled = new Map(cities.map(({ map }) => [map as MapData, compileMap(map)]));
  const compiledOf = (map: MapData) => compiled.get(map) ?? compileMap(map);

  it.each(BUILDING_PLANS)('lets a walker from the street into every room of every %s', (plan) => {
    const examples = everyBuilding.filter(({ building }) => building.doors[0].name?.startsWith(plan));
    expect(examples.length).toBeGreaterThan(8);
    for (const { map, building } of examples) {
      const baked = compiledOf(map);
      const points = floorOf(building);
      const missed = points.filter((point, i) => {
        if (!insideBuilding(baked, point) || !baked.navigation.isWalkable(point)) return true;
        if (i % 16 !== 0) return !baked.navigation.isReachable(STREET, point);
        const path = findPath(baked, STREET, point, () => true);
        return path.status !== 'complete' || Math.abs(path.points[path.points.length - 1].y - point.y) > 0.01;
      });
      expect(missed, building.doors[0].name).toEqual([]);
      expect(new Set(points.map(({ y }) => y)).size).toBe(building.floors);
    }
  });

  it('leaves a way to every storey that passes no locked door', () => {
    for (const { map, building } of everyBuilding) {
      const { geometry, navigation } = compiledOf(map);
      const top = floorOf(building).filter(({ y }) => y > building.height - 3.1);
      const unlocked = (gate: number): boolean => !geometry.gates[gate].locked;
      expect(top.some((point) => navigation.isReachable(STREET, point, unlocked))).toBe(true);
    }
    expect(everyBuilding.some(({ building }) => building.doors.some(({ locked }) => locked))).toBe(true);
  });

  it('has outer doors that lead to the street without passing another door', () => {
    for (const { map, building } of everyBuilding) {
      for (const { at, name } of outerDoors(building)) {
        const [x, z] = outside(building, at, 0.8);
        expect(findPath(compiledOf(map), STREET, { x, z }, () => false).status, name).toBe('complete');
      }
    }
  });
});

describe('a generated building that can be entered', () => {
  it('has two to four storeys, and stairs that are wide, gentle and have landings', () => {
    for (const { building } of everyBuilding) {
      expect([2, 3, 4]).toContain(building.floors);
      const walls = [0, 1].flatMap((storey) => wallsOn(building, storey)).concat(edgesOf(building.footprint));
      for (const { from, to, width = 0 } of building.stairs) {
        const run = span(from, to);
        expect(width).toBeGreaterThanOrEqual(1.2);
        expect(building.height / building.floors / run).toBeLessThan(0.7);
        const landings = strip(between(from, to, -1.7 / run), between(to, from, -1.7 / run), width);
        const gaps = edgesOf(landings).flatMap((side) => walls.map((wall) => gapBetween(side, wall)));
        expect(Math.min(...gaps)).toBeGreaterThan(0.1);
      }
    }
  });

  it('has a front door by a street, and often another, each with a name of its own', () => {
    for (const { map, enterable } of cities) {
      const names = enterable.flatMap(outerDoors).map(({ name }) => name);
      expect(new Set(names).size).toBe(names.length);
      expect(names.length).toBeGreaterThan(1.5 * enterable.length);
      for (const building of enterable) {
        const [front] = building.doors;
        expect(front.name).toMatch(new RegExp(`^[a-z]+-${map.buildings.indexOf(building)}-front$`));
        expect(gapToKerb(map, front.at)).toBeLessThan(17);
      }
    }
  });

  it('has room for four to stack beside each outer door', () => {
    for (const { map, enterable } of cities) {
      const clearance = clearanceIn(map);
      for (const building of enterable) {
        for (const { at, name } of outerDoors(building)) {
          const edge = edgeUnder(building, at);
          const place = (offset: number): Vec2 => offEdge(edge, span(edge.from, at) + offset, 0.8);
          const room = [4.5, -4.5].map((end) => clearance({ from: place(0), to: place(end) }));
          expect(Math.max(...room), name).toBeGreaterThan(0.6);
        }
      }
    }
  });

  it('has windows, and only where they look out on open air', () => {
    for (const { map, building } of everyBuilding) {
      expect(building.windows.length).toBeGreaterThan(0);
      const views = building.windows.flatMap(({ at }) => [0.1, 2.5].map((out) => outside(building, at, out)));
      expect(views.filter((view) => isBuilt(map, view))).toEqual([]);
    }
  });
});

describe('a large generated city', () => {
  const map = generateCity({ seed: 'bay', blocks: 10 }) as Required<MapData>;
  const enterable = map.buildings.filter(({ doors }) => doors);

  it('has about a quarter of its buildings open, with one near almost every junction', () => {
    expect(enterable.length / map.buildings.length).toBeCloseTo(0.25, 1);
    const junctions = map.roads.flatMap(({ points }) => points);
    const served = junctions.filter((at) =>
      enterable.some(({ footprint }) => footprint.some((corner) => span(corner, at) < 80)),
    );
    expect(served.length / junctions.length).toBeGreaterThan(0.9);
  });

  it('puts houses on small plots and warehouses on large ones', () => {
    const areas = (plan: string): number[] =>
      enterable
        .filter(({ doors }) => doors?.[0].name?.startsWith(plan))
        .map(({ footprint }) => signedArea(footprint));
    expect(Math.max(...areas('house'))).toBeLessThan(Math.min(...areas('warehouse')));
  });

  it('has low walls for cover beside its streets', () => {
    const cover = map.walls.filter(
      ({ points, height = 3 }) => height <= 1.2 && gapToKerb(map, points[0]) < 4,
    );
    expect(cover.length).toBeGreaterThan(100);
  });
});
