import { clamp, hypot } from '../math/plane';
import { Spot, type Mesh } from './mesh';
import type { Regions } from './regions';
import { type Wavefront } from './wavefront';

const COUNT = 8;

/**
 * Walking distances from a few far-flung places, with every gate open. No walk is shorter than the difference
 * between the distances of its ends, which tells a search about the blocks, mazes and stairs ahead of it.
 */
export class Landmarks {
  private readonly mesh: Mesh;
  /** For each opening and each landmark, the mean distance of the opening's two ends; 0 where no way leads. */
  private readonly distances: Float32Array;
  /** For each landmark, the least and the most that the goal's distance can be. */
  private readonly least = new Float64Array(COUNT);
  private readonly most = new Float64Array(COUNT);
  /** The two landmarks that say the most about the walk in hand. */
  private first = 0;
  private second = 0;
  /** The middle of the goal's range from each of the two, and half its breadth. */
  private firstMiddle = NaN;
  private firstSpread = NaN;
  private secondMiddle = NaN;
  private secondSpread = NaN;

  constructor(mesh: Mesh, { cells, largest, ofCell }: Regions, front: Wavefront) {
    this.mesh = mesh;
    this.distances = new Float32Array(COUNT * mesh.openingWidth.length);
    if (largest < 0) return;
    const toNearest = new Float64Array(front.shortest.length).fill(Infinity);
    // A landmark up a tower would say no more about the streets than one at its door.
    mesh.portalTo.forEach((beyond, portal) => {
      if (ofCell[beyond] !== largest) toNearest[mesh.portalOpening[portal]] = 0;
    });
    const cell = cells.items[cells.start[largest]];
    let portal = mesh.portalStart[cell];
    if (portal === mesh.portalStart[cell + 1]) return;
    for (let landmark = 0; landmark < COUNT; landmark++) {
      flood(mesh, front, portal);
      portal = mesh.portalOpening.indexOf(this.record(landmark, front, toNearest));
    }
  }

  aim(from: Spot, goal: Spot): void {
    const { least, most, distances } = this;
    const { portalStart, portalOpening } = this.mesh;
    this.measure(goal);
    const start = COUNT * (portalOpening[portalStart[from.cell]] >> 1);
    let best = -Infinity;
    let nextBest = -Infinity;
    for (let landmark = 0; landmark < COUNT; landmark++) {
      const distance = distances[start + landmark];
      const gain = Math.max(least[landmark] - distance, distance - most[landmark]);
      if (gain <= nextBest) continue;
      this.second = gain > best ? this.first : landmark;
      if (gain > best) this.first = landmark;
      nextBest = Math.min(gain, best);
      best = Math.max(gain, best);
    }
    this.firstMiddle = (most[this.first] + least[this.first]) / 2;
    this.firstSpread = most[this.first] - this.firstMiddle;
    this.secondMiddle = (most[this.second] + least[this.second]) / 2;
    this.secondSpread = most[this.second] - this.secondMiddle;
  }

  /** From anywhere in the opening, the goal is at least this far, less half the opening's width. */
  leastFrom(opening: number): number {
    const { first, second } = this;
    const one = this.distances[COUNT * opening + first];
    const other = this.distances[COUNT * opening + second];
    // Whichever side of the goal's range a distance lies on, this is how far outside the range it is.
    const byOne = Math.abs(one - this.firstMiddle) - this.firstSpread;
    const byOther = Math.abs(other - this.secondMiddle) - this.secondSpread;
    return larger(byOne, byOther);
  }

  private measure({ x, z, cell }: Spot): void {
    const { least, most, distances } = this;
    const { portalStart, portalOpening, portalEnds, openingWidth } = this.mesh;
    for (let landmark = 0; landmark < COUNT; landmark++) least[landmark] = most[landmark] = Infinity;
    for (let portal = portalStart[cell]; portal < portalStart[cell + 1]; portal++) {
      const opening = portalOpening[portal] >> 1;
      const width = openingWidth[opening];
      const rx = portalEnds[4 * portal] - x;
      const rz = portalEnds[4 * portal + 1] - z;
      const lx = portalEnds[4 * portal + 2] - x;
      const lz = portalEnds[4 * portal + 3] - z;
      const share = clamp((rx * (rx - lx) + rz * (rz - lz)) / (width * width), 0, 1);
      const under = hypot(rx + (lx - rx) * share, rz + (lz - rz) * share) - width / 2;
      const over = (hypot(rx, rz) + hypot(lx, lz)) / 2;
      for (let landmark = 0; landmark < COUNT; landmark++) {
        const distance = distances[COUNT * opening + landmark];
        if (distance + under < least[landmark]) least[landmark] = distance + under;
        if (distance + over < most[landmark]) most[landmark] = distance + over;
      }
    }
  }

  /** Keeps the distances of a flood, and returns the end of an opening that is now farthest from every landmark. */
  private record(landmark: number, { reached, shortest }: Wavefront, toNearest: Float64Array): number {
    let farthest = -1;
    for (let end = 0; end < toNearest.length; end++) {
      if (!reached.has(end >> 1)) continue;
      this.distances[COUNT * (end >> 1) + landmark] += shortest[end] / 2;
      toNearest[end] = Math.min(toNearest[end], shortest[end]);
      if (farthest < 0 || toNearest[end] > toNearest[farthest]) farthest = end;
    }
    return farthest;
  }
}

/** Spreads the wavefront from the right end of a portal to everywhere that it can go. */
function flood({ portalEnds, portalStart, portalTo }: Mesh, front: Wavefront, source: number): void {
  const start = new Spot().read({ x: portalEnds[4 * source], z: portalEnds[4 * source + 1] });
  start.cell = portalTo[source];
  front.startAt(start);
  const { open } = front;
  while (open.size > 0) {
    const node = open.pop();
    const cell = front.cell[node];
    const behind = node === 0 ? -1 : front.cell[front.parent[node]];
    for (let portal = portalStart[cell]; portal < portalStart[cell + 1]; portal++) {
      const next = portalTo[portal] === behind ? -1 : front.advance(node, portal);
      if (next < 0) continue;
      open.push(next, (front.toRight + front.toLeft) / 2);
    }
  }
}

/** `Math.max` without a branch for the processor to guess wrong. */
export function larger(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) / 2;
}
