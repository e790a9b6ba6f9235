import { Box, cos, NearWalls, Overlap, sin, STEP_HEIGHT, unpackBox } from '@foi/sim';
import type { Driver, Street } from './driver';

/** m/s. A slower car is felt for like a wall; a faster one is given way to. */
export const STANDING_SPEED = 2;
const STEPS = 10;

/** Feels how far a car can roll along an arc before it touches a wall or a standing car. */
export class Feelers {
  /** The standing car that stopped the last arc, or 0. */
  blocker = 0;
  private count = 0;
  private readonly obstacles: Box[] = [];
  private readonly ids: number[] = [];
  /** How far each already reaches into the margin round the car. Only going deeper counts. */
  private readonly allowed: number[] = [];
  private readonly near = new NearWalls();
  private readonly overlap = new Overlap();
  private readonly start = new Box();
  private readonly pose = new Box();
  private arm = 0.5;

  constructor() {
    this.overlap.movedX = this.overlap.movedZ = 0;
  }

  /** Collects what lies within `range` metres ahead, or behind if that is negative, or all round if `both`. */
  gather(driver: Driver, street: Street, range: number, margin: number): void {
    const { near, start } = this;
    const { car } = driver;
    const { body } = car;
    start.x = body.x;
    start.z = body.z;
    start.dirX = body.dirX;
    start.dirZ = body.dirZ;
    this.pose.halfLength = start.halfLength = car.halfLength + margin;
    this.pose.halfWidth = start.halfWidth = car.halfWidth + margin;
    this.arm = street.models[car.model].wheelbase / 2;
    near.x = body.x + (body.dirX * range) / 2;
    near.z = body.z + (body.dirZ * range) / 2;
    near.radius = 0.6 * Math.abs(range) + body.reach + 1;
    near.low = body.y + STEP_HEIGHT;
    near.high = body.y + car.height;
    this.count = 0;
    for (let i = 0, walls = near.gather(street.map.space); i < walls; i++) {
      unpackBox(street.map.space.boxes, near.walls[i], this.nextBox());
      this.keep(0);
    }
    this.gatherCars(driver, street);
  }

  /** Metres, up to the size of `range`, with the wheels at `curvature`. A negative range is in reverse. */
  room(range: number, curvature: number): number {
    const { pose, start, obstacles, overlap, arm } = this;
    this.blocker = 0;
    if (this.count === 0) return Math.abs(range);
    const step = range / STEPS;
    const sine = sin(step * curvature);
    const cosine = cos(step * curvature);
    let { x, z, dirX, dirZ } = start;
    for (let taken = 0; taken < STEPS; taken++) {
      // The rear axle rolls where it points, and the body swings about it.
      const nextX = dirX * cosine + dirZ * sine;
      const nextZ = dirZ * cosine - dirX * sine;
      pose.x = x += ((dirX + nextX) * step) / 2 + (nextX - dirX) * arm;
      pose.z = z += ((dirZ + nextZ) * step) / 2 + (nextZ - dirZ) * arm;
      pose.dirX = dirX = nextX;
      pose.dirZ = dirZ = nextZ;
      for (let i = 0; i < this.count; i++) {
        if (!overlap.ofBoxes(obstacles[i], pose) || overlap.depth <= this.allowed[i]) continue;
        this.blocker = this.ids[i];
        return taken * Math.abs(step);
      }
    }
    return Math.abs(range);
  }

  private gatherCars(driver: Driver, { cars }: Street): void {
    const { near } = this;
    for (let i = 0; i < cars.length; i++) {
      const other = cars[i];
      const { body } = other;
      const dx = body.x - near.x;
      const dz = body.z - near.z;
      const reach = near.radius + body.reach;
      if (dx * dx + dz * dz > reach * reach || other === driver.car || other.id === driver.quarry) continue;
      if (body.vx * body.vx + body.vz * body.vz > STANDING_SPEED * STANDING_SPEED) continue;
      if (body.y >= near.high || body.y + other.height <= near.low) continue;
      const box = this.nextBox();
      box.x = body.x;
      box.z = body.z;
      box.dirX = body.dirX;
      box.dirZ = body.dirZ;
      box.halfLength = other.halfLength;
      box.halfWidth = other.halfWidth;
      this.keep(other.id);
    }
  }

  private nextBox(): Box {
    return (this.obstacles[this.count] ??= new Box());
  }

  private keep(id: number): void {
    const { overlap } = this;
    this.allowed[this.count] = overlap.ofBoxes(this.obstacles[this.count], this.start)
      ? overlap.depth + 0.03
      : 1e-3;
    this.ids[this.count++] = id;
  }
}
