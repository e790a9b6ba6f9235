import { Branches } from './branches';
import type { Corridor } from './corridor';
import { Landmarks, larger } from './landmarks';
import { isOpen, nearestInCell, Spot, type Mesh, type Passable } from './mesh';
import { Premises } from './premises';
import type { Regions } from './regions';
import { STRAIGHT } from './turn';
import { LEFT, RIGHT, STRIDE, Wavefront } from './wavefront';

/** The way still to go counts this much more than the way come, which bounds how much longer a path can be. */
const GREED = 1.08;

/** A* over portals, guided by the straight line to the goal and by landmarks. */
export class Search {
  expanded = 0;
  private readonly mesh: Mesh;
  private readonly front: Wavefront;
  private readonly landmarks: Landmarks;
  private readonly branches: Branches;
  private readonly premises: Premises;
  private readonly goal = new Spot();
  private readonly trial = new Spot();

  constructor(mesh: Mesh, regions: Regions) {
    this.mesh = mesh;
    this.front = new Wavefront(mesh);
    this.landmarks = new Landmarks(mesh, regions, this.front);
    this.branches = new Branches(mesh);
    this.premises = new Premises(mesh, regions, this.landmarks);
  }

  /** Writes the corridor to `to`. If the nodes run out first, moves `to` as near as it got, and returns false. */
  run(from: Spot, to: Spot, passable: Passable, maxNodes: number, corridor: Corridor): boolean {
    const { front } = this;
    this.begin(from, to);
    while (front.open.size > 0) {
      const node = front.open.pop();
      if (front.cell[node] === to.cell) {
        this.writeCorridor(node, corridor);
        return true;
      }
      if (this.expanded >= maxNodes) break;
      this.expand(node, passable);
    }
    this.writeCorridor(this.nearestNode(to), corridor);
    return false;
  }

  /** The node that seems to have got nearest to the goal. Writes the nearest place in its cell. */
  private nearestNode(out: Spot): number {
    const { mesh, front, goal, trial } = this;
    let nearest = 0;
    let least = Infinity;
    for (let node = front.count > 1 ? 1 : 0; node < front.count; node++) {
      const known = node === 0 ? 0 : this.landmarks.leastFrom(mesh.portalOpening[front.portal[node]] >> 1);
      nearestInCell(mesh, front.cell[node], goal, trial);
      const toGo = Math.max(Math.sqrt(trial.square), known);
      if (toGo >= least) continue;
      least = toGo;
      nearest = node;
      out.copy(trial);
    }
    return nearest;
  }

  private begin(from: Spot, to: Spot): void {
    this.goal.copy(to);
    this.front.startAt(from);
    this.landmarks.aim(from, to);
    this.branches.choose(from.cell, to.cell);
    this.expanded = 0;
  }

  private expand(node: number, passable: Passable): void {
    const { mesh, front, premises, goal } = this;
    const { chosen, ofPortal } = this.branches;
    const { portalStart, portalTo } = mesh;
    const cell = front.cell[node];
    const behind = node === 0 ? -1 : front.cell[front.parent[node]];
    this.expanded++;
    for (let portal = portalStart[cell]; portal < portalStart[cell + 1]; portal++) {
      const beyond = portalTo[portal];
      if (beyond === behind || !chosen.has(ofPortal[portal]) || !isOpen(mesh, beyond, passable)) continue;
      const entered = premises.ofCell[beyond];
      premises.toGo = 0;
      if (entered >= 0 && premises.ofCell[cell] < 0 && entered !== premises.ofCell[goal.cell]) {
        premises.measureThrough(portal, goal, passable);
        if (premises.toGo === Infinity) continue;
      }
      const next = front.advance(node, portal);
      if (next >= 0) this.enqueue(next, portal);
    }
  }

  /** Costs the shortest line from the apex, through the funnel and the portal, to the goal; or more, if the landmarks know better. */
  private enqueue(node: number, portal: number): void {
    const { nodes, open, toRight, toLeft } = this.front;
    const { portalEnds, portalOpening, openingWidth } = this.mesh;
    const at = node * STRIDE;
    const opening = portalOpening[portal] >> 1;
    const width = openingWidth[opening];
    // Everything is measured from the apex.
    const rx = portalEnds[4 * portal] - nodes[at];
    const rz = portalEnds[4 * portal + 1] - nodes[at + 1];
    const dx = portalEnds[4 * portal + 2] - portalEnds[4 * portal];
    const dz = portalEnds[4 * portal + 3] - portalEnds[4 * portal + 1];
    let goalX = this.goal.x - nodes[at];
    let goalZ = this.goal.z - nodes[at + 1];
    // A goal on the near side is as far as its mirror image.
    const nearSide = dx * (goalZ - rz) - dz * (goalX - rx);
    const beyond = Math.abs(nearSide);
    if (nearSide > 0) {
      const mirror = (2 * nearSide) / (width * width);
      goalX += dz * mirror;
      goalZ -= dx * mirror;
    }
    let bend = at;
    if (nodes[at + RIGHT] * goalZ < nodes[at + RIGHT + 1] * goalX) bend += RIGHT;
    else if (nodes[at + LEFT] * goalZ > nodes[at + LEFT + 1] * goalX) bend += LEFT;
    const x = bend === at ? 0 : nodes[bend];
    const z = bend === at ? 0 : nodes[bend + 1];
    const lineX = goalX - x;
    const lineZ = goalZ - z;
    const leftOfRightEnd = (rx - x) * lineZ - (rz - z) * lineX;
    const across = lineX * dz - lineZ * dx;
    let cost: number;
    if (leftOfRightEnd <= STRAIGHT) {
      cost = toRight + GREED * Math.sqrt((goalX - rx) * (goalX - rx) + (goalZ - rz) * (goalZ - rz));
    } else if (leftOfRightEnd >= across - STRAIGHT) {
      cost =
        toLeft +
        GREED * Math.sqrt((goalX - rx - dx) * (goalX - rx - dx) + (goalZ - rz - dz) * (goalZ - rz - dz));
    } else {
      cost =
        nodes[bend + 2] + Math.sqrt(lineX * lineX + lineZ * lineZ) * (1 + ((GREED - 1) * beyond) / across);
    }
    const known = larger(this.landmarks.leastFrom(opening) - width / 2, this.premises.toGo);
    open.push(node, larger(cost, (toRight + toLeft - width) / 2 + GREED * known));
  }

  private writeCorridor(last: number, corridor: Corridor): void {
    const { parent, portal } = this.front;
    let count = 0;
    for (let node = last; node > 0; node = parent[node]) count++;
    corridor.resize(count);
    for (let node = last; node > 0; node = parent[node]) corridor.portals[--count] = portal[node];
  }
}
