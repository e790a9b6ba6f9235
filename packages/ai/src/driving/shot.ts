import { Box } from '@foi/sim';
import { Axle } from './axle';
import { Place } from './driver';
import type { Obstacles } from './obstacles';

/** Metres between the poses that an arc is tried at. */
const STRIDE = 0.8;
/** Metres along its axis from a spot at which a car may line up, to roll in straight. */
const RUN_INS = [0, -4, 4, -8, 8];

/** Where a manoeuvre is to end: with the car's middle within `gap` of a point, and perhaps along an axis. */
export class Spot extends Box {
  gap = 0.5;
  isAligned = false;
}

/** How hard a car can turn. It cannot lose its speed at once, so that depends on how far it has gone. */
export class Agility {
  tightest = 0.5;
  cornering = 0.5;
  braking = 0.5;
  /** Given: the least m/s that it can have, negative in reverse. */
  speed = 0.5;

  /** Whether it can roll the axle's arc. If so, `speed` becomes what it has at the end. */
  takes({ curvature, metres }: Axle): boolean {
    const { speed } = this;
    const bend = Math.abs(curvature);
    if (bend > this.tightest || bend * speed * speed > this.cornering || speed * metres < 0) return false;
    this.speed =
      Math.sign(speed) * Math.sqrt(Math.max(speed * speed - 2 * this.braking * Math.abs(metres), 0));
    return true;
  }
}

const axle = new Axle();
const end = new Axle();
const joint = new Place();

/** Tries to finish a manoeuvre in one go: by one arc to a point, or by two and a straight to a point and an axis. */
export class Shot {
  count = 0;
  /** The curvature and the metres of each arc. */
  readonly arcs = new Float64Array(6);
  /** A bit for each run-in that is clear. */
  private runIns = 0;

  constructor(
    private readonly obstacles: Obstacles,
    private readonly spot: Spot,
    private readonly agility: Agility,
  ) {}

  /** Looks the spot over, and returns whether the car might fit there. */
  survey(from: Axle): boolean {
    const { spot, obstacles } = this;
    this.runIns = 0;
    if (!spot.isAligned) return true;
    axle.arm = from.arm;
    for (let i = 0; i < RUN_INS.length; i++) {
      axle.putUnder(spot);
      axle.carry(obstacles.pose);
      if (obstacles.hit()) return false;
      axle.curvature = 0;
      axle.metres = RUN_INS[i];
      if (this.rolls(axle)) this.runIns |= 1 << i;
    }
    return true;
  }

  /** Rolls the axle along its arc, and returns whether the car touched nothing. */
  rolls(along: Axle): boolean {
    this.obstacles.focus(along);
    return this.rollsInFocus(along);
  }

  rollsInFocus(along: Axle): boolean {
    const { obstacles } = this;
    const steps = Math.ceil(Math.abs(along.metres) / STRIDE);
    if (obstacles.inFocus === 0) along.roll();
    along.metres /= steps || 1;
    for (let i = 0; i < steps && obstacles.inFocus > 0; i++) {
      along.roll();
      along.carry(obstacles.pose);
      if (obstacles.hitInFocus()) return false;
    }
    return true;
  }

  find(from: Axle): boolean {
    const { agility, spot } = this;
    const { speed } = agility;
    if (!spot.isAligned) return this.findToPoint(from);
    for (let i = 0; i < 2 * RUN_INS.length; i++) {
      if (!(this.runIns & (1 << (i >> 1)))) continue;
      agility.speed = speed;
      if (this.findToAxis(from, i >> 1, i & 1 ? -1 : 1)) return true;
    }
    return false;
  }

  private findToPoint(from: Axle): boolean {
    this.begin(from);
    axle.aimAt(this.spot, true);
    axle.metres = Math.sign(axle.metres) * Math.max(Math.abs(axle.metres) - this.spot.gap, 0);
    return this.add() && this.isClear(from);
  }

  private findToAxis(from: Axle, runIn: number, turn: number): boolean {
    const { spot } = this;
    const facing = from.dirX * spot.dirX + from.dirZ * spot.dirZ < 0 ? -turn : turn;
    end.dirX = facing * spot.dirX;
    end.dirZ = facing * spot.dirZ;
    const cosine = from.dirX * end.dirX + from.dirZ * end.dirZ;
    if (cosine < -0.5) return false;
    end.x = spot.x + spot.dirX * RUN_INS[runIn] - end.dirX * from.arm;
    end.z = spot.z + spot.dirZ * RUN_INS[runIn] - end.dirZ * from.arm;
    // The two arcs meet half way between points equally far along the two axes.
    const along = (end.x - from.x) * (from.dirX + end.dirX) + (end.z - from.z) * (from.dirZ + end.dirZ);
    const squared = (end.x - from.x) * (end.x - from.x) + (end.z - from.z) * (end.z - from.z);
    const root = Math.sqrt(Math.max(along * along + 2 * (1 - cosine) * squared, 0)) + 1e-9;
    const reach = squared / (along + (along < 0 ? -root : root));
    joint.x = (from.x + end.x + reach * (from.dirX - end.dirX)) / 2;
    joint.z = (from.z + end.z + reach * (from.dirZ - end.dirZ)) / 2;
    this.begin(from);
    axle.aimAt(joint, false);
    if (!this.add()) return false;
    axle.roll();
    axle.aimAt(end, false);
    if (!this.add()) return false;
    axle.curvature = 0;
    axle.metres = -RUN_INS[runIn] * facing;
    return (runIn === 0 || this.add()) && this.isClear(from);
  }

  private begin(from: Axle): void {
    this.count = 0;
    axle.copy(from);
  }

  private add(): boolean {
    this.arcs[2 * this.count] = axle.curvature;
    this.arcs[2 * this.count++ + 1] = axle.metres;
    // A long way backwards is quicker turned round for.
    return axle.metres > -12 && this.agility.takes(axle);
  }

  private isClear(from: Axle): boolean {
    axle.copy(from);
    for (let i = 0; i < this.count; i++) {
      axle.curvature = this.arcs[2 * i];
      axle.metres = this.arcs[2 * i + 1];
      if (!this.rolls(axle)) return false;
    }
    return true;
  }
}
