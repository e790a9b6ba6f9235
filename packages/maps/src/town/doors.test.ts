import { compileMap, findPath, insideBuilding, span, type MapData, type Vec2 } from '@foi/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { noOutsideData, readOutside } from '../../../sim/test/outside-data';
import { isBuilt, outside } from '../../test/inspect';
import { box, multipolygon, node, STREET, town, way } from '../../test/osm-sample';
import { checkMap } from '../check/check-map';
import { fromGrid } from '../grid/from-grid';
import { fromOsm } from '../osm/from-osm';

const HOUSE = way(1, 'building=house', ...box(10, 10, 30, 20));

/** The same house, with the node as a point of its back wall. */
const houseWith = (tags: string): string[] => [
  way(1, 'building=house', [10, 10], [30, 10], [30, 20], [15, 20], [10, 20], [10, 10]),
  node([15, 20], tags),
];

/** The doors that nobody gets to from a road, or that lead nowhere. */
function uselessDoors(map: MapData): (string | undefined)[] {
  const compiled = compileMap(map);
  const [[x, z]] = compiled.data.roads[0].points;
  return (map.buildings ?? []).flatMap((building) =>
    (building.doors ?? []).flatMap(({ at, name }) => {
      const [step, hall] = [0.7, -0.8].map((out) => outside(building, at, out)).map(([x, z]) => ({ x, z }));
      const reached = findPath(compiled, { x, z }, step, () => false).status === 'complete';
      const through = findPath(compiled, step, hall, () => true);
      return reached && through.status === 'complete' && through.length < 2 && insideBuilding(compiled, hall)
        ? []
        : [name];
    }),
  );
}

/** Imports the elements beside the street, and checks that every door can be used. */
function doorsOf(...elements: string[]) {
  const { map, buildings, notes } = town(STREET, ...elements);
  expect(uselessDoors(map)).toEqual([]);
  const doors = buildings.flatMap(({ doors = [] }) => doors);
  return { map, buildings, notes, doors, places: doors.map(({ at }) => at) };
}

describe('a tagged entrance', () => {
  it.each([
    'entrance=yes',
    'entrance=main level=0',
    'door=hinged',
    'door=no',
    'building=entrance',
    'entrance=exit locked=no',
  ])('is the only door, and unlocked, with %s', (tags) => {
    const { doors, notes } = doorsOf(...houseWith(tags));
    expect(doors).toEqual([{ at: [15, 20], width: 1.2, name: 'building-0-door-0' }]);
    expect(notes).toBe('');
  });

  it.each(['entrance=yes locked=yes', 'entrance=emergency', 'entrance=home access=private'])(
    'is locked with %s',
    (tags) => expect(doorsOf(...houseWith(tags)).doors).toMatchObject([{ at: [15, 20], locked: true }]),
  );

  it.each([
    ['200 cm', 2],
    ['0.6', 1],
    ['12', 3],
  ])('with a width of %s is %d m wide', (stated, width) => {
    expect(doorsOf(...houseWith(`entrance=yes width=${stated}`)).doors).toMatchObject([{ width }]);
  });

  it('counts when it lies on the outline without being one of its points, and not when it lies elsewhere', () => {
    expect(doorsOf(HOUSE, node([30.2, 14], 'entrance=yes'), node([60, 60], 'entrance=yes'))).toMatchObject({
      places: [[30, 14]],
      notes: '',
    });
  });

  it('keeps doors away with entrance=no', () => {
    const { places } = doorsOf(HOUSE, node([20, 10], 'entrance=no door=hinged'));
    expect(places).toHaveLength(1);
    expect(span(places[0], [20, 10])).toBeGreaterThan(1.5);
  });

  it('is dropped on another level', () => {
    const { places, notes } = doorsOf(...houseWith('entrance=yes level=1'));
    expect(places).toEqual([[20, 10]]);
    expect(notes).toContain('Entrances dropped as above or below the ground floor: 1');
  });

  it('moves off a corner, and off the door next to it', () => {
    const { places, notes } = doorsOf(
      HOUSE,
      node([10, 10], 'entrance=yes'),
      ...[20, 20.3].map((x) => node([x, 20], 'door=yes')),
    );
    expect(places).toHaveLength(3);
    expect(span(places[0], [10, 10])).toBeCloseTo(1);
    expect(span(places[1], places[2])).toBeGreaterThan(1.5);
    expect(notes).toContain('Entrances moved to where a door fits');
  });

  it('gives way to a street door when a neighbour blocks it', () => {
    const { buildings, notes } = doorsOf(
      ...houseWith('entrance=yes'),
      way(2, 'building=yes', ...box(5, 20, 35, 30)),
      way(3, 'building=yes', ...box(0, 14, 10, 20)),
    );
    expect(buildings[0].doors).toMatchObject([{ at: [20, 10] }]);
    expect(notes).toContain('Entrances dropped as off the map, blocked or out of reach: 1');
  });

  it('follows a wall that is trimmed back from the road', () => {
    const { places } = doorsOf(way(1, 'building=yes', ...box(10, 1, 30, 20)), node([14, 1], 'entrance=yes'));
    expect(places).toEqual([[14, 1.75]]);
  });

  it('gives way to a street door when it is cropped off', () => {
    const { places, notes } = doorsOf(
      way(1, 'building=yes', ...box(180, 10, 230, 30)),
      node([220, 10], 'entrance=yes'),
    );
    expect(places).toEqual([[180, 20]]);
    expect(notes).toContain('Entrances dropped as off the map');
  });
});

