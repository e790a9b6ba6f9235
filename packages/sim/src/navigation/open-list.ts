/** A binary heap of search nodes, cheapest first. */
export class OpenList {
  size = 0;
  /** By node. Set a node's cost before pushing it. */
  costs = new Float64Array(0);
  private heap = new Int32Array(0);

  /** Makes room for nodes numbered below `capacity`. */
  grow(capacity: number): void {
    this.costs = copyInto(new Float64Array(capacity), this.costs);
    this.heap = copyInto(new Int32Array(capacity), this.heap);
  }

  push(node: number): void {
    const { costs, heap } = this;
    const cost = costs[node];
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && costs[heap[above]] > cost; above = (at - 1) >> 1) {
      heap[at] = heap[above];
      at = above;
    }
    heap[at] = node;
  }

  pop(): number {
    const { costs, heap } = this;
    const top = heap[0];
    const size = --this.size;
    const last = heap[size];
    const cost = costs[last];
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      below += +(costs[heap[below + 1]] < costs[heap[below]]);
      if (costs[heap[below]] >= cost) break;
      heap[at] = heap[below];
      at = below;
    }
    heap[at] = last;
    return top;
  }
}

export function copyInto<Numbers extends Float64Array | Int32Array>(larger: Numbers, old: Numbers): Numbers {
  larger.set(old);
  return larger;
}
