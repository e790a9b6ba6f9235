import { slotOfId } from '@foi/hash';
import { clearRun } from '../collision/clearance';
import { setStance } from '../health/hurt';
import { PERSON_HEIGHT, STEP_HEIGHT } from '../map/geometry';
import { distance, type Point } from '../math/plane';
import { fit, putAt, type Placement } from '../physics/place';
import type { WorldEvents } from '../state/events';
import { BODY, PERSON_RADIUS, type Body, type Car, type Person } from '../state/tables';
import type { WorldState } from '../state/world-state';

// Seats run in pairs from the front. The driver's is the first, on the left, which is the side of positive steer.

function sideOf(seat: number): number {
  return seat & 1 ? -1 : 1;
}

/** Metres ahead of the car's middle. */
function seatAhead(car: Car, seat: number): number {
  return car.halfLength * (0.15 - (0.8 * (seat >> 1)) / Math.max(car.seats.length >> 1, 2));
}

export function takeSeat(world: WorldState, person: Person, car: Car, seat: number): void {
  const { body } = person;
  vacate(world, person);
  if (body.stance === 'boarding') setStance(person, 'standing');
  car.seats.set(seat, person.id);
  person.seat = seat;
  body.car = car.id;
  body.airborne = false;
  // What was pressed for the car while it had no driver must not come back when this one leaves.
  if (seat === 0) car.body.throttle = car.body.steer = car.body.brake = 0;
  ride(world, car, seat);
}

/** Puts a passenger out whatever is in the way: at a door if they can use one, else at an end, else where they sat. */
export function leaveSeat(world: WorldState, person: Person): void {
  const car = world.cars.get(person.body.car);
  if (!car) return;
  const beyond = car.halfLength + DOOR_GAP;
  const spot = person.body.hosted
    ? undefined
    : (freeDoor(world, car, person.seat)?.spot ??
      spotBeside(world, car, -beyond, 0) ??
      spotBeside(world, car, beyond, 0) ??
      (car.body.hosted ? refuge(world, person.body) : undefined));
  stepOut(world, person, car, spot, 'forced');
}

/** Where somebody from a hosted car can stand, since the host may have left it in a wall or off the map. */
function refuge(world: WorldState, body: Body): Placement | undefined {
  const { navigation } = world.map;
  const spot = fit(world, body, body.heading);
  if (spot) return spot;
  const at = { x: 0, y: 0, z: 0 };
  if (!navigation.pickWalkable(0.5, 0.5, at)) return undefined;
  // A path ends at the nearest place in reach, wherever its goal is.
  const { corners, count } = navigation.planOnce(at, body, (gate) => world.gates.isOpen(gate));
  const [x, y, z] = corners.slice(3 * count - 3, 3 * count);
  return { x, y, z, heading: body.heading };
}

/** Takes a person out of their seat to the spot, moving as the car does. */
export function stepOut(
  world: WorldState,
  person: Person,
  car: Car,
  spot: Placement | undefined,
  mode: WorldEvents['exited']['mode'],
): void {
  const { body } = person;
  vacate(world, person);
  if (spot) putAt(body, spot);
  // Out of a flying car, or off the side of a ramp, the floor is further down.
  const isAloft = spot ? car.body.y > spot.y + STEP_HEIGHT : car.body.airborne;
  if (isAloft && !body.hosted) {
    body.y = car.body.y;
    body.airborne = true;
  }
  world.report('exited', { id: person.id, car: car.id, mode });
}

function vacate(world: WorldState, person: Person): void {
  world.cars.get(person.body.car)?.seats.set(person.seat, 0);
  person.seat = 0;
  person.body.car = 0;
}

/** Metres from a car's side to the middle of somebody who stands at it. */
export const DOOR_GAP = PERSON_RADIUS + 0.1;

/** Where somebody stands to use a seat's door, in metres ahead of the car's middle and to its left. */
export function doorOffset(car: Car, seat: number): [ahead: number, left: number] {
  return [seatAhead(car, seat), sideOf(seat) * (car.halfWidth + DOOR_GAP)];
}

/** The seat's own door if nothing blocks it, or else the one across from it, or else the first that is free. */
export function freeDoor(
  world: WorldState,
  car: Car,
  seat: number,
): { door: number; spot: Placement } | undefined {
  // A single seat still has a door on each side.
  const doors = Math.max(car.seats.length, 2);
  for (const door of new Set([seat, seat ^ 1, ...Array(doors).keys()])) {
    const spot = spotBeside(world, car, ...doorOffset(car, door));
    if (spot) return { door, spot };
  }
  return undefined;
}

function spotBeside(world: WorldState, car: Car, ahead: number, left: number): Placement | undefined {
  const { x, y, z, dirX, dirZ, heading } = car.body;
  const wanted = { x: x + dirX * ahead + dirZ * left, y, z: z + dirZ * ahead - dirX * left };
  const spot = fit(world, wanted, heading);
  if (!spot || spot.y > y + 1 || distance(spot, wanted) > DOOR_GAP - PERSON_RADIUS) return undefined;
  if (clearRun(world.space, car.body, spot, { radius: 0.01, height: PERSON_HEIGHT }) < 1) return undefined;
  const isTaken = world.cars.rows.some(
    (other) => other !== car && Math.abs(other.body.y - y) < 1 && gapTo(other, spot) < PERSON_RADIUS / 2,
  );
  return isTaken ? undefined : spot;
}

/** Metres from a point to a car's body, or 0 inside it. */
export function gapTo({ body, halfLength, halfWidth }: Car, point: Point): number {
  const dx = point.x - body.x;
  const dz = point.z - body.z;
  const end = Math.max(Math.abs(dx * body.dirX + dz * body.dirZ) - halfLength, 0);
  const side = Math.max(Math.abs(dx * body.dirZ - dz * body.dirX) - halfWidth, 0);
  return Math.sqrt(end * end + side * side);
}

/** Keeps everyone in their seat. */
export function carryPassengers(world: WorldState): void {
  const { rows } = world.cars;
  for (let i = 0; i < rows.length; i++) {
    const { seats } = rows[i];
    for (let seat = seats.length - 1; seat >= 0; seat--)
      if (seats.get(seat) !== 0) ride(world, rows[i], seat);
  }
}

/** Moves whoever is in a seat along with the car. */
function ride({ bodies }: WorldState, car: Car, seat: number): void {
  const { f64 } = bodies.memory;
  const from = bodies.startOf(slotOfId(car.id));
  const to = bodies.startOf(slotOfId(car.seats.get(seat)));
  const dirX = (f64[to + BODY.dirX] = f64[from + BODY.dirX]);
  const dirZ = (f64[to + BODY.dirZ] = f64[from + BODY.dirZ]);
  const along = seatAhead(car, seat);
  const across = sideOf(seat) * car.halfWidth * 0.4;
  f64[to + BODY.x] = f64[from + BODY.x] + dirX * along + dirZ * across;
  f64[to + BODY.y] = f64[from + BODY.y];
  f64[to + BODY.z] = f64[from + BODY.z] + dirZ * along - dirX * across;
  f64[to + BODY.vx] = f64[from + BODY.vx];
  f64[to + BODY.vy] = f64[from + BODY.vy];
  f64[to + BODY.vz] = f64[from + BODY.vz];
  f64[to + BODY.heading] = f64[from + BODY.heading];
}
