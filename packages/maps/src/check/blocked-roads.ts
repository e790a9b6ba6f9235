import {
  between,
  boundsOf,
  buildingAt,
  clearanceAt,
  clearRun,
  distance,
  floorAt,
  inBounds,
  isOpen,
  span,
  STEP_HEIGHT,
  type CompiledMap,
  type Drum,
  type Ring,
  type Station,
  type Vec3,
} from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { segmentsOf } from '../shapes/lines';
import { CAR_HEIGHT, leastBy, type Entries } from './entries';
import { spot, type Finding } from './finding';

const CAR: Drum = { radius: 1.15, height: CAR_HEIGHT };
const LINE: Drum = { radius: 0.01, height: CAR_HEIGHT };
/** The most metres between the points of a road that are looked at. */
const STRIDE = 2;
/** Metres before and after an obstacle at which the road graph is asked for a way past it. */
const RUN_UP = 4;
/** Metres to the side of a road that the graph may swerve. */
const SWERVE = 12;
/** A road may run this many metres into whatever it ends at. */
const OVERRUN = 8;

/** Roads that a car cannot follow. What only narrows a road, and can be steered round, is no fault. */
export function findBlockedRoads(map: CompiledMap, entries: Entries): Finding[] {
  const findings: Finding[] = [];
  let stations: Stations | undefined;
  map.data.roads.forEach(({ points, width }, i) => {
    const entry = `roads[${i}]`;
    const line = pointsAlong(points);
    const faults = cramped(map, line)
      .filter((stretch) => isCut(map, line, stretch, (stations ??= new Stations(map))))
      .map(([first, last]) => describe(map, entries, entry, line.slice(first, last + 1)));
    for (const fault of faults) findings.push(fault);
    if (faults.length > 0 || width >= 2 * CAR.radius) return;
    findings.push({
      kind: 'road-narrow',
      severity: 'warning',
      at: spot(line[line.length >> 1]),
      entry,
      problem: `is ${width} m wide, so cars that take it will overhang it`,
      cure: 'make it at least 3 m wide, or remove it if it is a footpath',
    });
  });
  return findings;
}

function pointsAlong(line: Ring): Vec3[] {
  const points = segmentsOf(line).flatMap(({ from, to }) => {
    const count = Math.ceil(span(from, to) / STRIDE);
    return Array.from({ length: count }, (_, i) => between(from, to, i / count));
  });
  return [...points, line[line.length - 1]].map(([x, z]) => ({ x, y: 0, z }));
}

function isTaken(map: CompiledMap, at: Vec3): boolean {
  return !isOpen(map.space, at) || buildingAt(map, at) >= 0 || floorAt(map.space, at) >= STEP_HEIGHT;
}

/** The first and last point of each stretch that a car on the centre line does not get along. */
function cramped(map: CompiledMap, line: readonly Vec3[]): [number, number][] {
  const fits = line.map((at) => !isTaken(map, at) && clearanceAt(map.space, at, CAR) >= CAR.radius - 1e-6);
  const stretches: [number, number][] = [];
  for (let i = 1; i < line.length; i++) {
    if (fits[i - 1] && fits[i] && clearRun(map.space, line[i - 1], line[i], CAR) === 1) continue;
    const last = stretches.at(-1);
    if (last && distance(line[last[1]], line[i - 1]) < RUN_UP) last[1] = i;
    else stretches.push([i - 1, i]);
  }
  return stretches;
}

function isCut(
  map: CompiledMap,
  line: readonly Vec3[],
  [first, last]: [number, number],
  stations: Stations,
): boolean {
  const stretch = line.slice(first, last + 1);
  const isAtEnd = first === 0 || last === line.length - 1;
  const reach = isAtEnd ? RUN_UP : SWERVE;
  const [before, after] = [beyond(line, first, -1), beyond(line, last, 1)].map((at) =>
    stations.nearest(at, reach),
  );
  if (before && after) return !stations.areJoinedAlong(before, after, stretch);
  if (stretch.length === line.length && !before && !after) return true;
  // A dead end is no fault, but a road that is lost for much of its length is.
  const lost = stretch.filter((at) => inBounds(map.data.bounds, at) && !stations.nearest(at, RUN_UP));
  return !isAtEnd || (lost.length > 1 && distance(lost[0], lost[lost.length - 1]) > OVERRUN);
}

/** A little way along a line from one of its points, or past its end, where another road may carry on. */
function beyond(line: readonly Vec3[], index: number, way: 1 | -1): Vec3 {
  const from = line[index];
  const [a, b] = line[index + way] ? [from, line[index + way]] : [line[index - way], from];
  const scale = RUN_UP / 2 / (distance(a, b) || 1);
  return { x: from.x + (b.x - a.x) * scale, y: 0, z: from.z + (b.z - a.z) * scale };
}

function describe(map: CompiledMap, entries: Entries, entry: string, stretch: readonly Vec3[]): Finding {
  const hit = firstHit(map, stretch);
  const at = hit ?? (leastBy(stretch, (each) => clearanceAt(map.space, each, CAR)) as Vec3);
  const obstacle = entries.obstacleAt([at.x, at.z]);
  const name = obstacle?.entry ?? 'the edge of the map';
  const over = name.startsWith('buildings') ? ', or give that a base of 3.5 m to pass under' : '';
  return {
    kind: hit ? 'road-blocked' : 'road-narrow',
    // A gate across a road may well be meant.
    severity: obstacle?.isBreakable ? 'warning' : 'error',
    at: spot(at),
    entry,
    problem: hit ? `runs into ${name}, and cars cannot get past` : `is too narrow for a car beside ${name}`,
    cure: hit
      ? `move the road, or leave a gap of 3 m${over}`
      : 'leave a gap of 3 m, or end the road before it',
  };
}

/** Where the centre line itself first meets something. */
function firstHit(map: CompiledMap, stretch: readonly Vec3[]): Vec3 | undefined {
  for (const [i, from] of stretch.entries()) {
    if (isTaken(map, from)) return from;
    const to = stretch[i + 1] ?? from;
    const share = clearRun(map.space, from, to, LINE);
    if (share < 1) return { x: from.x + (to.x - from.x) * share, y: 0, z: from.z + (to.z - from.z) * share };
  }
  return undefined;
}

/** The road graph, point by point and without its short cuts. */
class Stations {
  private readonly buckets = new Buckets<Station>();
  private readonly neighbours = new Map<Station, Station[]>();

  constructor({ roads }: CompiledMap) {
    for (const { stations, offRoad } of roads.links) {
      if (offRoad) continue;
      stations.forEach((station, i) => {
        const known = this.neighbours.get(station) ?? [];
        this.buckets.addWithin(boundsOf([[station.x, station.z]]), station);
        this.neighbours.set(station, [...known, ...[stations[i - 1], stations[i + 1]].filter(Boolean)]);
      });
    }
  }

  nearest(at: Vec3, within: number): Station | undefined {
    return leastBy(this.near(at, within), (station) => distance(station, at));
  }

  areJoinedAlong(from: Station, to: Station, stretch: readonly Vec3[]): boolean {
    const beside = new Set(stretch.flatMap((at) => this.near(at, SWERVE + RUN_UP)));
    const reached = new Set([from]);
    for (const station of reached)
      for (const next of this.neighbours.get(station) ?? []) if (beside.has(next)) reached.add(next);
    return reached.has(to);
  }

  private near(at: Vec3, within: number): Station[] {
    return this.buckets
      .within(boundsOf([[at.x, at.z]], within))
      .filter((each) => distance(each, at) <= within);
  }
}
