import { distance, hypot, random, type Body, type Point, type WorldState } from '@foi/sim';
import { forwardSpeed, type Driver } from '../driving/driver';
import { CRUISE } from '../driving/lanes';
import { Cursor } from '../driving/line';
import type { Leg } from '../driving/leg';
import { routerOf } from '../driving/router';
import { laneStation } from '../driving/stations';
import { isExposed, metresFrom } from './minimap';

/** Metres by road that a getaway is planned over. */
const HORIZON = 500;
/** Metres from the police beyond which further is no safer. */
const SAFE_METRES = 450;
/** What a lost second, a dead end, a junction in sight of the police and chance each count for, in metres from them. */
const METRES_A_SECOND = 20;
const DEAD_END_METRES = 600;
const EXPOSED_METRES = { chased: 60, lost: 250 };
const LUCK_METRES = 200;
/** What it costs to leave the line in hand by more than so many metres, before the car could brake for a turn. */
const SWERVE = { cost: 800, metres: 9 };
const TOO_NEAR_METRES = 90;
/** How many places to weigh on a map with no roads. */
const TRIES = 12;
/** Metres by road that it goes for somewhere to lie low, and from which passing traffic would see it there. */
const NOOK_HORIZON = 220;
const NOOK_VIEW = 160;

const spot = { x: 0.5, y: 0.5, z: 0.5 };
const committed = new Cursor();

/**
 * Picks a junction to run for: far from the police, quick to reach without passing them or crossing their sight, and
 * with ways on. Once they have lost it, it also keeps away from where they did.
 */
export function pickEscape(
  driver: Driver,
  world: WorldState,
  threats: readonly Point[],
  lostAt: Point | undefined,
  goal: Point,
): void {
  const { roads, openGround } = world.map;
  const car = driver.car.body;
  const router = routerOf(world.map);
  const dangers = lostAt ? [...threats, lostAt] : threats;
  const { x, z } = car;
  // Many ways pass the same junctions.
  const exposed = new Map<Point, boolean>();
  const isSeen = (junction: Point): boolean => {
    if (!exposed.has(junction)) exposed.set(junction, isExposed(world, junction, threats));
    return exposed.get(junction) === true;
  };
  let best = -Infinity;
  const weigh = (place: Point, merit: number, leg?: Leg): void => {
    const away = hypot(x - place.x, z - place.z);
    // To stay is to be caught, so anywhere else is better than here.
    const gain = 0.6 * away - 20 * Math.max(TOO_NEAR_METRES - away, 0);
    let worth = merit + metresFrom(dangers, place, SAFE_METRES) + gain + LUCK_METRES * random(car);
    for (let way = leg; way && worth > best; way = way.before)
      if (isSeen(way.lane.end)) worth -= EXPOSED_METRES[lostAt ? 'lost' : 'chased'];
    if (worth <= best) return;
    best = worth;
    goal.x = place.x;
    goal.z = place.z;
  };

  const reach = findCommitted(driver);
  router.flood(car, HORIZON, threats);
  for (let i = 0; i < router.reachedCount; i++) {
    const { lane, fromStep, seconds, metres } = router.reached[i];
    const merit = -METRES_A_SECOND * (seconds - metres / CRUISE) - (lane.isDeadEnd ? DEAD_END_METRES : 0);
    const { from, to } = roads.links[lane.number >> 1];
    // A ring ends where it began, so the place to run for is part of the way round.
    const step = from === to ? (fromStep + Math.ceil(0.4 * lane.steps)) % lane.steps : lane.steps;
    const isSwerve =
      reach > 0 && distance(placeAlong(world, router.reached[i], reach), committed) > SWERVE.metres;
    weigh(
      laneStation(roads.links, lane.number, step),
      merit - SWERVE.cost * Number(isSwerve),
      router.reached[i],
    );
  }
  for (let i = 0; i < TRIES && router.reachedCount === 0; i++)
    if (openGround.pickWalkable(random(car), random(car), spot)) weigh(spot, 0);
}

/** Moves `committed` to the first place on the line that the car could turn at, and returns the metres to it, or 0. */
function findCommitted(driver: Driver): number {
  const speed = forwardSpeed(driver.car.body);
  if (driver.order !== 'drive' || driver.lineX.length < 2 || speed < 2.5) return 0;
  committed.find(driver);
  committed.findRest(driver);
  const metres = (committed.stride = Math.min(16 + 0.4 * speed + (speed * speed) / 16, committed.rest));
  committed.advance(driver);
  return metres;
}

/** Where a route is after so many metres. */
function placeAlong({ map }: WorldState, last: Leg, metres: number): Point {
  let leg = last;
  while (leg.before && leg.before.metres >= metres) leg = leg.before;
  const back = Math.round(Math.max(leg.metres - metres, 0) / (leg.lane.metresPerStep + 1e-9));
  return laneStation(map.roads.links, leg.lane.number, Math.max(leg.toStep - back, leg.fromStep));
}

/** Picks a stretch of back street to park in, which few junctions look into. Returns whether there is one. */
export function pickNook(car: Body, world: WorldState, lostAt: Point, goal: Point): boolean {
  const { links } = world.map.roads;
  const router = routerOf(world.map);
  router.flood(car, NOOK_HORIZON, []);
  const legs = router.reached.slice(0, router.reachedCount);
  const junctions = [...new Set(legs.map(({ lane }) => lane.end))];
  let best = -Infinity;
  for (const { lane, fromStep, seconds } of legs) {
    const place = laneStation(links, lane.number, lane.steps >> 1);
    if (fromStep > 0 || distance(place, lostAt) < 0.8 * distance(car, lostAt)) continue;
    let worth = -seconds - 4 * place.clearance;
    for (let i = 0; i < junctions.length && worth > best; i++)
      if (distance(junctions[i], place) < NOOK_VIEW && isExposed(world, place, [junctions[i]])) worth -= 2;
    if (worth <= best) continue;
    best = worth;
    goal.x = place.x;
    goal.z = place.z;
  }
  return best > -Infinity;
}
