import type { Car, Vec3 } from '@foi/sim';
import { Circle, type Neighbours } from '../brain/neighbours';

/** Metres from a standing car that a walker's middle must keep, and that it aims to. */
export const CAR_CLEARANCE = 0.34;
export const CAR_BERTH = 0.55;
/** m/s, below which a car is walked round and not waited for. */
const STANDING_SPEED = 0.5;
/** A car this many metres above or below is on another floor. */
const STOREY = 1.6;

/** A straight move, tested against cars' outlines. Fill in the first five fields. */
export class Sweep {
  x = 0.5;
  z = 0.5;
  dx = 0.5;
  dz = 0.5;
  margin = 0.5;
  /** How much of the move comes before the last hit found, from 0 to 1. */
  share = 0.5;

  /** A move that starts inside the margin may still leave or run alongside. */
  hits(car: Car): boolean {
    const { x, z, dirX, dirZ } = car.body;
    const along = (this.x - x) * dirX + (this.z - z) * dirZ;
    const across = (this.x - x) * dirZ - (this.z - z) * dirX;
    const gap = Math.max(Math.abs(along) - car.halfLength, Math.abs(across) - car.halfWidth);
    const margin = Math.min(this.margin, gap - 0.02);
    const perAlong = 1 / (this.dx * dirX + this.dz * dirZ || 1e-30);
    const perAcross = 1 / (this.dx * dirZ - this.dz * dirX || 1e-30);
    const halfAlong = Math.abs((car.halfLength + margin) * perAlong);
    const halfAcross = Math.abs((car.halfWidth + margin) * perAcross);
    const enter = Math.max(-along * perAlong - halfAlong, -across * perAcross - halfAcross);
    const leave = Math.min(-along * perAlong + halfAlong, -across * perAcross + halfAcross);
    this.share = enter;
    return enter >= 0 && enter < leave && enter < 1;
  }
}

const circle = new Circle();
const sweep = new Sweep();

/** The cars round a point on its floor, sorted into those that stand and those that move. */
export class NearCars {
  readonly standing: Car[] = [];
  readonly moving: Car[] = [];
  standingCount = 0;
  movingCount = 0;

  gather(neighbours: Neighbours, at: Vec3, metres: number): void {
    circle.x = at.x;
    circle.z = at.z;
    circle.radius = metres;
    this.standingCount = this.movingCount = 0;
    for (let i = 0, count = neighbours.findCars(circle); i < count; i++) {
      const car = neighbours.cars[i];
      const { y, vx, vz } = car.body;
      if (Math.abs(y - at.y) > STOREY) continue;
      if (vx * vx + vz * vz < STANDING_SPEED * STANDING_SPEED) this.standing[this.standingCount++] = car;
      else this.moving[this.movingCount++] = car;
    }
  }

  /** The place in `standing` of the first car in the way of a straight walk, or -1. */
  firstBetween(from: Vec3, to: Vec3): number {
    sweep.x = from.x;
    sweep.z = from.z;
    sweep.dx = to.x - from.x;
    sweep.dz = to.z - from.z;
    sweep.margin = CAR_CLEARANCE;
    let first = -1;
    let least = 1;
    for (let i = 0; i < this.standingCount; i++) {
      if (!sweep.hits(this.standing[i]) || sweep.share >= least) continue;
      first = i;
      least = sweep.share;
    }
    return first;
  }

  /** The standing car that keeps a walker from the point. */
  over({ x, z }: Vec3): Car | undefined {
    for (let i = 0; i < this.standingCount; i++) {
      const car = this.standing[i];
      const { body } = car;
      const along = Math.abs((x - body.x) * body.dirX + (z - body.z) * body.dirZ);
      const across = Math.abs((x - body.x) * body.dirZ - (z - body.z) * body.dirX);
      if (along < car.halfLength + CAR_CLEARANCE && across < car.halfWidth + CAR_CLEARANCE) return car;
    }
    return undefined;
  }
}

/** Moves a goal out from under a car: by the side that it is on, or from deep under, toward the walker. */
export function moveBeside({ body, halfLength, halfWidth }: Car, goal: Vec3, walker: Vec3): void {
  const { x, z, dirX, dirZ } = body;
  let along = (goal.x - x) * dirX + (goal.z - z) * dirZ;
  let across = (goal.x - x) * dirZ - (goal.z - z) * dirX;
  if (Math.abs(along) < halfLength - 0.2 && Math.abs(across) < halfWidth - 0.2) {
    along = (walker.x - x) * dirX + (walker.z - z) * dirZ;
    across = (walker.x - x) * dirZ - (walker.z - z) * dirX;
  }
  const isAtEnd = Math.abs(along) - halfLength > Math.abs(across) - halfWidth;
  along = Math.sign(along) * (isAtEnd ? halfLength + CAR_BERTH : Math.min(Math.abs(along), halfLength));
  across = Math.sign(across) * (isAtEnd ? Math.min(Math.abs(across), halfWidth) : halfWidth + CAR_BERTH);
  goal.x = x + along * dirX + across * dirZ;
  goal.z = z + along * dirZ - across * dirX;
}
