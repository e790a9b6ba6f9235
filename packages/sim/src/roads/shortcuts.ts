import { clearRun, type Drum } from '../collision/clearance';
import type { Space } from '../collision/space';
import { distance } from '../math/plane';
import { indexStations, type GraphBuilder } from './graph-builder';
import { laneEnd } from './road-graph';
import { isComfortable, stationsAlong } from './survey';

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
  const candidates = junctions.flatMap((junction, from) => {
    const cell = index.cell(junction.x, junction.z);
    return Array.from(index.items.subarray(index.starts[cell], index.starts[cell + 1]))
      .map((to) => ({ from, to, length: distance(junction, junctions[to]) }))
      .filter(({ length }) => length > 0 && length <= LONGEST)
      .sort((a, b) => a.length - b.length || a.to - b.to)
      .slice(0, TRIES);
  });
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
