import { Box, NearWalls, PERSON_RADIUS, STEP_HEIGHT, unpackBox, type Body, type Car } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { Axle } from './axle';
import type { Driver, Street } from './driver';
import { outlinesFor } from './fence';

/** m/s. A slower body is felt for like a wall; a faster one is given way to. */
export const STANDING_SPEED = 2;
/** Metres round a person's middle that a car keeps out of. */
export const PERSON_ROOM = PERSON_RADIUS + 0.25;
/** The most that a car reaches from its middle, but for a user's very long ones. */
const CAR_REACH = 5;

export class Obstacle extends Box {
  /** Nobody, for a wall. */
  body: Body | undefined = undefined;
  /** How far it already reaches into the margin round the car. Only going deeper counts. */
  allowed = 0.5;
  /** How far it reached into the box last measured: 0 or less if they are apart. */
  depth = 0.5;
  /** For those who move it on in time: where it is now, its velocity and speed, and the metres to spare. */
  nowX = 0.5;
  nowZ = 0.5;
  vx = 0.5;
  vz = 0.5;
  speed = 0.5;
  gap = 0.5;

  measure(box: Box): void {
    const dx = box.x - this.x;
    const dz = box.z - this.z;
    const { dirX, dirZ, halfLength, halfWidth } = this;
    const cosine = Math.abs(dirX * box.dirX + dirZ * box.dirZ);
    const sine = Math.abs(dirX * box.dirZ - dirZ * box.dirX);
    this.depth = halfWidth + box.halfLength * sine + box.halfWidth * cosine - Math.abs(dx * dirZ - dz * dirX);
    if (this.depth <= 0) return;
    this.depth = Math.min(
      this.depth,
      halfLength + box.halfLength * cosine + box.halfWidth * sine - Math.abs(dx * dirX + dz * dirZ),
      box.halfWidth + halfLength * sine + halfWidth * cosine - Math.abs(dx * box.dirZ - dz * box.dirX),
      box.halfLength + halfLength * cosine + halfWidth * sine - Math.abs(dx * box.dirX + dz * box.dirZ),
    );
  }
}

/** Makes the box that of a car, or without one, of a person and the room that they are given. */
export function outline(box: Box, body: Body, car: Car | undefined): void {
  box.x = body.x;
  box.z = body.z;
  box.dirX = body.dirX;
  box.dirZ = body.dirZ;
  box.halfLength = box.halfWidth = PERSON_ROOM;
  if (!car) return;
  box.halfLength = car.halfLength;
  box.halfWidth = car.halfWidth;
}

/** Whether a driver has to miss this car or person. */
export function mustMiss(driver: Driver, other: Body): boolean {
  const { body } = driver.car;
  if (other === body || other.id === driver.quarry || Math.abs(other.y - body.y) > 2) return false;
  return other.health > 0 || other.kind === 'car';
}

const middle = new Axle();
const swept = new Box();
const near = new NearWalls();
const circle = new Circle();

/** What a car could touch within a circle. Fill in the circle and the margin, and `begin`. */
export class Obstacles extends Circle {
  /** Metres to keep clear all round the car. */
  margin = 0.5;
  /** The car with that margin: where it is, and where it is being tried. */
  readonly start = new Box();
  readonly pose = new Box();
  count = 0;
  inFocus = 0;
  readonly all: Obstacle[] = [];

  begin({ car }: Driver): void {
    const { start, pose } = this;
    outline(start, car.body, car);
    pose.halfLength = start.halfLength += this.margin;
    pose.halfWidth = start.halfWidth += this.margin;
    this.count = 0;
  }

  addWalls(driver: Driver, street: Street): void {
    const { car } = driver;
    const { space } = street;
    near.x = this.x;
    near.z = this.z;
    near.radius = this.radius;
    near.low = car.body.y + STEP_HEIGHT;
    near.high = car.body.y + car.height;
    for (let i = 0, count = near.gather(space); i < count; i++) {
      unpackBox(space.boxes, near.walls[i], this.next());
      this.keep(undefined);
    }
    this.addEdges(driver, street);
  }

