import { clamp, span, type Vec2 } from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { nearestPoint, type Segment } from '../shapes/lines';
import { toCentimetres } from '../shapes/precision';
import { groupsOf, joinCrossings, junctionsOf, piecesOf, totalLength, type Link } from './network';
import type { Notes } from '../notes';
import type { Obstacles } from './obstacles';
import { CAR_CLEARANCE } from './town';

const LINK_WIDTH = 4;
/** An island is worth a link of a quarter of its own length, within these metres. */
const REACH = { least: 30, most: 80 };

interface Candidate extends Segment {
  /** A road of the island, for the notes. */
  id: string;
  target: Link;
  cost: number;
}

/** Makes the roads one network: joins islands over short clear ground, and drops those left over. */
export function joinIslands(links: readonly Link[], obstacles: Obstacles, notes: Notes): Link[] {
  const groups = groupsOf(links);
  const added: Link[] = [];
  for (const { from, to, id, target } of candidates(links)) {
    if (groups.find(from) === groups.find(target.from)) continue;
    if (!obstacles.isClear({ from, to }, CAR_CLEARANCE)) continue;
    groups.join(from, target.from);

    added.push({
      from,
      to,
      route: { id, points: [from, to], width: LINK_WIDTH, oneWay: false, course: 'ground' },
    });
  }
  const [main = [], ...rest] = longestFirst(added.length > 0 ? joinCrossings([...links, ...added]) : links);
  const joins = new Set(added.map(({ route }) => route));
  for (const { route } of main)
    if (joins.has(route)) notes.add('Road islands joined by a new link', route.id);
  for (const { route } of rest.flat()) notes.add('Roads dropped as cut off from the main network', route.id);
  return main;
}

function longestFirst(links: readonly Link[]): Link[][] {
  const pieces = piecesOf(links).map((piece) => ({ piece, length: totalLength(piece) }));
  return pieces.sort((a, b) => b.length - a.length).map(({ piece }) => piece);
}

/** Straight lines to nearby roads from the points of each island and the main network's dead ends, the best first. */
function candidates(links: readonly Link[]): Candidate[] {
  const groups = groupsOf(links);
  const near = new Buckets<Link>();
  for (const link of links) near.addAlong(link, 0, link);
  const found: Candidate[] = [];
  const pieces = longestFirst(links);
  for (const island of pieces.length > 1 ? pieces : []) {
    const isMain = island === pieces[0];
    const reach = isMain ? REACH.least : clamp(totalLength(island) / 4, REACH.least, REACH.most);
    const own = groups.find(island[0].from);
    for (const [from, arms] of junctionsOf(island)) {
      if (isMain && arms.length > 1) continue;
      for (const target of near.along({ from, to: from }, reach)) {
        const to = toCentimetres(nearestPoint(target, from));
        if (span(from, to) > reach || groups.find(target.from) === own) continue;
        const { id } = (isMain ? target : arms[0]).route;
        found.push({ from, to, id, target, cost: costOf(from, to, arms.length) });
      }
    }
  }
  return found.sort((a, b) => a.cost - b.cost);
}

/** A link from a dead end is preferred, as it also saves cars from turning round there. */
function costOf(from: Vec2, to: Vec2, arms: number): number {
  return span(from, to) * (arms === 1 ? 1 : 1.5);
}
