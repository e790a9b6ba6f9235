import type { Point } from '../math/plane';
import type { Passable, Spot } from './mesh';
import { copyInto } from './open-list';

/**
 * - `complete` ends at the goal, or at the nearest place to it where a walker fits.
 * - `partial` ends as near to the goal as the walker can get, or as the search got.
 * - `none` has no points: the start is nowhere near walkable ground.
 */
export type PathStatus = 'complete' | 'partial' | 'none';

export const EVERY_GATE: Passable = () => true;

/** What to find a path for. Make one and change its fields. */
export class PathQuery {
  from: Point = { x: 0, z: 0 };
  to: Point = { x: 0, z: 0 };
  passable: Passable = EVERY_GATE;
  /** The search stops after expanding this many nodes. */
  maxNodes = Infinity;
}

/** A found path. Make one and reuse it; its arrays are replaced only when a path outgrows them. */
export class PathResult {
  status: PathStatus = 'none';
  /** How many corners there are, the two ends among them. */
  count = 0;
  /** `x, y, z` of each corner. */
  corners = new Float64Array(3 * 64);
  /** The gate that the leg from each corner to the next goes through, or -1. */
  gates = new Int32Array(64);
  /** Metres, climbs included. */
  length = 0;
  /** Nodes expanded: 0 for a straight line. */
  expanded = 0;
  /** Whether the path is partial because the search ran out of nodes. */
  capped = false;
}

export function addCorner(path: PathResult, { x, y, z }: Spot): void {
  if (path.count === path.gates.length) {
    path.corners = copyInto(new Float64Array(6 * path.count), path.corners);
    path.gates = copyInto(new Int32Array(2 * path.count), path.gates);
  }
  const { corners } = path;
  const at = 3 * path.count;
  if (at > 0) {
    const dx = x - corners[at - 3];
    const dy = y - corners[at - 2];
    const dz = z - corners[at - 1];
    const square = dx * dx + dy * dy + dz * dz;
    if (square < 1e-12) return;
    path.length += Math.sqrt(square);
  }
  corners[at] = x;
  corners[at + 1] = y;
  corners[at + 2] = z;
  path.gates[path.count++] = -1;
}
