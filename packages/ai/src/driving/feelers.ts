import type { Body } from '@foi/sim';
import { Axle } from './axle';
import type { Driver, Street } from './driver';
import { Obstacles } from './obstacles';

const STEPS = 10;

/** Feels how far a car can roll along an arc before it touches a wall, or a car or person that stands. */
export class Feelers {
  /** The body that stopped the last arc, if one did. */
  blocker: Body | undefined = undefined;
  private readonly obstacles = new Obstacles();
  private readonly axle = new Axle();

  /** Collects what lies within `range` metres ahead, or behind if that is negative. */
  gather(driver: Driver, street: Street, range: number, margin: number): void {
    this.gatherBodies(driver, street, range, margin);
    this.obstacles.addWalls(driver, street);
  }

  /** For a way that is clear of walls, which matter only if there is a body to swerve round. */
  gatherIfCrowded(driver: Driver, street: Street, range: number, margin: number): void {
    this.gatherBodies(driver, street, range, margin);
    if (this.obstacles.count > 0) this.obstacles.addWalls(driver, street);
  }

  clear(): void {
    this.obstacles.count = 0;
  }

  private gatherBodies(driver: Driver, street: Street, range: number, margin: number): void {
    const { obstacles } = this;
    const { body, model } = driver.car;
    this.axle.arm = street.models[model].wheelbase / 2;
    obstacles.x = body.x + (body.dirX * range) / 2;
    obstacles.z = body.z + (body.dirZ * range) / 2;
    obstacles.radius = 0.6 * Math.abs(range) + body.reach + 1;
    obstacles.margin = margin;
    obstacles.begin(driver);
    obstacles.addBodies(driver, street, false);
  }

  /** Metres, up to the size of `range`, with the wheels at `curvature`. A negative range is in reverse. */
  room(range: number, curvature: number): number {
    const { obstacles, axle } = this;
    this.blocker = undefined;
    if (obstacles.count === 0) return Math.abs(range);
    axle.putUnder(obstacles.start);
    axle.curvature = curvature;
    axle.metres = range;
    obstacles.focus(axle);
    axle.metres = range / STEPS;
    for (let taken = 0; taken < STEPS && obstacles.inFocus > 0; taken++) {
      axle.roll();
      axle.carry(obstacles.pose);
      const hit = obstacles.hitInFocus();
      if (!hit) continue;
      this.blocker = hit.body;
      return taken * Math.abs(axle.metres);
    }
    return Math.abs(range);
  }
}
