import {
  atan2,
  distance,
  random,
  seesAcross,
  type Body,
  type Placement,
  type Point,
  type Station,
} from '@foi/sim';
import { routerOf, type Leg } from '../driving/router';
import { laneStation } from '../driving/stations';
import type { CrimeRecord, Precinct } from './police';

/** Metres by road from the suspect: how far to look, first nearby and then anywhere, and what is best. */
const SEARCH_METRES = [350, 2500];
const IDEAL_METRES = 130;
/** Metres of clear ground round a start, and from any other body. */
const CLEARANCE = 1.6;
const ROOM = 9;
/** Units that start this far apart come from different sides. */
const SPREAD_METRES = 120;

interface Candidate {
  station: Station;
  leg: Leg;
  step: number;
  cost: number;
}

/**
 * A place on the roads round a suspect for a unit to start, facing them: clear, far from every player and out of
 * their sight. On a map too small or too open to hide it, the place farthest from the players.
 */
export function findStart(precinct: Precinct, record: CrimeRecord): Placement | undefined {
  const players = precinct.actors.rows.filter(({ role }) => role === 'player').map(({ body }) => body);
  const nearestPlayer = (point: Point): number =>
    Math.min(...players.map((player) => distance(player, point)));
  const isFree = ({ station }: Candidate): boolean =>
    precinct.world.bodies.rows.every((body) => distance(body, station) > ROOM);

  let candidates: Candidate[] = [];
  for (const metres of SEARCH_METRES) {
    // The margin is for a driver's seat, which is off the middle of the car that others measure from.
    candidates = listCandidates(precinct, record, metres).filter(
      ({ station }) => nearestPlayer(station) >= precinct.police.spawnDistance + 2,
    );
    candidates.sort((a, b) => a.cost - b.cost);
    const hidden = candidates.find((each) => isUnseen(precinct, players, each.station) && isFree(each));
    if (hidden) return placeAt(precinct, hidden);
  }
  candidates.sort((a, b) => nearestPlayer(b.station) - nearestPlayer(a.station));
  const farthest = candidates.find(isFree);
  return farthest && placeAt(precinct, farthest);
}

function listCandidates({ world, units }: Precinct, record: CrimeRecord, metres: number): Candidate[] {
  const { links } = world.map.roads;
  const router = routerOf(world.map);
  const { x, y, z, dirX, dirZ, vx, vz } = record;
  router.flood({ x, y, z, dirX, dirZ, vx, vz }, metres, []);
  const colleagues = units.rows.filter((unit) => unit.suspect === record.id).map(({ body }) => body);
  const candidates: Candidate[] = [];
  const listed = new Set<number>();
  for (const leg of router.reached.slice(0, router.reachedCount)) {
    const { number, metresPerStep, secondsPerStep } = leg.lane;
    // The quicker way into a link is the way out of it; the other would have the unit start by driving away.
    const isFirstWay = !listed.has(number >> 1) || !leg.before;
    listed.add(number >> 1);
    if (!isFirstWay || links[number >> 1].offRoad) continue;
    const luck = 4 * random(world.clock);
    for (let step = leg.toStep; step > leg.fromStep; step -= 3) {
      const station = laneStation(links, number, step);
      if (station.clearance < CLEARANCE) continue;
      const away = leg.metres - (leg.toStep - step) * metresPerStep;
      const seconds = leg.seconds - (leg.toStep - step) * secondsPerStep;
      const crowding = colleagues.reduce(
        (sum, body) => sum + Math.max(1 - distance(body, station) / SPREAD_METRES, 0),
        0,
      );
      // Few seconds for the suspect means ahead of them, which is where a unit is of most use.
      candidates.push({
        station,
        leg,
        step,
        cost: Math.abs(away - IDEAL_METRES) / 30 + seconds + 6 * crowding + luck,
      });
    }
  }
  return candidates;
}

/** The corners and the middle of the ground that a vehicle covers. */
const OUTLINE = [
  [0, 0],
  [3, 3],
  [3, -3],
  [-3, 3],
  [-3, -3],
];

export function isUnseen({ world, police }: Precinct, players: readonly Body[], { x, z }: Point): boolean {
  return players.every(
    (player) =>
      distance(player, { x, z }) > police.unseenWithin + 2 ||
      OUTLINE.every(([dx, dz]) => !seesAcross(world.space, player, { x: x + dx, z: z + dz })),
  );
}

function placeAt({ world }: Precinct, { station, leg, step }: Candidate): Placement {
  const toward = laneStation(world.map.roads.links, leg.lane.number, step - 1);
  return { x: station.x, y: 0, z: station.z, heading: atan2(toward.x - station.x, toward.z - station.z) };
}
