import { clamp, clearanceAt, laneEnd, span, type CompiledMap, type RoadGraph, type Vec2 } from '@foi/sim';
import { laneStation } from '../driving/stations';
import { directions, evenly, SPACING, Way } from './way';

/** Metres: the narrowest street in which two cars meet, and the room that they need from its middle to any wall. */
const TWO_WAY = { width: 5.5, clearance: 2.7 };
const ONE_WAY_CLEARANCE = 1.6;
/** Metres from a car's middle to a wall beside it. */
export const WALL_ROOM = 1.3;
const HALF_CAR = 1;
/** The cosine of the sharpest bend at which two links are one street. */
const GENTLE = 0.8;
const SMOOTHING_PASSES = 6;
const LOOK = { radius: 5, height: 2.6 };

/** The roads that traffic uses, from one place where it has a choice or a corner to the next. */
export interface Street {
  readonly links: readonly number[];
  /** Its junctions, as the road graph numbers them. A one-way street runs from the first. */
  readonly ends: readonly [number, number];
  readonly oneWay: boolean;
  readonly middle: readonly Vec2[];
  /** At each point of the middle: the width, and the metres from there to the middle of a lane. */
  readonly widths: readonly number[];
  readonly offsets: readonly number[];
}

function isUsable({ links, exits }: RoadGraph, link: number): boolean {
  const { from, to, offRoad, oneWay, width, stations } = links[link];
  const room = oneWay ? ONE_WAY_CLEARANCE : TWO_WAY.clearance;
  // A dead end may run up to a wall or to the edge of the map, since no car goes to its tip.
  const driven = stations.slice(
    Number(exits[from].length === 1),
    stations.length - Number(exits[to].length === 1),
  );
  return !offRoad && (oneWay || width >= TWO_WAY.width) && driven.every(({ clearance }) => clearance >= room);
}

/** The lane that goes on from another in the same street, if any does. */
function sequel(roads: RoadGraph, lane: number): number | undefined {
  const { links, exits } = roads;
  const ways = exits[laneEnd(links, lane)].filter((way) => way !== (lane ^ 1) && isUsable(roads, way >> 1));
  if (ways.length !== 1) return undefined;
  const [one, other] = [links[lane >> 1], links[ways[0] >> 1]];
  if (one.oneWay !== other.oneWay || (one.oneWay && (lane & 1) !== (ways[0] & 1))) return undefined;
  const [a, b, c] = [
    laneStation(links, lane ^ 1, 1),
    laneStation(links, ways[0], 0),
    laneStation(links, ways[0], 1),
  ];
  const [[inX, inZ], , [outX, outZ]] = directions([a, b, c].map(({ x, z }): Vec2 => [x, z]));
  return inX * outX + inZ * outZ > GENTLE ? ways[0] : undefined;
}

function smooth(values: readonly number[]): number[] {
  const result = [...values];
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++)
    for (let i = 1, before = result[0]; i < result.length - 1; i++) {
      const value = result[i];
      result[i] = (before + 2 * value + result[i + 1]) / 4;
      before = value;
    }
  return result;
}

function streetAlong({ roads: { links }, space }: CompiledMap, lanes: readonly number[]): Street {
  const marks = lanes.flatMap((lane, i) => {
    const { stations, width } = links[lane >> 1];
    const inOrder = lane & 1 ? stations.toReversed() : stations;
    return inOrder.slice(i > 0 ? 1 : 0).map(({ x, z }) => ({ at: [x, z] as const, width }));
  });
  const rough = evenly(marks.map(({ at }) => at));
  const [xs, zs] = [0, 1].map((axis) => smooth(rough.map((point) => point[axis])));
  const middle = xs.map((x, i): Vec2 => [x, zs[i]]);
  const widths = middle.map(
    (_, i) => marks[Math.round((i * (marks.length - 1)) / (middle.length - 1))].width,
  );
  const { oneWay } = links[lanes[0] >> 1];
  const wanted = middle.map(([x, z], i) => {
    const inLane = Math.min(widths[i] / 4, oneWay ? widths[i] / 2 - 1.6 : Infinity);
    const room = clearanceAt(space, { x, z }, { ...LOOK, radius: inLane + 2 }) - WALL_ROOM - 0.1;
    return Math.max(Math.min(inLane, room), oneWay ? 0 : TWO_WAY.width / 4);
  });
  // A lane has moved over by the time that it gets to a narrow place.
  const offsets = smooth(wanted.map((_, i) => Math.min(...wanted.slice(Math.max(i - 4, 0), i + 5))));
  const ends = [laneEnd(links, lanes[0] ^ 1), laneEnd(links, lanes[lanes.length - 1])] as const;
  return { links: lanes.map((lane) => lane >> 1), ends, oneWay, middle, widths, offsets };
}

