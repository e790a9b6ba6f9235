import { clearRun, PERSON_RADIUS, type Car, type Drum, type Vec3 } from '@foi/sim';
import { Circle } from '../brain/neighbours';
import { holdsGoalOf } from './crowd';
import { scratchPoint } from './stride';
import { BERTH, CLEARANCE, Obstacle, Sweep } from './sweep';
import type { Ground, Walker } from './walker';

/** m/s, below which a car or a person is walked round and not waited for. */
const STANDING_SPEED = 0.5;
/** What is this many metres above or below is on another floor. */
const STOREY = 1.6;
/** Metres within which a walker notices moving cars, and plans its way round people who stand. */
const TRAFFIC_METRES = 40;
const BYSTANDER_METRES = 6;
/** Metres kept beyond the reach of flames, to allow for a late stop or a push. */
const SCORCH_METRES = 0.5;
/** Within so many metres of hot ground, a walker minds it only if there is no wall between. */
const SHELTER_METRES = 5;
/** Heat goes over low walls: it is tested along a line this many metres above a step's height. */
const HEAT_LIFT = 0.9;
const HEAT: Drum = { radius: 0.01, height: 1 };

const REACH_METRES = 1;

const circle = new Circle();
const sweep = new Sweep();
const source = scratchPoint();

/** What is round a point on its floor that the mesh does not know: cars, fires, and if asked for, bystanders. */
export class Obstacles {
  readonly standing: Obstacle[] = [];
  readonly moving: Obstacle[] = [];
  standingCount = 0;
  movingCount = 0;
  /** The hot ground that the point is on. */
  underfoot: Obstacle | undefined;
  /** How much of the walk comes before what `firstBetween` last found, from 0 to 1. */
  share = 0.5;

  /** A car that stands is within arm's reach of the point. */
  isAtCar = false;
  private overCars = false;

  /** Takes in what stands within so many whole metres, and what moves. One who climbs minds no car that stands. */
  gather(ground: Ground, at: Vec3, metres: number, overCars: boolean): void {
    this.overCars = overCars;
    this.isAtCar = false;
    const { neighbours, world } = ground;
    circle.x = at.x;
    circle.z = at.z;
    circle.radius = Math.max(metres, TRAFFIC_METRES);
    this.standingCount = this.movingCount = 0;
    this.underfoot = undefined;
    for (let i = 0, count = neighbours.findCars(circle); i < count; i++)
      this.addCar(neighbours.cars[i], ground, at, metres);
    if (world.fires.rows.length > 0) this.addFires(ground, at, metres);
  }

  private addCar(car: Car, ground: Ground, at: Vec3, metres: number): void {
    const { body } = car;
    const { x, z, vx, vz } = body;
    const isMoving = vx * vx + vz * vz > STANDING_SPEED * STANDING_SPEED;
    if (!isMoving && (x - at.x) * (x - at.x) + (z - at.z) * (z - at.z) > metres * metres) return;
    if (Math.abs(body.y - at.y) > STOREY) return;
    const shape = isMoving ? (this.moving[this.movingCount++] ??= new Obstacle()) : this.add();
    shape.x = x;
    shape.y = body.y;
    shape.z = z;
    shape.vx = vx;
    shape.vz = vz;
    shape.dirX = body.dirX;
    shape.dirZ = body.dirZ;
    shape.halfLength = car.halfLength;
    shape.halfWidth = car.halfWidth;
    if (isMoving) return;
    if (body.burningUntil === 0) {
      this.isAtCar ||= covers(shape, at, REACH_METRES);
      if (this.overCars) this.standingCount--;
      return;
    }

    const { reach, blastRadius } = ground.world.tuning.fire;
    const hot = Object.assign(this.add(), shape);
    const blast = car.exploded ? 0 : blastRadius;
    hot.halfLength = Math.max(shape.halfLength + reach + SCORCH_METRES, blast);
    hot.halfWidth = Math.max(shape.halfWidth + reach + SCORCH_METRES, blast);
    this.heat(hot, ground, at);
  }

  private addFires(ground: Ground, at: Vec3, metres: number): void {
    const { fires, tuning } = ground.world;
    const half = tuning.fire.patchRadius + SCORCH_METRES;
    for (let i = 0; i < fires.rows.length; i++) {
      const { x, y, z } = fires.rows[i];
      if (Math.abs(y - at.y) > STOREY || Math.max(Math.abs(x - at.x), Math.abs(z - at.z)) > metres + half)
        continue;
      const hot = this.add();
      hot.x = x;
      hot.y = y;
      hot.z = z;
      hot.halfLength = hot.halfWidth = half;
      this.heat(hot, ground, at);
    }
  }

