import { clearRun, PERSON_RADIUS, type Body, type Car, type Drum } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { Spot } from '../brain/spot';
import { CRAWL, isOnCall } from './dangers';
import type { Slab } from './pavements';
import type { Pedestrian, Promenade } from './pedestrian';

/** m/s that a road is crossed at. */
export const CROSSING_PACE = 2;
/** Seconds that a crossing must have to spare, and more before a siren. */
const SPARE_SECONDS = { car: 1, siren: 4 };
/** Metres by which a car's course may miss a crossing and yet turn onto it; more for a siren. */
const TURN_METRES = { car: 9, siren: 30 };
/** One jumps clear of what would pass within so many metres in so many seconds. */
const DODGE = { metres: 0.7, seconds: 1.7, leap: 1.5 };
/** The seconds of a car's course that nobody is put in, or leaps into. */
const WAY_SECONDS = 2.5;
/** Metres within which cars are heeded, on the pavement and at the kerb. */
const HEED_METRES = { walking: 55, kerb: 160 };
/** Metres within which a car that stands is walked round. */
const SKIRT_METRES = 2.5;
const PERSON: Drum = { radius: PERSON_RADIUS, height: 1.8 };

const circle = new Circle();
const side = new Spot();

function findCars({ x, z }: Body, { neighbours }: Promenade, metres: number): number {
  circle.x = x;
  circle.z = z;
  circle.radius = metres;
  return neighbours.findCars(circle);
}

/** Whether one could get from a slab to the one across the road with no car coming. */
export function isRoadClear({ body }: Pedestrian, scene: Promenade, from: Slab, to: Slab): boolean {
  const halfX = (to.x - from.x) / 2;
  const halfZ = (to.z - from.z) / 2;
  const half = Math.sqrt(halfX * halfX + halfZ * halfZ);
  for (let i = 0, count = findCars(body, scene, HEED_METRES.kerb); i < count; i++) {
    const car = scene.neighbours.cars[i];
    const { x, z, vx, vz, reach } = car.body;
    const dx = from.x + halfX - x;
    const dz = from.z + halfZ - z;
    const speed = Math.sqrt(vx * vx + vz * vz);
    if (speed < CRAWL) {
      const isAcross = Math.abs(dx * halfZ - dz * halfX) < reach * half && dx * dx + dz * dz < half * half;
      if (isAcross && car.seats.get(0)) return false;
      continue;
    }
    const kind = isOnCall(car) ? 'siren' : 'car';
    const ahead = (dx * vx + dz * vz) / speed;
    const seconds = (2 * half) / CROSSING_PACE + SPARE_SECONDS[kind];
    const isOnCourse = Math.abs(dx * vz - dz * vx) / speed < half + TURN_METRES[kind];
    if (isOnCourse && ahead > -reach && ahead < reach + half + speed * seconds) return false;
  }
  return true;
}

/** The cars that matter to one on foot, as `look` last found them. */
export class Lookout {
  /** The soonest to run it down. */
  coming: Car | undefined = undefined;
  /** One that stands within a few steps. */
  standing: Car | undefined = undefined;

  look({ body, leg, mode }: Pedestrian, scene: Promenade): void {
    const { x, y, z } = body;
    const isOnPavement = leg !== 'road' && mode !== 'rejoin' && mode !== 'dodge';
    let soonest = DODGE.seconds;
    let nearest = SKIRT_METRES;
    this.coming = this.standing = undefined;
    for (let i = 0, count = findCars(body, scene, HEED_METRES.walking); i < count; i++) {
      const car = scene.neighbours.cars[i];
      const other = car.body;
      const { vx, vz, reach } = other;
      const dx = x - other.x;
      const dz = z - other.z;
      const speed = Math.sqrt(vx * vx + vz * vz);
      const gap = Math.sqrt(dx * dx + dz * dz) - reach;
      if (gap > speed * soonest + SKIRT_METRES || Math.abs(other.y - y) > 2) continue;
      if (speed < 2 * CRAWL) {
        if (gap < nearest) this.standing = car;
        nearest = Math.min(gap, nearest);
        continue;
      }
      const ahead = (dx * vx + dz * vz) / speed;
      const seconds = Math.max(ahead - car.halfLength, 0) / speed;
      if (ahead < 0 || seconds >= soonest) continue;
      // Its own walk may take it into the car's way.
      const aside = (dx * vz - dz * vx) / speed;
      const later = aside + ((body.vx * vz - body.vz * vx) / speed) * seconds;
      const miss = isOnPavement
        ? Math.abs(aside)
        : aside * later < 0
          ? 0
          : Math.min(Math.abs(aside), Math.abs(later));
      if (miss > car.halfWidth + PERSON_RADIUS + DODGE.metres) continue;
      // Traffic points at the pavement in every bend, and is trusted to follow the road.
      if (isOnPavement && gap > 1 && scene.population.residents.get(car.seats.get(0))) continue;
      soonest = seconds;
      this.coming = car;
    }
  }
}

/** Whether a car is at a point, or will be before one who stood there could get away. */
export function isInCarsWay(at: Spot, scene: Promenade, except?: Car): boolean {
  circle.x = at.x;
  circle.z = at.z;
  circle.radius = HEED_METRES.kerb;
  for (let i = 0, count = scene.neighbours.findCars(circle); i < count; i++) {
    const car = scene.neighbours.cars[i];
    circle.radius = car.body.reach + 0.5;
    if (car !== except && circle.isInWayOf(car.body, car.body, WAY_SECONDS)) return true;
  }
  return false;
}

/** Sprints square to a car's course: to the nearer side, unless a wall or another car's way is there. */
export function leapFrom(car: Car, body: Body, scene: Promenade): void {
  const { x, z, vx, vz } = car.body;
  const speed = Math.sqrt(vx * vx + vz * vz);
  const leftX = vz / speed;
  const leftZ = -vx / speed;
  const ahead = ((body.x - x) * vx + (body.z - z) * vz) / speed;
  const swing = Math.min(Math.max((car.yawRate * ahead * ahead) / (2 * speed), -1), 1);
  // To change its mind half way would leave it in the middle.
  const going = 0.3 * (body.vx * leftX + body.vz * leftZ);
  const aside = (body.x - x) * leftX + (body.z - z) * leftZ;
  let least = Infinity;
  for (let way = -1; way <= 1; way += 2) {
    const needed = car.halfWidth + PERSON_RADIUS - way * aside;
    const metres = Math.max(needed, 0) + DODGE.leap;
    side.x = body.x + way * metres * leftX;
    side.z = body.z + way * metres * leftZ;
    let cost = needed + way * (swing - going);
    if (metres * clearRun(scene.world.space, body, side, PERSON) < needed) cost += 20;
    if (isInCarsWay(side, scene, car)) cost += 5;
    if (cost >= least) continue;
    least = cost;
    body.moveX = way * leftX + 0;
    body.moveZ = way * leftZ + 0;
  }
  body.sprint = true;
}
