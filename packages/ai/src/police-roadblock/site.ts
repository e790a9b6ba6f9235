import { distance, fit, random, type Body, type CarBuild, type Placement, type Vec3 } from '@foi/sim';
import { laneStation } from '../driving/stations';
import { forecastOf, type Passage } from '../police/forecast';
import { isPlayerWithin, type CrimeRecord } from '../police/record';
import { isGlimpsed, isUnseen, SEAT_METRES } from '../police/unseen';
import { isBarredStart } from '../police/zones';
import { Crossing, layOut, STRIP_AHEAD, type Layout, type Span } from './layout';
import type { Cordon } from './roadblock';

/** Metres by road that sites are looked for within, and the least chance of a lane that is worth a look. */
export const HORIZON = 300;
const LEAST_CHANCE = 0.03;
/** Metres from a junction that a block and a strip keep, so that neither shuts the road that crosses. */
const SET_BACK = { block: 10 + STRIP_AHEAD, strip: 10, end: 6 };
/** Metres between the sites that are tried along a lane. */
const STRIDE = 8;
/** The most layouts that one search checks in full. Another follows in a second. */
const MOST_TRIALS = 8;
/** What is left of a site's worth for each end that can be driven round, the seconds off that halve it, and the least. */
const WORTH = { openEnd: 0.7, seconds: 8, least: 0.04 };
/** Metres from a car, from somebody on foot, from a zone where no unit may start, and from another block or strip. */
const CLEAR = { car: 5, person: 1, zone: 4.5, block: 60, strip: 12 };
/** A moving car is given this many seconds to see it and stop. */
const STOPPING_SECONDS = 2.5;
/** Metres between the points of a line that are checked. */
const PROBE_METRES = 4;

export interface Site extends Layout {
  crossing: Crossing;
  turnOffs: Crossing[];
}

/** The best place for a block of at most so many cars on a suspect's likely route, by the rules for where a unit starts. */
export function findSite(
  cordon: Cordon,
  record: CrimeRecord,
  build: CarBuild,
  cars: number,
): Site | undefined {
  const { map, tick, roadblock } = cordon;
  const forecast = forecastOf(map);
  forecast.make(record, tick, HORIZON);
  const luck = random(cordon.world.clock);
  const likely = forecast.passages.slice(0, forecast.count).filter(({ chance }) => chance >= LEAST_CHANCE);

  let best: (Layout & { crossing: Crossing }) | undefined;
  let most = WORTH.least;
  let trials = 0;
  for (const { lane, step, worthShut } of stationsOn(cordon, likely)) {
    if (worthShut <= most || trials === MOST_TRIALS) break;
    if (isInView(cordon, lane, step)) continue;
    const crossing = new Crossing(map, lane, step);
    const worth = worthShut * [1, WORTH.openEnd, WORTH.openEnd * WORTH.openEnd][crossing.openEnds];
    const layout = worth > most && layOut(crossing, build, cars, roadblock.gap, luck);
    if (layout) trials++;
    if (!layout || !canStand(cordon, crossing, layout, build)) continue;
    best = { ...layout, crossing };
    most = worth;
  }
  return best && { ...best, turnOffs: roadblock.spikes ? findTurnOffs(cordon, likely, best.crossing) : [] };
}

/** Where a block could be set in time, with what it would be worth between two walls. The best come first. */
function stationsOn(
  { map, roadblock }: Cordon,
  likely: readonly Passage[],
): { lane: number; step: number; worthShut: number }[] {
  const stations = [];
  for (const passage of likely.filter(({ lane }) => !map.roads.links[lane.number >> 1].offRoad)) {
    const { lane, chance } = passage;
    for (const step of stepsAlong(passage, SET_BACK.block)) {
      const seconds = passage.seconds - (lane.steps - step) * lane.secondsPerStep;
      const soon = seconds / WORTH.seconds;
      const worthShut = chance / (1 + soon * soon);
      if (seconds >= roadblock.leadSeconds && worthShut > WORTH.least)
        stations.push({ lane: lane.number, step, worthShut });
    }
  }
  return stations.sort((a, b) => b.worthShut - a.worthShut);
}

