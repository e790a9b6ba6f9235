import { clearRun } from '../collision/clearance';
import { PERSON_HEIGHT, STEP_HEIGHT } from '../map/geometry';
import { fit, putAt, type Placement } from '../physics/place';
import { PERSON_RADIUS, type Body, type Car, type Person } from '../state/tables';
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
  vacate(world, person);
  car.seats.set(seat, person.id);
  person.seat = seat;
  person.body.car = car.id;
  person.body.airborne = false;
  ride(car, seat, person.body);
}

/** Puts a passenger out beside the car, at their own door if there is room, moving as the car does. */
export function leaveSeat(world: WorldState, person: Person): void {
  const car = world.cars.get(person.body.car);
  if (!car) return;
  const spot = person.body.hosted ? undefined : exitSpot(world, car, person.seat);
  vacate(world, person);
  if (spot) putAt(person.body, spot);
  // Out of a flying car, or off the side of a ramp, the floor is further down.
  if (spot && car.body.y > spot.y + STEP_HEIGHT) {
    person.body.y = car.body.y;
    person.body.airborne = true;
  }
}

function vacate(world: WorldState, person: Person): void {
  world.cars.get(person.body.car)?.seats.set(person.seat, 0);
  person.seat = 0;
  person.body.car = 0;
}

function exitSpot(world: WorldState, car: Car, seat: number): Placement | undefined {
  const { x, y, z, dirX, dirZ, heading } = car.body;
  const ahead = seatAhead(car, seat);
  const beside = sideOf(seat) * (car.halfWidth + PERSON_RADIUS + 0.1);
  const beyond = car.halfLength + PERSON_RADIUS + 0.1;
  for (const [along, across] of [
    [ahead, beside],
    [ahead, -beside],
    [-beyond, 0],
    [beyond, 0],
  ]) {
    const spot = fit(
      world,
      { x: x + dirX * along + dirZ * across, y, z: z + dirZ * along - dirX * across },
      heading,
    );
    if (spot && clearRun(world.space, car.body, spot, { radius: 0.01, height: PERSON_HEIGHT }) === 1)
      return spot;
  }
  return undefined;
}

/** Keeps everyone in their seat. */
export function carryPassengers(world: WorldState): void {
  const { rows } = world.cars;
  for (let i = 0; i < rows.length; i++) {
    const { seats } = rows[i];
    for (let seat = seats.length - 1; seat >= 0; seat--) {
      const passenger = world.bodies.get(seats.get(seat));
      if (passenger) ride(rows[i], seat, passenger);
    }
  }
}

function ride(car: Car, seat: number, passenger: Body): void {
  const { body } = car;
  const { dirX, dirZ } = body;
  const along = seatAhead(car, seat);
  const across = sideOf(seat) * car.halfWidth * 0.4;
  passenger.x = body.x + dirX * along + dirZ * across;
  passenger.y = body.y;
  passenger.z = body.z + dirZ * along - dirX * across;
  passenger.vx = body.vx;
  passenger.vy = body.vy;
  passenger.vz = body.vz;
  passenger.heading = body.heading;
  passenger.dirX = dirX;
  passenger.dirZ = dirZ;
}
