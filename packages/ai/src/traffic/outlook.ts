import type { Body, Car } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { PERSON_ROOM } from '../driving/obstacles';
import { isStanding } from '../driving/stuck';
import type { Motorist, Town } from './motorist';
import type { Way } from './way';

/** m/s² that a civilian plans to brake at, and the seconds that it takes to begin. */
export const BRAKING = 3;
const LAG = 0.5;
const MOST_POINTS = 32;
/** Metres that it leaves beside a car, behind one of the traffic, and behind anything that it may have to go round. */
const GAP = { side: 0.3, queue: 2, round: 4 };
/** Seconds of headway, and the most that it forecasts somebody who is not of the traffic. */
const HEADWAY = 0.5;
const FORECAST = 2;
/** Below this speed, and so far out of line, it is pulling out. */
const PULLING_OUT = { speed: 2.5, metres: 1 };
/** Metres from its way that a car can reach it from. */
const CAR_METRES = 12;

const numbers = (): Float64Array => new Float64Array(MOST_POINTS);
const circle = new Circle();
const behind = Object.assign(new Circle(), { radius: 12.5 });

/** The road ahead of one car, and what that allows. */
export class Outlook {
  count = 0;
  readonly x = numbers();
  readonly z = numbers();
  readonly dirX = numbers();
  readonly dirZ = numbers();
  /** Metres to the left of each point that the car will pass, if it is out of line. */
  private readonly stray = numbers();
  /** From the car's middle to each point. */
  readonly metres = numbers();
  /** Given: its m/s, its metres to the left of its way and past its point, and the metres to the left that it wants. */
  pace = 0.5;
  left = 0.5;
  along = 0.5;
  aside = 0.5;
  /** Given: the sine of the angle by which it points to the left of its way. */
  slant = 0.5;
  /** The m/s that is safe. */
  speed = 0.5;
  isStraight = false;
  /** What holds it to that, if it is a car or a person, and the metres to the far end of that. */
  blocker: Body | undefined = undefined;
  beyond = 0.5;
  /** Nothing is near enough to matter soon. */
  isAlone = false;
  private range = 0.5;
  private halfLength = 0.5;
  private halfWidth = 0.5;
  private gap = 0.5;
  private isForecast = false;

  /** Lays out the way ahead as far as the car may go, and sets `speed` for its bends and its end. */
  survey(self: Motorist, ways: readonly Way[]): void {
    const { pace, aside } = this;
    const { haste } = self;
    const off = this.left - aside;
    const range = (this.range = 12 + pace * (1.5 + pace / (2 * BRAKING)));
    const lead = pace * LAG;
    let way = ways[self.way];
    let point = self.point;
    let metres = -this.along;
    let squared = 1e6;
    let mayGoOn = self.turn === 'taken';
    let count = 0;
    this.isStraight = true;
    for (; count < MOST_POINTS; count++) {
      // It is back in line within a few car lengths.
      this.stray[count] =
        (off + this.slant * Math.min(metres, 3)) * Math.min(Math.max(1.5 - metres / 7, 0), 1);
      const dirX = (this.dirX[count] = way.dirX[point]);
      const dirZ = (this.dirZ[count] = way.dirZ[point]);
      this.x[count] = way.x[point] + dirZ * aside;
      this.z[count] = way.z[point] - dirX * aside;
      this.metres[count] = metres;
      const limit = way.speed[point] * haste;
      squared = Math.min(squared, limit * limit + 2 * BRAKING * Math.max(metres - lead, 0));
      if (metres < 20 && dirX * this.dirX[0] + dirZ * this.dirZ[0] < 0.995) this.isStraight = false;
      if (metres > range || (point > way.turnAt + 1 && point < way.turnedAt)) break;
      if (point === way.last) {
        if (!way.from && !mayGoOn) {
          squared = Math.min(squared, 2 * BRAKING * Math.max(metres - lead - self.car.halfLength, 0));
          break;
        }
        way = way.from ? way.next[0] : ways[self.next];
        mayGoOn = false;
        point = 0;
      }
      metres += way.step;
      point++;
    }
    this.count = Math.min(count + 1, MOST_POINTS);
    this.speed = Math.sqrt(squared);
  }

