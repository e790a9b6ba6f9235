import type { CellIndex } from '../collision/cell-index';
import { clearRun, type Drum } from '../collision/clearance';
import type { Space } from '../collision/space';
import { distance } from '../math/plane';
import { indexStations, type GraphBuilder } from './graph-builder';
import { laneEnd } from './road-graph';
import { isComfortable, stationsAlong, type Station } from './survey';

/** Metres. */
const LONGEST = 160;
const WIDTH = 6;
const ROOM: Drum = { radius: 2, height: 2.6 };
/** How many of its nearest neighbours each junction tries. */
const TRIES = 14;

/** The longest way round, in metres, that is not worth leaving the road to avoid. */
function tolerable(straight: number): number {
  return 1.25 * straight + 15;
}

/** Links junctions across open ground where the roads go a long way round. Shortest first, so that few are needed. */
export function addShortcuts(space: Space, graph: GraphBuilder): void {
  const { junctions } = graph;
  const index = indexStations(junctions, space.bounds, LONGEST / 2, LONGEST);
  const candidates: Candidate[] = [];
  for (const from of junctions.keys()) candidates.push(...nearestTo(from, junctions, index));
  candidates.sort((a, b) => a.length - b.length || a.from - b.from || a.to - b.to);

  for (const { from, to, length } of candidates) {
    const [a, b] = [junctions[from], junctions[to]];
    if (clearRun(space, a, b, ROOM) < 1 || isWithin(graph, from, to, tolerable(length))) continue;
    const stations = stationsAlong(
      space,
      a,
      [
        [a.x, a.z],
        [b.x, b.z],
      ],
      b,
    );
    if (isComfortable(space, stations)) graph.link(stations, WIDTH, false, true);
  }
}

interface Candidate {
  from: number;
  to: number;
  length: number;
}

/** Keeps the nearest few in order as they come, since sorting all that a cell lists costs far more. */
function nearestTo(from: number, junctions: readonly Station[], index: CellIndex): Candidate[] {
  const nearest: Candidate[] = [];
  const cell = index.cell(junctions[from].x, junctions[from].z);
  for (let i = index.starts[cell]; i < index.starts[cell + 1]; i++) {
    const to = index.items[i];
    const length = distance(junctions[from], junctions[to]);
    if (length === 0 || length > LONGEST) continue;
    let place = nearest.length;
    for (; place > 0 && nearest[place - 1].length > length; place--) {
      if (place < TRIES) nearest[place] = nearest[place - 1];
    }
    if (place < TRIES) nearest[place] = { from, to, length };
  }
  return nearest;
}

/** Whether some way between two junctions is no longer than `limit`. Only a narrow ellipse needs searching. */
function isWithin(
  { junctions, links, exits }: GraphBuilder,
  from: number,
  to: number,
  limit: number,
): boolean {
  const reached = new Map([[from, 0]]);
  const queue = [from];
  for (const junction of queue) {
    for (const lane of exits[junction]) {
      const next = laneEnd(links, lane);
      const far = (reached.get(junction) as number) + links[lane >> 1].length;
      if (far + distance(junctions[next], junctions[to]) > limit || far >= (reached.get(next) ?? Infinity))
        continue;
      if (next === to) return true;
      reached.set(next, far);
      queue.push(next);
    }
  }
  return false;
}
