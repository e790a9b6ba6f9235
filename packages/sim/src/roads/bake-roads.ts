import type { Space } from '../collision/space';
import type { CheckedMap } from '../map/check-map';
import { chainPieces } from './chains';
import { GraphBuilder, indexStations } from './graph-builder';
import { joinRoads } from './join';
import { laneEnd, type RoadGraph } from './road-graph';
import { addShortcuts } from './shortcuts';
import { canPass, isComfortable, junctionAt, stationsAlong, steerRound, type Station } from './survey';

/** Works out where cars can really go: the roads, bent round what stands in them and cut where they are blocked. */
export function bakeRoads(roads: CheckedMap['roads'], space: Space): RoadGraph {
  const network = joinRoads(roads, space.bounds);
  const graph = new GraphBuilder();
  const junctions: Station[] = [];
  const junctionFor = (node: number): Station => (junctions[node] ??= junctionAt(space, network.nodes[node]));

  for (const { from, to, points, width, oneWay } of chainPieces(network)) {
    const straight = stationsAlong(space, junctionFor(from), points, junctionFor(to));
    const stations = isComfortable(space, straight) ? straight : steerRound(space, straight, width);
    for (let start = 0, end = 1; end <= stations.length; end++) {
      if (end < stations.length && canPass(space, stations[end - 1], stations[end])) continue;
      if (end - start > 1) graph.link(stations.slice(start, end), width, oneWay, false);
      start = end;
    }
  }
  addShortcuts(space, graph);

  const { links, exits } = graph;
  const stations: Station[] = [];
  for (const link of links) for (const station of link.stations) stations.push(station);
  const stationLink = new Int32Array(stations.length);
  const stationPlace = new Int32Array(stations.length);
  for (let link = 0, at = 0; link < links.length; link++) {
    for (let place = 0; place < links[link].stations.length; place++, at++) {
      stationLink[at] = link;
      stationPlace[at] = place;
    }
  }
  return {
    junctions: graph.junctions,
    links,
    exits,
    islands: numberIslands(graph),
    stationLink,
    stationPlace,
    stationIndex: indexStations(stations, space.bounds, 16, 0),
  };
}

function numberIslands({ junctions, links, exits }: GraphBuilder): Int32Array {
  const seen = new Set<number>();
  const islands: { members: number[]; length: number }[] = [];
  for (const first of junctions.keys()) {
    if (seen.has(first)) continue;
    const island = { members: [first], length: 0 };
    seen.add(first);
    for (const junction of island.members) {
      for (const lane of exits[junction]) {
        const next = laneEnd(links, lane);
        island.length += links[lane >> 1].length;
        if (!seen.has(next)) island.members.push(next);
        seen.add(next);
      }
    }
    islands.push(island);
  }
  const numbers = new Int32Array(junctions.length);
  islands.sort((a, b) => b.length - a.length || a.members[0] - b.members[0]);
  islands.forEach(({ members }, i) => members.forEach((junction) => (numbers[junction] = i)));
  return numbers;
}
