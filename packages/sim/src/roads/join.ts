import { BOX_SIZE, packBox } from '../collision/box';
import { CellIndex } from '../collision/cell-index';
import type { CheckedMap } from '../map/check-map';
import { between, nearestShare, span, type Bounds, type Vec2 } from '../math/plane';

type Road = CheckedMap['roads'][number];

/** A straight piece of road between two nodes, crossing no other. */
export interface Piece {
  from: number;
  to: number;
  road: Road;
}

export interface Network {
  nodes: Vec2[];
  pieces: Piece[];
}

interface Segment {
  a: Vec2;
  b: Vec2;
  road: Road;
  cuts: Vec2[];
}

/** Metres within which two points, or a point and a road's centre line, meet. */
const TOUCH = 0.25;

/** Joins roads where they share a point or cross, or where one ends on the other's carriageway. */
export function joinRoads(roads: readonly Road[], bounds: Bounds): Network {
  const segments: Segment[] = roads.flatMap((road) =>
    road.points.slice(1).map((b, i) => ({ a: road.points[i], b, road, cuts: [] })),
  );
  const boxes = new Float64Array(BOX_SIZE * segments.length);
  segments.forEach(({ a, b, road }, i) => {
    const overhang = road.width / 2 / span(a, b);
    packBox(boxes, i, between(a, b, -overhang), between(b, a, -overhang), road.width);
  });
  const index = new CellIndex(bounds, 24, TOUCH, boxes, [...segments.keys()]);
  const { starts, items } = index;
  for (let cell = 0; cell + 1 < starts.length; cell++) {
    for (let i = starts[cell]; i < starts[cell + 1]; i++) {
      for (let j = starts[cell]; j < i; j++) cutEachOther(segments[items[i]], segments[items[j]]);
    }
  }
  const stubs = segments.flatMap((segment) => joinLooseEnds(segment, segments, index));
  return toNetwork([...segments, ...stubs]);
}

function cutEachOther(one: Segment, other: Segment): void {
  const touches = cutAtEnds(one, other) + cutAtEnds(other, one);
  const point = touches === 0 && crossing(one, other);
  if (!point) return;
  one.cuts.push(point);
  other.cuts.push(point);
}

function nearestOn({ a, b }: Segment, point: Vec2): Vec2 {
  return between(a, b, nearestShare(a, b, point));
}

function cutAtEnds(segment: Segment, by: Segment): number {
  const ends = [by.a, by.b].filter((end) => span(nearestOn(segment, end), end) < TOUCH);
  segment.cuts.push(...ends);
  return ends.length;
}

function crossing({ a, b }: Segment, { a: c, b: d }: Segment): Vec2 | undefined {
  const side = (from: Vec2, to: Vec2, point: Vec2): number =>
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
  const [before, after] = [side(c, d, a), side(c, d, b)];
  if (before * after >= 0 || side(a, b, c) * side(a, b, d) >= 0) return undefined;
  return between(a, b, before / (before - after));
}

function joinLooseEnds(segment: Segment, segments: readonly Segment[], index: CellIndex): Segment[] {
  const { road } = segment;
  const stubs: Segment[] = [];
  for (const end of [segment.a, segment.b]) {
    if (end !== road.points[0] && end !== road.points[road.points.length - 1]) continue;
    const cell = index.cell(end[0], end[1]);
    const [nearest] = Array.from(index.items.subarray(index.starts[cell], index.starts[cell + 1]))
      .map((i) => ({ i, other: segments[i], gap: span(nearestOn(segments[i], end), end) }))
      .filter(({ other, gap }) => other.road !== road && gap <= other.road.width / 2 + TOUCH)
      .sort((p, q) => p.gap - q.gap || p.i - q.i);
    if (!nearest || nearest.gap < TOUCH || crossing(segment, nearest.other)) continue;
    const joint = nearestOn(nearest.other, end);
    nearest.other.cuts.push(joint);
    stubs.push(
      end === segment.a ? { a: joint, b: end, road, cuts: [] } : { a: end, b: joint, road, cuts: [] },
    );
  }
  return stubs;
}

function toNetwork(segments: readonly Segment[]): Network {
  const nodes: Vec2[] = [];
  const nodesByMetre = new Map<number, number[]>();
  const keyOf = (x: number, z: number): number => Math.floor(x) * 1e6 + Math.floor(z);

  function nodeAt(point: Vec2): number {
    for (const x of [point[0] - TOUCH, point[0] + TOUCH]) {
      for (const z of [point[1] - TOUCH, point[1] + TOUCH]) {
        const found = nodesByMetre.get(keyOf(x, z))?.find((node) => span(nodes[node], point) < TOUCH);
        if (found !== undefined) return found;
      }
    }
    const key = keyOf(point[0], point[1]);
    nodesByMetre.set(key, [...(nodesByMetre.get(key) ?? []), nodes.length]);
    return nodes.push(point) - 1;
  }

  const pieces = new Map<number, Piece>();
  for (const { a, b, road, cuts } of segments) {
    const ordered = [...new Set(cuts)].sort((p, q) => span(a, p) - span(a, q) || p[0] - q[0] || p[1] - q[1]);
    const stops = [a, ...ordered, b].map(nodeAt);
    for (let i = 1; i < stops.length; i++) {
      const [from, to] = [stops[i - 1], stops[i]];
      const key = Math.min(from, to) * 1e8 + Math.max(from, to);
      const twin = pieces.get(key);
      if (from === to) continue;
      // Of two roads drawn on one line, keep the width of the wider and the directions of both.
      const oneWay = road.oneWay && (!twin || (twin.road.oneWay && twin.from === from));
      const width = Math.max(road.width, twin?.road.width ?? 0);
      pieces.set(key, { from, to, road: twin ? { ...road, oneWay, width } : road });
    }
  }
  return { nodes, pieces: [...pieces.values()] };
}
