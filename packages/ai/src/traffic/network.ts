import type { CompiledMap, Vec2 } from '@foi/sim';
import { perMap } from '../brain/per-map';
import { crossingOf, findClashes, turnBack } from './crossings';
import { laneIn, laneLine, mouthOf, reversed, streetsOf, type Street } from './streets';
import type { Way } from './way';

/** The points that a lane needs for a car to wait in it. A shorter street is part of a junction. */
const LEAST_POINTS = 4;
/** A crossing follows at most so many short streets. */
const MOST_VIA = 4;
/** The points at the tip of a dead end that a turn leaves alone. */
const TIP_POINTS = 3;
/** The share of its appeal that a lane keeps if it leads only to turning back. */
const DEAD_END_APPEAL = 0.12;

/** A street loses appeal if the junction at its end has more crossings than this, as in a car park. */
const TANGLE = 16;
/** A lane is dropped if it leads to fewer metres than this, and to under a share of what the best lane does. */
const TRAP = { metres: 400, share: 1 / 3 };

/** Where traffic drives. From every way in it, a car can go on for ever without breaking a rule. */
export interface Network {
  readonly ways: readonly Way[];
  /** For each link of the road graph, the lanes of its street. */
  readonly lanesOn: readonly (readonly Way[] | undefined)[];
  readonly laneMetres: number;
  /** 1 if cars keep to the left, and -1 if to the right. */
  readonly side: number;
}

/** A street, as it leaves one of its junctions. */
interface Arm {
  readonly street: Street;
  readonly isLegal: boolean;
  opposite: Arm;
  mouth: number;
  lane?: Way;
}

function armsOf(map: CompiledMap, side: number): Map<number, Arm[]> {
  const arms = streetsOf(map).flatMap((street) => {
    const there = { street, isLegal: true, mouth: 0 } as Arm;
    there.opposite = { street: reversed(street), isLegal: !street.oneWay, mouth: 0, opposite: there };
    return [there, there.opposite];
  });
  const byJunction = new Map<number, Arm[]>();
  for (const arm of arms)
    byJunction.set(arm.street.ends[0], [...(byJunction.get(arm.street.ends[0]) ?? []), arm]);
  for (const all of byJunction.values())
    for (const arm of all) {
      const others = all.filter((other) => other !== arm).map(({ street }) => street);
      arm.mouth = mouthOf(arm.street, others);
    }
  for (const arm of arms) {
    const { street, mouth } = arm;
    const last = street.middle.length - 1 - arm.opposite.mouth;
    if (!arm.isLegal || last - mouth < LEAST_POINTS - 1) continue;
    arm.lane = laneIn(map, street, side, mouth, last);
    const isDeadEnd = byJunction.get(street.ends[1])?.length === 1;
    arm.lane.appeal = street.widths[mouth] * (isDeadEnd ? DEAD_END_APPEAL : 1);
  }
  for (const { lane, opposite } of arms) if (lane) lane.back = opposite.lane;
  return byJunction;
}

const isShort = (arm: Arm): boolean => !arm.lane && !arm.opposite.lane;

/** Gives the arm's lane a crossing to each lane that it can get to, by the fewest short streets. */
function connect(map: CompiledMap, side: number, arms: Map<number, Arm[]>, entry: Arm, lane: Way): void {
  const seen = new Set([entry.street.ends[1]]);
  const reached: [number, Vec2[][]][] = [[entry.street.ends[1], []]];
  for (const [junction, via] of reached) {
    for (const arm of arms.get(junction) ?? []) {
      const crossing = arm.lane && arm !== entry.opposite && crossingOf(map, lane, via, arm.lane);
      if (crossing) lane.next.push(crossing);
      const beyond = arm.street.ends[1];
      if (!arm.isLegal || !isShort(arm) || seen.has(beyond) || via.length === MOST_VIA) continue;
      seen.add(beyond);
      reached.push([beyond, [...via, laneLine(arm.street, side)]]);
    }
  }
}

