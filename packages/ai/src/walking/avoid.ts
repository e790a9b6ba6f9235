import { cos, hypot, sin, toTicks } from '@foi/sim';
import type { Crowd } from './crowd';
import type { Obstacles } from './obstacles';
import { scratchPoint, type Stride } from './stride';
import { CLEARANCE, Sweep } from './sweep';
import type { Ground, Walker } from './walker';

/** Metres that people like to keep between their middles, and from a moving car. */
const PERSONAL_SPACE = 0.7;
const TRAFFIC_BERTH = 0.9;
/** Seconds looked ahead for people, for standing cars and for moving ones. */
const HORIZON = { people: 1.5, parked: 0.4, traffic: 2.5 };
/** m/s that a walker steps aside at, however slow its own pace. */
const SIDESTEP_SPEED = 1.5;
/** The most m/s that it backs off at. Faster steps would find no footing on a narrow stair. */
const BACKING_SPEED = 3;
/** m/s away from a fire underfoot that is fast enough. */
const ESCAPE_SPEED = 5;
/** Metres ahead at which a step is tested for ground: less than any wall takes out of the mesh. */
const FOOTHOLD = 0.3;

/** One that has got no nearer for so long brushes past a car, aiming only so many metres from it. */
const SQUEEZE = { ticks: toTicks(0.3), metres: 0.15 };

/** A velocity to choose from, in shares of the wished one: along it, and to its right. */
interface Step {
  ahead: number;
  right: number;
  /** How far it is from the wish. Going left costs more, which is what makes everyone keep right. */
  cost: number;
}

function stepsAt(share: number, degrees: number[]): Step[] {
  return degrees.flatMap((turn) =>
    (turn % 180 ? [turn, -turn] : [turn]).map((signed) => {
      const ahead = share * cos((signed * Math.PI) / 180);
      const right = share * sin((signed * Math.PI) / 180);
      return {
        ahead,
        right,
        cost: hypot(ahead - 1, right) * (signed < 0 ? 1.15 : 1) + (signed < 0 ? 0.08 : 0),
      };
    }),
  );
}

const STEPS = [
  ...stepsAt(1, [0, 8, 18, 32, 50, 75, 100, 130, 155, 180]),
  ...stepsAt(0.7, [0]),
  ...stepsAt(0.45, [0, 25, 50, 75, 100, 140, 160, 180]),
  ...stepsAt(0.2, [0]),
  ...stepsAt(0, [0]),
].sort((a, b) => a.cost - b.cost);

const sweep = new Sweep();
const foot = scratchPoint();

/** Chooses the velocity that is nearest to a walker's wish, for the risk that it runs. */
export class Avoidance {
  private vx = 0.5;
  private vz = 0.5;
  private risk = 0.5;
  private squeezes = false;
  /** The last choice that differed from the wish runs no risk, and so will do for a while. */
  isSafe = false;

  constructor(
    private readonly stride: Stride,
    private readonly crowd: Crowd,
    private readonly obstacles: Obstacles,
  ) {}

  /** Writes the choice to the stride, and returns whether it differs from the wish. */
  choose(walker: Walker, ground: Ground): boolean {
    const { stride, crowd, obstacles } = this;
    this.vx = stride.vx = stride.wishX * stride.speed;
    this.vz = stride.vz = stride.wishZ * stride.speed;
    if (crowd.count + obstacles.movingCount + obstacles.standingCount === 0) return false;
    this.squeezes = stride.speed > 0 && ground.tick - walker.progressTick > SQUEEZE.ticks;
    this.weigh();
    if (this.risk === 0) return false;

    let least = this.risk;
    this.isSafe = false;
    this.vx = this.vz = this.risk = 0;
    this.weighDanger();
    const { sprintSpeed, acceleration } = ground.world.tuning.people;
    const pace = crowd.pusher ? Math.min(stride.speed, BACKING_SPEED) : stride.speed;
    const unit = Math.max(Math.min(this.risk > 2 ? sprintSpeed : SIDESTEP_SPEED, sprintSpeed), pace);
    const { wishX, wishZ } = stride;
    const { vx, vz } = walker.body;
    const isResting = stride.speed === 0;
    for (let i = 0; i < STEPS.length; i++) {
      const { ahead, right } = STEPS[i];
      let cost = isResting ? 0.4 * Math.sqrt(ahead * ahead + right * right) : STEPS[i].cost;
      if (cost >= least && !isResting) break;
      if (cost >= least) continue;
      this.vx = unit * (ahead * wishX - right * wishZ);
      this.vz = unit * (ahead * wishZ + right * wishX);
      // Keeping on is worth a little, or two equal ways would have it dither between them.
      cost += (0.2 * Math.sqrt((this.vx - vx) * (this.vx - vx) + (this.vz - vz) * (this.vz - vz))) / unit;
      if (cost >= least) continue;
      this.weigh();
      if (cost + this.risk >= least) continue;
      const isOnPath = right === 0 && ahead >= 0 && !isResting;
      if (!isOnPath && !this.hasFooting(acceleration)) continue;
      least = cost + this.risk;
      this.isSafe = this.risk === 0;
      stride.vx = this.vx;
      stride.vz = this.vz;
    }
    return true;
  }

