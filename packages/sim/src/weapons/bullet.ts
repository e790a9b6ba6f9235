import { Ray } from '../collision/ray';
import { heightOf } from '../health/recover';
import { ScratchPoint } from '../math/scratch';
import { PERSON_RADIUS, type Body, type Car } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { isOnShield, SHIELD_RADIUS } from './shields';

/** Metres. Cars count as at least this tall, so that a level shot does not skim a low one. */
const LEAST_CAR_HEIGHT = 1.4;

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

    const { rows } = world.bodies;
    const length = Math.sqrt(way.x * way.x + way.z * way.z) + 1e-9;
    const { x, z } = from;
    const dirX = way.x / length;
    const dirZ = way.z / length;
    for (let i = 0; i < rows.length; i++) {
      const body = rows[i];
      const off = (body.x - x) * dirZ - (body.z - z) * dirX;
      if (
        Math.abs(off) > body.reach + SHIELD_RADIUS ||
        body.car ||
        body === shooter ||
        body.id === shooter.car
      )
        continue;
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
