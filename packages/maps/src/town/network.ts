import { between, nearestShare, span, type RoadData, type Vec2 } from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { chain, crossingShare, distanceTo, pointKey, segmentsOf, type Segment } from '../shapes/lines';
import { toCentimetres } from '../shapes/precision';
import type { Route } from './town';

/** One straight piece of a route. Links that meet hold the very same point object. */
export interface Link extends Segment {
  route: Route;
}

/** An end this near to another link is on it, but for rounding. */
const TOUCH_METRES = 0.02;

/** Splits routes into links that meet where the routes share a point. */
export function linksOf(routes: readonly Route[]): Link[] {
  return connect(
    routes.flatMap((route) => segmentsOf(route.points).map(({ from, to }) => ({ from, to, route }))),
  );
}

/** Strings the links of each route back together. */
export function roadsOf(links: readonly Link[]): RoadData[] {
  const byRoute = gather(links, ({ route }) => [route]);
  return [...byRoute].flatMap(([{ width, oneWay }, own]) =>
    chain(own).map((points) => ({ points, width, oneWay })),
  );
}

/** Splits links where they cross or touch, as the ground is flat and they are joined there. */
export function joinCrossings(links: readonly Link[]): Link[] {
  const earlier = new Buckets<Link>();
  const stops: { link: Link; at: Vec2 }[] = [];
  for (const link of links) {
    for (const other of earlier.along(link, TOUCH_METRES)) {
      for (const at of meetingPoints(link, other)) stops.push({ link, at }, { link: other, at });
    }
    earlier.addAlong(link, 0, link);
  }
  const stopsOn = gather(stops, ({ link }) => [link]);
  const pieces = links.flatMap((link) => {
    const { from, to, route } = link;
    const inner = (stopsOn.get(link) ?? []).map(({ at }) => at);
    inner.sort((a, b) => nearestShare(from, to, a) - nearestShare(from, to, b));
    const points = [from, ...inner.filter((at) => at !== from && at !== to), to];
    return segmentsOf(points).map((piece) => ({ from: piece.from, to: piece.to, route }));
  });
  return connect(pieces);
}

function meetingPoints(a: Link, b: Link): Vec2[] {
  const endsOn = (link: Link, other: Link): Vec2[] =>
    [link.from, link.to].filter((end) => distanceTo(other, end) <= TOUCH_METRES);
  const touching = [...endsOn(a, b), ...endsOn(b, a)];
  const share = touching.length > 0 ? undefined : crossingShare(a, b);
  return share === undefined ? touching : [toCentimetres(between(a.from, a.to, share))];
}

/** Makes equal points one object, and drops links that have no length or repeat another. */
function connect(links: readonly Link[]): Link[] {
  const points = new Map<string, Vec2>();
  const seen = new Set<string>();
  const shared = (key: string, point: Vec2): Vec2 => points.get(key) ?? (points.set(key, point), point);
  return links.flatMap(({ from, to, route }) => {
    const [start, end] = [pointKey(from), pointKey(to)];
    if (start === end || seen.has(`${start} ${end}`)) return [];
    seen.add(`${start} ${end}`);
    if (!route.oneWay) seen.add(`${end} ${start}`);
    return [{ from: shared(start, from), to: shared(end, to), route }];
  });
}

/** The links that meet at each point. */
export function junctionsOf(links: readonly Link[]): Map<Vec2, Link[]> {
  return gather(links, ({ from, to }) => [from, to]);
}

export function otherEnd({ from, to }: Segment, end: Vec2): Vec2 {
  return end === from ? to : from;
}

export function totalLength(links: readonly Segment[]): number {
  return links.reduce((sum, { from, to }) => sum + span(from, to), 0);
}

/** Sorts links into the connected pieces that they form. */
export function piecesOf(links: readonly Link[]): Link[][] {
  const groups = groupsOf(links);
  return [...gather(links, ({ from }) => [groups.find(from)]).values()];
}

export function groupsOf(links: readonly Link[]): Groups {
  const groups = new Groups();
  for (const { from, to } of links) groups.join(from, to);
  return groups;
}

/** Which points are connected: a disjoint-set forest. */
export class Groups {
  private readonly parents = new Map<Vec2, Vec2>();

  /** The point that stands for all those connected to this one. */
  find(point: Vec2): Vec2 {
    let here = point;
    for (let parent = this.parents.get(here); parent; parent = this.parents.get(here)) {
      const above = this.parents.get(parent) ?? parent;
      this.parents.set(here, above);
      here = above;
    }
    return here;
  }

  join(a: Vec2, b: Vec2): void {
    const [first, second] = [this.find(a), this.find(b)];
    if (first !== second) this.parents.set(second, first);
  }
}

export function gather<Item, Key>(items: readonly Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const lists = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const list = lists.get(key);
      if (list) list.push(item);
      else lists.set(key, [item]);
    }
  }
  return lists;
}
