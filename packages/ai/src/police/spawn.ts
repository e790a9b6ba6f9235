import {
  atan2,
  distance,
  fit,
  random,
  seesAcross,
  type CarBuild,
  type CompiledMap,
  type Point,
  type Vec3,
} from '@foi/sim';
import { routerOf } from '../driving/router';
import { laneStation } from '../driving/stations';
import { findKerb } from '../npc/kerb';
import { isPlayerWithin, playersOf, type Precinct } from './record';
import type { Start } from './unit';
import { isBarredStart } from './zones';

/** Where somebody is, and how they move and face. */
export interface Whereabouts extends Vec3 {
  vx: number;
  vz: number;
  dirX: number;
  dirZ: number;
}

/** Metres by road from the suspect: how far to look, first nearby and then anywhere, and what is best. */
const NEAR_METRES = 350;
const FAR_METRES = 2500;
const IDEAL_METRES = 130;
/** Metres of clear ground round a start, and from any other body. */
const CLEARANCE = 1.6;
const ROOM = { car: 9, foot: 3 };
/** Metres between a car's ends, or somebody on foot, and a zone where no unit may start. */
const ZONE_METRES = 2;
/** A margin for a seat, which is off the middle of the car that others measure from. */
const SEAT_METRES = 4;
/** Even at the edge of a small map, a unit starts no nearer to a player. */
const LEAST_METRES = 12;
/** Units that start this far apart come from different sides. */
const SPREAD_METRES = 120;
/** How many places are tried when the roads round the suspect have none. */
const SAMPLES = 200;
const OFF_ROAD_COST = 1e3;

interface Candidate extends Start {
  cost: number;
}

type Entry = Start & { entry: 'hidden' | 'edge' };

/**
 * A place for a unit to start, facing the suspect: clear, far from every player and out of their sight. It is on the
 * roads round the suspect if it can be, and else on any ground that leads to them. On a map too small or too open to
 * hide it, it is the place farthest from the players. Where a car would have to start close to one, it comes on foot.
 */