  /** Adds the edges of the zones that the car may not enter, as walls. */
  addEdges(driver: Driver, street: Street): void {
    const outlines = outlinesFor(driver, street);
    for (let i = 0; i < outlines.length; i++) {
      const ring = outlines[i];
      for (let j = 0, from = ring[ring.length - 1]; j < ring.length; from = ring[j++]) {
        const edge = this.next();
        const halfX = (ring[j][0] - from[0]) / 2;
        const halfZ = (ring[j][1] - from[1]) / 2;
        edge.x = from[0] + halfX;
        edge.z = from[1] + halfZ;
        edge.halfLength = Math.sqrt(halfX * halfX + halfZ * halfZ);
        edge.halfWidth = 0;
        edge.dirX = halfX / edge.halfLength;
        edge.dirZ = halfZ / edge.halfLength;
        const along = (this.x - edge.x) * edge.dirX + (this.z - edge.z) * edge.dirZ;
        const across = (this.x - edge.x) * edge.dirZ - (this.z - edge.z) * edge.dirX;
        if (Math.max(Math.abs(along) - edge.halfLength, Math.abs(across)) < this.radius) this.keep(undefined);
      }
    }
  }

  /** Adds the cars and people that stand, and if asked, those that move. */
  addBodies(driver: Driver, { neighbours }: Street, movingToo: boolean): void {
    circle.x = this.x;
    circle.z = this.z;
    circle.radius = this.radius;
    for (let i = 0, count = neighbours.findPeople(circle); i < count; i++)
      this.addBody(driver, neighbours.people[i], undefined, movingToo);
    circle.radius += CAR_REACH;
    for (let i = 0, count = neighbours.findCars(circle); i < count; i++)
      this.addBody(driver, neighbours.cars[i].body, neighbours.cars[i], movingToo);
  }

  /** A box to fill in and then `keep`. */
  next(): Obstacle {
    return (this.all[this.count] ??= new Obstacle());
  }

  keep(body: Body | undefined): void {
    const obstacle = this.all[this.count++];
    obstacle.body = body;
    obstacle.measure(this.start);
    obstacle.allowed = obstacle.depth > 0 ? obstacle.depth + 0.03 : 1e-3;
  }

  /** Brings to the front those near the axle's arc, by way of one box that holds the car all along it. */
  focus(axle: Axle): void {
    const { pose } = this;
    const turn = Math.min(Math.abs(axle.curvature * axle.metres), 2);
    middle.copy(axle);
    middle.curvature = axle.curvature;
    middle.metres = axle.metres / 2;
    middle.roll();
    middle.carry(swept);
    const swing = (turn / 2) * (pose.halfLength + axle.arm);
    swept.halfLength = pose.halfLength + Math.abs(middle.metres) + (turn / 2) * pose.halfWidth;
    swept.halfWidth = pose.halfWidth + swing + (turn / 4) * Math.abs(middle.metres);
    this.focusOnSwept();
  }

  /** The same for every short move of the axle's `metres`, either way and at any lock. */
  focusRound(axle: Axle): void {
    axle.carry(swept);
    swept.halfLength = this.pose.halfLength + 1.4 * axle.metres;
    swept.halfWidth = this.pose.halfWidth + 1.4 * axle.metres;
    this.focusOnSwept();
  }

  private focusOnSwept(): void {
    const { all } = this;
    this.inFocus = 0;
    for (let i = 0; i < this.count; i++) {
      const obstacle = all[i];
      obstacle.measure(swept);
      if (obstacle.depth <= 0) continue;
      all[i] = all[this.inFocus];
      all[this.inFocus++] = obstacle;
    }
  }

  /** What the car would touch at `pose`. */
  hit(): Obstacle | undefined {
    this.inFocus = this.count;
    return this.hitInFocus();
  }

  hitInFocus(): Obstacle | undefined {
    const { all, pose } = this;
    for (let i = 0; i < this.inFocus; i++) {
      all[i].measure(pose);
      if (all[i].depth > all[i].allowed) return all[i];
    }
    return undefined;
  }

  private addBody(driver: Driver, body: Body, car: Car | undefined, movingToo: boolean): void {
    const isMoving = body.vx * body.vx + body.vz * body.vz > STANDING_SPEED * STANDING_SPEED;
    if ((isMoving && !movingToo) || !mustMiss(driver, body)) return;
    outline(this.next(), body, car);
    this.keep(body);
  }
}
