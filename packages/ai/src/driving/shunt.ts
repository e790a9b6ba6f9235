import { OpenList, type Handling } from '@foi/sim';
import { Axle } from './axle';
import { brakingOf, corneringOf, forwardSpeed, tightest, type Driver } from './driver';
import { Contours } from './contours';
import { Obstacles } from './obstacles';
import { Agility, Shot, Spot } from './shot';

/** The most poses to expand: for an exact spot that the car fits, and for one that it need or can only get near. */
const MAX_NODES = 300;
const MAX_NODES_TO_NEAR = 180;
/** A search that runs out of poses within so many was hemmed in. */
const HEMMED_IN_NODES = 30;
/** After so many poses, a shot is tried from only one in three, since shots are most of the work. */
const EAGER_NODES = 40;
/** Metres of each move at a crawl, and in a tight corner. */
const STEP = 1.6;
const TIGHT_STEP = 0.9;
/** What a metre in reverse, a change of gear and a turn of the wheel each count for, in metres. */
const REVERSE_COST = 1.1;
const GEAR_COST = 10;
const WHEEL_COST = 0.5;
/** Above 1, it finds a way sooner, and a slightly longer one. */
const GREED = 2.2;
/** The metres nearer to the spot that a metre of shunting has to bring a car that cannot get there. */
const WORTH = 0.1;
const CELLS_A_METRE = 1.25;
const CELL_BITS = 17;

class Node extends Axle {
  before: Node | undefined = undefined;
  cost = 0.5;
  /** The least m/s that the car can have here. */
  speed = 0.5;
  /** Metres by which it misses the spot. */
  miss = 0.5;
  /** What it is reckoned to cost from here. */
  rest = 0.5;
  /** Nothing much lies between it and the spot, so a shot is worth trying. */
  isInView = false;
}

const moved = new Axle();

/**
 * Finds a few arcs, forward and back, that take a car's whole body to a spot among obstacles, or else as near to it
 * as is worth the trouble. It is a best-first search over poses, which tries a `Shot` from each.
 */
export class Shunt {
  readonly obstacles = new Obstacles();
  readonly spot = new Spot();
  expanded = 0;
  private readonly agility = new Agility();
  private readonly shot = new Shot(this.obstacles, this.spot, this.agility);
  private readonly nodes = Array.from({ length: 6 * MAX_NODES + 2 }, () => new Node());
  private readonly contours = new Contours();
  /** The contours lead from the car to the spot. */
  private isGuided = false;
  private step = 0.5;
  private count = 0;
  private readonly open = new OpenList();
  /** A bit for each cell of place and heading that has been expanded. */
  private readonly seen = new Int32Array(1 << (CELL_BITS - 5));

  constructor() {
    this.open.grow(this.nodes.length + 1);
  }

  /** Fill in the obstacles and the spot first. Writes the driver's `moves`, and returns whether they get there. */
  plan(driver: Driver, model: Handling): boolean {
    this.step = STEP;
    if (this.search(driver, model)) return true;
    // Short moves make for a slow way out, so they are for a car that has no room for long ones.
    if (driver.manoeuvre !== 'freeing' || this.expanded > HEMMED_IN_NODES) return false;
    this.step = TIGHT_STEP;
    return this.search(driver, model);
  }

  private search(driver: Driver, model: Handling): boolean {
    const { open, nodes, shot, agility } = this;
    const start = this.begin(driver, model);
    const isTight = driver.manoeuvre === 'freeing';
    let limit = shot.survey(start) && (isTight || this.spot.gap === 0) ? MAX_NODES : MAX_NODES_TO_NEAR;
    let best = start;
    while (open.size > 0 && this.expanded < limit) {
      const node = nodes[open.pop()];
      if (!this.visit(node, true)) continue;
      this.expanded++;
      agility.speed = node.speed;
      if (node.miss < 0.4) return this.write(driver, node, 0);
      const isWorthAShot = node.isInView && (this.expanded < EAGER_NODES || this.expanded % 3 === 0);
      if (isWorthAShot && shot.find(node)) return this.write(driver, node, shot.count);
      if (node === start && !this.drawContours()) limit = MAX_NODES_TO_NEAR;
      const isBetter =
        node.miss + WORTH * node.cost < best.miss + WORTH * best.cost - (best === start ? 0.5 : 0);
      if (isBetter || (best.speed !== 0 && node.speed === 0)) best = node;
      moved.copy(node);
      moved.metres = this.step + 0.15 * Math.abs(node.speed);
      this.obstacles.focusRound(moved);
      for (let move = 0; move < 6; move++) this.extend(node, (move % 3) - 1, move < 3 ? 1 : -1);
    }
    this.write(driver, best, 0);
    return false;
  }

