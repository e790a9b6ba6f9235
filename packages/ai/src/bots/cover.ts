import { clearRun, distance, gapTo, seesAcross, type Body, type Drum, type Point, type Vec3 } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { Choice, placesRound } from './footwork';

/** Metres off that it looks for cover, and behind it that it stays at the most. */
const RINGS = [2, 5, 9, 14, 20];
const CAR_METRES = 20;
const SNUG_METRES = 4;
/** Metres to the side that it tries, to shoot round a corner. */
const PEEKS = [1.2, -1.2, 2.4, -2.4];
/** What it is worth, in metres of running, to be able to shoot from a place, and to be covered from one more officer. */
const WORTH = { peek: 25, covered: 4 };

const CROUCHED: Drum = { radius: 0.02, height: 0.8 };

/** Whether a wall or an empty car close by stops what is shot at somebody crouching at a place. */
export function isCovered({ world }: Npc, place: Vec3, threat: Point): boolean {
  const metres = distance(place, threat) + 1e-6;
  const share = clearRun(world.space, place, threat, CROUCHED);
  if (share < 1) return share * metres < SNUG_METRES || !seesAcross(world.space, place, threat);
  const toward = (step: number): Point => ({
    x: place.x + ((threat.x - place.x) * step) / metres,
    z: place.z + ((threat.z - place.z) * step) / metres,
  });
  return world.cars.rows.some(
    (car) =>
      distance(car.body, place) < 3 * SNUG_METRES && [1, 2, 3].some((step) => gapTo(car, toward(step)) <= 0),
  );
}

/** Where to stand to shoot from a place of cover: there, if it is low, or else a step to the side. */
export function findPeek({ world }: Npc, place: Vec3, threat: Point): Vec3 | undefined {
  if (seesAcross(world.space, place, threat)) return place;
  const metres = distance(place, threat) + 1e-6;
  const aside = (step: number): Vec3 => ({
    x: place.x + ((threat.z - place.z) * step) / metres,
    y: place.y,
    z: place.z - ((threat.x - place.x) * step) / metres,
  });
  // It sees from a little short of the spot, since nobody stops exactly on one.
  const step = PEEKS.find(
    (each) =>
      seesAcross(world.space, aside(0.7 * each), threat) &&
      world.map.navigation.isWalkClear(place, aside(each)),
  );
  return step === undefined ? undefined : aside(step);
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
