import {
  clearRun,
  distance,
  gapTo,
  seesAcross,
  type Body,
  type Drum,
  type Point,
  type Vec3,
  type WorldState,
} from '@foi/sim';
import type { Npc } from '../npc/npc';
import { Choice, placesRound } from './footwork';

/** Metres off that it looks for cover, and behind it that it stays at the most. */
const RINGS = [2, 5, 9, 14, 20];
const CAR_METRES = 20;
const SNUG_METRES = 4;
/** Metres to the side that it tries, to shoot round a corner. */
const PEEKS = [0, 1.2, -1.2, 2.4, -2.4, 3.6, -3.6];
/** What it is worth, in metres of running, to be able to shoot from a place, and to be covered from one more officer. */
const WORTH = { peek: 25, covered: 4 };

const CROUCHED: Drum = { radius: 0.02, height: 0.8 };

/** Whether a wall or an empty car close by stops what is shot at somebody crouching at a place. */
export function isCovered({ world }: Npc, place: Vec3, threat: Point): boolean {
  const share = clearRun(world.space, place, threat, CROUCHED);
  if (share === 1) return isBehindCar(world, place, threat, 0);
  return share * distance(place, threat) < SNUG_METRES || !seesAcross(world.space, place, threat);
}

function isBehindCar({ cars }: WorldState, place: Point, threat: Point, margin: number): boolean {
  return cars.rows.some(
    (car) =>
      car.seats.get(0) === 0 &&
      distance(car.body, place) < 3 * SNUG_METRES &&
      [1, 2, 3, 4].some((step) => gapTo(car, offset(place, threat, step, 0)) <= margin),
  );
}

/** So many metres from a place toward a threat, and to the left of that way. */
function offset(place: Point, threat: Point, ahead: number, left: number): Vec3 {
  const metres = distance(place, threat) + 1e-6;
  const [dirX, dirZ] = [(threat.x - place.x) / metres, (threat.z - place.z) / metres];
  return {
    x: place.x + dirX * ahead + dirZ * left,
    y: place.y ?? 0,
    z: place.z + dirZ * ahead - dirX * left,
  };
}

/** Where to stand to shoot from a place of cover: there, if it is a low wall, or else a step to the side. */
export function findPeek({ world }: Npc, place: Vec3, threat: Point): Vec3 | undefined {
  const step = PEEKS.find((left) => {
    // It must have a shot from a little short of the spot, since nobody stops exactly on one.
    const short = offset(place, threat, 0, left - 0.35 * Math.sign(left));
    const hasShot = seesAcross(world.space, short, threat) && !isBehindCar(world, short, threat, 0.4);
    return hasShot && world.map.navigation.isWalkClear(place, offset(place, threat, 0, left));
  });
  return step === undefined ? undefined : offset(place, threat, 0, step);
}

/** A place beside the bot, to get a clear shot from. */
export function sidestep({ body }: Npc, threat: Point): Vec3 {
  return offset(body, threat, 0, body.id & 1 ? 2 : -2);
}

/** The nearest cover from a threat that it can shoot back from, or failing that, any. */
export function pickCover(npc: Npc, threat: Body): Vec3 | undefined {
  const { body, world } = npc;
  const choice = new Choice(npc, 1);
  const behindCars = world.cars.rows
    .filter((car) => !car.burnt && !car.seats.get(0) && distance(car.body, body) < CAR_METRES)
    .map((car) => {
      const scale = 1 / (distance(car.body, threat) + 1e-6);
      const place = { x: car.body.x, y: car.body.y, z: car.body.z };
      for (let step = 0; step < 40 && gapTo(car, place) < 0.7; step++) {
        place.x += 0.25 * scale * (car.body.x - threat.x);
        place.z += 0.25 * scale * (car.body.z - threat.z);
      }
      return place;
    });
  for (const place of [...behindCars, ...RINGS.flatMap((radius) => placesRound(npc, body, radius, 14))]) {
    if (!isCovered(npc, place, threat) || world.cars.rows.some((car) => gapTo(car, place) < 0.4)) continue;
    const covered = choice.threats.filter((other) => isCovered(npc, place, other)).length;
    choice.offer(place, WORTH.peek * Number(!!findPeek(npc, place, threat)) + WORTH.covered * covered);
  }
  return choice.place;
}
