import { clamp, hypot } from '../math/plane';
import type { Corridor } from './corridor';
import { Marks } from './marks';
import { isOpen, nearestInCell, Spot, type Mesh, type Passable } from './mesh';
import { copyInto, OpenList } from './open-list';
import { findDeadEnds } from './regions';
import { turn } from './turn';

/** The way still to go counts this much more than the way come, which bounds how much longer a path can be. */
const GREED = 1.07;

/** A second way to a portal is followed only if it saves this many metres to one of its ends. */
const SAVING = 0.05;

// A node's numbers: the last corner turned, the metres walked to it, and the corners that bound the view from it.
const APEX = 0;
const WALKED = 2;
const RIGHT = 3;
const LEFT = 5;
const TO_GO = 7;
const STRIDE = 8;

/**
 * A* over portals. Each node carries the funnel of the way that led to it, so that its cost is that of the taut
 * path, however large the cells are. Costs taken between points on portals can be wrong by a cell's width.
 */
export class Search {
  expanded = 0;
  private readonly mesh: Mesh;
  private readonly wayOut: Int32Array;
  private readonly leadsToGoal: Marks;
  private readonly reached: Marks;
  /** For each reached portal, the shortest walks yet to its right end and to its left. */
  private readonly shortest: Float64Array;
  private readonly open = new OpenList();
  private readonly goal = new Spot();
  private nodes = new Float64Array(0);
  private nodePortal = new Int32Array(0);
  private nodeParent = new Int32Array(0);
  private count = 0;

  constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.wayOut = findDeadEnds(mesh);
    this.leadsToGoal = new Marks(this.wayOut.length);
    this.reached = new Marks(mesh.portalTo.length);
    this.shortest = new Float64Array(2 * mesh.portalTo.length);
    this.grow(1024);
  }

  /** Writes the corridor to `to`. If the nodes run out first, moves `to` as near as it got, and returns false. */
  run(from: Spot, to: Spot, passable: Passable, maxNodes: number, corridor: Corridor): boolean {
    const { mesh, open, wayOut, leadsToGoal } = this;
    const { portalStart, portalTo } = mesh;
    this.begin(from, to);
    let nearest = 0;
    while (open.size > 0) {
      const node = open.pop();
      const cell = this.cellOf(node, from);
      if (cell === to.cell) {
        this.writeCorridor(node, corridor);
        return true;
      }
      if (this.nodes[node * STRIDE + TO_GO] < this.nodes[nearest * STRIDE + TO_GO]) nearest = node;
      if (this.expanded >= maxNodes) break;
      this.expanded++;
      const behind = node === 0 ? -1 : this.cellOf(this.nodeParent[node], from);
      for (let portal = portalStart[cell]; portal < portalStart[cell + 1]; portal++) {
        const beyond = portalTo[portal];
        if (beyond === behind || (wayOut[beyond] === cell && !leadsToGoal.has(beyond))) continue;
        if (isOpen(mesh, beyond, passable)) this.step(node, portal);
      }
    }
    this.writeCorridor(nearest, corridor);
    nearestInCell(mesh, this.cellOf(nearest, from), this.goal, to);
    return false;
  }

  private begin(from: Spot, to: Spot): void {
    const { nodes, open } = this;
    this.goal.copy(to);
    this.reached.clear();
    this.leadsToGoal.clear();
    for (let cell = to.cell; cell >= 0; cell = this.wayOut[cell]) this.leadsToGoal.add(cell);
    nodes[APEX] = nodes[RIGHT] = nodes[LEFT] = from.x;
    nodes[APEX + 1] = nodes[RIGHT + 1] = nodes[LEFT + 1] = from.z;
    nodes[WALKED] = 0;
    nodes[TO_GO] = hypot(to.x - from.x, to.z - from.z);
    this.expanded = open.size = 0;
    this.count = 1;
    open.push(0);
  }

  private cellOf(node: number, from: Spot): number {
    return node === 0 ? from.cell : this.mesh.portalTo[this.nodePortal[node]];
  }

  private step(parent: number, portal: number): void {
    if (this.count === this.nodePortal.length) this.grow(2 * this.count);
    const node = this.count;
    this.nodePortal[node] = portal;
    this.nodeParent[node] = parent;
    this.narrow(node, parent, portal);
    if (!this.improves(node, portal)) return;
    this.estimate(node, portal);
    this.count++;
    this.open.push(node);
  }

  /** Gives the node its parent's funnel, narrowed to the portal. A portal out of view moves the apex on. */
  private narrow(node: number, parent: number, portal: number): void {
    const { nodes } = this;
    const ends = this.mesh.portalEnds;
    const old = parent * STRIDE;
    const rx = ends[4 * portal];
    const rz = ends[4 * portal + 1];
    const lx = ends[4 * portal + 2];
    const lz = ends[4 * portal + 3];
    let x = nodes[old + APEX];
    let z = nodes[old + APEX + 1];
    let walked = nodes[old + WALKED];
    let rightX = nodes[old + RIGHT];
    let rightZ = nodes[old + RIGHT + 1];
    let leftX = nodes[old + LEFT];
    let leftZ = nodes[old + LEFT + 1];
    for (;;) {
      const turnsRight = turn(x, z, rightX, rightZ, lx, lz) < -1e-7;
      if (!turnsRight && turn(x, z, leftX, leftZ, rx, rz) <= 1e-7) break;
      const cornerX = turnsRight ? rightX : leftX;
      const cornerZ = turnsRight ? rightZ : leftZ;
      const entry = 4 * this.nodePortal[parent];
      const isLast = turnsRight
        ? cornerX === ends[entry] && cornerZ === ends[entry + 1]
        : cornerX === ends[entry + 2] && cornerZ === ends[entry + 3];
      walked += hypot(cornerX - x, cornerZ - z);
      x = cornerX;
      z = cornerZ;
      rightX = isLast ? x : ends[entry];
      rightZ = isLast ? z : ends[entry + 1];
      leftX = isLast ? x : ends[entry + 2];
      leftZ = isLast ? z : ends[entry + 3];
    }
    const narrowsRight = turn(x, z, rightX, rightZ, rx, rz) >= 0;
    const narrowsLeft = turn(x, z, leftX, leftZ, lx, lz) <= 0;
    const at = node * STRIDE;
    nodes[at + APEX] = x;
    nodes[at + APEX + 1] = z;
    nodes[at + WALKED] = walked;
    nodes[at + RIGHT] = narrowsRight ? rx : rightX;
    nodes[at + RIGHT + 1] = narrowsRight ? rz : rightZ;
    nodes[at + LEFT] = narrowsLeft ? lx : leftX;
    nodes[at + LEFT + 1] = narrowsLeft ? lz : leftZ;
  }

  /** Whether the node is the best way yet to either end of its portal. */
  private improves(node: number, portal: number): boolean {
    const { shortest } = this;
    const right = this.walkToEnd(node, RIGHT, 4 * portal);
    const left = this.walkToEnd(node, LEFT, 4 * portal + 2);
    const at = 2 * portal;
    if (this.reached.add(portal)) shortest[at] = shortest[at + 1] = Infinity;
    else if (right > shortest[at] - SAVING && left > shortest[at + 1] - SAVING) return false;
    shortest[at] = Math.min(shortest[at], right);
    shortest[at + 1] = Math.min(shortest[at + 1], left);
    return true;
  }

  private walkToEnd(node: number, side: number, end: number): number {
    const { nodes } = this;
    const ends = this.mesh.portalEnds;
    const at = node * STRIDE;
    const x = nodes[at + side];
    const z = nodes[at + side + 1];
    return (
      nodes[at + WALKED] +
      hypot(x - nodes[at + APEX], z - nodes[at + APEX + 1]) +
      hypot(ends[end] - x, ends[end + 1] - z)
    );
  }

  /** Costs the shortest line from the apex, through the funnel and the portal, to the goal. */
  private estimate(node: number, portal: number): void {
    const { nodes } = this;
    const ends = this.mesh.portalEnds;
    const at = node * STRIDE;
    const rx = ends[4 * portal];
    const rz = ends[4 * portal + 1];
    const dx = ends[4 * portal + 2] - rx;
    const dz = ends[4 * portal + 3] - rz;
    let goalX = this.goal.x;
    let goalZ = this.goal.z;
    // A goal on the near side is as far as its mirror image.
    const nearSide = dx * (goalZ - rz) - dz * (goalX - rx);
    if (nearSide > 0) {
      const scale = (2 * nearSide) / (dx * dx + dz * dz);
      goalX += dz * scale;
      goalZ -= dx * scale;
    }
    let x = nodes[at + APEX];
    let z = nodes[at + APEX + 1];
    let walked = nodes[at + WALKED];
    const pastRight = turn(x, z, nodes[at + RIGHT], nodes[at + RIGHT + 1], goalX, goalZ) < 0;
    if (pastRight || turn(x, z, nodes[at + LEFT], nodes[at + LEFT + 1], goalX, goalZ) > 0) {
      const corner = at + (pastRight ? RIGHT : LEFT);
      walked += hypot(nodes[corner] - x, nodes[corner + 1] - z);
      x = nodes[corner];
      z = nodes[corner + 1];
    }
    const across = (goalX - x) * dz - (goalZ - z) * dx;
    const share = across > 0 ? clamp(turn(x, z, rx, rz, goalX, goalZ) / across, 0, 1) : 0;
    const crossX = rx + dx * share;
    const crossZ = rz + dz * share;
    const toGo = hypot(goalX - crossX, goalZ - crossZ);
    nodes[at + TO_GO] = toGo;
    this.open.costs[node] = walked + hypot(crossX - x, crossZ - z) + GREED * toGo;
  }

  private writeCorridor(last: number, corridor: Corridor): void {
    let count = 0;
    for (let node = last; node > 0; node = this.nodeParent[node]) count++;
    corridor.resize(count);
    for (let node = last; node > 0; node = this.nodeParent[node])
      corridor.portals[--count] = this.nodePortal[node];
  }

  private grow(capacity: number): void {
    this.nodes = copyInto(new Float64Array(capacity * STRIDE), this.nodes);
    this.nodePortal = copyInto(new Int32Array(capacity), this.nodePortal);
    this.nodeParent = copyInto(new Int32Array(capacity), this.nodeParent);
    this.open.grow(capacity);
  }
}