export function findStart(
  precinct: Precinct,
  place: Whereabouts,
  suspect: number,
  build: CarBuild,
): Entry | undefined {
  const { world, police } = precinct;
  const players = playersOf(precinct);
  const isFree = (start: Start): boolean => {
    const room = start.onFoot ? ROOM.foot : ROOM.car;
    if (isBarredStart(precinct, start, ZONE_METRES + (start.onFoot ? 0 : build.halfLength))) return false;
    if (world.bodies.rows.some((body) => distance(body, start) <= room)) return false;
    const placed = fit(world, start, start.heading, start.onFoot ? undefined : build);
    return !!placed && distance(placed, start) < 0.01 && placed.y === start.y;
  };

  const isHidden = (start: Start): boolean =>
    !isPlayerWithin(precinct, start, police.spawnDistance + SEAT_METRES) && isUnseen(precinct, start);
  const tried: Candidate[] = [];
  const hiddenAmong = (candidates: Candidate[]): Entry | undefined => {
    for (const candidate of candidates) tried.push(candidate);
    const start = candidates
      .sort((a, b) => a.cost - b.cost)
      .find((each) => isHidden(each) && isFree(each) && !isGlimpsed(precinct, each));
    return start && { ...start, entry: 'hidden' };
  };
  const farthest = (least: number): Entry | undefined => {
    const found = tried
      .map((start) => ({ start, metres: Math.min(1e9, ...players.map((player) => distance(player, start))) }))
      .sort((a, b) => b.metres - a.metres)
      .find(({ start, metres }) => metres >= least && isFree(start));
    return found && { ...found.start, entry: 'edge' };
  };

  return (
    hiddenAmong(alongRoads(precinct, place, suspect, NEAR_METRES)) ??
    hiddenAmong(alongRoads(precinct, place, suspect, FAR_METRES)) ??
    hiddenAmong(onGround(precinct, place)) ??
    farthest(police.spawnDistance) ??
    hiddenAmong(onFoot(precinct, place)) ??
    farthest(LEAST_METRES)
  );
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

/** Any road, and after that any open ground, from which a car gets near the suspect. */
function onGround(precinct: Precinct, place: Whereabouts): Candidate[] {
  const { world } = precinct;
  const { roads, openGround } = world.map;
  const spots: [Point, number][] = [];
  const stride = Math.ceil(roads.stationLink.length / SAMPLES);
  for (let i = 0; i < roads.stationLink.length; i += stride) {
    const link = roads.links[roads.stationLink[i]];
    if (!link.offRoad) spots.push([link.stations[roads.stationPlace[i]], 0]);
  }
  for (const spot of sample(precinct, openGround)) spots.push([spot, OFF_ROAD_COST]);
  const kerb = { x: place.x, z: place.z };
  if (spots.length > 0) findKerb(world, spots[spots.length - 1][0], place, kerb);
  return spots
    .filter(
      ([spot]) => openGround.isReachable(spot, kerb) && distance(kerb, place) < distance(spot, place) / 2,
    )
    .map(([spot, extra]) =>
      facing(spot, kerb, false, Math.abs(distance(spot, place) - IDEAL_METRES) + extra),
    );
}

/** Ground for feet: that which leads to the suspect, if any does. */
function onFoot(precinct: Precinct, place: Whereabouts): Candidate[] {
  const { navigation } = precinct.world.map;
  const spots = sample(precinct, navigation);
  const leading = spots.filter((spot) => navigation.isReachable(spot, place));
  return (leading.length > 0 ? leading : spots).map((spot) =>
    facing(spot, place, true, distance(spot, place)),
  );
}

function sample({ world: { clock } }: Precinct, mesh: CompiledMap['navigation']): Vec3[] {
  return Array.from({ length: SAMPLES }, () => ({ x: 0, y: 0, z: 0 })).filter(
    (spot) => mesh.pickWalkable(random(clock), random(clock), spot) && spot.y === 0,
  );
}

function facing({ x, z }: Point, toward: Point, onFoot: boolean, cost: number): Candidate {
  return { x, y: 0, z, heading: atan2(toward.x - x, toward.z - z), onFoot, cost };
}

/** Metres to each side of a start that are looked over for slits, and between the looks. */
const GLIMPSE = { width: 2.5, spacing: 0.05 };

/** Whether a player sees some of a start through a slit that `isUnseen` misses. It takes many rays, so ask it last. */
function isGlimpsed(precinct: Precinct, start: Start): boolean {
  return playersOf(precinct).some((player) => {
    const metres = distance(player, start);
    if (metres > precinct.police.unseenWithin + SEAT_METRES) return false;
    Object.assign(eye, { x: player.x, y: player.y, z: player.z });
    corner.y = start.y;
    for (let aside = -GLIMPSE.width; aside <= GLIMPSE.width; aside += GLIMPSE.spacing) {
      corner.x = start.x + ((player.z - start.z) * aside) / metres;
      corner.z = start.z - ((player.x - start.x) * aside) / metres;
      if (seesAcross(precinct.world.space, eye, corner)) return true;
    }
    return false;
  });
}

/** The middle and the corners of the ground that a vehicle covers. */
const OUTLINE_X = [0, 3, 3, -3, -3];
const OUTLINE_Z = [0, 3, -3, 3, -3];
const corner = { x: 0.5, y: 0.5, z: 0.5 };
const eye = { x: 0.5, y: 0.5, z: 0.5 };

export function isUnseen({ world, police, actors: { rows } }: Precinct, { x, y, z }: Vec3): boolean {
  const range = police.unseenWithin + SEAT_METRES;
  for (let i = 0; i < rows.length; i++) {
    if (rows[i].role !== 'player') continue;
    const { body } = rows[i];
    eye.x = body.x;
    eye.y = body.y;
    eye.z = body.z;
    if ((eye.x - x) * (eye.x - x) + (eye.z - z) * (eye.z - z) > range * range) continue;
    for (let j = 0; j < OUTLINE_X.length; j++) {
      corner.x = x + OUTLINE_X[j];
      corner.y = y;
      corner.z = z + OUTLINE_Z[j];
      if (seesAcross(world.space, eye, corner)) return false;
    }
  }
  return true;
}
