import { clamp } from '@foi/sim';
import type { Route } from '../town/town';
import type { Tagged } from './tags';

const LANE_WIDTH = 3.25;
const NARROWEST_ROAD = 3;

/** Metres across a two-way road of each drivable class. */
const ROAD_WIDTHS = new Map(
  Object.entries({
    motorway: 15,
    trunk: 14,
    primary: 12,
    secondary: 10,
    tertiary: 8,
    motorway_link: 7,
    trunk_link: 7,
    primary_link: 7,
    secondary_link: 7,
    tertiary_link: 7,
    busway: 7,
    raceway: 10,
    residential: 6.5,
    unclassified: 6,
    road: 6,
    living_street: 5,
    service: 4.5,
    track: 3.5,
  }),
);

const FOOTWAYS = ['footway', 'path', 'pedestrian', 'steps', 'cycleway', 'bridleway'];
const FOOTWAY_WIDTH = 2;

export type RouteKind = Omit<Route, 'id' | 'points'>;

export function isRoad(way: Tagged): boolean {
  return ROAD_WIDTHS.has(way.get('highway')) && !way.has('area');
}

/** Whether a road is part of a car park's other decks or is inside a building, and so no use on the ground. */
export function isOffStreet(way: Tagged): boolean {
  if (!way.is('highway', 'service') || way.is('tunnel', 'building_passage')) return false;
  if (way.has('indoor') || way.is('location', 'roof', 'rooftop') || way.side('level') !== 0) return true;
  return way.is('service', 'parking_aisle') && (way.side('layer') !== 0 || way.is('location', 'underground'));
}

export function describeRoad(way: Tagged): RouteKind & { reversed: boolean } {
  const reversed = way.is('oneway', '-1', 'reverse');
  const implied = way.is('junction', 'roundabout', 'circular') || way.is('highway', 'motorway');
  const oneWay = reversed || way.is('oneway', 'yes', 'true', '1') || (implied && way.is('oneway', ''));
  const usual = ROAD_WIDTHS.get(way.get('highway')) ?? NARROWEST_ROAD;
  const lanes = way.number('lanes', 1, 16);
  const guess = lanes ? lanes * LANE_WIDTH : oneWay ? clamp(usual * 0.75, 4.5, usual) : usual;
  const width = way.number('width', 1, 60) ?? way.number('est_width', 1, 60) ?? guess;
  return { width: Math.max(width, NARROWEST_ROAD), oneWay, reversed, course: courseOf(way) };
}

/** Describes a way that people walk along at ground level and in public, and nothing for any other. */
export function describeFootway(way: Tagged): RouteKind | undefined {
  const course = courseOf(way);
  // Walkers keep an archway even when the drive through it is dropped.
  if (!way.is('highway', ...FOOTWAYS) && !(course === 'passage' && isRoad(way))) return;
  const level = way.side('level') === 0 && (course === 'passage' || way.side('layer') === 0);
  if (!level || course === 'bridge' || way.has('area') || way.is('location', 'underground')) return;
  if (way.has('indoor') && course !== 'passage') return;
  return { width: way.number('width', 0.1, 100) ?? FOOTWAY_WIDTH, oneWay: false, course };
}

function courseOf(way: Tagged): Route['course'] {
  if (way.is('tunnel', 'building_passage')) return 'passage';
  if (way.has('tunnel') || way.is('location', 'underground')) return 'tunnel';
  if (way.has('covered') && way.side('layer') < 0) return 'tunnel';
  return way.has('bridge') ? 'bridge' : 'ground';
}
