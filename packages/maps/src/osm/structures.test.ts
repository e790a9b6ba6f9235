import { describe, expect, it } from 'vitest';
import { builtArea, isBuilt } from '../../test/inspect';
import { box, multipolygon, node, STREET, town, way } from '../../test/osm-sample';

describe('OSM buildings', () => {
  it.each([
    ['building=yes', 0, 6, 2],
    ['building=garage', 0, 3, 1],
    ['building=yes building:levels=5', 0, 15, 5],
    ['building=yes height=20 m building:levels=4', 0, 20, 4],
    ['building=yes height=30 ft', 0, 9.14, 3],
    ['building=yes height=12 min_height=6', 6, 12, 2],
    ['building=yes building:levels=4 building:min_level=1', 3, 12, 3],
    ['building=yes building:levels=1 building:min_level=2', 6, 12, 2],
    ['building=yes height=5 min_height=9', 4.9, 5, 1],
    ['building=yes height=tall', 0, 6, 2],
    ['building=yes height=99999', 0, 6, 2],
    ['building=yes layer=-1 building:levels=3', 0, 9, 3],
    ['building=roof', 4.5, 5, 1],
    ['building=roof height=7', 6.5, 7, 1],
    ['building=bridge', 5, 8, 1],
  ])('%s stands from %d to %d m with %d floors', (tags, base, height, floors) => {
    const [building] = town(way(1, tags, ...box(0, 0, 10, 10))).buildings;
    expect({ base: 0, ...building }).toMatchObject({ base, height, floors });
  });

  it.each([
    'building=no',
    'building=demolished',
    'building:part=yes',
    'building=yes layer=-1',
    'building=parking parking=underground',
  ])('%s builds nothing', (tags) =>
    expect(town(STREET, way(1, tags, ...box(0, 10, 10, 20))).buildings).toEqual([]),
  );

  it('joins a ring from ways in any order and direction, around a courtyard with a house in it', () => {
    const { map, buildings, notes } = town(
      way(1, '', [0, 0], [50, 0]),
      way(2, '', [0, 0], [0, 50], [50, 50]),
      way(3, '', [50, 50], [50, 0]),
      way(4, '', ...box(10, 10, 40, 40)),
      way(5, '', ...box(20, 20, 30, 30)),
      multipolygon(9, 'building=yes', [
        [3, 'outer'],
        [4, 'inner'],
        [1, 'outer'],
        [5, 'outer'],
        [2, 'outer'],
        [1, 'outer'],
      ]),
    );
    expect(buildings.map(({ holes }) => holes?.length)).toEqual([1, undefined]);
    expect(builtArea(map)).toBe(2500 - 900 + 100);
    expect(notes).toMatch(/^Buildings left solid.*: 1 \(relation 9\)$/);
  });

  it.each([
    ['has no roles', '', 'building=yes', '', ''],
    ['is tagged on its outer way alone', 'building=yes', '', 'outer', 'inner'],
    ['is tagged on its outer way too', 'building=yes', 'building=yes', 'outer', 'inner'],
  ])('keeps the courtyard of a relation that %s', (_, wayTags, tags, outer, inner) => {
    const rings = [way(1, wayTags, ...box(0, 0, 30, 30)), way(2, '', ...box(10, 10, 20, 20))];
    expect(
      builtArea(
        town(
          ...rings,
          multipolygon(9, tags, [
            [1, outer],
            [2, inner],
          ]),
        ).map,
      ),
    ).toBe(800);
  });

  it('does not build a courtyard whose outer ring is missing', () => {
    const { buildings, notes } = town(
      STREET,
      way(2, '', ...box(10, 10, 20, 20)),
      multipolygon(9, 'building=yes', [
        [1, 'outer'],
        [2, 'inner'],
      ]),
    );
    expect(buildings).toEqual([]);
    expect(notes).toContain('too broken to close: 1 (relation 9)');
  });

  it.each([
    ['was left open', way(1, 'building=yes', [0, 0], [20, 0], [20, 20], [0, 20])],
    ['lacks a node', way(1, 'building=yes', [0, 0], [20, 0], null, [20, 20], [0, 20], [0, 0])],
    [
      'lacks two nodes',
      way(
        1,
        'building=yes',
        [0, 0],
        [9, 0],
        null,
        [11, 0],
        [20, 0],
        [20, 20],
        [11, 20],
        null,
        [9, 20],
        [0, 20],
        [0, 0],
      ),
    ],
  ])('closes an outline that %s', (_, element) => {
    const { map, notes } = town(element);
    expect(builtArea(map)).toBe(400);
    expect(notes).toContain('Broken outlines closed: 1 (way 1)');
  });

  it('drops an outline of which too little is left', () => {
    const { buildings, notes } = town(STREET, way(1, 'building=yes', [0, 10], [20, 10], null, null, [0, 10]));
    expect(buildings).toEqual([]);
    expect(notes).toContain('too broken to close: 1 (way 1)');
  });

  it('keeps both halves of an outline that crosses itself', () => {
    const { map, notes } = town(way(1, 'building=yes', [0, 0], [20, 20], [20, 0], [0, 20], [0, 0]));
    expect([isBuilt(map, [2, 10]), isBuilt(map, [18, 10]), builtArea(map)]).toEqual([true, true, 200]);
    expect(notes).toContain('crossed themselves: 1 (way 1)');
  });
});

describe('OSM barriers', () => {
  it.each([
    ['barrier=wall', [2]],
    ['barrier=fence', [1.5]],
    ['barrier=hedge height=80 cm', [0.8]],
    ['barrier=kerb', []],
  ])('%s gives walls of heights %j', (tags, heights) => {
    expect(town(STREET, way(1, tags, [0, 20], [40, 20])).walls.map(({ height }) => height)).toEqual(heights);
  });

  it('opens a fence at a gate, by its width', () => {
    const { walls } = town(
      way(1, 'barrier=fence', [0, 0], [20, 0], [40, 0]),
      node([20, 0], 'barrier=gate width=3'),
    );
    expect(walls.map(({ points }) => points.map(([x]) => x))).toEqual([
      [0, 18.45],
      [21.55, 40],
    ]);
  });
});