describe('a building with no tagged entrance', () => {
  it('gets one door, facing the nearest street', () => {
    expect(doorsOf(HOUSE, way(2, 'building=yes', ...box(10, -40, 20, -10))).places).toEqual([
      [20, 10],
      [15, -10],
    ]);
  });

  it('gets it on another side when a fence runs along the front', () => {
    const { places } = doorsOf(HOUSE, way(2, 'barrier=fence', [9, 9.7], [31, 9.7]));
    expect(places).toHaveLength(1);
    expect(places[0][1]).toBeGreaterThan(10);
  });

  it('stays solid inside a fence with no gate, and not inside one with a gate', () => {
    const fence = way(2, 'barrier=fence', ...box(5, 6, 40, 30));
    expect(doorsOf(HOUSE, fence)).toMatchObject({
      places: [],
      notes: expect.stringContaining('Buildings left solid'),
    });
    expect(doorsOf(HOUSE, fence, node([40, 30], 'barrier=gate width=4')).places).toEqual([[20, 10]]);
  });

  it('gets one for each side of a passage, and none in the storeys over it', () => {
    const { buildings } = doorsOf(
      way(1, 'building=yes', ...box(-20, 10, 20, 20)),
      way(2, 'highway=service', [0, 0], [0, 60]),
    );
    expect(buildings.map(({ base, doors }) => [base, doors?.map(({ at }) => at[1])])).toEqual([
      [undefined, [10]],
      [undefined, [10]],
      [3.5, undefined],
    ]);
  });

  it.each([
    ['a canopy', 'building=roof', box(10, 10, 30, 20)],
    ['a small shed', 'building=shed', box(10, 10, 13, 13)],
    ['a sliver', 'building=yes', box(10, 10, 40, 11)],
    ['a building too low to stand in', 'building=yes height=1.8', box(10, 10, 30, 20)],
  ])('stays solid if it is %s', (_, tags, outline) => {
    expect(doorsOf(way(1, tags, ...outline)).doors).toEqual([]);
  });

  it('keeps its door clear of a sharp tip', () => {
    const wedge = way(1, 'building=yes', [10, 10], [34, 10], [21, 10.5], [16, 16], [10, 10]);
    expect(doorsOf(wedge).places).toHaveLength(1);
  });

  it('loses storeys that would be too low to stand in', () => {
    const { buildings, notes } = doorsOf(
      way(1, 'building=yes height=6 building:levels=4', ...box(10, 10, 30, 20)),
    );
    expect(buildings[0].floors).toBe(2);
    expect(notes).toContain('Buildings given fewer storeys');
  });
});

