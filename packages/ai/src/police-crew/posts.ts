import { cos, distance, random, seesPoint, sin, TAU, type Body, type Vec3 } from '@foi/sim';
import { PARTY } from '../perception/factions';
import { premisesOf } from '../police/premises';
import { playersOf, type CrimeRecord, type Precinct } from '../police/record';

/** Metres out from a door, and along the wall from it, that a perimeter stands: clear of a team that stacks there. */
const OUT_METRES = 8;
const ASIDE_METRES = 5;
const HUNCH_TRIES = 8;
const EXIT_TRIES = 12;

const spot = { x: 0.5, y: 0.5, z: 0.5 };
const found = { x: 0.5, y: 0.5, z: 0.5 };

/** The place of the officer with a number in the perimeter. The doors are covered in turn. */
export function findPost({ world }: Precinct, record: CrimeRecord, number: number, post: Vec3): boolean {
  const { navigation } = world.map;
  const { doors } = premisesOf(world.map, record.building - 1);
  const door = doors[number % doors.length];
  const turn = Math.floor(number / doors.length);
  const aside = (turn & 1 ? -1 : 1) * (ASIDE_METRES + 2.5 * (turn >> 1));
  const step = { x: door.x + door.outX, y: door.y, z: door.z + door.outZ };
  for (let share = 1; share > 0.2; share *= 0.75) {
    post.x = door.x + (door.outX * OUT_METRES + door.outZ * aside) * share;
    post.y = door.y;
    post.z = door.z + (door.outZ * OUT_METRES - door.outX * aside) * share;
    if (navigation.isWalkClear(step, post) && navigation.isWalkable(post)) return true;
  }
  // In a narrow way, it stands along the wall.
  Object.assign(spot, { x: step.x + door.outZ * aside, y: door.y, z: step.z - door.outX * aside });
  return navigation.nearestWalkable(spot, 3, post);
}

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
