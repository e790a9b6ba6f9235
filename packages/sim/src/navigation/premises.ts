import { groupBy, type Groups } from './groups';
import { larger, type Landmarks } from './landmarks';
import { isOpen, type Mesh, type Passable, type Spot } from './mesh';
import type { Regions } from './regions';

/** With more ways in than this, trying each costs more than it saves. */
const MOST_ENTRANCES = 12;

/**
 * What lies behind the gates of the street, which is the largest region: each building with its yards. A walk that
 * goes in and does not end there has to leave by another entrance, which tells a search that most doors are detours.
 */
export class Premises {
  /** For each cell, the premises that it is part of, or -1 in the street. */
  readonly ofCell: Int32Array;
  /** What `measureThrough` found. */
  toGo = NaN;
  /** The portals that lead into each from the street. */
  private readonly entrances: Groups;

  constructor(
    private readonly mesh: Mesh,
    private readonly regions: Regions,
    private readonly landmarks: Landmarks,
  ) {
    const { portalStart, portalTo } = mesh;
    const ofCell = (this.ofCell = new Int32Array(regions.ofCell.length).fill(-1));
    const isStreet = (cell: number): boolean => regions.ofCell[cell] === regions.largest;
    const waysOut = (cell: number): Int32Array => portalTo.subarray(portalStart[cell], portalStart[cell + 1]);
    let count = 0;
    for (let seed = 0; seed < ofCell.length; seed++) {
      if (isStreet(seed) || ofCell[seed] >= 0) continue;
      const pending = [seed];
      ofCell[seed] = count++;
      for (const cell of pending) {
        for (const beyond of waysOut(cell)) {
          if (isStreet(beyond) || ofCell[beyond] >= 0) continue;
          ofCell[beyond] = ofCell[seed];
          pending.push(beyond);
        }
      }
    }
    const portals: number[] = [];
    for (let cell = 0; cell < ofCell.length; cell++) {
      if (isStreet(cell))
        waysOut(cell).forEach((beyond, i) => isStreet(beyond) || portals.push(portalStart[cell] + i));
    }
    this.entrances = groupBy(
      portals.map((portal) => ofCell[portalTo[portal]]),
      count,
      portals,
    );
  }

  /** Sets `toGo` to the least metres from an entrance, out by another, to a goal that is not on the premises. */
  measureThrough(entrance: number, goal: Spot, passable: Passable): void {
    const { mesh } = this;
    const { portalTo, portalEnds: ends, portalOpening, openingWidth } = mesh;
    const { start, items } = this.entrances;
    const premises = this.ofCell[portalTo[entrance]];
    this.toGo = 0;
    if (start[premises + 1] - start[premises] > MOST_ENTRANCES) return;
    let least = Infinity;
    for (let i = start[premises]; i < start[premises + 1]; i++) {
      const exit = items[i];
      if (this.isSameDoor(entrance, exit) || !isOpen(mesh, portalTo[exit], passable)) continue;
      const opening = portalOpening[exit] >> 1;
      const x = (ends[4 * exit] + ends[4 * exit + 2]) / 2;
      const z = (ends[4 * exit + 1] + ends[4 * exit + 3]) / 2;
      const acrossX = x - (ends[4 * entrance] + ends[4 * entrance + 2]) / 2;
      const acrossZ = z - (ends[4 * entrance + 1] + ends[4 * entrance + 3]) / 2;
      const straight = Math.sqrt((goal.x - x) * (goal.x - x) + (goal.z - z) * (goal.z - z));
      const onward = larger(straight, this.landmarks.leastFrom(opening));
      const toGo = Math.sqrt(acrossX * acrossX + acrossZ * acrossZ) + onward - openingWidth[opening];
      if (toGo < least) least = toGo;
    }
    this.toGo = least - openingWidth[portalOpening[entrance] >> 1] / 2;
  }

  /** Rounding may cut the mouth of one doorway into several portals, which then lie end to end. */
  private isSameDoor(a: number, b: number): boolean {
    if (a === b) return true;
    const { portalTo, portalEnds: ends, portalOpening, openingWidth } = this.mesh;
    if (this.regions.ofCell[portalTo[a]] !== this.regions.ofCell[portalTo[b]]) return false;
    const dx = ends[4 * a + 2] - ends[4 * a];
    const dz = ends[4 * a + 3] - ends[4 * a + 1];
    const right = dx * (ends[4 * b + 1] - ends[4 * a + 1]) - dz * (ends[4 * b] - ends[4 * a]);
    const left = dx * (ends[4 * b + 3] - ends[4 * a + 1]) - dz * (ends[4 * b + 2] - ends[4 * a]);
    return Math.abs(right) + Math.abs(left) < 0.01 * openingWidth[portalOpening[a] >> 1];
  }
}
