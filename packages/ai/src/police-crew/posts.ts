import { cos, distance, random, seesPoint, sin, TAU, type Body, type Vec3 } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { playersOf, type CrimeRecord, type Precinct } from '../police/record';

const HUNCH_TRIES = 8;
const EXIT_TRIES = 12;

const spot = { x: 0.5, y: 0.5, z: 0.5 };
const found = { x: 0.5, y: 0.5, z: 0.5 };

/** A likely place to look for a suspect lost on foot: the way that they went, where no officer is or can see. */
export function findHunch(precinct: Precinct, record: CrimeRecord, officer: Body, hunch: Vec3): boolean {
  const { world } = precinct;
  const { navigation } = world.map;
  const { count, bodies } = precinct.roster.membersOf(PARTY.police);
  const radius = Math.max(record.searchRadius, 10);
  let best = -Infinity;
  for (let tries = 0; tries < HUNCH_TRIES; tries++) {
    const angle = TAU * random(officer);
    const metres = radius * (0.15 + 0.85 * random(officer));
    spot.x = record.x + metres * sin(angle);
    spot.y = 0;
    spot.z = record.z + metres * cos(angle);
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

/** Somewhere to drive or walk off to, far from every player. */
export function findWayOut(precinct: Precinct, body: Body, exit: Vec3): void {
  const { roads, openGround, navigation } = precinct.world.map;
  const players = playersOf(precinct);
  const mesh = body.car ? openGround : navigation;
  let best = -Infinity;
  Object.assign(exit, { x: body.x, y: body.y, z: body.z });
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
