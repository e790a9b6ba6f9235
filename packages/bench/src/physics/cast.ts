import { CAR_MODELS, createRandom, distance, laneEnd, type CompiledMap, type Point } from '@foi/sim';

export const CAR = CAR_MODELS.sedan;
export const PERSON_RADIUS = 0.3;

export interface Start {
  at: Point;
  heading: number;
}

/** Who is on the map, and where each car means to go. Both engines get the same one. */
export interface Cast {
  people: Start[];
  cars: (Start & { route: Point[] })[];
}

/** About four metres apart, so enough for eight minutes of driving. */
const ROUTE_POINTS = 1500;
const NARROWEST_ROAD = 7;
const LANE_OFFSET = 1.8;

export function pickCast(map: CompiledMap, seed: number, people: number, cars: number): Cast {
  const random = createRandom(`cast ${seed}`);
  const cast: Cast = { people: [], cars: [] };
  while (cast.people.length < people) {
    const at = { x: 0, y: 0, z: 0 };
    map.navigation.pickWalkable(random(), random(), at);
    if (at.y === 0) cast.people.push({ at, heading: 2 * Math.PI * random() });
  }
  while (cast.cars.length < cars) {
    const route = wander(map, random).slice(2 + Math.floor(20 * random()));
    const [at, next] = route;
    if (route.length < ROUTE_POINTS / 2 || cast.cars.some((car) => distance(car.at, at) < 10)) continue;
    cast.cars.push({ at, heading: Math.atan2(next.x - at.x, next.z - at.z), route });
  }
  return cast;
}

/** A random drive that keeps to its own side of the road and out of dead ends. */
function wander({ roads: { links, exits } }: CompiledMap, random: () => number): Point[] {
  const isWide = (lane: number): boolean =>
    !links[lane >> 1].offRoad && links[lane >> 1].width >= NARROWEST_ROAD;
  const onward = (lane: number): number[] =>
    exits[laneEnd(links, lane)].filter((next) => next >> 1 !== lane >> 1 && isWide(next));

  const route: Point[] = [];
  let lane: number | undefined = Math.floor(2 * links.length * random());
  while (lane !== undefined && isWide(lane) && route.length < ROUTE_POINTS) {
    const stations = lane & 1 ? links[lane >> 1].stations.toReversed() : links[lane >> 1].stations;
    for (let i = 1; i < stations.length - 1; i++) {
      const [{ x, z }, before] = [stations[i], stations[i - 1]];
      const scale = LANE_OFFSET / distance(before, stations[i]);
      route.push({ x: x - (z - before.z) * scale, z: z + (x - before.x) * scale });
    }
    const choices: number[] = onward(lane).filter((next) => onward(next).length > 0);
    lane = choices.at(Math.floor(choices.length * random()));
  }
  return route;
}
