import type { Point, Vec3 } from '../math/plane';
import type { ScratchPoint } from '../math/scratch';
import { Corridor } from './corridor';
import { Funnel } from './funnel';
import { Locator, MAY_STEP_OUT, STAY_OUTSIDE } from './locator';
import { heightAt, Spot, type Mesh, type Passable } from './mesh';
import { EVERY_GATE, PathQuery, PathResult } from './path';
import { pickSpot } from './pick';
import { Reach } from './reach';
import { findRegions, type Regions } from './regions';
import { Search } from './search';

/** A cell of the mesh, for drawing. */
export interface NavigationCell {
  corners: Vec3[];
  /** The level that it is on, or that its slope stands on. */
  level: number;
  onSlope: boolean;
  /** Cells with the same number are joined by ways that pass no gate. */
  region: number;
  /** The gates that have to be open for a walker to stand in it. */
  gates: number[];
}

/**
 * A baked mesh and the questions that it answers. No answer depends on an earlier one, so any number of rooms
 * can share it. Coordinates must be finite; they are not checked here.
 */
export class Navigation {
  readonly walkerRadius: number;
  private readonly mesh: Mesh;
  private readonly regions: Regions;
  private readonly locator: Locator;
  private readonly reach: Reach;
  private readonly corridor: Corridor;
  private readonly search: Search;
  private readonly funnel: Funnel;
  private readonly asked = new Spot();
  private readonly start = new Spot();
  private readonly goal = new Spot();
  private readonly query = new PathQuery();
  private readonly result = new PathResult();

  constructor(mesh: Mesh) {
    this.walkerRadius = mesh.radius;
    this.mesh = mesh;
    this.regions = findRegions(mesh);
    this.locator = new Locator(mesh);
    this.reach = new Reach(mesh, this.regions);
    this.corridor = new Corridor(mesh);
    this.search = new Search(mesh, this.regions);
    this.funnel = new Funnel(mesh, this.corridor);
  }

  /** Finds a path and writes it to `path`. */
  plan({ from, to, passable, maxNodes }: PathQuery, path: PathResult): void {
    const { locator, reach, corridor, asked, start, goal } = this;
    path.status = 'none';
    path.count = path.length = path.expanded = 0;
    path.capped = false;
    if (!locator.place(asked.read(from), passable, MAY_STEP_OUT, start)) return;
    reach.startAt(start.cell, passable);
    const arrives = locator.place(asked.read(to), passable, STAY_OUTSIDE, goal) && reach.includes(goal.cell);
    if (!arrives) locator.nearestReachable(asked, reach, goal);
    const isStraight = corridor.followLine(start, goal, passable);
    if (!isStraight) {
      path.capped = !this.search.run(start, goal, passable, maxNodes, corridor);
      path.expanded = this.search.expanded;
    }
    this.funnel.pull(start, goal, path, isStraight);
    path.status = arrives && !path.capped ? 'complete' : 'partial';
  }

  /** Finds a path with no cap on the search. The next call overwrites the result. */
  planOnce(from: Point, to: Point, passable = EVERY_GATE): PathResult {
    const { query, result } = this;
    query.from = from;
    query.to = to;
    query.passable = passable;
    this.plan(query, result);
    return result;
  }

  /** Whether a walker fits at the point. A `y` has to be within half a metre of the floor. */
  isWalkable(point: Point, passable = EVERY_GATE): boolean {
    return this.locator.under(this.asked.read(point), passable, this.start);
  }

  /**
   * Writes the nearest walkable point, on the point's floor and within that many metres, and returns whether there
   * is one. It may lie outside a solid that the point is in, but never on the far side of another.
   */
  nearestWalkable(point: Point, within: number, out: Vec3, passable = EVERY_GATE): boolean {
    const { locator, asked, start } = this;
    asked.read(point);
    if (
      !locator.under(asked, passable, start) &&
      !locator.near(asked, within, passable, MAY_STEP_OUT, start)
    ) {
      return false;
    }
    write(start, out);
    return true;
  }

  /** Whether the path between the two is complete and, seen from above, a straight line. */
  isWalkClear(from: Point, to: Point, passable = EVERY_GATE): boolean {
    return this.placeEnds(from, to, passable) && this.corridor.followLine(this.start, this.goal, passable);
  }

  /** The same, but moves `to` to where that path ends. */
  walksStraightTo(from: Point, to: ScratchPoint, passable = EVERY_GATE): boolean {
    if (!this.isWalkClear(from, to, passable)) return false;
    to.x = this.goal.x;
    to.y = this.goal.y;
    to.z = this.goal.z;
    return true;
  }

  /** Whether the path between the two is complete. Costs no search. */
  isReachable(from: Point, to: Point, passable = EVERY_GATE): boolean {
    if (!this.placeEnds(from, to, passable)) return false;
    this.reach.startAt(this.start.cell, passable);
    return this.reach.includes(this.goal.cell);
  }

  /**
   * Turns two numbers from 0 up to 1 into a point in the largest region, evenly by area. Returns false if there is
   * no walkable ground.
   */
  pickWalkable(u: number, v: number, out: Vec3): boolean {
    if (this.regions.largest < 0) return false;
    pickSpot(this.mesh, this.regions, u, v, this.start);
    write(this.start, out);
    return true;
  }

  cells(): NavigationCell[] {
    const { mesh } = this;
    const { corners, cornerStart, surfaceLevel, zoneGates } = mesh;
    return Array.from(mesh.cellSurface, (surface, cell) => {
      const outline: Vec3[] = [];
      for (let at = cornerStart[cell]; at < cornerStart[cell + 1]; at += 2) {
        outline.push({
          x: corners[at],
          y: heightAt(mesh, cell, corners[at], corners[at + 1]),
          z: corners[at + 1],
        });
      }
      const zone = mesh.cellZone[cell];
      return {
        corners: outline,
        level: surfaceLevel[surface],
        onSlope: surfaceLevel[surface] !== surface,
        region: this.regions.ofCell[cell],
        gates: [...zoneGates.items.subarray(zoneGates.start[zone], zoneGates.start[zone + 1])],
      };
    });
  }

  private placeEnds(from: Point, to: Point, passable: Passable): boolean {
    const { locator, asked, start, goal } = this;
    if (!locator.place(asked.read(from), passable, MAY_STEP_OUT, start)) return false;
    return locator.beside(start, asked.read(to), goal) || locator.place(asked, passable, STAY_OUTSIDE, goal);
  }
}

function write({ x, y, z }: Spot, out: Vec3): void {
  out.x = x;
  out.y = y;
  out.z = z;
}
