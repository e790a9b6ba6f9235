import { clamp, contains, type Bounds, type Polygon } from '../math/plane';
import { overlap } from './barriers';
import { cellHolds, heightAt, isOpen, nearestInCell, Spot, type Mesh, type Passable } from './mesh';
import type { Reach } from './reach';
import { turn } from './turn';

/** A point this near to a surface, in metres of height, is on it. */
const ON_SURFACE = 0.5;

/** In looking for the nearest place, a metre of height counts for this many along the floor. */
const HEIGHT_COST = 4;

/** How many times the way from a point to the mesh may cross the outline of any one barrier. */
export const STAY_OUTSIDE = 0;
export const MAY_STEP_OUT = 1;

/** Finds where points are on the mesh. Each method writes its answer to `out` and returns whether it has one. */
export class Locator {
  /** How far from the mesh the ends of a path may be. */
  readonly snapDistance: number;
  private readonly shortLook: number;
  private readonly mesh: Mesh;
  private readonly trial = new Spot();
  private readonly centre = new Spot();
  private readonly box: Bounds = { minX: NaN, minZ: NaN, maxX: NaN, maxZ: NaN };

  constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.shortLook = mesh.radius;
    this.snapDistance = 2 * mesh.radius + 0.8;
  }

  /** Where a path from or to the point would end. */
  place(point: Spot, passable: Passable, crossings: number, out: Spot): boolean {
    if (this.under(point, passable, out)) return true;
    // Most who are off the mesh only lean on a wall, and a short look is much cheaper than a long one.
    const isClose =
      this.near(point, this.shortLook, passable, crossings, out) && Math.abs(out.y - point.y) < 1e-9;
    return isClose || this.near(point, this.snapDistance, passable, crossings, out);
  }

  /** A short cut for a point that is level with a place already found, and in the same flat cell. */
  beside({ cell, y }: Spot, point: Spot, out: Spot): boolean {
    const { mesh } = this;
    const surface = mesh.cellSurface[cell];
    if (point.y !== y || mesh.surfaceLevel[surface] !== surface || !cellHolds(mesh, cell, point))
      return false;
    out.copy(point);
    out.cell = cell;
    return true;
  }

  /** The open cell that the point stands on. */
  under(point: Spot, passable: Passable, out: Spot): boolean {
    const { mesh } = this;
    const { x, y, z } = point;
    const { start, items } = mesh.grid.buckets;
    const bucket = mesh.grid.bucketAt(x, z);
    let least = ON_SURFACE;
    out.cell = -1;
    for (let at = start[bucket]; at < start[bucket + 1] && least > 0; at++) {
      const cell = items[at];
      const height = heightAt(mesh, cell, x, z);
      const gap = Number.isNaN(y) ? mesh.surfaceLevel[mesh.cellSurface[cell]] : Math.abs(height - y);
      if (gap >= least || !cellHolds(mesh, cell, point) || !isOpen(mesh, cell, passable)) continue;
      least = gap;
      out.x = x;
      out.y = height;
      out.z = z;
      out.cell = cell;
    }
    return out.cell >= 0;
  }

  /** The nearest open place on the point's floor that no barrier cuts it off from. */
  near(point: Spot, within: number, passable: Passable, crossings: number, out: Spot): boolean {
    const { mesh, trial } = this;
    const level = this.levelAt(point);
    const mostRise = Math.abs(point.y - mesh.planes[3 * level]) + ON_SURFACE;
    const count = mesh.grid.gather(this.around(point, within));
    let least = Infinity;
    for (let i = 0; i < count; i++) {
      const cell = mesh.grid.found[i];
      nearestInCell(mesh, cell, point, trial);
      const { square } = trial;
      const rise = Math.abs(trial.y - point.y);
      const isOnFloor = mesh.surfaceLevel[mesh.cellSurface[cell]] === level || rise <= mostRise;
      const cost = square + (rise > 0 ? rise * rise : 0);
      if (square > within * within || !isOnFloor || cost >= least || !isOpen(mesh, cell, passable)) continue;
      // Nothing stands within the radius of the mesh, so a shorter step than that needs no check.
      if (square > mesh.radius * mesh.radius && this.isCutOff(point, trial, passable, crossings)) continue;
      least = cost;
      out.copy(trial);
    }
    return least < Infinity;
  }

  /** The place nearest to the goal of all that `reach` can get to. There always is one. */
  nearestReachable(goal: Spot, reach: Reach, out: Spot): void {
    const { mesh, centre } = this;
    const { minX, minZ, maxX, maxZ } = mesh.bounds;
    centre.x = clamp(goal.x, minX, maxX);
    centre.z = clamp(goal.z, minZ, maxZ);
    centre.y = mesh.planes[3 * this.levelAt(goal)];
    const few = reach.listIfFew();
    if (few > 0) {
      this.nearestOf(reach.listed, few, reach, out);
      return;
    }
    for (let within = 4; ;) {
      const count = mesh.grid.gather(this.around(centre, within));
      const distance = Math.sqrt(this.nearestOf(mesh.grid.found, count, reach, out));
      if (distance <= within) return;
      within = distance < Infinity ? distance : 2 * within;
    }
  }

  private nearestOf(cells: Int32Array, count: number, reach: Reach, out: Spot): number {
    const { mesh, centre, trial } = this;
    let least = Infinity;
    for (let i = 0; i < count; i++) {
      nearestInCell(mesh, cells[i], centre, trial);
      const { square } = trial;
      const rise = HEIGHT_COST * (trial.y - centre.y);
      if (square + rise * rise >= least || !reach.includes(cells[i])) continue;
      least = square + rise * rise;
      out.copy(trial);
    }
    return least;
  }

  /** The level nearest in height of those that spread over or under the point, or else the ground. */
  private levelAt(point: Spot): number {
    const { planes, barriers } = this.mesh;
    const { x, y, z } = point;
    let best = 0;
    if (Number.isNaN(y) || y === planes[0]) return best;
    const { start, items } = barriers.grid.buckets;
    const bucket = barriers.grid.bucketAt(x, z);
    for (let at = start[bucket]; at < start[bucket + 1]; at++) {
      const { kind, level, polygon } = barriers.all[items[at]];
      if (kind !== 'area' || Math.abs(planes[3 * level] - y) >= Math.abs(planes[3 * best] - y)) continue;
      if (contains(polygon, x, z)) best = level;
    }
    return best;
  }

  private isCutOff(from: Spot, to: Spot, passable: Passable, crossings: number): boolean {
    const { barriers, surfaceLevel, cellSurface } = this.mesh;
    const { box } = this;
    box.minX = Math.min(from.x, to.x);
    box.minZ = Math.min(from.z, to.z);
    box.maxX = Math.max(from.x, to.x);
    box.maxZ = Math.max(from.z, to.z);
    for (let i = 0, count = barriers.grid.gather(box); i < count; i++) {
      const { kind, level, index, polygon, bounds } = barriers.all[barriers.grid.found[i]];
      if (level !== surfaceLevel[cellSurface[to.cell]] || !overlap(bounds, box)) continue;
      if (countCrossings(polygon, from, to) > crossings && !(kind === 'gate' && passable(index))) return true;
    }
    return false;
  }

  private around({ x, z }: Spot, within: number): Bounds {
    const { box } = this;
    box.minX = x - within;
    box.minZ = z - within;
    box.maxX = x + within;
    box.maxZ = z + within;
    return box;
  }
}

/** Starting on the outline itself is no crossing. */
function countCrossings(polygon: Polygon, from: Spot, to: Spot): number {
  let count = 0;
  // Indexed, as iterating over frozen arrays allocates.
  for (let i = 0; i < polygon.length; i++) {
    const ring = polygon[i];
    let a = ring[ring.length - 1];
    let wasLeft = turn(from.x, from.z, to.x, to.z, a[0], a[1]) > 0;
    for (let j = 0; j < ring.length; j++) {
      const b = ring[j];
      const isLeft = turn(from.x, from.z, to.x, to.z, b[0], b[1]) > 0;
      if (isLeft !== wasLeft) {
        const before = turn(a[0], a[1], b[0], b[1], from.x, from.z);
        if (Math.abs(before) > 1e-9 && before * turn(a[0], a[1], b[0], b[1], to.x, to.z) < 0) count++;
      }
      a = b;
      wasLeft = isLeft;
    }
  }
  return count;
}