  private drawContours(): boolean {
    const { contours, obstacles } = this;
    contours.draw(obstacles, this.spot);
    contours.x = obstacles.start.x;
    contours.z = obstacles.start.z;
    contours.read();
    this.isGuided = contours.metres < Infinity;
    this.measure(this.nodes[0]);
    return this.isGuided;
  }

  private begin(driver: Driver, model: Handling): Node {
    const { agility } = this;
    const speed = forwardSpeed(driver.car.body);
    const start = this.nodes[0];
    agility.tightest = 0.92 * tightest(model);
    agility.cornering = 0.8 * corneringOf(driver, model);
    agility.braking = brakingOf(driver, model);
    start.arm = model.wheelbase / 2;
    start.putUnder(this.obstacles.start);
    start.cost = start.curvature = 0;
    start.metres = start.speed = Math.abs(speed) < 1 ? 0 : speed;
    this.count = this.expanded = this.open.size = 0;
    this.isGuided = false;
    this.seen.fill(0);
    this.push(start);
    return start;
  }

  private extend(from: Node, side: number, way: number): void {
    const { agility } = this;
    const node = this.nodes[this.count];
    const { speed } = from;
    agility.speed = speed;
    node.curvature = side * Math.min(agility.tightest, agility.cornering / (speed * speed + 0.01));
    node.metres = way * (this.step + 0.15 * Math.abs(speed));
    if (!agility.takes(node)) return;
    node.copy(from);
    node.roll();
    if (!this.visit(node, false)) return;
    moved.copy(from);
    moved.curvature = node.curvature;
    moved.metres = node.metres;
    if (!this.shot.rollsInFocus(moved)) return;
    node.before = from;
    node.speed = agility.speed;
    node.cost =
      from.cost +
      Math.abs(node.metres) * (way < 0 ? REVERSE_COST : 1) +
      (way * from.metres < 0 ? GEAR_COST : 0) +
      (WHEEL_COST * Math.abs(node.curvature - from.curvature)) / agility.tightest;
    this.push(node);
  }

  private push(node: Node): void {
    this.measure(node);
    this.open.push(this.count++, node.cost + GREED * node.rest);
  }

  private measure(node: Node): void {
    const { spot, contours } = this;
    const dx = spot.x - (contours.x = node.x + node.dirX * node.arm);
    const dz = spot.z - (contours.z = node.z + node.dirZ * node.arm);
    const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
    const straight = Math.max(metres - spot.gap, 0);
    const askew = spot.isAligned ? Math.abs(node.dirX * spot.dirZ - node.dirZ * spot.dirX) : 0;
    if (this.isGuided) contours.read();
    const round = this.isGuided ? Math.min(contours.metres, straight + 30) - 1 : 0;
    node.miss = Math.max(straight, round) + 2 * askew;
    node.isInView = round < 1.08 * straight + 1;
    // From afar, a car that faces away has that turn still to make.
    node.rest = node.miss + Math.min(0.2 * metres, 2) * (1 - (dx * node.dirX + dz * node.dirZ) / metres);
  }

  /** Whether nothing in the pose's cell has been expanded yet. */
  private visit({ x, z, dirX, dirZ }: Node, claim: boolean): boolean {
    // The place on a diamond stands in for the angle.
    const across = (6 * dirX) / (Math.abs(dirX) + Math.abs(dirZ));
    const heading = (dirZ < 0 ? 18.5 - across : 6.5 + across) | 0;
    const cell =
      (heading << 12) | ((Math.floor(x * CELLS_A_METRE) & 63) << 6) | (Math.floor(z * CELLS_A_METRE) & 63);
    const isNew = !(this.seen[cell >> 5] & (1 << cell));
    if (claim) this.seen[cell >> 5] |= 1 << cell;
    return isNew;
  }

  /** The moves are kept last first. Of too many, the first few are driven, and the rest found again. */
  private write(driver: Driver, last: Node, shots: number): true {
    const { arcs } = this.shot;
    const { moves } = driver;
    let count = 0;
    for (let i = 2 * shots - 2; i >= 0; i -= 2) {
      found[count++] = arcs[i];
      found[count++] = arcs[i + 1];
    }
    for (let node = last; node.before; node = node.before) {
      if (count === 0 || found[count - 2] !== node.curvature || found[count - 1] * node.metres < 0) {
        found[count++] = node.curvature;
        found[count++] = 0;
      }
      found[count - 1] += node.metres;
    }
    moves.clear();
    for (let i = Math.max(count - moves.capacity, 0); i < count; i++) moves.push(found[i]);
    driver.movesLeft = moves.length / 2;
    driver.moveX = this.nodes[0].x;
    driver.moveZ = this.nodes[0].z;
    driver.moveHeading = driver.car.body.heading;
    return true;
  }
}

const found = new Float64Array(2 * MAX_NODES + 6);
