import { MAX_ROWS } from '@foi/hash';
import { Ray } from '../collision/ray';
import { heightOf } from '../health/recover';
import { ScratchPoint } from '../math/scratch';
import { MAX_CAR_LENGTH } from '../state/car-models';
import { BODY, PERSON_RADIUS, type Body, type Car } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { isOnShield, SHIELD_RADIUS } from './shields';

/** Metres. Cars count as at least this tall, so that a level shot does not skim a low one. */
const LEAST_CAR_HEIGHT = 1.4;

/** Metres from the middle of the largest car to its corner, and to spare. */
const MOST_REACH = 0.6 * MAX_CAR_LENGTH;

const nearSlots = new Uint16Array(MAX_ROWS + 1);
const ray = new Ray();
ray.radius = ray.height = 0;

/** A straight flight through the world. Fill in `from`, `way` and `girth`, and `trace`. */
export class Bullet {
  readonly from = new ScratchPoint();
  /** From its start to the end of its range. */
  readonly way = new ScratchPoint();
  /** Metres by which it may miss a person and still hit. */
  girth = 0.5;

  /** Where it stopped, and on whom; no body means a wall, or the end of its range. */
  readonly at = new ScratchPoint();
  body: Body | undefined = undefined;
  isBlocked = false;
  share = 0.5;
  private enter = 0.5;
  private leave = 0.5;
  private radius = 0.5;

  /** It ignores the shooter, and the car that they are in. */
  trace(world: WorldState, shooter: Body): void {
    const { from, way } = this;
    ray.x = from.x;
    ray.y = from.y;
    ray.z = from.z;
    ray.dx = way.x;
    ray.dy = way.y;
    ray.dz = way.z;
    ray.cast(world.space);
    this.share = ray.share;
    this.body = undefined;
    this.isBlocked = false;

    const { bodies } = world;
    for (let i = 0, count = this.findNear(world); i < count; i++) {
      const body = bodies.inSlot(nearSlots[i]);
      if (!body || body.car || body === shooter || body.id === shooter.car) continue;
      const car = world.cars.get(body.id);
      if (car) this.meetCar(car);
      else if (body.stance !== 'dead') this.meetPerson(world, body);
    }
    this.moveTo(this.share);
  }

  /** Whether, flying on from where it stopped on a car, it would meet this occupant. */
  wouldMeet(occupant: Body): boolean {
    const { share } = this;
    this.radius = PERSON_RADIUS + this.girth;
    this.share = 1;
    const meets = this.meetsDrum(occupant);
    this.share = share;
    return meets;
  }

  /** Lists in `nearSlots` the bodies whose circles the flight may cross, and returns how many there are. */
  private findNear({ bodies }: WorldState): number {
    const { from, way, share } = this;
    const x = from.x + (way.x * share) / 2;
    const z = from.z + (way.z * share) / 2;
    const length = Math.sqrt(way.x * way.x + way.z * way.z) + 1e-9;
    const dirX = way.x / length;
    const dirZ = way.z / length;
    const radius = (length * share) / 2 + MOST_REACH;
    const { f64, f32 } = bodies.memory;
    let count = 0;
    for (let slot = 0, { used } = bodies; slot < used; slot++) {
      const at = bodies.startOf(slot);
      const dx = f64[at + BODY.x] - x;
      const dz = f64[at + BODY.z] - z;
      // The test that nearly all fail comes first, which the processor then predicts.
      if (Math.abs(dx * dirZ - dz * dirX) > f32[2 * at + BODY.reach] + SHIELD_RADIUS) continue;
      if (dx * dx + dz * dz <= radius * radius) nearSlots[count++] = slot;
    }
    return count;
  }

  private moveTo(share: number): void {
    const { at, from, way } = this;
    at.x = from.x + way.x * share;
    at.y = from.y + way.y * share;
    at.z = from.z + way.z * share;
  }

  private meetPerson(world: WorldState, body: Body): void {
    this.radius = SHIELD_RADIUS;
    if (body.busy && world.people.get(body.id)?.shield && this.meetsDrum(body)) {
      this.moveTo(this.enter);
      if (isOnShield(world, body, this.at, this.way)) return this.stopOn(body, true);
    }
    this.radius = PERSON_RADIUS + this.girth;
    if (this.meetsDrum(body)) this.stopOn(body, false);
  }

  private stopOn(body: Body, isBlocked: boolean): void {
    this.share = this.enter;
    this.body = body;
    this.isBlocked = isBlocked;
  }

  private meetsDrum(body: Body): boolean {
    const { from, way, radius } = this;
    const dx = body.x - from.x;
    const dz = body.z - from.z;
    const squared = way.x * way.x + way.z * way.z + 1e-18;
    const nearest = (dx * way.x + dz * way.z) / squared;
    const spare = radius * radius - (dx * dx + dz * dz - nearest * nearest * squared);
    // Somebody at the shooter's shoulder or back is not in the line of fire, however close.
    if (spare < 0 || nearest < 0) return false;
    const half = Math.sqrt(spare / squared);
    this.enter = Math.max(nearest - half, 0);
    this.leave = Math.min(nearest + half, this.share);
    const height = heightOf(body) / 2;
    return this.narrow(from.y - body.y - height, way.y, height + (this.girth > 0.1 ? 1 : 0));
  }

  private meetCar({ body, halfLength, halfWidth, height }: Car): void {
    const { from, way } = this;
    const { dirX, dirZ } = body;
    const dx = from.x - body.x;
    const dz = from.z - body.z;
    const halfHeight = Math.max(height, LEAST_CAR_HEIGHT) / 2;
    this.enter = 0;
    this.leave = this.share;
    const meets =
      this.narrow(dx * dirX + dz * dirZ, way.x * dirX + way.z * dirZ, halfLength) &&
      this.narrow(dx * dirZ - dz * dirX, way.x * dirZ - way.z * dirX, halfWidth) &&
      this.narrow(from.y - body.y - halfHeight, way.y, halfHeight);
    if (meets) this.stopOn(body, false);
  }

  private narrow(start: number, change: number, half: number): boolean {
    const rate = 1 / (change || 1e-30);
    this.enter = Math.max(this.enter, -start * rate - Math.abs(half * rate));
    this.leave = Math.min(this.leave, -start * rate + Math.abs(half * rate));
    return this.enter <= this.leave;
  }
}
