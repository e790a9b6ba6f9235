/** A binary heap of search nodes, cheapest first. */
export class OpenList {
  size = 0;
  private isHolding = false;
  private costs = new Float64Array(0);
  private nodes = new Int32Array(0);

  grow(capacity: number): void {
    this.costs = copyInto(new Float64Array(capacity), this.costs);
    this.nodes = copyInto(new Int32Array(capacity), this.nodes);
  }

  /** Kept tiny so that it is always inlined: a real call would box the cost. */
  push(node: number, cost: number): void {
    this.costs[this.size] = cost;
    this.rise(node);
  }

  pop(): number {
    const { costs, nodes } = this;
    const size = --this.size;
    const cost = costs[size];
    const held = nodes[size];
    this.isHolding = false;
    if (cost <= costs[0]) return held;
    const top = nodes[0];
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      below += +(costs[below + 1] < costs[below]);
      if (costs[below] >= cost) break;
      costs[at] = costs[below];
      nodes[at] = nodes[below];
      at = below;
    }
    costs[at] = cost;
    nodes[at] = held;
    return top;
  }

  /** The cheapest new node waits at the end, outside the heap, since it is often the next to come out. */
  private rise(added: number): void {
    const { costs, nodes } = this;
    const last = this.size++;
    nodes[last] = added;
    if (!this.isHolding || last === 0) {
      this.isHolding = true;
      return;
    }
    let at = last - 1;
    const dearer = at + +(costs[last] > costs[at]);
    const cost = costs[dearer];
    const node = nodes[dearer];
    costs[last] = costs[at + last - dearer];
    nodes[last] = nodes[at + last - dearer];
    for (let above = (at - 1) >> 1; at > 0 && costs[above] > cost; above = (at - 1) >> 1) {
      costs[at] = costs[above];
      nodes[at] = nodes[above];
      at = above;
    }
    costs[at] = cost;
    nodes[at] = node;
  }
}

export function copyInto<Numbers extends Float64Array | Int32Array>(larger: Numbers, old: Numbers): Numbers {
  larger.set(old);
  return larger;
}
