import { distance, fit, random, type CarBuild, type Vec3 } from '@foi/sim';
import { forecastOf, type Passage, type RouteForecast } from '../police/forecast';
import { isPlayerWithin, type CrimeRecord } from '../police/record';
import { isGlimpsed, isUnseen, SEAT_METRES } from '../police/unseen';
import { isBarredStart } from '../police/zones';
import { Crossing, layOut, STRIP_AHEAD, type Layout, type Span } from './layout';
import type { Cordon } from './roadblock';

/** Metres by road that sites are looked for within, and how many of the likeliest lanes are tried. */
const HORIZON = 320;
const LANES = 6;
/** Metres from a junction that a block and a strip keep, so that neither shuts the road that crosses. */
const SET_BACK = { block: 14 + STRIP_AHEAD, strip: 12, end: 10 };
/** Metres between the sites that are tried along a lane. */
const STRIDE = 12;
/** Metres before a block within which a driver may see it and turn off. */
const WARNING_METRES = 150;
/** What is left of a site's worth for each end that can be driven round, and for each second that it is off. */
const WORTH = { openEnd: 0.7, second: 0.04 };
/** Metres from any body, from a zone where no unit may start, and from another block. */
const CLEAR = { body: 5, zone: 4.5, block: 60 };
/** A moving car is given this many seconds to see it and stop. */
const STOPPING_SECONDS = 2.5;
/** Metres between the points of a line that are checked. */
const PROBE_METRES = 4;

export interface Site extends Layout {
  crossing: Crossing;
  turnOffs: Span[];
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
  const likely = forecast.passages
    .slice(0, forecast.count)
    .filter(
      ({ lane, seconds }) => seconds > roadblock.leadSeconds && !map.roads.links[lane.number >> 1].offRoad,
    )
    .filter(({ lane }) => lane.steps * lane.metresPerStep > SET_BACK.block + SET_BACK.end)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, LANES);

  let best: Site | undefined;
  let most = 0;
  for (const passage of likely) {
    for (const step of stepsAlong(passage, SET_BACK.block, Infinity)) {
      const seconds = passage.seconds - (passage.lane.steps - step) * passage.lane.secondsPerStep;
      if (seconds < roadblock.leadSeconds) continue;
      const crossing = new Crossing(map, passage.lane.number, step);
      const layout = layOut(crossing, build, cars, roadblock.gap, luck);
      if (!layout || !canStand(cordon, crossing, layout, build)) continue;
      const turnOffs = spikeTurnOffs(cordon, forecast, passage, step);
      const chance = turnOffs.reduce((sum, each) => sum + each.chance, passage.chance * shareShut(crossing));
      const worth = chance / (1 + WORTH.second * seconds);
      if (worth > most) best = { ...layout, crossing, turnOffs: turnOffs.map(({ span }) => span) };
      most = Math.max(most, worth);
      break;
    }
  }
  return best;
}

function shareShut({ openEnds }: Crossing): number {
  return [1, WORTH.openEnd, WORTH.openEnd * WORTH.openEnd][openEnds];
}

/** The stations to try, between so many metres from the start of a lane. */
function stepsAlong(
  { lane: { steps, metresPerStep }, fromStep }: Passage,
  from: number,
  to: number,
): number[] {
  const last = Math.min(steps - Math.ceil(SET_BACK.end / metresPerStep), to / metresPerStep);
  const tried: number[] = [];
  for (let step = Math.max(Math.ceil(from / metresPerStep), fromStep); step <= last;) {
    tried.push(step);
    step += Math.ceil(STRIDE / metresPerStep);
  }
  return tried;
}

/** Strips for the likeliest ways to turn off the route, once the block is in view. */
function spikeTurnOffs(
  cordon: Cordon,
  forecast: RouteForecast,
  blocked: Passage,
  step: number,
): { span: Span; chance: number }[] {
  const { spikes, turnOffs } = cordon.roadblock;
  const metres = blocked.metres - (blocked.lane.steps - step) * blocked.lane.metresPerStep;
  const ways: Passage[] = [];
  for (let on = blocked; spikes && on.before && metres - on.before.metres < WARNING_METRES; on = on.before) {
    const { lane } = on.before;
    const others = lane.next.filter((next) => next !== on.lane.number && next !== (lane.number ^ 1));
    ways.push(...others.flatMap((next) => forecast.along(next) ?? []));
  }
  const found: { span: Span; chance: number }[] = [];
  for (const way of ways.sort((a, b) => b.chance - a.chance)) {
    for (const at of found.length < turnOffs ? stepsAlong(way, SET_BACK.strip, WARNING_METRES) : []) {
      const crossing = new Crossing(cordon.map, way.lane.number, at);
      const span: Span = [crossing.at(-crossing.halfWidth), crossing.at(crossing.halfWidth)];
      if (!isFair(cordon, pointsOf(span))) continue;
      found.push({ span, chance: way.chance });
      break;
    }
  }
  return found;
}

function canStand(cordon: Cordon, crossing: Crossing, { cars, strips }: Layout, build: CarBuild): boolean {
  const { world, roadblocks } = cordon;
  if (roadblocks.rows.some((other) => distance(other, crossing) < CLEAR.block)) return false;
  const posts = cars.flatMap((car) => car.posts);
  const fits = (at: Vec3 & { heading: number }, shape?: CarBuild): boolean => {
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
function isBound({ x, z, vx, vz, kind }: Vec3 & { vx: number; vz: number; kind: string }, at: Vec3): boolean {
  const seconds = ((at.x - x) * vx + (at.z - z) * vz) / (vx * vx + vz * vz + 1e-9);
  const soon = kind === 'car' ? Math.min(Math.max(seconds, 0), STOPPING_SECONDS) : 0;
  return distance(at, { x: x + vx * soon, z: z + vz * soon }) < (kind === 'car' ? CLEAR.body : 1);
}