export function streetsOf(map: CompiledMap): Street[] {
  const { roads } = map;
  const left = new Set([...roads.links.keys()].filter((link) => isUsable(roads, link)));
  const follow = (lane: number): number[] => {
    const lanes = [];
    for (
      let next = sequel(roads, lane);
      next !== undefined && left.delete(next >> 1);
      next = sequel(roads, next)
    )
      lanes.push(next);
    return lanes;
  };
  const streets: Street[] = [];
  for (const link of left) {
    left.delete(link);
    const ahead = follow(2 * link);
    const behind = follow(2 * link + 1).map((lane) => lane ^ 1);
    streets.push(streetAlong(map, [...behind.reverse(), 2 * link, ...ahead]));
  }
  return streets;
}

/** The same street, seen from its other end. */
export function reversed(street: Street): Street {
  const { ends, middle, widths, offsets } = street;
  return {
    ...street,
    ends: [ends[1], ends[0]],
    middle: middle.toReversed(),
    widths: widths.toReversed(),
    offsets: offsets.toReversed(),
  };
}

/** The line of its lane. `side` is 1 for the left and -1 for the right. */
export function laneLine({ middle, offsets }: Street, side: number): Vec2[] {
  return directions(middle).map(([dirX, dirZ], i) => [
    middle[i][0] + dirZ * side * offsets[i],
    middle[i][1] - dirX * side * offsets[i],
  ]);
}

/** m/s, from 30 km/h in a side street to 50 on an avenue. */
export function speedLimit({ widths }: Street): number {
  return clamp(5 + 0.6 * widths[widths.length >> 1], 8.3, 13.9);
}

/** Its lane from one point of the middle to another. */
export function laneIn(
  { space }: CompiledMap,
  street: Street,
  side: number,
  first: number,
  last: number,
): Way {
  const lane = new Way(evenly(laneLine(street, side).slice(first, last + 1)), speedLimit(street));
  const room = lane.points.map(([x, z], i) => {
    const at = first + Math.round((i * (last - first)) / lane.last);
    lane.leeway[i] = Math.max(street.offsets[at] - (street.oneWay ? 0 : HALF_CAR), 0);
    // Two wheels may go on the kerb.
    const toKerb = street.widths[at] / 2 - street.offsets[at] - 0.5;
    return Math.max(Math.min(toKerb, clearanceAt(space, { x, z }, LOOK) - WALL_ROOM - 0.2), 0);
  });
  room.forEach((_, i) => (lane.verge[i] = Math.min(...room.slice(Math.max(i - 2, 0), i + 5))));
  return lane;
}

/** Metres from the middle of a street that crosses, beyond its kerb, at which a car waits. */
const SET_BACK = 4.6;
/** Metres between the lanes of two streets that fork, for cars in both to be clear of each other. */
const APART = 3.4;
/** Metres of a dead end that are kept for turning in. */
const TURNING_METRES = 22;
const FARTHEST_POINTS = 30;

/** The point of a street from which it is clear of the others that start at the same junction. */
export function mouthOf(street: Street, others: readonly Street[]): number {
  if (others.length === 0) return TURNING_METRES / SPACING;
  const isClearOf = (other: Street, i: number): boolean => {
    const need = Math.max(street.offsets[i] + other.offsets[0] + APART, other.widths[0] / 2 + SET_BACK);
    const near = other.middle.slice(0, FARTHEST_POINTS);
    return near.every((point) => span(point, street.middle[i]) >= need);
  };
  const most = Math.min(street.middle.length - 1, FARTHEST_POINTS);
  let mouth = 0;
  while (mouth < most && !others.every((other) => isClearOf(other, mouth))) mouth++;
  return Math.max(mouth, Math.ceil(SET_BACK / SPACING) + 1);
}
