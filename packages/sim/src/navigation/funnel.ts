import { clamp, hypot } from '../math/plane';
import type { Corridor } from './corridor';
import { heightAt, Spot, type Mesh } from './mesh';
import { addCorner, type PathResult } from './path';
import { SEAM_SLACK } from './seams';
import { STRAIGHT, turn } from './turn';

/** Turns a corridor into the corners of a path. */
export class Funnel {
  private readonly mesh: Mesh;
  private readonly corridor: Corridor;
  /** The two ends of the leg being written, and a place between them. */
  private readonly apex = new Spot();
  private readonly corner = new Spot();
  private readonly midway = new Spot();
  /** How many portals lie behind the apex. */
  private passed = 0;
  /** The last gate found on the leg, and the share of the leg that comes before it. */
  private lastGate = -1;
  private lastShare = NaN;

  constructor(mesh: Mesh, corridor: Corridor) {
    this.mesh = mesh;
    this.corridor = corridor;
  }

  /** Writes the shortest path through the corridor. */
  pull(from: Spot, to: Spot, path: PathResult, isStraight: boolean): void {
    this.apex.copy(from);
    this.passed = 0;
    addCorner(path, from);
    if (!isStraight) {
      for (let end = this.nextCorner(to); end >= 0; end = this.nextCorner(to)) {
        const { mesh, corner } = this;
        const portal = this.corridor.portals[end >> 1];
        corner.x = mesh.portalEnds[4 * portal + 2 * (end & 1)];
        corner.z = mesh.portalEnds[4 * portal + 2 * (end & 1) + 1];
        corner.cell = mesh.portalTo[portal];
        corner.y = heightAt(mesh, corner.cell, corner.x, corner.z);
        this.addLeg(corner, (end >> 1) + 1, path);
      }
    }
    this.addLeg(to, this.corridor.count, path);
  }

  /** Twice the place in the corridor of the portal that the path next bends at, plus 1 for its left end; or -1. */
  private nextCorner(goal: Spot): number {
    const { portals, count } = this.corridor;
    const ends = this.mesh.portalEnds;
    const { x, z } = this.apex;
    let first = this.passed;
    while (first < count && this.standsIn(portals[first])) first++;
    let right = -1;
    let left = -1;
    let rightX = 0;
    let rightZ = 0;
    let leftX = 0;
    let leftZ = 0;
    for (let i = first; i <= count; i++) {
      const at = i < count ? 4 * portals[i] : -1;
      const rx = (at < 0 ? goal.x : ends[at]) - x;
      const rz = (at < 0 ? goal.z : ends[at + 1]) - z;
      const lx = (at < 0 ? goal.x : ends[at + 2]) - x;
      const lz = (at < 0 ? goal.z : ends[at + 3]) - z;
      const narrowsRight = rightX * rz - rightZ * rx >= 0;
      const narrowsLeft = leftX * lz - leftZ * lx <= 0;
      const bendsLeft = narrowsRight && leftX * rz - leftZ * rx > STRAIGHT;
      const bendsRight = narrowsLeft && rightX * lz - rightZ * lx < -STRAIGHT;
      if (bendsLeft) return 2 * left + 1;
      if (bendsRight) return 2 * right;
      if (narrowsRight) {
        right = i;
        rightX = rx;
        rightZ = rz;
      }
      if (narrowsLeft) {
        left = i;
        leftX = lx;
        leftZ = lz;
      }
    }
    return -1;
  }

  /** A portal that the apex is in bounds nothing, and rounding could show it the wrong way round. */
  private standsIn(portal: number): boolean {
    const ends = this.mesh.portalEnds;
    const rx = ends[4 * portal] - this.apex.x;
    const rz = ends[4 * portal + 1] - this.apex.z;
    const lx = ends[4 * portal + 2] - this.apex.x;
    const lz = ends[4 * portal + 3] - this.apex.z;
    return rx * lz - rz * lx < STRAIGHT && rx * lx + rz * lz <= SEAM_SLACK * SEAM_SLACK;
  }

  /** Adds the straight walk to `end`, in more legs than one if it changes surface or goes through several gates. */
  private addLeg(end: Spot, passed: number, path: PathResult): void {
    const { cellSurface, cellZone, portalTo, portalEnds } = this.mesh;
    let { cell } = this.apex;
    if (cellZone[cell] !== 0) this.noteGates(cell, end, path);
    for (let i = this.passed; i < passed; i++) {
      const portal = this.corridor.portals[i];
      const beyond = portalTo[portal];
      if (cellSurface[beyond] !== cellSurface[cell]) {
        const { x, z } = this.apex;
        const at = 4 * portal;
        const before = turn(portalEnds[at], portalEnds[at + 1], portalEnds[at + 2], portalEnds[at + 3], x, z);
        const after = turn(
          portalEnds[at],
          portalEnds[at + 1],
          portalEnds[at + 2],
          portalEnds[at + 3],
          end.x,
          end.z,
        );
        // A slope comes after the levels, and a level's height is exact.
        const flatter = cellSurface[beyond] < cellSurface[cell] ? beyond : cell;
        this.addMidway(end, before > after ? before / (before - after) : 0, flatter, path);
      }
      cell = beyond;
      if (cellZone[cell] !== 0) this.noteGates(cell, end, path);
    }
    addCorner(path, end);
    this.apex.copy(end);
    this.passed = passed;
    this.lastGate = -1;
  }

  private addMidway(end: Spot, share: number, cell: number, path: PathResult): void {
    const { apex, midway } = this;
    midway.x = apex.x + (end.x - apex.x) * clamp(share, 0, 1);
    midway.z = apex.z + (end.z - apex.z) * clamp(share, 0, 1);
    midway.y = heightAt(this.mesh, cell, midway.x, midway.z);
    addCorner(path, midway);
  }

  /** Marks the leg with each of the cell's gates that it crosses. Passing within the radius of an end counts. */
  private noteGates(cell: number, end: Spot, path: PathResult): void {
    const { zoneGates, cellZone, gates, radius } = this.mesh;
    const { x, z } = this.apex;
    for (let at = zoneGates.start[cellZone[cell]]; at < zoneGates.start[cellZone[cell] + 1]; at++) {
      const { index, from, to } = gates[zoneGates.items[at]];
      const before = turn(from[0], from[1], to[0], to[1], x, z);
      const after = turn(from[0], from[1], to[0], to[1], end.x, end.z);
      if (before > 0 === after > 0) continue;
      const share = before / (before - after);
      if (this.lastGate >= 0 && (share < this.lastShare || index === this.lastGate)) continue;
      const along = turn(x, z, end.x, end.z, from[0], from[1]) / (after - before);
      const width = hypot(to[0] - from[0], to[1] - from[1]);
      if (Math.abs(along - 0.5) * width > width / 2 + radius) continue;
      if (path.gates[path.count - 1] >= 0) {
        if (share === this.lastShare) continue;
        this.addMidway(end, (this.lastShare + share) / 2, cell, path);
      }
      path.gates[path.count - 1] = this.lastGate = index;
      this.lastShare = share;
    }
  }
}
