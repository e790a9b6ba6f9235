import { scramble } from '../math/random';
import { turn } from './turn';

/** The share of its own size by which the circle test may be wrong. */
const CIRCLE_ERROR = 2e-15;

/**
 * A constrained Delaunay triangulation of distinct whole-numbered points, inside a frame of four more.
 * Edges are pairs of half-edges, `e` and `e ^ 1`, each with its triangle on its left. An edge keeps its
 * number when it flips, so callers can hang values on it.
 */
export class Triangulation {
  readonly xs: Float64Array;
  readonly zs: Float64Array;
  /** The point that each half-edge leaves. */
  readonly origin: Int32Array;
  /** The half-edge that follows around the triangle, or -1 outside the frame. Half-edge 0 is just inside it. */
  readonly next: Int32Array;
  private readonly leaving: Int32Array;
  private readonly fixed: Uint8Array;
  private readonly suspects: number[] = [];
  private used = 10;
  private steps = 0;

  constructor(xs: readonly number[], zs: readonly number[]) {
    const count = xs.length;
    this.xs = new Float64Array(count + 4);
    this.zs = new Float64Array(count + 4);
    this.origin = new Int32Array(6 * count + 10);
    this.next = new Int32Array(6 * count + 10);
    this.leaving = new Int32Array(count + 4);
    this.fixed = new Uint8Array(3 * count + 5);
    frame(this.xs, xs, [0, 1, 1, 0]);
    frame(this.zs, zs, [0, 0, 1, 1]);
    this.origin.set([0, 1, 1, 2, 2, 3, 3, 0, 2, 0].map((corner) => count + corner));
    this.next.set([2, -1, 8, -1, 6, -1, 9, -1, 0, 4]);
    this.fixed.fill(1, 0, 4);

    // A thin sample goes in first: in their plain order, rows of points would flip the same long edges over and over.
    let near = 0;
    for (let stride = 1 << 21; stride >= 1; stride >>= 3) {
      for (let nth = 1; nth * stride <= count; nth++) {
        if (nth % 8 !== 0) near = this.insert(nth * stride - 1, near);
      }
    }
  }

  /** The turn through three points. */
  turn(a: number, b: number, c: number): number {
    const { xs, zs } = this;
    return turn(xs[a], zs[a], xs[b], zs[b], xs[c], zs[c]);
  }

  /** Makes a lasting edge from `a` to `b`, which must pass over no point and no other such edge. Returns it. */
  constrain(a: number, b: number): number {
    const { origin, next } = this;
    let edge = this.leaving[a];
    while (origin[edge ^ 1] !== b) {
      const back = next[next[edge]];
      if (this.turn(a, b, origin[edge ^ 1]) < 0 && this.turn(a, b, origin[back]) > 0) {
        return this.cutThrough(a, b, next[edge]);
      }
      edge = back ^ 1;
    }
    this.fixed[edge >> 1] = 1;
    return edge;
  }

  /** Flips the edges in the way until none is left (Sloan, 1993). */
  private cutThrough(a: number, b: number, first: number): number {
    const { origin, next } = this;
    let crossing = [first];
    for (let edge = first; this.apex(edge ^ 1) !== b; crossing.push(edge)) {
      edge = next[edge ^ 1];
      if (this.turn(a, b, origin[edge ^ 1]) < 0) edge = next[edge];
    }
    let made = first;
    for (const edge of crossing) this.suspects.push(edge);
    while (crossing.length > 0) {
      crossing = crossing.filter((edge) => {
        const c = this.apex(edge);
        const d = this.apex(edge ^ 1);
        if (this.turn(c, d, origin[edge]) * this.turn(c, d, origin[edge ^ 1]) >= 0) return true;
        this.flip(edge);
        if (d === a && c === b) made = edge;
        if (c === a && d === b) made = edge ^ 1;
        return this.turn(a, b, c) * this.turn(a, b, d) < 0;
      });
    }
    this.fixed[made >> 1] = 1;
    this.relax(true);
    return made;
  }

