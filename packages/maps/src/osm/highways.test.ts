import { describe, expect, it } from 'vitest';
import { hasRoadAt } from '../../test/inspect';
import { box, town, way } from '../../test/osm-sample';

const roadsFrom = (tags: string) =>
  town(way(1, tags, [0, 0], [100, 0]), way(2, 'building=yes', ...box(0, 50, 9, 59))).roads;

describe('OSM highways', () => {
  it.each([
    'highway=footway',
    'highway=cycleway',
    'highway=pedestrian',
    'highway=construction',
    'highway=constructor',
    'highway=service area=yes',
    'highway=service level=-1',
    'highway=service service=parking_aisle layer=2',
    'railway=rail',
  ])('%s is no road', (tags) => expect(roadsFrom(tags)).toEqual([]));

  it.each([
    ['highway=primary', false, 0],
    ['highway=primary oneway=yes', true, 0],
    ['highway=primary oneway=-1', true, 100],
    ['highway=primary oneway=reversible', false, 0],
    ['highway=primary junction=roundabout', true, 0],
    ['highway=motorway', true, 0],
    ['highway=motorway oneway=no', false, 0],
  ])('%s has oneWay %s and starts at x = %d', (tags, oneWay, x) => {
    const [road] = roadsFrom(tags);
    expect([road.oneWay, road.points[0][0]]).toEqual([oneWay, x]);
  });

  it.each([
    ['', 6.5],
    ['lanes=4', 13],
    ['lanes=2;3', 6.5],
    ['lanes=4 width=9', 9],
    ['width=7.5 m', 7.5],
    ['width=7,5m', 7.5],
    ['width=750 cm', 7.5],
    ['width=~8 metres', 8],
    ['width=5-6', 5],
    ['width=20 ft', 6.1],
    ['width=16\'6"', 5.03],
    ['width=2', 3],
    ['width=narrow', 6.5],
    ['width=-4', 6.5],
    ['width=4 furlongs', 6.5],
    ['width=700', 6.5],
  ])('a residential street with "%s" is %d m wide', (tags, width) => {
    expect(roadsFrom(`highway=residential ${tags}`.trim())[0].width).toBe(width);
  });

  it('notes a width that it cannot read', () => {
    expect(town(way(1, 'highway=service width=narrow', [0, 0], [50, 0])).notes).toContain('(way 1 width)');
  });

  it('does not guess where a road went between missing nodes', () => {
    const { map, notes } = town(way(1, 'highway=primary', [-190, 0], [-60, 0], null, [100, 0], [190, 0]));
    expect([hasRoadAt(map, [-100, 0]), hasRoadAt(map, [0, 0])]).toEqual([true, false]);
    expect(notes).toContain('missing nodes, used as far as they go: 1 (way 1)');
  });
});
