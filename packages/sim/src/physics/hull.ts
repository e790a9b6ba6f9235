import { Box } from '../collision/box';
import type { Overlap } from '../collision/overlap';
import { PERSON_HEIGHT } from '../map/geometry';
import { PERSON_RADIUS, type Body, type Car } from '../state/tables';
import type { WorldTuning } from '../state/tuning';

/** No body is ever thrown faster than this, in m/s and radians a second, which bounds the work of moving it. */
const MAX_SPEED = 150;
const MAX_YAW_RATE = 7;

/** Below this closing speed nothing bounces, so that what leans on a wall lies still. */
const BOUNCE_SPEED = 1;

/** A working copy of a body, for collisions. A round one is a disc of radius `box.halfWidth`. */
export class Hull {
  readonly box = new Box();
  /** The body that it was loaded from. */
  id = 0;
  round = false;
  reach = 0.5;
  y = 0.5;
  height = 0.5;
  vx = 0.5;
  vz = 0.5;
  yawRate = 0.5;
  /** Both are 0 for what cannot be moved. */
  inverseMass = 0.5;
  inverseInertia = 0.5;

  /** The move to make, and the way it faced before it. */
  moveX = 0.5;
  moveZ = 0.5;
  fromDirX = 0.5;
  fromDirZ = 0.5;
  /** The hardest hit since it was loaded. */
  hitSpeed = 0.5;
  hitX = 0.5;
  hitZ = 0.5;
  /** How many walls its last move had to mind. */
  nearWalls = 0;

  load(body: Body, car: Car | undefined, tuning: WorldTuning): void {
    const { box } = this;
    box.x = body.x;
    box.z = body.z;
    box.dirX = this.fromDirX = body.dirX;
    box.dirZ = this.fromDirZ = body.dirZ;
    this.y = body.y;
    this.vx = body.vx;
    this.vz = body.vz;
    this.hitSpeed = 0;
    if (car) this.loadCar(car);
    else this.shapeAsPerson(tuning);
  }

  shapeAsPerson(tuning: WorldTuning): void {
    this.round = true;
    this.reach = this.box.halfLength = this.box.halfWidth = PERSON_RADIUS;
    this.height = PERSON_HEIGHT;
    this.inverseMass = 1 / tuning.people.mass;
    this.yawRate = this.inverseInertia = 0;
  }

  shapeAsCar({ halfLength, halfWidth, height, mass }: CarShape): void {
    const diagonal = halfLength * halfLength + halfWidth * halfWidth;
    this.round = false;
    this.box.halfLength = halfLength;
    this.box.halfWidth = halfWidth;
    this.reach = Math.sqrt(diagonal);
    this.height = height;
    this.inverseMass = 1 / mass;
    this.inverseInertia = 3 / (mass * diagonal);
  }

  store(body: Body, car: Car | undefined): void {
    body.x = this.box.x;
    body.z = this.box.z;
    body.vx = this.vx;
    body.vz = this.vz;
    if (car) car.yawRate = this.yawRate;
  }

  limitSpeed(): void {
    const squared = this.vx * this.vx + this.vz * this.vz;
    const scale = squared > MAX_SPEED * MAX_SPEED ? MAX_SPEED / Math.sqrt(squared) : 1;
    this.vx *= scale;
    this.vz *= scale;
    this.yawRate = Math.min(Math.max(this.yawRate, -MAX_YAW_RATE), MAX_YAW_RATE);
  }

  private loadCar(car: Car): void {
    this.id = car.id;
    this.shapeAsCar(car);
    this.yawRate = car.yawRate;
  }
}

export type CarShape = Pick<Car, 'halfLength' | 'halfWidth' | 'height' | 'mass'>;

/** Stops two hulls closing at their contact, with bounce and friction between cars and walls. */
export function collide(a: Hull, b: Hull, contact: Overlap, crash: WorldTuning['crash']): void {
  const { normalX, normalZ } = contact;
  const ax = contact.x - a.box.x;
  const az = contact.z - a.box.z;
  const bx = contact.x - b.box.x;
  const bz = contact.z - b.box.z;
  const closingX = a.vx + a.yawRate * az - b.vx - b.yawRate * bz;
  const closingZ = a.vz - a.yawRate * ax - b.vz + b.yawRate * bx;
  const closing = closingX * normalX + closingZ * normalZ;
  if (closing <= 0) return;
  if (closing > b.hitSpeed) {
    b.hitSpeed = closing;
    b.hitX = contact.x;
    b.hitZ = contact.z;
  }

  const hard = !a.round && !b.round;
  const lightness = a.inverseMass + b.inverseMass;
  const armA = az * normalX - ax * normalZ;
  const armB = bz * normalX - bx * normalZ;
  const yielding = lightness + a.inverseInertia * armA * armA + b.inverseInertia * armB * armB;
  const push = (closing * (hard && closing > BOUNCE_SPEED ? 1 + crash.bounce : 1)) / yielding;

  const leverA = -az * normalZ - ax * normalX;
  const leverB = -bz * normalZ - bx * normalX;
  const sliding = closingZ * normalX - closingX * normalZ;
  const toStick =
    sliding / (lightness + a.inverseInertia * leverA * leverA + b.inverseInertia * leverB * leverB);
  const limit = hard ? crash.friction * push : 0;
  const rub = Math.min(Math.max(toStick, -limit), limit);

  const impulseX = push * normalX - rub * normalZ;
  const impulseZ = push * normalZ + rub * normalX;
  a.vx -= impulseX * a.inverseMass;
  a.vz -= impulseZ * a.inverseMass;
  a.yawRate -= (push * armA + rub * leverA) * a.inverseInertia;
  b.vx += impulseX * b.inverseMass;
  b.vz += impulseZ * b.inverseMass;
  b.yawRate += (push * armB + rub * leverB) * b.inverseInertia;
  a.limitSpeed();
  b.limitSpeed();
}
