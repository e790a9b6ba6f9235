import { distance, findPath, type Vec3 } from '@foi/sim';
import { NavMeshQuery } from 'recast-navigation';
import { city } from '../city';
import type { Comparison } from '../harness/benchmark';
import { race } from '../harness/timing';
import { prepareRecast } from './recast';
import { pickTrips, type Trip } from './trips';
import { VisibilityGraph } from './visibility-graph';

const RANGES = [
  { work: 'path, up to 60 m', least: 0, most: 60, count: 2000 },
  { work: 'path, 600 to 1,100 m', least: 600, most: 1100, count: 500 },
];

/** With less room than this, Detour cuts long paths short and still reports success. */
const DETOUR_ROOM = { maxNodes: 16_384, maxPathPolys: 1024 };

type Finder = (trip: Trip) => Vec3[];

export async function benchPaths(): Promise<Comparison[]> {
  const bake = await prepareRecast(city);
  const detour = new NavMeshQuery(bake(), DETOUR_ROOM);
  const exact = new VisibilityGraph(city);
  const ours: Finder = (trip) => findPath(city, trip[0], trip[1]).points;
  const theirs: Finder = (trip) => detour.computePath(trip[0], trip[1], DETOUR_ROOM).path;
  return RANGES.map(({ work, least, most, count }) => {
    const trips = pickTrips(city, count, least, most);
    const times = race(
      () => trips.forEach(ours),
      () => trips.forEach(theirs),
      { batch: count },
    );
    const optima = trips.map(([from, to]) => exact.shortest(from, to));
    const [our, their] = [ours, theirs].map((find) => judge(find, trips, optima));
    const did = [`ours: ${our.summary}`, `Detour: ${their.summary}`];
    return { work, peer: 'Detour', ...times, target: 5, did, sound: our.isSound };
  });
}

function judge(find: Finder, trips: Trip[], optima: number[]): { summary: string; isSound: boolean } {
  const excesses = trips.flatMap((trip, i) => {
    const points = find(trip);
    if (points.length === 0 || distance(points[points.length - 1], trip[1]) > 0.5) return [];
    const length = points.reduce((sum, point, at) => sum + distance(point, points[Math.max(at - 1, 0)]), 0);
    return [100 * (length / optima[i] - 1)];
  });
  const mean = excesses.reduce((sum, excess) => sum + excess, 0) / excesses.length;
  const worst = Math.max(...excesses);
  return {
    summary: `${excesses.length} of ${trips.length} arrived; over the optimum by ${mean.toFixed(2)}% on average, ${worst.toFixed(1)}% at worst`,
    isSound: excesses.length === trips.length && mean <= 1 && worst <= 10,
  };
}