  private insert(point: number, near: number): number {
    const { origin, next, suspects } = this;
    const first = this.triangleAround(point, near);
    const spokes = this.used;
    this.used += 6;
    let flat = -1;
    for (let i = 0, side = first; i < 3; i++) {
      const following = next[side];
      const outward = spokes + 2 * i;
      const inward = spokes + 2 * ((i + 1) % 3) + 1;
      origin[outward] = point;
      origin[outward + 1] = origin[side];
      next[outward] = side;
      next[side] = inward;
      next[inward] = outward;
      if (this.turn(origin[side], origin[side ^ 1], point) === 0) flat = side;
      else suspects.push(side);
      side = following;
    }
    this.leaving[point] = spokes;
    if (flat >= 0) {
      suspects.push(next[flat ^ 1], next[next[flat ^ 1]]);
      this.flip(flat);
    }
    this.relax(false);
    return this.leaving[point];
  }

  private triangleAround(point: number, near: number): number {
    const { origin, next } = this;
    let edge = this.turn(origin[near], origin[near ^ 1], point) < 0 ? near ^ 1 : near;
    for (;;) {
      // A walk that always tries the same side first can go in circles.
      const swap = scramble(this.steps++) & 1;
      const one = swap ? next[edge] : next[next[edge]];
      const other = swap ? next[one] : next[edge];
      if (this.turn(origin[one], origin[one ^ 1], point) < 0) edge = one ^ 1;
      else if (this.turn(origin[other], origin[other ^ 1], point) < 0) edge = other ^ 1;
      else return edge;
    }
  }

  /** Flips suspect edges until all are Delaunay. Around a new point, only those across from it can be wrong. */
  private relax(allSides: boolean): void {
    const { next, suspects } = this;
    for (let edge = suspects.pop(); edge !== undefined; edge = suspects.pop()) {
      if (this.fixed[edge >> 1] === 1 || !this.surelyBreaksCircle(edge)) continue;
      suspects.push(next[edge ^ 1], next[next[edge ^ 1]]);
      if (allSides) suspects.push(next[edge], next[next[edge]]);
      this.flip(edge);
    }
  }

  /** This one test is not exact, so doubt means no flip: a sure flip is always sound, and sure flips come to an end. */
  private surelyBreaksCircle(edge: number): boolean {
    const { xs, zs, origin } = this;
    const far = this.apex(edge ^ 1);
    const near = this.apex(edge);
    const ax = xs[origin[edge]] - xs[far];
    const az = zs[origin[edge]] - zs[far];
    const bx = xs[origin[edge ^ 1]] - xs[far];
    const bz = zs[origin[edge ^ 1]] - zs[far];
    const cx = xs[near] - xs[far];
    const cz = zs[near] - zs[far];
    const a = (ax * ax + az * az) * (bx * cz - bz * cx);
    const b = (bx * bx + bz * bz) * (cx * az - cz * ax);
    const c = (cx * cx + cz * cz) * (ax * bz - az * bx);
    return a + b + c > CIRCLE_ERROR * (Math.abs(a) + Math.abs(b) + Math.abs(c));
  }

  private apex(edge: number): number {
    return this.origin[this.next[edge] ^ 1];
  }

  private flip(edge: number): void {
    const { origin, next, leaving } = this;
    const twin = edge ^ 1;
    const e1 = next[edge];
    const e2 = next[e1];
    const t1 = next[twin];
    const t2 = next[t1];
    leaving[origin[edge]] = t1;
    leaving[origin[twin]] = e1;
    origin[edge] = origin[t2];
    origin[twin] = origin[e2];
    next[edge] = e2;
    next[e2] = t1;
    next[t1] = edge;
    next[twin] = t2;
    next[t2] = e1;
    next[e1] = twin;
  }
}

/** Copies one coordinate of every point, then adds that of the frame's corners, each at the low or the high side. */
function frame(into: Float64Array, values: readonly number[], sides: readonly number[]): void {
  let low = values[0] ?? 0;
  let high = low;
  for (let i = 0; i < values.length; i++) {
    into[i] = values[i];
    low = Math.min(low, values[i]);
    high = Math.max(high, values[i]);
  }
  const margin = 1 + ((high - low) >> 2);
  sides.forEach((side, i) => (into[values.length + i] = side === 0 ? low - margin : high + margin));
}
