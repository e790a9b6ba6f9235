import {
  clearanceAt,
  cos,
  distance,
  gapTo,
  hypot,
  random,
  sin,
  TAU,
  type Body,
  type Point,
  type WorldState,
} from '@foi/sim';
import { NearStops } from '../driving/stations';
import { findKerb } from '../npc/kerb';
import type { CrimeRecord } from '../police/record';
import type { Whereabouts } from '../police/approaches';
import type { SwatTuning } from './tuning';

const SPOKES = 48;
/** Shares of the way from `stopMin` to `stopMax`. The ends are left for the van to miss by. */
const RINGS = [0.25, 0.5, 0.75];
/** The room that a van and its doors need. */
const VAN = { radius: 1.9, height: 2.5 };
/** What each of these is worth, in metres of driving. */
const COST = { onLine: 400, offRoad: 25, noStraightWalk: 60, inTheWay: 80 };

const PATROL_TRIES = 24;

/** Metres that it keeps from where the team's walk begins, which may be a doorway or the mouth of a passage. */
export const KERB_METRES = 7;

const stops = new NearStops();

/**
 * Where a van stops for a player: `stopMin` to `stopMax` metres away, off the line that they face or drive along,
 * on the van's side of them and by a road if it can be. Where a van gets nowhere so near, it is as near as one gets.
 */
export function stopSpot(world: WorldState, player: Whereabouts, van: Body, tuning: SwatTuning): Point {
  const { openGround, navigation, roads } = world.map;
  const { stopMin, stopMax, offLine } = tuning;
  const speed = hypot(player.vx, player.vz);
  const [lineX, lineZ] = speed > 1 ? [player.vx / speed, player.vz / speed] : [player.dirX, player.dirZ];
  const kerb = { x: 0, z: 0 };
  findKerb(world, van, player, kerb);

  let best: Point = kerb;
  let least = Infinity;
  for (const ring of RINGS) {
    const metres = stopMin + ring * (stopMax - stopMin);
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const angle = (TAU * (spoke + ring)) / SPOKES;
      const spot = { x: player.x + metres * sin(angle), z: player.z + metres * cos(angle) };
      const aside = Math.abs((spot.x - player.x) * lineZ - (spot.z - player.z) * lineX);
      let cost =
        distance(van, spot) + distance(spot, kerb) + (aside < offLine + 1 ? COST.onLine - 20 * aside : 0);
      if (cost >= least || !openGround.isWalkable(spot) || clearanceAt(world.space, spot, VAN) < VAN.radius)
        continue;
      stops.find(roads, spot, 12, -1);
      if (stops.count === 0 || stops.stops[0].metres > roads.links[stops.stops[0].link].width / 2 + 2)
        cost += COST.offRoad;
      if (distance(spot, kerb) < KERB_METRES) cost += COST.inTheWay;
      if (!navigation.isWalkClear(spot, kerb)) cost += COST.noStraightWalk;
      if (cost >= least || !openGround.isReachable(van, spot)) continue;
      if (world.cars.rows.some((car) => car.body !== van && gapTo(car, spot) < van.reach)) continue;
      least = cost;
      best = spot;
    }
  }
  return best;
}

/** A place on the roads about as far as a lost car may have got, the way that it was going. */
export function patrolSpot(
  { map: { roads, openGround } }: WorldState,
  record: CrimeRecord,
  driver: Body,
): Point {
  let best: Point = record;
  let least = Infinity;
  for (let tries = 0; tries < PATROL_TRIES; tries++) {
    const number = Math.floor(random(driver) * roads.stationLink.length);
    const place = roads.links[roads.stationLink[number]]?.stations[roads.stationPlace[number]];
    if (!place) break;
    const onward = (place.x - record.x) * record.dirX + (place.z - record.z) * record.dirZ;
    const cost =
      Math.abs(distance(place, record) - record.searchRadius) -
      0.3 * onward -
      Math.min(distance(place, driver), 100);
    if (cost >= least || !openGround.isReachable(driver, place)) continue;
    least = cost;
    best = place;
  }
  return { x: best.x, z: best.z };
}
