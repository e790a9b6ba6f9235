import { laneEnd, type CompiledMap, type Link, type RoadGraph, type Station } from '@foi/sim';
import { leastBy, type Entries } from './entries';
import { spot, type Finding } from './finding';

export const middleOf = ({ stations }: Link): Station => stations[stations.length >> 1];
const longestOf = (links: readonly Link[]): Link => leastBy(links, ({ length }) => -length) as Link;
const metresOf = (links: readonly Link[]): number =>
  Math.round(links.reduce((sum, { length }) => sum + length, 0));

/** The real roads, without the short cuts, by a number that each is given. */
function roadsBy({ links }: RoadGraph, numberOf: (link: Link) => number): Map<number, Link[]> {
  const groups = new Map<number, Link[]>();
  for (const link of links) {
    if (link.offRoad) continue;
    const number = numberOf(link);
    if (!groups.get(number)?.push(link)) groups.set(number, [link]);
  }
  return groups;
}

/** A place on the largest network of roads. */
export function mainRoadOf({ roads }: CompiledMap): Station | undefined {
  const main = roads.links.filter(({ from, offRoad }) => !offRoad && roads.islands[from] === 0);
  return main.length > 0 ? middleOf(longestOf(main)) : undefined;
}

export function findIslands(map: CompiledMap, entries: Entries): Finding[] {
  const { roads, openGround } = map;
  const main = mainRoadOf(map) as Station;
  const islands = roadsBy(roads, ({ from }) => roads.islands[from]);
  islands.delete(0);
  return [...islands.values()].map((links) => {
    const at = middleOf(longestOf(links));
    const isDrivable = openGround.isReachable(main, at);
    const effect = isDrivable ? 'cars get there only across open ground' : 'no car can get there from them';
    return {
      kind: 'road-island',
      severity: isDrivable ? 'warning' : 'error',
      at: spot(at),
      entry: entries.roadAt(at),
      problem: `is in ${metresOf(links)} m of road that is not joined to the main roads; ${effect}`,
      cure: 'join it to them, clear what cuts it off, or remove it',
    };
  });
}

/** Parts of a network that can be left, or reached, only by going the wrong way down a one-way road. */
export function findTraps({ roads }: CompiledMap, entries: Entries): Finding[] {
  const { links, islands } = roads;
  const parts = strongParts(roads);
  const sizes = new Float64Array(parts.length);
  for (const { from, to, length } of links) if (parts[from] === parts[to]) sizes[parts[from]] += length;
  const cores: number[] = [];
  parts.forEach((part, junction) => {
    if (sizes[part] > (sizes[cores[islands[junction]]] ?? -1)) cores[islands[junction]] = part;
  });
  const isOutside = (junction: number): boolean => parts[junction] !== cores[islands[junction]];

  const pockets = new Int32Array(parts.length).fill(-1);
  for (const first of parts.keys()) {
    if (isOutside(first)) spread(roads, first, pockets, (_, next) => isOutside(next));
  }
  const traps = roadsBy(roads, ({ from, to }) => Math.max(pockets[from], pockets[to]));
  traps.delete(-1);
  return [...traps.values()].map((trap) => {
    // A pocket that the core both feeds and is fed by has a part of each kind; the way in is the one to name.
    const wayIn = trap.find(({ from }) => !isOutside(from));
    const at = middleOf(wayIn ?? trap.find(({ to }) => !isOutside(to)) ?? trap[0]);
    const [leads, way] = wayIn ? ['into', 'out'] : ['out of', 'in'];
    return {
      kind: 'one-way-trap',
      severity: 'warning',
      at: spot(at),
      entry: entries.roadAt(at, true),
      problem: `leads one way ${leads} ${metresOf(trap)} m of road with no lawful way ${way}`,
      cure: `make it two-way, or add a way ${way}`,
    };
  });
}

/** Whether a lane may be driven. An odd one runs against its link. */
function isLawful({ links }: RoadGraph, lane: number): boolean {
  return lane % 2 === 0 || !links[lane >> 1].oneWay;
}

/** Gives the number `first` to every junction that has none yet and is reached from it. */
function spread(
  { links, exits }: RoadGraph,
  first: number,
  numbers: Int32Array,
  takes: (lane: number, next: number) => boolean,
): void {
  if (numbers[first] >= 0) return;
  numbers[first] = first;
  const queue = [first];
  for (const junction of queue) {
    for (const lane of exits[junction]) {
      const next = laneEnd(links, lane);
      if (numbers[next] >= 0 || !takes(lane, next)) continue;
      numbers[next] = first;
      queue.push(next);
    }
  }
}

/** For each junction, a number that it shares with those that it can both reach and be reached from (Kosaraju). */
function strongParts(roads: RoadGraph): Int32Array {
  const { links, exits } = roads;
  const tried = new Int32Array(exits.length).fill(-1);
  const finished: number[] = [];
  for (const first of exits.keys()) {
    const stack = tried[first] < 0 ? [first] : [];
    while (stack.length > 0) {
      const junction = stack[stack.length - 1];
      const lane: number | undefined = exits[junction][++tried[junction]];
      if (lane === undefined) finished.push(stack.pop() as number);
      else if (isLawful(roads, lane) && tried[laneEnd(links, lane)] < 0) stack.push(laneEnd(links, lane));
    }
  }
  const parts = new Int32Array(exits.length).fill(-1);
  for (const first of finished.reverse()) spread(roads, first, parts, (lane) => isLawful(roads, lane ^ 1));
  return parts;
}
