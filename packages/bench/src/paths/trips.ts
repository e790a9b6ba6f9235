import { createRandom, distance, type CompiledMap, type Vec3 } from '@foi/sim';

export type Trip = readonly [from: Vec3, to: Vec3];

/** Pairs of points on the open ground, from `least` to `most` metres apart as the crow flies. */
export function pickTrips(
  map: Pick<CompiledMap, 'navigation'>,
  count: number,
  least = 0,
  most = Infinity,
): Trip[] {
  const random = createRandom('trips');
  const pick = (): Vec3 => {
    const point = { x: 0, y: 0, z: 0 };
    map.navigation.pickWalkable(random(), random(), point);
    return point;
  };
  const trips: Trip[] = [];
  while (trips.length < count) {
    const [from, to] = [pick(), pick()];
    const apart = distance(from, to);
    if (apart >= least && apart <= most && from.y === 0 && to.y === 0) trips.push([from, to]);
  }
  return trips;
}