/** The stations to try, from so many metres into a lane. */
function stepsAlong({ lane: { steps, metresPerStep }, fromStep }: Passage, metres: number): number[] {
  const first = Math.max(Math.ceil(metres / metresPerStep), fromStep);
  const last = steps - Math.ceil(SET_BACK.end / metresPerStep);
  const stride = Math.ceil(STRIDE / metresPerStep);
  return Array.from({ length: Math.floor((last - first) / stride) + 1 }, (_, i) => first + i * stride);
}

/** A driver who sees the block takes another way. This finds the first hidden place on each, and keeps the likeliest. */
function findTurnOffs(cordon: Cordon, likely: readonly Passage[], block: Crossing): Crossing[] {
  const shut = new Set<Passage | undefined>();
  const found: { crossing: Crossing; chance: number }[] = [];
  const isApart = (crossing: Crossing): boolean =>
    distance(crossing, block) > CLEAR.strip + STRIP_AHEAD &&
    found.every((other) => distance(crossing, other.crossing) > CLEAR.strip);
  for (const passage of likely) {
    if (found.filter(({ chance }) => chance >= passage.chance).length >= cordon.roadblock.turnOffs) continue;
    if (shut.has(passage.before) || passage.lane.number === block.lane) shut.add(passage);
    for (const step of shut.has(passage) ? [] : stepsAlong(passage, SET_BACK.strip)) {
      if (isInView(cordon, passage.lane.number, step)) continue;
      const crossing = new Crossing(cordon.map, passage.lane.number, step);
      if (!isApart(crossing) || !isFair(cordon, pointsOf(crossing.span()))) continue;
      found.push({ crossing, chance: passage.chance });
      shut.add(passage);
      break;
    }
  }
  return found
    .sort((a, b) => b.chance - a.chance)
    .slice(0, cordon.roadblock.turnOffs)
    .map(({ crossing }) => crossing);
}

/** One ray rules out most stations, before the street is measured. */
function isInView(cordon: Cordon, lane: number, step: number): boolean {
  const station = laneStation(cordon.map.roads.links, lane, step);
  return isPlayerWithin(cordon, station, cordon.police.spawnDistance) || !isUnseen(cordon, station);
}

function canStand(cordon: Cordon, crossing: Crossing, { cars, strips }: Layout, build: CarBuild): boolean {
  const { world, roadblocks } = cordon;
  if (roadblocks.rows.some((other) => distance(other, crossing) < CLEAR.block)) return false;
  const posts = cars.flatMap((car) => car.posts);
  const fits = (at: Placement, shape?: CarBuild): boolean => {
    const placed = fit(world, at, at.heading, shape);
    return !!placed && distance(placed, at) < 0.01 && placed.y === 0;
  };
  return (
    cars.every(({ at }) => fits(at, build)) &&
    posts.every((post) => fits(post)) &&
    isFair(cordon, [...cars.map(({ at }) => at), ...posts, ...strips.flatMap(pointsOf)])
  );
}

function pointsOf([from, to]: Span): Vec3[] {
  const parts = Math.ceil(distance(from, to) / PROBE_METRES);
  return Array.from({ length: parts + 1 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / parts,
    y: 0,
    z: from.z + ((to.z - from.z) * i) / parts,
  }));
}

/** Far from every player and out of their sight, where units may start, and in nobody's way. Cheapest tests first. */
function isFair(cordon: Cordon, points: readonly Vec3[]): boolean {
  const { world, police } = cordon;
  const tests = [
    (at: Vec3) => isPlayerWithin(cordon, at, police.spawnDistance + SEAT_METRES),
    (at: Vec3) => world.bodies.rows.some((body) => isBound(body, at)),
    (at: Vec3) => !isUnseen(cordon, at),
    (at: Vec3) => isBarredStart(cordon, at, CLEAR.zone),
    (at: Vec3) => isGlimpsed(cordon, at),
  ];
  return !tests.some((isFault) => points.some(isFault));
}

/** Whether a body is at a place, or going straight on, would be there before it could stop. */
function isBound({ x, z, vx, vz, kind }: Body, at: Vec3): boolean {
  const seconds = ((at.x - x) * vx + (at.z - z) * vz) / (vx * vx + vz * vz + 1e-9);
  const soon = kind === 'car' ? Math.min(Math.max(seconds, 0), STOPPING_SECONDS) : 0;
  return distance(at, { x: x + vx * soon, z: z + vz * soon }) < (kind === 'car' ? CLEAR.car : CLEAR.person);
}