  /** Marks the last one added as hot, or takes it back if a wall shelters the point. */
  private heat(hot: Obstacle, { world }: Ground, at: Vec3): void {
    hot.isHot = true;
    if (!covers(hot, at, SHELTER_METRES)) return;
    source.x = hot.x;
    source.y = hot.y + HEAT_LIFT;
    source.z = hot.z;
    if (clearRun(world.space, source, at, HEAT) < 1) this.standingCount--;
    else if (covers(hot, at, 0)) this.underfoot = hot;
  }

  /** Adds the people who stand still near the point, but for those at or bound for the goal, who are walked up to. */
  addBystanders(walker: Walker, { neighbours, walkers }: Ground, at: Vec3, goal: Vec3): void {
    circle.x = at.x;
    circle.z = at.z;
    circle.radius = BYSTANDER_METRES;
    for (let i = 0, count = neighbours.findPeople(circle); i < count; i++) {
      const { id, x, y, z, vx, vz, stance } = neighbours.people[i];
      const other = walkers.get(id);
      if (other && (other.status === 'walking' || holdsGoalOf(walker, other))) continue;
      if (stance !== 'standing' || Math.abs(y - at.y) > STOREY) continue;
      if (vx * vx + vz * vz > STANDING_SPEED * STANDING_SPEED) continue;
      const shape = this.add();
      shape.x = x;
      shape.y = y;
      shape.z = z;
      shape.halfLength = shape.halfWidth = PERSON_RADIUS;
      if (covers(shape, goal, 1)) this.standingCount--;
    }
  }

  private add(): Obstacle {
    const shape = (this.standing[this.standingCount++] ??= new Obstacle());
    shape.isHot = false;
    shape.dirX = 0;
    shape.dirZ = 1;
    return shape;
  }

  /** The place in `standing` of the first thing in the way of a straight walk, or -1. */
  firstBetween(from: Vec3, to: Vec3): number {
    sweep.x = from.x;
    sweep.z = from.z;
    sweep.dx = to.x - from.x;
    sweep.dz = to.z - from.z;
    sweep.margin = CLEARANCE;
    let first = -1;
    this.share = 1;
    for (let i = 0; i < this.standingCount; i++) {
      if (!sweep.hits(this.standing[i]) || sweep.share >= this.share) continue;
      first = i;
      this.share = sweep.share;
    }
    return first;
  }

  /** What keeps a walker from the point. Hot ground comes first. */
  over(point: Vec3): Obstacle | undefined {
    let found: Obstacle | undefined;
    for (let i = 0; i < this.standingCount && !found?.isHot; i++)
      if (covers(this.standing[i], point, CLEARANCE)) found = this.standing[i];
    return found;
  }
}

function covers({ x, z, dirX, dirZ, halfLength, halfWidth }: Obstacle, point: Vec3, margin: number): boolean {
  const along = Math.abs((point.x - x) * dirX + (point.z - z) * dirZ);
  const across = Math.abs((point.x - x) * dirZ - (point.z - z) * dirX);
  return along < halfLength + margin && across < halfWidth + margin;
}

/** Moves a goal out from under a car: by the side that it is on, or from deep under, toward the walker. */
export function moveBeside(car: Obstacle, goal: Vec3, walker: Vec3): void {
  const { x, z, dirX, dirZ, halfLength, halfWidth } = car;
  let along = (goal.x - x) * dirX + (goal.z - z) * dirZ;
  let across = (goal.x - x) * dirZ - (goal.z - z) * dirX;
  if (Math.abs(along) < halfLength - 0.2 && Math.abs(across) < halfWidth - 0.2) {
    along = (walker.x - x) * dirX + (walker.z - z) * dirZ;
    across = (walker.x - x) * dirZ - (walker.z - z) * dirX;
  }
  const isAtEnd = Math.abs(along) - halfLength > Math.abs(across) - halfWidth;
  along = Math.sign(along) * (isAtEnd ? halfLength + BERTH : Math.min(Math.abs(along), halfLength));
  across = Math.sign(across) * (isAtEnd ? Math.min(Math.abs(across), halfWidth) : halfWidth + BERTH);
  goal.x = x + along * dirX + across * dirZ;
  goal.z = z + along * dirZ - across * dirX;
}
