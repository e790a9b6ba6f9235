import { distance, hypot, type Point, type Ring, type Space } from '@foi/sim';
import { Place } from './driver';
import { Run } from './fence';
import { CAR_DRUM } from './approach';

/** Metres from a zone's corner that a way round it swings, and the least between two such places. */
const BERTH = 6;
const SPACING = 5;
/** Metres that going by a corner may add to the straight way. */
const MAX_EXTRA = 600;
const MAX_TURNS = 40;

class Turn extends Place {
  /** The next on the way to the end, and the metres from here to there. */
  next: Turn | undefined = undefined;
  metres = 0.5;
  /** How far out of the way it lies. */
  extra = 0.5;
  isDone = false;
}

/** Finds the shortest way over open ground round the zones that a car may not enter, by their corners. */
export class Detour {
  readonly run = new Run();
  private readonly turns = Array.from({ length: MAX_TURNS + 1 }, () => new Turn());
  private count = 0;

  /** The first turn after `from`, whose chain ends at `to`. */
  find(space: Space, from: Point, to: Point): Turn | undefined {
    const { turns, run } = this;
    this.count = 0;
    this.add(to, 0);
    this.add(from, 0);
    const { outlines } = run.fence;
    for (let i = 0; i < outlines.length; i++) this.addCorners(outlines[i], from, to);
    turns[0].metres = run.y = 0;
    run.radius = CAR_DRUM.radius;
    run.height = CAR_DRUM.height;
    for (let turn = this.nearest(from); turn; turn = this.nearest(from)) {
      if (turn === turns[1]) return turn.next;
      turn.isDone = true;
      run.toX = turn.x;
      run.toZ = turn.z;
      for (let i = 1; i < this.count; i++) {
        const before = turns[i];
        const metres = turn.metres + distance(before, turn);
        run.x = before.x;
        run.z = before.z;
        if (before.isDone || metres >= before.metres || !run.isOpen(space)) continue;
        before.metres = metres;
        before.next = turn;
      }
    }
    return undefined;
  }

  private nearest(from: Point): Turn | undefined {
    let best: Turn | undefined;
    for (let i = 0, least = Infinity; i < this.count; i++) {
      const turn = this.turns[i];
      const metres = turn.metres + distance(turn, from);
      if (turn.isDone || metres >= least) continue;
      least = metres;
      best = turn;
    }
    return best;
  }

  private addCorners(ring: Ring, from: Point, to: Point): void {
    const { fence } = this.run;
    let last: Turn | undefined;
    for (let i = 0; i < 2 * ring.length; i++) {
      const corner = ring[i >> 1];
      const before = ring[((i >> 1) + ring.length - 1) % ring.length];
      const after = ring[((i >> 1) + 1) % ring.length];
      const inward = hypot(corner[0] - before[0], corner[1] - before[1]) + 1e-9;
      const outward = hypot(after[0] - corner[0], after[1] - corner[1]) + 1e-9;
      const wayX = (corner[0] - before[0]) / inward + (after[0] - corner[0]) / outward;
      const wayZ = (corner[1] - before[1]) / inward + (after[1] - corner[1]) / outward;
      // Both sides are tried, since an outline may run either way round.
      const scale = (i & 1 ? BERTH : -BERTH) / (hypot(wayX, wayZ) + 1e-9);
      fence.x = corner[0] + wayZ * scale;
      fence.z = corner[1] - wayX * scale;
      const extra = distance(from, fence) + distance(fence, to) - distance(from, to);
      if (extra > MAX_EXTRA || (last && distance(last, fence) < SPACING)) continue;
      fence.measure();
      if (fence.gap > BERTH / 2) last = this.add(fence, extra);
    }
  }

  /** Of too many, the one furthest out of the way is dropped. */
  private add(point: Point, extra: number): Turn {
    const { turns } = this;
    const turn = turns[this.count];
    turn.x = point.x;
    turn.z = point.z;
    turn.extra = extra;
    turn.metres = Infinity;
    turn.isDone = false;
    if (turn.next) turn.next = undefined;
    if (this.count < MAX_TURNS) return turns[this.count++];
    let worst = MAX_TURNS;
    for (let i = 2; i < MAX_TURNS; i++) if (turns[i].extra > turns[worst].extra) worst = i;
    turns[MAX_TURNS] = turns[worst];
    return (turns[worst] = turn);
  }
}
