import { Marks } from './marks';
import type { Mesh } from './mesh';

/**
 * The mesh as a tree of branches, each of which hangs from the rest by one cell: a yard, a room with one door, the
 * storeys above a flight. Cells are convex, so a shortest walk enters only the branches between its two ends.
 */
export class Branches {
  /** The branches between the two cells last given to `choose`. */
  readonly chosen: Marks;
  readonly ofPortal: Int32Array;
  /** For each cell: its branch, the cell that this hangs from, and how many branches lie between it and the root. */
  private readonly ofCell: Int32Array;
  private readonly hook: Int32Array;
  private readonly depth: Int32Array;

  constructor(mesh: Mesh) {
    const { portalStart, portalTo } = mesh;
    const { order, parent, startsBranch } = explore(mesh);
    const ofCell = (this.ofCell = new Int32Array(order.length));
    const hook = (this.hook = new Int32Array(order.length).fill(-1));
    this.depth = new Int32Array(order.length);
    this.chosen = new Marks(order.length);
    this.ofPortal = new Int32Array(portalTo.length);
    for (const cell of order) {
      if (parent[cell] < 0) continue;
      ofCell[cell] = startsBranch[cell] ? cell : ofCell[parent[cell]];
      hook[cell] = parent[ofCell[cell]];
      this.depth[cell] = this.depth[hook[cell]] + 1;
    }
    for (const cell of order) {
      for (let portal = portalStart[cell]; portal < portalStart[cell + 1]; portal++) {
        this.ofPortal[portal] = ofCell[hook[portalTo[portal]] === cell ? portalTo[portal] : cell];
      }
    }
  }

  /** There must be a way between the two. */
  choose(from: number, to: number): void {
    const { chosen, ofCell, hook, depth } = this;
    chosen.clear();
    while (from !== to) {
      const deeper = depth[from] > depth[to] ? from : to;
      chosen.add(ofCell[deeper]);
      if (deeper === from) from = hook[from];
      else to = hook[to];
    }
  }
}

/** Hopcroft and Tarjan's depth-first search for cut vertices. */
function explore({
  portalStart,
  portalTo,
  cellZone,
}: Mesh): Record<'order' | 'parent' | 'startsBranch', Int32Array> {
  const [order, parent, rank, lowest, startsBranch] = Array.from(
    { length: 5 },
    () => new Int32Array(cellZone.length),
  );
  const next = portalStart.slice();
  let count = 0;
  const visit = (cell: number, from: number): number => {
    order[count] = cell;
    parent[cell] = from;
    rank[cell] = lowest[cell] = ++count;
    return cell;
  };
  for (let root = 0; root < order.length; root++) {
    for (let cell = rank[root] ? -1 : visit(root, -1); cell >= 0;) {
      if (next[cell] < portalStart[cell + 1]) {
        const beyond = portalTo[next[cell]++];
        if (rank[beyond]) lowest[cell] = Math.min(lowest[cell], rank[beyond]);
        else cell = visit(beyond, cell);
        continue;
      }
      const above = parent[cell];
      if (above >= 0) {
        startsBranch[cell] = +(lowest[cell] >= rank[above]);
        lowest[above] = Math.min(lowest[above], lowest[cell]);
      }
      cell = above;
    }
  }
  return { order, parent, startsBranch };
}
