import { boundsOf, span, type RoadData, type Vec2 } from '@foi/sim';
import type { Notes } from '../notes';
import { Buckets } from '../shapes/buckets';
import { crossingShare, distanceTo, nearestPoint, pointKey, segmentsOf, type Segment } from '../shapes/lines';
import { toCentimetres } from '../shapes/precision';

export interface DrawnRoad extends RoadData {
  id: string;
  width: number;
}

interface Piece extends Segment {
  road: DrawnRoad;
  /** Metres along the road at which it starts. */
  start: number;
  /** Where other roads now end on it. */
  joints: Vec2[];
}

/** Metres beyond a kerb within which a road's end was meant to touch it. */
const SLACK = 0.5;

/** Runs each road that ends on another's surface on to its centre line, as drawing by hand seldom does. */
export function joinRoads(roads: readonly DrawnRoad[], notes: Notes): RoadData[] {
  const near = new Buckets<Piece>();
  const pieces = roads.map(piecesOf);
  for (const piece of pieces.flat()) near.addAlong(piece, piece.road.width / 2 + SLACK, piece);
  const ends = new Map<string, DrawnRoad>();

  /** The point to add after the end `at` of the piece `last`, if any. */
  const join = (last: Piece, at: Vec2): Vec2[] => {
    const { road } = last;
    const along = (piece: Piece): number => piece.start + span(piece.from, nearestPoint(piece, at));
    // A road may loop back on to itself, but the stretch that leads up to its end is no such loop.
    const isApart = (piece: Piece): boolean =>
      piece.road !== road || Math.abs(along(piece) - along(last)) > 2 * (road.width + SLACK);
    const under = near
      .within(boundsOf([at]))
      .filter((piece) => isApart(piece) && distanceTo(piece, at) <= piece.road.width / 2 + SLACK);
    const isJoined = (piece: Piece): boolean =>
      (distanceTo(piece, at) > 0.01 && crossingShare(last, piece) !== undefined) ||
      [at, ...last.joints].some(
        (joint) => ends.get(pointKey(joint)) === piece.road && span(joint, at) <= road.width,
      );
    if (under.length === 0 || under.some(isJoined)) return [];
    const target = under.reduce((a, b) => (distanceTo(b, at) < distanceTo(a, at) ? b : a));
    const nearest = toCentimetres(nearestPoint(target, at));
    const joint = [target.from, target.to].find((corner) => span(corner, nearest) < SLACK) ?? nearest;
    target.joints.push(joint);
    ends.set(pointKey(joint), road);
    if (span(joint, at) > 0) notes.add('Roads run on to the middle of the road that they end on', road.id);
    return [joint];
  };
  const added = pieces.map((own) => {
    const [first, last] = [own[0], own[own.length - 1]];
    return span(first.from, last.to) === 0 ? [[], []] : [join(first, first.from), join(last, last.to)];
  });

  return roads.map(({ width, oneWay }, i) => {
    const middle = pieces[i].flatMap(({ from, to, joints }) => [
      from,
      ...joints.sort((a, b) => span(from, a) - span(from, b)),
      to,
    ]);
    const line = [...added[i][0], ...middle, ...added[i][1]];
    const points = line.filter((point, j) => j === 0 || span(point, line[j - 1]) > 0);
    return { points, width, ...(oneWay && { oneWay }) };
  });
}

function piecesOf(road: DrawnRoad): Piece[] {
  let reached = 0;
  return segmentsOf(road.points).map(({ from, to }) => {
    const start = reached;
    reached += span(from, to);
    return { from, to, road, start, joints: [] };
  });
}
