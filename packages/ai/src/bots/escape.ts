import { distance, random, type Body, type Point } from '@foi/sim';
import type { Street } from '../driving/driver';
import { CRUISE } from '../driving/lanes';
import { routerOf } from '../driving/router';
import { laneStation } from '../driving/stations';

/** Metres by road that a getaway is planned over. */
const HORIZON = 500;
/** Metres from the police beyond which further is no safer. */
const SAFE_METRES = 450;
/** What a lost second, a dead end and chance each count for, in metres from the police. */
const METRES_A_SECOND = 20;
const DEAD_END_METRES = 600;
const LUCK_METRES = 200;
const TOO_NEAR_METRES = 90;
/** How many places to weigh on a map with no roads. */
const TRIES = 12;

const spot = { x: 0.5, y: 0.5, z: 0.5 };
const best = { worth: 0.5 };

/** Picks a junction to run for: far from the police, quick to reach without passing them, and with ways on. */
export function pickEscape(car: Body, { map }: Street, threats: readonly Point[], goal: Point): void {
  const router = routerOf(map);
  router.flood(car, HORIZON, threats);
  best.worth = -Infinity;
  for (let i = 0; i < router.reachedCount; i++) {
    const { lane, fromStep, seconds, metres } = router.reached[i];
    const merit = -METRES_A_SECOND * (seconds - metres / CRUISE) - (lane.isDeadEnd ? DEAD_END_METRES : 0);
    const { from, to } = map.roads.links[lane.number >> 1];
    // A ring ends where it began, so the place to run for is part of the way round.
    const step = from === to ? (fromStep + Math.ceil(0.4 * lane.steps)) % lane.steps : lane.steps;
    weigh(car, laneStation(map.roads.links, lane.number, step), merit, threats, goal);
  }
  for (let i = 0; i < TRIES && router.reachedCount === 0; i++) {
    if (map.openGround.pickWalkable(random(car), random(car), spot)) weigh(car, spot, 0, threats, goal);
  }
}

function weigh(car: Body, place: Point, merit: number, threats: readonly Point[], goal: Point): void {
  let safety = SAFE_METRES;
  for (let i = 0; i < threats.length; i++) safety = Math.min(safety, distance(threats[i], place));
  const away = distance(car, place);
  // To stay is to be caught, so anywhere else is better than here.
  const worth =
    merit + safety + 0.6 * away - 20 * Math.max(TOO_NEAR_METRES - away, 0) + LUCK_METRES * random(car);
  if (worth <= best.worth) return;
  best.worth = worth;
  goal.x = place.x;
  goal.z = place.z;
}
