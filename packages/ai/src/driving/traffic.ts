import type { Body, Car } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { type Driver, type Street } from './driver';
import { Forecast, STRETCH_SECONDS, STRETCHES } from './forecast';
import { mustMiss, PERSON_ROOM, STANDING_SPEED } from './obstacles';

const SECONDS = STRETCHES * STRETCH_SECONDS;
/** Metres beyond its own way from which another car may come. */
const CAR_METRES = 65;
/** Metres between two ways that leave room for both bodies and for a swerve. */
const APART = 10;
/** Whoever will be within so many metres of the car in so many seconds is in its way. */
const WATCH_METRES = 0.6;
const WATCH_SECONDS = 1;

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
  /** Somebody is about to be on the ground that the car needs to stop on, and somebody stands near that. */
  isInTheWay = false;
  isCrowded = false;
  readonly movers: Mover[] = [];

  gather(driver: Driver, street: Street): void {
    const { neighbours } = street;
    const { body } = driver.car;
    const { x, z, dirX, dirZ } = body;
    const pace = Math.max(driver.pace, 0) + 4;
    const way = (pace * SECONDS) / 2;
    this.count = 0;
    this.isClose = this.isInTheWay = this.isCrowded = false;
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
      const mover = this.add(driver, other, car);
      mover.yields = colleague !== undefined && followsItsLine(colleague);
      if (colleague && mover.yields) mover.follow(colleague, street);
      else if (!street.foresee?.(car, mover)) mover.coast(other);
    }
    // People are slow, so it is enough to look over the ground that the car needs to stop on.
    const half = 1 + pace * (0.35 + pace / 28);
    circle.x = x + dirX * half;
    circle.z = z + dirZ * half;
    circle.radius = half + 3;
    for (let i = 0, count = neighbours.findPeople(circle); i < count; i++) {
      const person = neighbours.people[i];
      if (mustMiss(driver, person)) this.add(driver, person, undefined).coast(person);
    }
  }

  private add(driver: Driver, body: Body, car: Car | undefined): Mover {
    const mover = (this.movers[this.count++] ??= new Mover());
    mover.body = body;
    mover.car = car;
    mover.halfLength = mover.halfWidth = PERSON_ROOM;
    if (car) mover.halfLength = car.halfLength;
    if (car) mover.halfWidth = car.halfWidth;
    mover.yields = false;
    if (!this.isInTheWay || !this.isCrowded) this.watch(driver, mover);
    return mover;
  }

  /** A rough test in the driver's own frame, which spares the exact ones when nobody is near enough to matter. */
  private watch({ car, angle }: Driver, { body: other, halfLength, halfWidth }: Mover): void {
    const { x, z, vx, vz, dirX, dirZ } = car.body;
    const speed = Math.max(vx * dirX + vz * dirZ, 0);
    const cosine = Math.abs(dirX * other.dirX + dirZ * other.dirZ);
    const sine = Math.abs(dirX * other.dirZ - dirZ * other.dirX);
    const along = (other.x - x) * dirX + (other.z - z) * dirZ;
    const ahead = along - car.halfLength - halfLength * cosine - halfWidth * sine;
    const isStanding = other.vx * other.vx + other.vz * other.vz <= STANDING_SPEED * STANDING_SPEED;
    if (isStanding && ahead < 5 + 1.2 * speed) this.isCrowded = true;
    const closing = Math.max(speed + 1 - other.vx * dirX - other.vz * dirZ, 0);
    if (ahead > WATCH_METRES + closing * WATCH_SECONDS) return;
    const drift = ((other.vx * dirZ - other.vz * dirX) * WATCH_SECONDS) / 2;
    const left = (other.x - x) * dirZ - (other.z - z) * dirX;
    const reach = car.halfLength + 1 + speed * WATCH_SECONDS;
    const swing = (angle * reach * reach) / (4 * car.halfLength + 2);
    const aside = Math.abs(left + drift - swing) - Math.abs(drift) - Math.abs(swing);
    if (aside < car.halfWidth + halfLength * sine + halfWidth * cosine + WATCH_METRES) this.isInTheWay = true;
  }
}

function followsItsLine(driver: Driver): boolean {
  return (
    driver.speed > 0 && driver.turnSide === 0 && driver.gear === 'forward' && driver.manoeuvre === 'none'
  );
}