describe('a courtyard', () => {
  const block = [
    way(2, '', ...box(50, 10, 90, 50)),
    way(3, '', ...box(60, 20, 80, 40)),
    multipolygon(4, 'building=yes', [
      [2, 'outer'],
      [3, 'inner'],
    ]),
    node([70, 40], 'entrance=yes'),
  ];

  it('has no door while it is closed', () => expect(doorsOf(...block).places).toEqual([[70, 10]]));

  it('keeps its entrance when a passage leads to it', () => {
    const passage = way(5, 'highway=footway tunnel=building_passage', [70, 5], [70, 25]);
    expect(doorsOf(...block, passage).places).toEqual([[70, 40]]);
  });
});

describe('any imported town', () => {
  it('has a few windows in each building, and none in a shared wall', () => {
    const { buildings } = doorsOf(HOUSE, way(2, 'building=yes', ...box(30, 10, 130, 20)));
    for (const { windows = [] } of buildings) {
      expect(windows.length).toBeGreaterThan(2);
      expect(windows.length).toBeLessThan(7);
      expect(windows.filter(({ at }) => at[0] === 30)).toEqual([]);
    }
  });

  it('has only doors that can be used, however its buildings, fences and entrances overlap', () => {
    const tenths = (min: number, max: number) =>
      fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
    const place = fc.tuple(tenths(-25, 25), tenths(-10, 30));
    const thing = fc.record({
      tags: fc.constantFrom(
        'building=yes',
        'building=apartments',
        'building=roof',
        'barrier=fence',
        'highway=service',
      ),
      points: fc.array(place, { minLength: 3, maxLength: 5 }),
    });
    const property = fc.property(fc.array(thing, { minLength: 2, maxLength: 6 }), (things) => {
      const ways = things.map(({ tags, points }, i) => way(i + 1, tags, ...points, points[0]));
      doorsOf(...ways, ...things.map(({ points }) => node(points[1] as Vec2, 'entrance=yes')));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('is solid if it came from a grid', () => {
    const { map } = fromGrid('....\n.##.\n....', { cellSize: 8 });
    expect(map.buildings?.map(({ doors }) => doors)).toEqual([undefined]);
  });
});

describe.skipIf(noOutsideData)('real towns', () => {
  it.each(['waterloo', 'berlin-neukoelln', 'belgrade', 'kirchberg'])(
    '%s has doors in most buildings, all reachable from a road',
    (name) => {
      const { map } = fromOsm(readOutside(`osm/${name}.osm`));
      const standing = (map.buildings ?? []).filter(({ base }) => !base);
      expect(standing.filter(({ doors }) => doors).length / standing.length).toBeGreaterThan(0.75);
      expect(uselessDoors(map)).toEqual([]);
      const views = standing.flatMap((building) =>
        (building.windows ?? []).map(({ at }) => outside(building, at, 1)),
      );
      expect(views.filter((view) => isBuilt(map, view) || isBuilt(map, view, 5))).toEqual([]);
    },
  );
});

// prettier-ignore
it.each([
  ['a tower that stands across it', [way(1, 'building=yes', ...box(10, 10, 60, 20)), way(2, 'building=yes height=50', ...box(25, 10, 45, 20))]],
  ['a neck too narrow to pass', [way(1, 'building=yes', [10, 10], [40, 10], [40, 20], [26, 20], [26, 10.5], [24, 10.5], [24, 20], [10, 20], [10, 10])]],
])('each part of a building that is divided by %s has a door and stairs', (_, elements) => {
  const { map, places } = doorsOf(...elements);
  expect([places.some(([x]) => x < 25), places.some(([x]) => x > 25)]).toEqual([true, true]);
  expect(checkMap(map).filter(({ kind }) => kind === 'sealed-room')).toEqual([]);
});
