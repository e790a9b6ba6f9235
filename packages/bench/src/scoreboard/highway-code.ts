import type { ActorView } from '@foi/ai';
import { between, nearestShare, span, type CompiledMap } from '@foi/sim';

/** The cosine within which a car runs along a road, and the metres that its middle may stray over the road's. */
const ALONG = 0.87;
const STRAY = 0.5;

/** The rule that a car breaks where it is, in right-hand traffic. It goes by the map's data, and not by the lanes. */
export function offenceOf({ data }: CompiledMap, car: ActorView): 'wrongWay' | 'wrongSide' | undefined {
  const at = [car.x, car.z] as const;
  const speed = Math.hypot(car.vx, car.vz);
  let offence: 'wrongWay' | 'wrongSide' | undefined;
  for (const { points, width, oneWay } of data.roads) {
    for (let i = 1; i < points.length; i++) {
      const [from, to] = [points[i - 1], points[i]];
      if (Math.min(from[0], to[0]) > car.x + width || Math.max(from[0], to[0]) < car.x - width) continue;
      const [x, z] = between(from, to, nearestShare(from, to, at));
      const facing = ((to[0] - from[0]) * car.vx + (to[1] - from[1]) * car.vz) / (span(from, to) * speed);
      if (span([x, z], at) > width / 2 || !(Math.abs(facing) > ALONG)) continue;
      const left = ((car.x - x) * car.vz - (car.z - z) * car.vx) / speed;
      // Where roads overlap, it is enough to be right on one.
      if (oneWay ? facing > 0 : left < STRAY) return undefined;
      offence = oneWay ? 'wrongWay' : (offence ?? 'wrongSide');
    }
  }
  return offence;
}
