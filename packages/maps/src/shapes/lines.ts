import { between, nearestShare, span, type Ring, type Vec2 } from '@foi/sim';
import { toCentimetres } from './precision';

export interface Segment {
  from: Vec2;
  to: Vec2;
}

/** A part of a segment, as shares of its length. */
export type Stretch = [start: number, end: number];

export function pointKey([x, z]: Vec2): string {
  return `${x} ${z}`;
}

export function lengthOf(line: Ring): number {
  return line.reduce((sum, point, i) => (i > 0 ? sum + span(line[i - 1], point) : 0), 0);
}

export function segmentsOf(line: Ring): Segment[] {
  return line.slice(1).map((to, i) => ({ from: line[i], to }));
}

export function edgesOf(ring: Ring): Segment[] {
  return segmentsOf([...ring, ring[0]]);
}

export function nearestPoint({ from, to }: Segment, point: Vec2): Vec2 {
  return between(from, to, nearestShare(from, to, point));
}

export function distanceTo(segment: Segment, point: Vec2): number {
  return span(nearestPoint(segment, point), point);
}

/** Twice the area of the triangle, positive when the point is on the inner side of an outline's edge. */
function side({ from, to }: Segment, point: Vec2): number {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}

/** How far along `segment` the other one crosses or touches it, if it does. Parallel segments never do. */
export function crossingShare(segment: Segment, other: Segment): number | undefined {
  const [start, end] = [side(other, segment.from), side(other, segment.to)];
  if (start === end || start * end > 0 || side(segment, other.from) * side(segment, other.to) > 0) return;
  return start / (start - end);
}

/** The least distance between two segments. */
export function gapBetween(a: Segment, b: Segment): number {
  if (crossingShare(a, b) !== undefined) return 0;
  return Math.min(distanceTo(a, b.from), distanceTo(a, b.to), distanceTo(b, a.from), distanceTo(b, a.to));
}

/** The part of a segment that is inside a convex ring of positive area, as a list of one or none. */
export function stretchWithin({ from, to }: Segment, convex: Ring): Stretch[] {
  let [start, end] = [0, 1];
  for (const edge of edgesOf(convex)) {
    const [here, there] = [side(edge, from), side(edge, to)];
    if (here < 0 && there < 0) return [];
    if (here < 0) start = Math.max(start, here / (here - there));
    if (there < 0) end = Math.min(end, here / (here - there));
  }
  return start < end ? [[start, end]] : [];
}

/** What is left of a segment without the stretches, which may overlap. */
export function without(stretches: Stretch[]): Stretch[] {
  const rest: Stretch[] = [];
  let reached = 0;
  for (const [start, end] of stretches.toSorted((a, b) => a[0] - b[0])) {
    if (start > reached) rest.push([reached, start]);
    reached = Math.max(reached, end);
  }
  return reached < 1 ? [...rest, [reached, 1]] : rest;
}

export function partOf({ from, to }: Segment, [start, end]: Stretch): Segment {
  return { from: between(from, to, start), to: end === 1 ? to : between(from, to, end) };
}

/** Strings segments into lines, in centimetres, starting a new line wherever one does not follow on. */
export function chain(segments: readonly Segment[]): Vec2[][] {
  const lines: Vec2[][] = [];
  for (const segment of segments) {
    const [from, to] = [toCentimetres(segment.from), toCentimetres(segment.to)];
    if (span(from, to) === 0) continue;
    const line = lines.at(-1);
    if (line && span(line[line.length - 1], from) === 0) line.push(to);
    else lines.push([from, to]);
  }
  return lines;
}

/** The pieces of a line that `keep` chooses from each of its segments. */
export function keepParts(line: Ring, keep: (segment: Segment) => Stretch[]): Vec2[][] {
  return chain(segmentsOf(line).flatMap((segment) => keep(segment).map((part) => partOf(segment, part))));
}

/** The tangent of 22.5°: half the side of an octagon around a circle of radius 1. */
const HALF_SIDE = Math.SQRT2 - 1;

/** A convex ring of positive area that holds everything within `radius` of a segment, or of a point. */
export function capsule({ from, to }: Segment, radius: number): Ring {
  const scale = radius / span(from, to);
  const [x, z] = scale === Infinity ? [radius, 0] : [(to[0] - from[0]) * scale, (to[1] - from[1]) * scale];
  const cap: Vec2[] = [
    [HALF_SIDE, -1],
    [1, -HALF_SIDE],
    [1, HALF_SIDE],
    [HALF_SIDE, 1],
  ];
  const place = (end: Vec2, sign: number): Vec2[] =>
    cap.map(([ahead, aside]) => [
      end[0] + sign * (ahead * x - aside * z),
      end[1] + sign * (ahead * z + aside * x),
    ]);
  return [...place(to, 1), ...place(from, -1)];
}

/** The point `along` metres along an outline's edge and `out` metres outside it. */
export function offEdge({ from, to }: Segment, along: number, out: number): Vec2 {
  const length = span(from, to);
  const [x, z] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  return [from[0] + along * x + out * z, from[1] + along * z - out * x];
}