  /** Whether there is ground all the way to where it could have stopped again. */
  private hasFooting(acceleration: number): boolean {
    const { at, navigation, passable } = this.stride;
    const speed = Math.sqrt(this.vx * this.vx + this.vz * this.vz);
    const needed = speed * (0.07 + speed / (2 * acceleration));
    foot.y = at.y;
    for (let metres = 0; metres < needed;) {
      metres += FOOTHOLD;
      foot.x = at.x + (this.vx * metres) / speed;
      foot.z = at.z + (this.vz * metres) / speed;
      if (!navigation.isWalkable(foot, passable)) return false;
    }
    return true;
  }

  private weigh(): void {
    this.risk = 0;
    this.weighPeople();
    this.weighParked();
    this.weighDanger();
  }

  private weighDanger(): void {
    const { movingCount, underfoot } = this.obstacles;
    if (movingCount > 0) this.weighTraffic();
    if (!underfoot) return;
    const dx = this.stride.at.x - underfoot.x + 1e-3;
    const dz = this.stride.at.z - underfoot.z;
    const outward = (this.vx * dx + this.vz * dz) / Math.sqrt(dx * dx + dz * dz + 1e-9);
    this.risk += 4 * Math.max(1 - outward / ESCAPE_SPEED, 0);
  }

  private weighPeople(): void {
    const { crowd, stride } = this;
    const horizon = Math.min(HORIZON.people, stride.seconds);
    for (let i = 0; i < crowd.count; i++) {
      const { x, z, vx, vz, squared, weight } = crowd.passers[i];
      const closeX = this.vx - vx;
      const closeZ = this.vz - vz;
      const closing = x * closeX + z * closeZ;
      if (closing <= 0) continue;
      const rate = closeX * closeX + closeZ * closeZ;
      const spare = Math.max(squared - PERSONAL_SPACE * PERSONAL_SPACE, 0);
      const depth = closing * closing - rate * spare;
      if (depth <= 0) continue;
      const seconds = (closing - Math.sqrt(depth)) / rate;
      if (seconds >= horizon) continue;
      // A brush matters less than a meeting head on, and a nudge less than a charge.
      const squareness = Math.min((2 * depth) / (rate * PERSONAL_SPACE * PERSONAL_SPACE), 1);
      const force = Math.min(0.4 + 0.5 * rate, 1);
      this.risk += weight * squareness * force * 1.2 * (1 / (seconds + 0.3) - 1 / (horizon + 0.5));
    }
  }

  private weighParked(): void {
    const { obstacles, stride } = this;
    const horizon = Math.min(HORIZON.parked, stride.seconds - 0.25);
    if (obstacles.standingCount === 0) return;
    sweep.x = stride.at.x;
    sweep.z = stride.at.z;
    sweep.dx = this.vx * horizon;
    sweep.dz = this.vz * horizon;
    for (let i = 0; i < obstacles.standingCount; i++) {
      const obstacle = obstacles.standing[i];
      sweep.margin = this.squeezes && !obstacle.isHot ? SQUEEZE.metres : CLEARANCE;
      if (sweep.hits(obstacle)) this.risk += 3 * (1 - sweep.share);
    }
  }

  private weighTraffic(): void {
    const { obstacles, stride } = this;
    sweep.x = stride.at.x;
    sweep.z = stride.at.z;
    sweep.margin = TRAFFIC_BERTH;
    for (let i = 0; i < obstacles.movingCount; i++) {
      const car = obstacles.moving[i];
      sweep.dx = (this.vx - car.vx) * HORIZON.traffic;
      sweep.dz = (this.vz - car.vz) * HORIZON.traffic;
      if (sweep.comesNear(car) && sweep.hits(car)) this.risk += 5 / (sweep.share * HORIZON.traffic + 0.4) - 1;
    }
  }
}
