import { Marks } from './marks';
import type { Mesh, Spot } from './mesh';
import { copyInto, OpenList } from './open-list';
import { STRAIGHT } from './turn';

/** A second way to a portal is followed only if it saves this many metres to one of its ends. */
const SAVING = 0.05;

/** No more ways than this are followed through one opening, which keeps the work in step with the mesh. */
const MOST_VISITS = 12;

/** Rebuilding a funnel looks back over no more portals than this, or a finely drawn curve would take for ever. */
const LOOK_BACK = 8;

// A node has three corners: the apex, which is the last one turned, and the two that bound the view from it.
// Each is an x, a z and the metres walked to it. The bounding corners are measured from the apex.
export const APEX = 0;
export const RIGHT = 3;
export const LEFT = 6;
export const STRIDE = 9;

/**
 * The ways out from one place, as a tree of nodes, each at a portal. A node carries the funnel of the way that led
 * to it, so its cost is that of the taut path. Costs between points on portals can be wrong by a cell's width.
 */
export class Wavefront {
  readonly open = new OpenList();
  /** The openings that have been reached, and the shortest walks yet to their ends. */
  readonly reached: Marks;
  readonly shortest: Float64Array;
  count = 0;
  /** By node. Node 0 is the start, and has no portal. */
  nodes = new Float64Array(0);
  portal = new Int32Array(0);
  parent = new Int32Array(0);
  cell = new Int32Array(0);
  /** Metres walked to the ends of the newest node's portal. */
  toRight = NaN;
  toLeft = NaN;
  /** How many ways have been followed through each opening. */
  private readonly visits: Uint8Array;
  private readonly mesh: Mesh;

  constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.reached = new Marks(mesh.openingWidth.length);
    this.shortest = new Float64Array(2 * mesh.openingWidth.length);
    this.visits = new Uint8Array(mesh.openingWidth.length);
    this.grow(256);
  }

  startAt({ x, z, cell }: Spot): void {
    const { nodes } = this;
    nodes[APEX] = x;
    nodes[APEX + 1] = z;
    this.cell[0] = cell;
    this.count = 1;
    this.reached.clear();
    this.open.size = 0;
    this.open.push(0, 0);
  }

  /** Makes the node that goes on through the portal, and returns it; or -1 if a better way there is known. */
  advance(parent: number, portal: number): number {
    if (this.count === this.portal.length) this.grow(2 * this.count);
    const node = this.count;
    this.narrow(node, parent, portal);
    if (!this.improves(portal)) return -1;
    this.portal[node] = portal;
    this.parent[node] = parent;
    this.cell[node] = this.mesh.portalTo[portal];
    return this.count++;
  }

  /** Gives the node its parent's funnel, narrowed to the portal. A portal out of view moves the apex on. */
  private narrow(node: number, parent: number, portal: number): void {
    const { nodes } = this;
    const ends = this.mesh.portalEnds;
    const old = parent * STRIDE;
    let x = nodes[old + APEX];
    let z = nodes[old + APEX + 1];
    let walked = nodes[old + APEX + 2];
    let rightX = nodes[old + RIGHT];
    let rightZ = nodes[old + RIGHT + 1];
    let leftX = nodes[old + LEFT];
    let leftZ = nodes[old + LEFT + 1];
    let rx, rz, lx, lz: number;
    for (;;) {
      rx = ends[4 * portal] - x;
      rz = ends[4 * portal + 1] - z;
      lx = ends[4 * portal + 2] - x;
      lz = ends[4 * portal + 3] - z;
      const turnsRight = rightX * lz - rightZ * lx < -STRAIGHT;
      if (!turnsRight && leftX * rz - leftZ * rx <= STRAIGHT) break;
      const stepX = turnsRight ? rightX : leftX;
      const stepZ = turnsRight ? rightZ : leftZ;
      x += stepX;
      z += stepZ;
      walked += Math.sqrt(stepX * stepX + stepZ * stepZ);
      // From the new apex, the view is bounded by the portals that came after it.
      rightX = rightZ = leftX = leftZ = 0;
      for (let earlier = parent, n = 0; earlier > 0 && n < LOOK_BACK; earlier = this.parent[earlier], n++) {
        const entry = 4 * this.portal[earlier];
        const ax = ends[entry] - x;
        const az = ends[entry + 1] - z;
        const bx = ends[entry + 2] - x;
        const bz = ends[entry + 3] - z;
        if (ax * bz - az * bx <= STRAIGHT) {
          // The sum above may be a bit off the corner, and a speck of a vector would pass for a direction.
          const corner = turnsRight ? entry : entry + 2;
          if (Math.abs(ends[corner] - x) + Math.abs(ends[corner + 1] - z) > STRAIGHT) break;
          x = ends[corner];
          z = ends[corner + 1];
          break;
        }
        if (rightX * az - rightZ * ax >= 0) {
          rightX = ax;
          rightZ = az;
        }
        if (leftX * bz - leftZ * bx <= 0) {
          leftX = bx;
          leftZ = bz;
        }
      }
    }
    const at = node * STRIDE;
    nodes[at + APEX] = x;
    nodes[at + APEX + 1] = z;
    nodes[at + APEX + 2] = walked;
    if (rightX * rz - rightZ * rx >= 0) {
      rightX = rx;
      rightZ = rz;
    }
    if (leftX * lz - leftZ * lx <= 0) {
      leftX = lx;
      leftZ = lz;
    }
    const toRightCorner = walked + Math.sqrt(rightX * rightX + rightZ * rightZ);
    const toLeftCorner = walked + Math.sqrt(leftX * leftX + leftZ * leftZ);
    nodes[at + RIGHT] = rightX;
    nodes[at + RIGHT + 1] = rightZ;
    nodes[at + RIGHT + 2] = toRightCorner;
    nodes[at + LEFT] = leftX;
    nodes[at + LEFT + 1] = leftZ;
    nodes[at + LEFT + 2] = toLeftCorner;
    this.toRight = toRightCorner + Math.sqrt((rx - rightX) * (rx - rightX) + (rz - rightZ) * (rz - rightZ));
    this.toLeft = toLeftCorner + Math.sqrt((lx - leftX) * (lx - leftX) + (lz - leftZ) * (lz - leftZ));
  }

  /** Whether the newest node is the best way yet to either end of its portal. */
  private improves(portal: number): boolean {
    const { shortest, visits, toRight, toLeft } = this;
    const end = this.mesh.portalOpening[portal];
    const opening = end >> 1;
    if (this.reached.add(opening)) {
      visits[opening] = 1;
      shortest[end] = toRight;
      shortest[end ^ 1] = toLeft;
      return true;
    }
    const saves = toRight < shortest[end] - SAVING || toLeft < shortest[end ^ 1] - SAVING;
    if (!saves || visits[opening] === MOST_VISITS) return false;
    visits[opening]++;
    shortest[end] = Math.min(shortest[end], toRight);
    shortest[end ^ 1] = Math.min(shortest[end ^ 1], toLeft);
    return true;
  }

  private grow(capacity: number): void {
    this.nodes = copyInto(new Float64Array(capacity * STRIDE), this.nodes);
    this.portal = copyInto(new Int32Array(capacity), this.portal);
    this.parent = copyInto(new Int32Array(capacity), this.parent);
    this.cell = copyInto(new Int32Array(capacity), this.cell);
    this.open.grow(capacity);
  }
}
