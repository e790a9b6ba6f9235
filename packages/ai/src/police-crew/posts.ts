import {
  buildingAt,
  cos,
  distance,
  random,
  seesPoint,
  sin,
  TAU,
  type Body,
  type Bounds,
  type Vec3,
} from '@foi/sim';
import { PARTY } from '../perception/factions';
import { premisesOf } from '../police/premises';
import { playersOf, type CrimeRecord, type Precinct } from '../police/record';
import { isUnseen, SPREAD } from '../police/unseen';
import { anyFloorOf, hasRoadWithin, walksFrom } from '../police/walks';

const HUNCH_TRIES = 8;
const EXIT_TRIES = 12;
/** Metres within which somebody on foot leaves by a road, and that they look for another way out. */
const EXIT_METRES = 80;
/** What a way out gains, in metres from the players, by ending unseen, and loses by brushing past one. */
const EXIT_WORTH = { unseen: 100, brush: -40 };

const spot = { x: 0.5, y: 0.5, z: 0.5 };
const found = { x: 0.5, y: 0.5, z: 0.5 };

/** A likely place to look for a suspect lost on foot: the way that they went, where no officer is or can see. */
export function findHunch(precinct: Precinct, record: CrimeRecord, officer: Body, hunch: Vec3): boolean {
  const { world } = precinct;
  const { navigation } = world.map;
  const { count, bodies } = precinct.roster.membersOf(PARTY.police);
  const radius = Math.max(record.searchRadius, 10);
  // In a building with no way out, they are on one of its floors.
  const building = buildingAt(world.map, record);
  const isShutIn = building >= 0 && premisesOf(world.map, building).doors.length === 0;
  let best = -Infinity;
  for (let tries = 0; tries < HUNCH_TRIES; tries++) {
    const angle = TAU * random(officer);
    const metres = radius * (0.15 + 0.85 * random(officer));
    spot.x = record.x + metres * sin(angle);
    spot.y = isShutIn ? anyFloorOf(world.map, building, officer) : 0;
    spot.z = record.z + metres * cos(angle);
    foldIn(spot, world.map.data.bounds);
    if (!navigation.nearestWalkable(spot, 4, found) || !navigation.isReachable(officer, found)) continue;
    let crowding = 0;
    for (let i = 0; i < count; i++) {
      const away = distance(bodies[i], found);
      if (away < 40 && seesPoint(world, bodies[i], found)) crowding += 1 - away / 60;
    }
    const onward = sin(angle) * record.dirX + cos(angle) * record.dirZ;
    const worth = onward - 2 * crowding - distance(officer, found) / 40;
    if (worth <= best) continue;
    best = worth;
    Object.assign(hunch, found);
  }
  return best > -Infinity;
}

/** A search that has spread past the edge of a small map goes on inside it. */
function foldIn(point: Vec3, { minX, minZ, maxX, maxZ }: Bounds): void {
  const fold = (value: number, min: number, max: number): number =>
    value < min || value > max
      ? max - Math.abs((Math.abs(value - min) % (2 * (max - min))) - (max - min))
      : value;
  point.x = fold(point.x, minX, maxX);
  point.z = fold(point.z, minZ, maxZ);
}

/** Somewhere to drive or walk off to, far from every player. */
export function findWayOut(precinct: Precinct, body: Body, exit: Vec3): void {
  const { roads, openGround, navigation } = precinct.world.map;
  const players = playersOf(precinct);
  const mesh = body.car ? openGround : navigation;
  let best = -Infinity;
  Object.assign(exit, { x: body.x, y: body.y, z: body.z });
  if (!body.car && !hasRoadWithin(precinct.world.map, body, EXIT_METRES))
    return walkOff(precinct, body, exit);
  for (let tries = 0; tries < EXIT_TRIES; tries++) {
    const number = Math.floor(random(body) * roads.stationLink.length);
    const station =
      tries < EXIT_TRIES - 3
        ? roads.links[roads.stationLink[number]]?.stations[roads.stationPlace[number]]
        : undefined;
    if (station) Object.assign(spot, { x: station.x, y: 0, z: station.z });
    else if (!mesh.pickWalkable(random(body), random(body), spot)) continue;
    const clear = Math.min(...players.map((player) => distance(player, spot)), 250);
    const worth =
      clear + Math.min(distance(body, spot), 60) - 0.1 * distance(body, spot) - (station ? 0 : 80);
    if (worth <= best || !mesh.isReachable(body, spot)) continue;
    best = worth;
    Object.assign(exit, spot);
  }
}

function walkOff(precinct: Precinct, body: Body, exit: Vec3): void {
  const players = playersOf(precinct);
  const clearOf = (place: Vec3): number => Math.min(...players.map((player) => distance(player, place)), 250);
  const berth = Math.min(clearOf(body), 3);
  let best = -Infinity;
  for (const walk of walksFrom(precinct, body, EXIT_METRES, body)) {
    let toll = 0;
    for (const step of walk) {
      const clear = clearOf(step);
      if (clear < berth) toll = EXIT_WORTH.brush;
      const seen = clear - 0.1 * step.walked + toll;
      if (seen + EXIT_WORTH.unseen <= best) continue;
      const cover = isUnseen(precinct, step) ? 1 : isUnseen(precinct, step, SPREAD.person) ? 0.5 : 0;
      if (seen + EXIT_WORTH.unseen * cover <= best) continue;
      best = seen + EXIT_WORTH.unseen * cover;
      Object.assign(exit, { x: step.x, y: step.y, z: step.z });
    }
  }
}
