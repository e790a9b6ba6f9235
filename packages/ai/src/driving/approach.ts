import { clearRun, type CompiledMap, type Drum, type Point } from '@foi/sim';
import type { NearStops } from './stations';

/** What a car needs to get from a place to a road. */
export const CAR_DRUM: Drum = { radius: 1.1, height: 2.6 };

/** Keeps the stops in a straight line from the point; failing that, the one with the shortest way round. */
export function keepApproachable(map: CompiledMap, near: NearStops, point: Point): boolean {
  const { space, roads, openGround } = map;
  const { stops } = near;
  let kept = 0;
  for (let i = 0; i < near.count; i++) {
    const stop = stops[i];
    if (clearRun(space, point, roads.links[stop.link].stations[stop.place], CAR_DRUM) < 1) continue;
    stops[i] = stops[kept];
    stops[kept++] = stop;
  }
  for (let i = 0, best = Infinity; i < near.count && kept === 0; i++) {
    const stop = stops[i];
    const station = roads.links[stop.link].stations[stop.place];
    if (!openGround.isReachable(station, point)) continue;
    stop.metres = openGround.planOnce(station, point).length;
    if (stop.metres >= best) continue;
    best = stop.metres;
    stops[i] = stops[0];
    stops[0] = stop;
  }
  near.count = Math.max(kept, Math.min(near.count, 1));
  return kept > 0;
}
