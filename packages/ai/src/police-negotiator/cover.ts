import { cos, distance, seesPoint, sin, TAU, type Body, type Vec3, type WorldState } from '@foi/sim';

const RINGS = [0.35, 0.6, 0.8];
const SPOKES = 16;
/** Metres from a car's middle, beyond half its length, that somebody shelters behind it. */
const BEHIND_CAR = 0.8;
/** Nearer to the door than this many metres is in the way of a breach. */
const DOOR_METRES = 9;

/**
 * A place within earshot of a suspect that is near to walk to: behind a standing car, or out of sight of both the
 * suspect and the door. With none, it is where the person stands.
 */
export function findCover(world: WorldState, from: Body, suspect: Vec3, door: Vec3, range: number): Vec3 {
  const { navigation } = world.map;
  const places: Vec3[] = [];
  for (const { body, halfLength } of world.cars.rows) {
    const scale = (halfLength + BEHIND_CAR) / (distance(body, door) + 1e-6);
    const isFit = body.vx * body.vx + body.vz * body.vz < 1 && !body.burningUntil;
    if (isFit)
      places.push({ x: body.x + (body.x - door.x) * scale, y: 0, z: body.z + (body.z - door.z) * scale });
  }
  for (const ring of RINGS) {
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const angle = (TAU * spoke) / SPOKES;
      const place = { x: door.x + ring * range * sin(angle), y: 0, z: door.z + ring * range * cos(angle) };
      if (!seesPoint(world, suspect, place) && !seesPoint(world, door, place)) places.push(place);
    }
  }
  const isOutdoors = (): boolean => false;
  const isFit = (place: Vec3): boolean =>
    distance(place, door) > DOOR_METRES &&
    distance(place, door) < range &&
    navigation.isWalkable(place) &&
    navigation.isReachable(from, place, isOutdoors);
  const costOf = (place: Vec3): number =>
    distance(from, place) + (navigation.isWalkClear(from, place) ? 0 : 15);
  const fit = places.filter(isFit);
  const nearest = fit.reduce<Vec3 | undefined>((a, b) => (a && costOf(a) <= costOf(b) ? a : b), undefined);
  if (nearest) return nearest;
  const share = Math.min((0.7 * range) / (distance(from, door) + 1e-6), 1);
  return { x: door.x + (from.x - door.x) * share, y: from.y, z: door.z + (from.z - door.z) * share };
}
