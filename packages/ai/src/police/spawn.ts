import {
  atan2,
  distance,
  fit,
  random,
  seesAcross,
  type Body,
  type CarBuild,
  type Point,
  type Vec3,
} from '@foi/sim';
import { routerOf } from '../driving/router';
import { laneStation } from '../driving/stations';
import { findKerb } from '../npc/kerb';
import { playersOf, type Precinct } from './record';
import type { Start } from './unit';
import { isRuled } from './zones';

/** Where somebody is, and how they move and face. */
export interface Whereabouts extends Vec3 {
  vx: number;
  vz: number;
  dirX: number;
  dirZ: number;
}

/** Metres by road from the suspect: how far to look, first nearby and then anywhere, and what is best. */
const SEARCH_METRES = [350, 2500];
const IDEAL_METRES = 130;
/** Metres of clear ground round a start, and from any other body. */
const CLEARANCE = 1.6;
const ROOM = { car: 9, foot: 3 };
/** Even at the edge of a small map, a unit starts no nearer to a player. */
const LEAST_METRES = 12;
/** Units that start this far apart come from different sides. */
const SPREAD_METRES = 120;
/** How many places are tried when the roads round the suspect have none. */
const SAMPLES = 200;

interface Candidate extends Start {
  cost: number;
}

type Entry = Start & { entry: 'hidden' | 'edge' };

/**
 * A place for a unit to start, facing the suspect: clear, far from every player and out of their sight. It is on the
 * roads round the suspect if it can be, and else on any ground that leads to them. On a map too small or too open to
 * hide it, it is the place farthest from the players.
 */
export function findStart(
  precinct: Precinct,
  place: Whereabouts,
  suspect: number,
  build: CarBuild,
): Entry | undefined {
  const { world, police } = precinct;
  const players = playersOf(precinct);
  const nearestPlayer = (point: Point): number =>
    Math.min(...players.map((player) => distance(player, point)));
  const isFree = (start: Start): boolean => {
    const room = start.onFoot ? ROOM.foot : ROOM.car;
    if (isRuled(precinct, 'noSpawn', start) || isRuled(precinct, 'noEntry', start)) return false;
    if (world.bodies.rows.some((body) => distance(body, start) <= room)) return false;
    const placed = fit(world, start, start.heading, start.onFoot ? undefined : build);
    return !!placed && distance(placed, start) < 0.01 && placed.y === start.y;
  };

  const sources = [
    ...SEARCH_METRES.map((metres) => () => alongRoads(precinct, place, suspect, metres)),
    () => onGround(precinct, place),
  ];
  const all: Candidate[] = [];
  for (const source of sources) {
    const candidates = source().sort((a, b) => a.cost - b.cost);
    // The margin is for a seat, which is off the middle of the car that others measure from.
    const isFar = (start: Start): boolean => nearestPlayer(start) >= police.spawnDistance + 4;
    const hidden = candidates.find(
      (start) => isFar(start) && isUnseen(precinct, players, start) && isFree(start),
    );
    if (hidden) return { ...hidden, entry: 'hidden' };
    for (const candidate of candidates) all.push(candidate);
  }
  const far = all
    .map((start) => ({ start, metres: Math.min(nearestPlayer(start), 1e9) }))
    .sort((a, b) => b.metres - a.metres);
  const farthest = far.find(({ start, metres }) => metres >= LEAST_METRES && isFree(start));
  return farthest && { ...farthest.start, entry: 'edge' };
}

function alongRoads(
  { world, units }: Precinct,
  place: Whereabouts,
  suspect: number,
  metres: number,
): Candidate[] {
  const { links } = world.map.roads;
  const router = routerOf(world.map);
  const { x, y, z, dirX, dirZ, vx, vz } = place;
  router.flood({ x, y, z, dirX, dirZ, vx, vz }, metres, []);
  const colleagues = units.rows.flatMap(
    (unit) => (unit.suspect === suspect && world.bodies.get(unit.vehicle)) || [],
  );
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
      const cost = Math.abs(away - IDEAL_METRES) / 30 + seconds + 6 * crowding + luck;
      candidates.push(facing(station, laneStation(links, number, step - 1), false, cost));
    }
  }
  return candidates;
}

/** Any road, and after that any open ground, from which a car gets near the suspect; or with none, ground for feet. */
function onGround({ world }: Precinct, place: Whereabouts): Candidate[] {
  const { roads, openGround, navigation } = world.map;
  const spots: [Point, number][] = [];
  const stride = Math.ceil(roads.stationLink.length / SAMPLES);
  for (let i = 0; i < roads.stationLink.length; i += stride) {
    const link = roads.links[roads.stationLink[i]];
    if (!link.offRoad) spots.push([link.stations[roads.stationPlace[i]], 0]);
  }
  const sample = (mesh: typeof navigation): Vec3[] =>
    Array.from({ length: SAMPLES }, () => ({ x: 0, y: 0, z: 0 })).filter(
      (spot) => mesh.pickWalkable(random(world.clock), random(world.clock), spot) && spot.y === 0,
    );
  const costOf = (spot: Point): number => Math.abs(distance(spot, place) - IDEAL_METRES);
  for (const spot of sample(openGround)) spots.push([spot, 1e3]);
  const kerb = { x: place.x, z: place.z };
  if (spots.length > 0) findKerb(world, spots[spots.length - 1][0], place, kerb);
  const driven = spots.filter(
    ([spot]) => openGround.isReachable(spot, kerb) && distance(kerb, place) < distance(spot, place) / 2,
  );
  if (driven.length > 0)
    return driven.map(([spot, extra]) => facing(spot, kerb, false, costOf(spot) + extra));
  return sample(navigation).map((spot) => facing(spot, place, true, costOf(spot)));
}

function facing({ x, z }: Point, toward: Point, onFoot: boolean, cost: number): Candidate {
  return { x, y: 0, z, heading: atan2(toward.x - x, toward.z - z), onFoot, cost };
}

/** The corners and the middle of the ground that a vehicle covers. */
const OUTLINE = [
  [0, 0],
  [3, 3],
  [3, -3],
  [-3, 3],
  [-3, -3],
];

export function isUnseen({ world, police }: Precinct, players: readonly Body[], { x, y, z }: Point): boolean {
  return players.every(
    (player) =>
      distance(player, { x, z }) > police.unseenWithin + 4 ||
      OUTLINE.every(([dx, dz]) => !seesAcross(world.space, player, { x: x + dx, y, z: z + dz })),
  );
}
