import { TICK_SECONDS, type Box } from '@foi/sim';
import { Obstacle } from '../driving/obstacles';
import type { CrimeRecord } from '../police/record';
import { isEnd, Outward, type PursuitRole } from './role';

/** m/s at which a side is coming on, and at which the car goes where it moves rather than where it points. */
const COMING = { least: 1.5, sliding: 4 };
/** Metres of the suspect's way ahead that count as in front of them. */
const WAY_METRES = 200;
/** What each metre down that way costs, and what it costs to lie along it: across, a car covers more and can move to cover more. */
const IN_FRONT = { boxing: { metre: 0.2, along: 0 }, blocking: { metre: 0.02, along: 0.7 } };
/** What it costs to be a metre off the side's middle, to face a metre that is still to go, and to be stuck behind the car. */
const ASIDE_COST = 0.3;
const FACING_COST = 0.3;
const BEHIND_COST = 2;

/** A side of the suspect's car, as it will be if the car keeps on as it was last seen to. */
export class Berth extends Obstacle {
  /** The way out from the side. The box is the car. */
  readonly out = new Outward();
  /** Given: from now. Found: about the metres that the pose is from the side. */
  seconds = 0.5;
  cost = 0.5;
  /** Metres from the car's middle to the side. */
  reach = 0.5;
  /** Metres of the way ahead that count as the side, and the costs from `IN_FRONT`. */
  private way = 0.5;
  private downCost = 0.5;
  private alongCost = 0.5;

  /** `pose` is where the cruiser is being tried. */
  constructor(private readonly pose: Box) {
    super();
  }

  place(record: CrimeRecord, role: PursuitRole, tick: number): void {
    const { out } = this;
    const vx = (this.vx = record.vx);
    const vz = (this.vz = record.vz);
    const speed = (this.speed = Math.sqrt(vx * vx + vz * vz));
    this.x = this.nowX = record.x + vx * (tick - record.seenTick) * TICK_SECONDS;
    this.z = this.nowZ = record.z + vz * (tick - record.seenTick) * TICK_SECONDS;
    this.dirX = record.dirX;
    this.dirZ = record.dirZ;
    this.halfLength = role.halfLength;
    this.halfWidth = role.halfWidth;
    this.reach = 0.2 + (isEnd(role.side) ? this.halfLength : this.halfWidth);
    const costs = role.stage === 'blocking' ? IN_FRONT.blocking : IN_FRONT.boxing;
    this.downCost = costs.metre;
    this.alongCost = costs.along;
    out.face(record, role.side);
    const isFront = vx * out.x + vz * out.z > COMING.least;
    this.way = isFront ? WAY_METRES : 0;
    if (!isFront || speed < COMING.sliding) return;
    out.x = vx / speed;
    out.z = vz / speed;
  }

  /** Moves the car on to `seconds`. */
  advance(): void {
    this.x = this.nowX + this.vx * this.seconds;
    this.z = this.nowZ + this.vz * this.seconds;
  }

  weigh(): void {
    const { out, pose } = this;
    const x = this.x + out.x * this.reach - pose.x;
    const z = this.z + out.z * this.reach - pose.z;
    const along = -x * out.x - z * out.z;
    const aside = Math.abs(x * out.z - z * out.x);
    const down = Math.min(Math.max(along, 0), this.way);
    const dx = x + out.x * down;
    const dz = z + out.z * down;
    const ahead = dx * pose.dirX + dz * pose.dirZ;
    const long = Math.max(Math.abs(ahead) - pose.halfLength, 0);
    const wide = Math.max(Math.abs(dx * pose.dirZ - dz * pose.dirX) - pose.halfWidth, 0);
    const gap = Math.sqrt(long * long + wide * wide);
    const facing = ahead / (Math.sqrt(dx * dx + dz * dz) + 1e-9);
    const inLine = Math.max(this.halfWidth + pose.halfWidth + 0.6 - aside, 0);
    this.cost =
      gap +
      // Tail first is nearly as good as nose first, and side on is worst.
      FACING_COST * Math.min(gap, 8) * Math.min(1 - facing, 1.6 + facing) +
      ASIDE_COST * Math.min(aside, 4) +
      inLine * (along < -2 ? BEHIND_COST : 0) +
      this.downCost * down +
      this.alongCost * Math.abs(pose.dirX * out.x + pose.dirZ * out.z);
  }
}
