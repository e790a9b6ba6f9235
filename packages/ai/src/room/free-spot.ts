import {
  atan2,
  distance,
  fit,
  FoiError,
  random,
  randomInt,
  TAU,
  wrapAngle,
  type CarBuild,
  type Placement,
  type RandomStream,
  type WorldState,
} from '@foi/sim';

const TRIES = 300;
/** Metres from other bodies. */
const ROOM = { car: 8, person: 1.5 };

/** A free place drawn from the stream: on the main road network if there is one, and else on the main open ground. */
export function findFreeSpot(
  world: WorldState,
  stream: RandomStream,
  heading?: number,
  car?: CarBuild,
): Placement {
  for (let tries = 0; tries < 2 * TRIES; tries++) {
    const isOnRoad = tries < TRIES && world.map.roads.links.length > 0;
    const spot = isOnRoad ? spotOnRoad(world, stream) : spotOnGround(world, stream, car);
    const placement = spot && fit(world, spot, heading ?? spot.heading, car);
    const room = ROOM[car ? 'car' : 'person'];
    if (placement && world.bodies.rows.every((body) => distance(body, placement) > room + body.reach))
      return placement;
  }
  throw new FoiError('blocked', `the map has no free spot for a ${car ? 'car' : 'person'}; give one with at`);
}

function spotOnRoad({ map: { roads } }: WorldState, stream: RandomStream): Placement | undefined {
  const number = randomInt(stream, roads.stationLink.length);
  const { from, stations, offRoad, oneWay } = roads.links[roads.stationLink[number]];
  const place = roads.stationPlace[number];
  if (offRoad || roads.islands[from] !== 0 || place === 0) return undefined;
  const [behind, { x, z }] = [stations[place - 1], stations[place]];
  const way = oneWay || random(stream) < 0.5 ? 1 : -1;
  return { x, y: 0, z, heading: atan2(way * (x - behind.x), way * (z - behind.z)) };
}

function spotOnGround({ map }: WorldState, stream: RandomStream, car?: CarBuild): Placement | undefined {
  const spot = { x: 0, y: 0, z: 0, heading: wrapAngle(TAU * random(stream)) };
  return (car ? map.openGround : map.navigation).pickWalkable(random(stream), random(stream), spot)
    ? spot
    : undefined;
}
