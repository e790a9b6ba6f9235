import type { Body } from '@foi/sim';
import { Axle } from './axle';
import type { Driver, Street } from './driver';
import { Obstacles } from './obstacles';

const STEPS = 10;

/** Feels how far a car can roll along an arc before it touches a wall, or a car or person that stands. */
export class Feelers {
  /** The body that stopped the last arc, if one did. */
  blocker: Body | undefined = undefined;
  /** Given: metres to feel ahead, or behind if negative; metres to keep clear; and the arc. */
  range = 0.5;
  margin = 0.5;
  curvature = 0.5;
  /** Found: the metres of that arc that are clear. */
  room = 0.5;
  private readonly obstacles = new Obstacles();
  private readonly axle = new Axle();

  /** Collects what lies within range. */
  gather(driver: Driver, street: Street): void {
    this.gatherBodies(driver, street);
    this.obstacles.addWalls(driver, street);
  }

  /** Gathers and feels in one go, for a car that is barely moving. */
  roomFor(driver: Driver, street: Street, range: number, curvature: number): number {
    this.range = range;
    this.margin = 0.15;
    this.curvature = curvature;
    this.gather(driver, street);
    this.feel();
    return this.room;
  }

  /** For a way that is clear of walls, which matter only if there is a body to swerve round. */
  gatherIfCrowded(driver: Driver, street: Street): void {
    this.gatherBodies(driver, street);
    if (this.obstacles.count > 0) this.obstacles.addWalls(driver, street);
  }

  clear(): void {
    this.obstacles.count = 0;
  }

  gatherEdges(driver: Driver, street: Street): void {
    this.begin(driver, street);
    this.obstacles.addEdges(driver, street);
  }

  private gatherBodies(driver: Driver, street: Street): void {
    this.begin(driver, street);
    this.obstacles.addBodies(driver, street, false);
  }

  private begin(driver: Driver, street: Street): void {
    const { obstacles, range, margin } = this;
    const { body, model } = driver.car;
    this.axle.arm = street.models[model].wheelbase / 2;
    obstacles.x = body.x + (body.dirX * range) / 2;
    obstacles.z = body.z + (body.dirZ * range) / 2;
    obstacles.radius = 0.6 * Math.abs(range) + body.reach + 1;
    obstacles.margin = margin;
    obstacles.begin(driver);
  }

  feel(): void {
    const { obstacles, axle, range, curvature } = this;
    this.room = Math.abs(range);
    this.blocker = undefined;
    if (obstacles.count === 0) return;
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
      this.room = taken * Math.abs(axle.metres);
      return;
    }
  }
}
