import type { Body, Car } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { forwardSpeed, type Driver, type Street } from './driver';
import { Forecast, STRETCH_SECONDS, STRETCHES } from './forecast';
import { mustMiss, PERSON_ROOM } from './obstacles';

const SECONDS = STRETCHES * STRETCH_SECONDS;
/** Metres beyond its own way from which another car may come. */
const CAR_METRES = 65;
/** Metres between two ways that leave room for both bodies and for a swerve. */
const APART = 10;

/** A car or a person, and where it is going. */
export class Mover extends Forecast {
  body!: Body;
  car: Car | undefined = undefined;
  halfLength = 0.5;
  halfWidth = 0.5;
  /** It knows this driver's plans, and gives way by the same rules. */
  yields = false;
}

const circle = new Circle();

/** Those that a driver might run into. */
export class Traffic {
  count = 0;
  /** A car is so near that there would be no warning of its swerve. */
  isClose = false;
  readonly movers: Mover[] = [];

  gather(driver: Driver, street: Street): void {
    const { neighbours } = street;
    const { body } = driver.car;
    const { x, z, dirX, dirZ } = body;
    const pace = Math.max(forwardSpeed(body), 0) + 4;
    const way = (pace * SECONDS) / 2;
    this.count = 0;
    this.isClose = false;
    circle.x = x + dirX * way;
    circle.z = z + dirZ * way;
    circle.radius = way + CAR_METRES;
    for (let i = 0, count = neighbours.findCars(circle); i < count; i++) {
      const car = neighbours.cars[i];
      const other = car.body;
      const dx = other.x - x;
      const dz = other.z - z;
      // What comes from behind is for its own driver to avoid.
      if (dx * dirX + dz * dirZ < -body.reach - other.reach || other === body) continue;
      const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
      const nearing = pace - Math.min((other.vx * dx + other.vz * dz) / metres - 3, 0.5 * pace);
      if (metres > nearing * SECONDS + APART || !mustMiss(driver, other)) continue;
      if (metres < APART + 0.3 * pace) this.isClose = true;
      const colleague = street.colleagueOf(driver, car);
      const mover = this.add(other, car);
      mover.yields = colleague !== undefined && followsItsLine(colleague);
      if (colleague && mover.yields) mover.follow(colleague, street);
      else mover.coast(other);
    }
    // People are slow, so it is enough to look over the ground that the car needs to stop on.
    const half = 1 + pace * (0.35 + pace / 28);
    circle.x = x + dirX * half;
    circle.z = z + dirZ * half;
    circle.radius = half + 3;
    for (let i = 0, count = neighbours.findPeople(circle); i < count; i++) {
      const person = neighbours.people[i];
      if (mustMiss(driver, person)) this.add(person, undefined).coast(person);
    }
  }

  private add(body: Body, car: Car | undefined): Mover {
    const mover = (this.movers[this.count++] ??= new Mover());
    mover.body = body;
    mover.car = car;
    mover.halfLength = mover.halfWidth = PERSON_ROOM;
    if (car) mover.halfLength = car.halfLength;
    if (car) mover.halfWidth = car.halfWidth;
    mover.yields = false;
    return mover;
  }
}

function followsItsLine(driver: Driver): boolean {
  return (
    driver.speed > 0 && driver.turnSide === 0 && driver.gear === 'forward' && driver.manoeuvre === 'none'
  );
}