  /** Lowers `speed` for the cars and people on the way that was surveyed. */
  watch(self: Motorist, town: Town): void {
    const { neighbours, motorists } = town;
    const { body } = self.car;
    const middle = this.count >> 1;
    this.blocker = undefined;
    this.isAlone = true;
    circle.x = this.x[middle];
    circle.z = this.z[middle];
    circle.radius = this.range / 2 + CAR_METRES;
    const cars = neighbours.findCars(circle);
    if (this.aside === 0) this.easePast(self, town, cars);
    for (let i = 0; i < cars; i++) {
      const car = neighbours.cars[i];
      if (car.body === body) continue;
      const motorist = motorists.table.get(car.id);
      this.isForecast = !motorist || motorist.mode === 'rejoining';
      this.gap = this.isForecast ? GAP.round : GAP.queue;
      this.halfLength = car.halfLength;
      this.halfWidth = car.halfWidth;
      this.mind(self.car, car.body);
    }
    if (this.pace < PULLING_OUT.speed && Math.abs(this.left - this.aside) > PULLING_OUT.metres)
      this.lookBack(body, town);
    this.isForecast = true;
    this.gap = GAP.queue;
    this.halfLength = this.halfWidth = PERSON_ROOM;
    circle.radius = this.range / 2 + 5;
    for (let i = 0, count = neighbours.findPeople(circle); i < count; i++) {
      const person = neighbours.people[i];
      // A driver freezes when somebody comes for the door.
      if (person.stance === 'boarding' && town.world.people.get(person.id)?.boardCar === self.id)
        this.speed = 0;
      if (person.health > 0) this.mind(self.car, person);
    }
  }

  /** It does not pull out in front of what is coming up behind. */
  private lookBack({ x, z, dirX, dirZ }: Body, { neighbours }: Town): void {
    behind.x = x - dirX * behind.radius;
    behind.z = z - dirZ * behind.radius;
    for (let i = 0, count = neighbours.findCars(behind); i < count; i++) {
      const { vx, vz } = neighbours.cars[i].body;
      if (vx * dirX + vz * dirZ > PULLING_OUT.speed + 2) this.speed = 0;
    }
  }

  /** Moves toward the middle of the road for cars that stand at the kerb, if its own side has room for that. */
  private easePast(self: Motorist, { neighbours, motorists }: Town, cars: number): void {
    const { ways, side } = motorists.network;
    const leeway = ways[self.way].leeway[self.point];
    const wayX = this.dirX[0];
    const wayZ = this.dirZ[0];
    let most = 0;
    for (let i = 0; i < cars; i++) {
      const { id, body, halfLength, halfWidth } = neighbours.cars[i];
      if (!isStanding(body) || motorists.table.get(id)) continue;
      const along = (body.x - this.x[0]) * wayX + (body.z - this.z[0]) * wayZ;
      const toKerb = side * ((body.x - this.x[0]) * wayZ - (body.z - this.z[0]) * wayX);
      const bulge = halfWidth + halfLength * Math.abs(body.dirX * wayZ - body.dirZ * wayX);
      const need = bulge + self.car.halfWidth + 2 * GAP.side - toKerb;
      if (along > -halfLength && along < this.range && need <= leeway + GAP.side / 2)
        most = Math.max(most, need);
    }
    if (most === 0) return;
    this.aside = -side * most;
    this.survey(self, ways);
  }

  private mind(car: Car, other: Body): void {
    const { x, z, vx, vz, dirX, dirZ } = other;
    const { body, halfLength } = car;
    if (Math.abs(other.y - body.y) > 2 || (x - body.x) * body.dirX + (z - body.z) * body.dirZ < 0) return;
    const room = car.halfWidth + GAP.side;
    const secondsPerMetre = this.isForecast ? 1 / (this.pace + 2) : 0;
    if (this.isForecast && other.kind === 'car') this.isAlone = false;
    for (let i = 1; i < this.count; i++) {
      const metres = this.metres[i];
      if (metres < halfLength - 1) continue;
      // What crosses its way is minded all the way from where it is to where it will be.
      const seconds = Math.min(metres * secondsPerMetre, FORECAST);
      const wayX = this.dirX[i];
      const wayZ = this.dirZ[i];
      const drift = (vx * wayZ - vz * wayX) * seconds;
      const across = (this.x[i] - x) * wayZ - (this.z[i] - z) * wayX + this.stray[i];
      const shift = Math.min(Math.max(across, Math.min(drift, 0)), Math.max(drift, 0)) - this.stray[i];
      const dx = x + wayZ * shift - this.x[i];
      const dz = z - wayX * shift - this.z[i];
      if (Math.abs(dx * dirZ - dz * dirX) > this.halfWidth + room) continue;
      if (Math.abs(dx * dirX + dz * dirZ) > this.halfLength + room) continue;

      const cosine = Math.abs(dirX * wayX + dirZ * wayZ);
      const depth = this.halfLength * cosine + this.halfWidth * Math.abs(dirX * wayZ - dirZ * wayX);
      const middle = metres + dx * wayX + dz * wayZ;
      const theirs = vx * wayX + vz * wayZ;
      const spare =
        Math.max(middle - depth, metres - 2) - halfLength - this.gap - this.pace * (LAG + HEADWAY);
      const speed = Math.sqrt(Math.max(2 * BRAKING * spare + theirs * Math.abs(theirs), 0));
      this.isAlone = false;
      if (speed > this.speed) return;
      this.speed = speed;
      this.blocker = other;
      this.beyond = middle + depth;
      return;
    }
  }
}
