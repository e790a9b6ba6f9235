import { Marks } from './marks';
import { isOpen, type Mesh, type Passable, type Spot } from './mesh';

/** Metres by which a straight walk may miss a portal, so that one from corner to corner along a wall counts. */
const GRAZE = 1e-6;

/** The portals that a walk goes through, in order. */
export class Corridor {
  portals: Int32Array;
  count = 0;
  private readonly mesh: Mesh;
  private readonly visited: Marks;

  constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.portals = new Int32Array(mesh.cellZone.length);
    this.visited = new Marks(mesh.cellZone.length);
  }

  resize(count: number): void {
    if (count > this.portals.length) this.portals = new Int32Array(2 * count);
    this.count = count;
  }

  /** Follows the straight line, and returns whether it gets there. Where it meets a corner, it tries both sides. */
  followLine(from: Spot, to: Spot, passable: Passable): boolean {
    const { mesh, portals, visited } = this;
    const { portalStart, portalTo, portalEnds } = mesh;
    const { x, z } = from;
    const dx = to.x - x;
    const dz = to.z - z;
    const square = dx * dx + dz * dz;
    const slack = GRAZE * (Math.abs(dx) + Math.abs(dz) + 1);
    let count = 0;
    let cell = from.cell;
    let portal = portalStart[cell];
    visited.clear();
    visited.add(cell);
    while (cell !== to.cell) {
      if (portal === portalStart[cell + 1]) {
        if (count === 0) return false;
        portal = portals[--count] + 1;
        cell = count === 0 ? from.cell : portalTo[portals[count - 1]];
        continue;
      }
      const at = 4 * portal++;
      const rightX = portalEnds[at] - x;
      const rightZ = portalEnds[at + 1] - z;
      const leftX = portalEnds[at + 2] - x;
      const leftZ = portalEnds[at + 3] - z;
      const right = dx * rightZ - dz * rightX;
      const left = dx * leftZ - dz * leftX;
      if (Math.min(right, left) > slack || Math.max(right, left) < -slack) continue;
      const beyond = portalTo[portal - 1];
      if (visited.has(beyond)) continue;
      // The line meets the portal. The walk does too, unless the portal lies wholly before it or after it.
      const before = rightX * leftZ - rightZ * leftX;
      const after = before + right - left;
      if (Math.min(before, after) > slack || Math.max(before, after) < -slack) continue;
      const rightAlong = dx * rightX + dz * rightZ;
      const leftAlong = dx * leftX + dz * leftZ;
      if (Math.max(rightAlong, leftAlong) < -slack || Math.min(rightAlong, leftAlong) > square + slack)
        continue;
      if (!isOpen(mesh, beyond, passable)) continue;
      visited.add(beyond);
      portals[count++] = portal - 1;
      cell = beyond;
      portal = portalStart[cell];
    }
    this.count = count;
    return true;
  }
}
