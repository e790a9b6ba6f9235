import { Marks } from './marks';
import { isOpen, type Mesh, type Passable } from './mesh';
import type { Regions } from './regions';

/** Up to this many cells, looking at each is quicker than searching the grid. */
const FEW_CELLS = 256;

/** Regions found so far from one side, of which the first `done` have had their neighbours looked at. */
class Front {
  readonly marks: Marks;
  readonly queue: Int32Array;
  count = 0;
  done = 0;

  constructor(size: number) {
    this.marks = new Marks(size);
    this.queue = new Int32Array(size);
  }

  restart(region: number): void {
    this.marks.clear();
    this.count = this.done = 0;
    this.add(region);
  }

  add(region: number): void {
    if (this.marks.add(region)) this.queue[this.count++] = region;
  }
}

/**
 * Says which cells a walker can get to, from the graph of regions alone. It searches from both ends and always
 * goes on from the one with fewer doors, so that a question about a room never visits every door in the street.
 */
export class Reach {
  /** The cells that `listIfFew` found. */
  readonly listed = new Int32Array(FEW_CELLS);
  private readonly mesh: Mesh;
  private readonly regions: Regions;
  private readonly home: Front;
  private readonly away: Front;
  private readonly cutOff: Marks;
  private passable: Passable = () => true;

  constructor(mesh: Mesh, regions: Regions) {
    const count = regions.cells.start.length - 1;
    this.mesh = mesh;
    this.regions = regions;
    this.home = new Front(count);
    this.away = new Front(count);
    this.cutOff = new Marks(count);
  }

  startAt(cell: number, passable: Passable): void {
    this.passable = passable;
    this.home.restart(this.regions.ofCell[cell]);
    this.cutOff.clear();
  }

  includes(cell: number): boolean {
    const { home, away, cutOff } = this;
    const region = this.regions.ofCell[cell];
    if (home.marks.has(region)) return true;
    if (cutOff.has(region) || !isOpen(this.mesh, cell, this.passable)) return false;
    away.restart(region);
    let met = false;
    while (!met && home.done < home.count && away.done < away.count) {
      met = this.nextCost(home) < this.nextCost(away) ? this.advance(home, away) : this.advance(away, home);
    }
    for (let i = 0; i < away.count; i++) {
      if (met) home.add(away.queue[i]);
      else cutOff.add(away.queue[i]);
    }
    return met;
  }

  /** If the walker is shut into a few cells, puts them in `listed` and returns how many; otherwise 0. */
  listIfFew(): number {
    const { home, listed } = this;
    const { start, items } = this.regions.cells;
    let count = 0;
    for (let i = 0; i < home.count; i++) {
      const region = home.queue[i];
      if (count + start[region + 1] - start[region] > FEW_CELLS) return 0;
      for (let at = start[region]; at < start[region + 1]; at++) listed[count++] = items[at];
      if (home.done === i) this.advance(home, home);
    }
    return count;
  }

  private nextCost({ queue, done }: Front): number {
    const { start } = this.regions.neighbours;
    return done + start[queue[done] + 1] - start[queue[done]];
  }

  /** Takes in the open neighbours of the front's next region. Returns whether the other front holds any. */
  private advance(front: Front, other: Front): boolean {
    const { neighbours, cells } = this.regions;
    const region = front.queue[front.done++];
    let met = false;
    for (let at = neighbours.start[region]; at < neighbours.start[region + 1]; at++) {
      const beyond = neighbours.items[at];
      if (front.marks.has(beyond) || !isOpen(this.mesh, cells.items[cells.start[beyond]], this.passable))
        continue;
      met ||= other.marks.has(beyond);
      front.add(beyond);
    }
    return met;
  }
}