/** The metres of lane that a car can get to, counted no further than matters. */
function reachOf(start: Way): number {
  const lanes = new Set([start]);
  let metres = 0;
  for (const lane of lanes) {
    metres += lane.length;
    if (metres > TRAP.metres / TRAP.share) break;
    for (const { next } of lane.next) lanes.add(next[0]);
  }
  return metres;
}

/** Drops what leads nowhere, or only to a corner that would fill up. In a two-way street, cars turn back instead. */
function prune(entries: readonly Arm[], side: number): void {
  const isLive = (crossing: Way): boolean => crossing.next[0].next.length > 0;
  const turned = new Set<Arm>();
  const mend = (arm: Arm, lane: Way): void => {
    if (lane.next.length > 0 || !lane.back || turned.has(arm)) return;
    turned.add(arm);
    const { street, opposite } = arm;
    const tip = Math.min(TIP_POINTS, opposite.mouth - 2);
    const there = laneLine(street, side).slice(-1 - opposite.mouth, -tip);
    if (lane.back.next.length === 0 && turned.has(opposite)) return;
    lane.next = [
      turnBack(lane, there, laneLine(opposite.street, side).slice(tip, opposite.mouth + 1), lane.back),
    ];
  };
  const lanes = entries.map(({ lane }) => lane as Way);
  const settle = (): void => {
    for (let isChanged = true; isChanged;) {
      isChanged = false;
      for (const [i, lane] of lanes.entries()) {
        isChanged ||= !lane.next.every(isLive);
        lane.next = lane.next.filter(isLive);
        mend(entries[i], lane);
      }
    }
  };
  lanes.forEach((lane, i) => mend(entries[i], lane));
  settle();
  const reaches = lanes.map((lane) => (lane.next.length > 0 ? reachOf(lane) : 0));
  const least = Math.min(TRAP.metres, TRAP.share * reaches.reduce((most, each) => Math.max(most, each), 0));
  for (const [i, lane] of lanes.entries()) {
    if (reaches[i] >= least) continue;
    lane.next = [];
    turned.add(entries[i]);
  }
  settle();
}

/** For each junction of the road graph, the first of those that short streets join it to. */
function clusters(arms: Map<number, Arm[]>): Map<number, number> {
  const firsts = new Map<number, number>();
  for (const first of arms.keys()) {
    const members = [first];
    for (const junction of members) {
      if (firsts.has(junction)) continue;
      firsts.set(junction, first);
      members.push(...(arms.get(junction) ?? []).filter(isShort).map(({ street }) => street.ends[1]));
    }
  }
  return firsts;
}

function build(map: CompiledMap, side: number): Network {
  const arms = armsOf(map, side);
  const entries = [...arms.values()].flat().filter(({ lane }) => lane);
  for (const entry of entries) connect(map, side, arms, entry, entry.lane as Way);
  prune(entries, side);

  const firsts = clusters(arms);
  const junctions = new Map<number, Way[]>();
  const lanesOn = map.roads.links.map((): Way[] | undefined => undefined);
  const ways: Way[] = [];
  let laneMetres = 0;
  for (const { lane, street } of entries) {
    if (!lane?.next.length) continue;
    if (!lane.back?.next.length) lane.back = undefined;
    const junction = firsts.get(street.ends[1]) as number;
    for (const way of [lane, ...lane.next]) way.id = ways.push(way) - 1;
    for (const crossing of lane.next) crossing.junction = junction;
    junctions.set(junction, [...(junctions.get(junction) ?? []), ...lane.next]);
    for (const link of street.links) (lanesOn[link] ??= []).push(lane);
    laneMetres += lane.length;
  }
  for (const crossings of junctions.values()) findClashes(crossings);
  for (const way of ways)
    if (way.from) way.appeal /= Math.max(way.next[0].next[0].clashes.length / TANGLE, 1);
  return { ways, lanesOn, laneMetres, side };
}

const known = { left: perMap((map) => build(map, 1)), right: perMap((map) => build(map, -1)) };

/** It is worked out once for a map, and never changes. */
export function networkOf(map: CompiledMap, side: 'left' | 'right'): Network {
  return known[side](map);
}
