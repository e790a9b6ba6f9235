import {
  atan2,
  buildingAt,
  distance,
  hypot,
  random,
  type Body,
  type CompiledMap,
  type Point,
  type Vec3,
} from '@foi/sim';
import { routerOf } from '../driving/router';
import { laneStation } from '../driving/stations';
import { findKerb } from '../npc/kerb';
import type { Precinct } from './record';
import { firstOf, type Start } from './unit';
import { walksFrom } from './walks';
import { stepsBeforeZone } from './zones';

/** Where somebody is, how they move and face, and in which car. */
export interface Whereabouts extends Vec3 {
  vx: number;
  vz: number;
  dirX: number;
  dirZ: number;
  car: number;
}

/** A place that a unit might come from. The cheapest that is fair is taken. */
export interface Candidate extends Start {
  cost: number;
}

/** Metres by road from the suspect that are best. */
const IDEAL_METRES = 130;
/** Metres of clear ground round a start. */
const CLEARANCE = 1.6;
/** Units that start this far apart come from different sides. */
const SPREAD_METRES = 120;
/** How many places are tried when the roads round the suspect have none. */
const SAMPLES = 200;
const OFF_ROAD_COST = 250;
/** What these count for on foot, in metres of walking: a colleague on the spot, a roof overhead, and chance. */
const FOOT_COST = { colleague: 45, indoors: 60, luck: 10 };
/** Seconds of the suspect's run that starts on foot are measured from, so that some lie ahead. */
const LEAD_SECONDS = 4;

export function alongRoads(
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
      const crowding = crowdingAt(station, colleagues, SPREAD_METRES);
      // Few seconds for the suspect means ahead of them, which is where a unit is of most use.
      const cost = Math.abs(away - IDEAL_METRES) / 30 + seconds + 6 * crowding + luck;
      candidates.push(facing(station, laneStation(links, number, step - 1), false, cost));
    }
  }
  return candidates;
}

/** Any road, and after that any open ground, from which a car gets near the suspect. */
export function onGround(precinct: Precinct, place: Whereabouts): Candidate[] {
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

/** Ground that leads to the suspect, out to about so many metres: the shortest walks, from different sides. */
export function alongWalks(
  precinct: Precinct,
  place: Whereabouts,
  suspect: number,
  metres: number,
): Candidate[] {
  const { world, units } = precinct;
  const colleagues = units.rows.flatMap(
    (unit) => (unit.suspect === suspect && firstOf(precinct, unit)) || [],
  );
  const ahead = { x: place.x + LEAD_SECONDS * place.vx, z: place.z + LEAD_SECONDS * place.vz };
  return walksFrom(precinct, place, metres, world.clock).flatMap((walk) => {
    // One can step out of a solid that nobody can step into.
    if (walk.length === 0 || !world.map.navigation.isReachable(walk[0], place)) return [];
    const luck = FOOT_COST.luck * random(world.clock);
    return walk.slice(0, stepsBeforeZone(precinct, walk)).map(({ walked, ...at }) => {
      const way = walked + distance(at, ahead) - distance(at, place);
      const crowding = FOOT_COST.colleague * crowdingAt(at, colleagues, SPREAD_METRES / 2);
      const roof = buildingAt(world.map, at) < 0 ? 0 : FOOT_COST.indoors;
      return { ...at, onFoot: true, cost: way + crowding + roof + luck };
    });
  });
}

/** The main ground for feet, for a suspect that no walk leads to. */
export function anywhere(precinct: Precinct, place: Whereabouts): Candidate[] {
  return sample(precinct, precinct.world.map.navigation).map((spot) =>
    facing(spot, place, true, distance(spot, place)),
  );
}

function crowdingAt({ x, z }: Point, colleagues: readonly Body[], metres: number): number {
  let sum = 0;
  for (const body of colleagues) sum += Math.max(1 - hypot(body.x - x, body.z - z) / metres, 0);
  return sum;
}

function sample({ world: { clock } }: Precinct, mesh: CompiledMap['navigation']): Vec3[] {
  return Array.from({ length: SAMPLES }, () => ({ x: 0, y: 0, z: 0 })).filter(
    (spot) => mesh.pickWalkable(random(clock), random(clock), spot) && spot.y === 0,
  );
}

function facing({ x, z }: Point, toward: Point, onFoot: boolean, cost: number): Candidate {
  return { x, y: 0, z, heading: atan2(toward.x - x, toward.z - z), onFoot, cost };
}
