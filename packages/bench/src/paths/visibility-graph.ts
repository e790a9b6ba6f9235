import { strip, type CompiledMap, type Point, type Polygon } from '@foi/sim';
import {
  difference,
  EndType,
  FillRule,
  inflatePaths,
  JoinType,
  type Paths64,
  type Point64,
} from 'clipper2-ts';
import { obstaclesOn } from './obstacles';

const MILLIMETRES = 1000;

/** As in the navigation mesh, corners that turn more than about 100° are cut square. */
const MITRE_LIMIT = 1.552;

/** A corner of the open ground, with the corners on each side of it. */
interface Corner extends Point64 {
  before: Point64;
  after: Point64;
  sees?: number[];
}

const side = (a: Point64, b: Point64, c: Point64): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const gap = (a: Point64, b: Point64): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const isTangent = (corner: Corner, from: Point64): boolean =>
  side(from, corner, corner.before) * side(from, corner, corner.after) >= 0;

/**
 * Exact shortest walks over the ground level, round the ramps. It is the yardstick for the navigation mesh and so
 * shares no code with it: Clipper grows the obstacles, and A* runs over the lines of sight between their corners.
 */
export class VisibilityGraph {
  private readonly turns: Corner[];
  private readonly buckets = new Map<number, Corner[]>();
  private readonly bucketSize: number;

  constructor(map: CompiledMap) {
    const corners = openGround(map).flatMap((ring) =>
      ring.map(({ x, y }, i) => ({
        x,
        y,
        before: ring[(i || ring.length) - 1],
        after: ring[(i + 1) % ring.length],
      })),
    );
    const { minX, minZ, maxX, maxZ } = map.geometry.bounds;
    this.bucketSize = MILLIMETRES * Math.sqrt(((maxX - minX) * (maxZ - minZ)) / (corners.length + 1));
    this.turns = corners.filter((corner) => side(corner.before, corner, corner.after) <= 0);
    for (const corner of corners) this.addSide(corner);
  }

  /** Metres, or Infinity if there is no way. Both points must be on open ground. */
  shortest(from: Point, to: Point): number {
    const [start, goal] = [from, to].map(({ x, z }) => ({ x: x * MILLIMETRES, y: z * MILLIMETRES }));
    if (this.isClear(start, goal)) return gap(start, goal) / MILLIMETRES;
    const { turns } = this;
    const toGo = turns.map((corner) => gap(corner, goal));
    const walked = turns.map(() => Infinity);
    const open = new Set(this.seenFrom(start));
    for (const i of open) walked[i] = gap(start, turns[i]);
    while (open.size > 0) {
      let best = -1;
      for (const i of open) if (best < 0 || walked[i] + toGo[i] < walked[best] + toGo[best]) best = i;
      open.delete(best);
      const corner = turns[best];
      if (isTangent(corner, goal) && this.isClear(corner, goal))
        return (walked[best] + toGo[best]) / MILLIMETRES;
      for (const i of (corner.sees ??= this.seenFrom(corner, corner))) {
        const length = walked[best] + gap(corner, turns[i]);
        if (length >= walked[i]) continue;
        walked[i] = length;
        open.add(i);
      }
    }
    return Infinity;
  }

  private seenFrom(from: Point64, corner?: Corner): number[] {
    const seen: number[] = [];
    this.turns.forEach((other, i) => {
      if (isTangent(other, from) && (!corner || isTangent(corner, other)) && this.isClear(from, other))
        seen.push(i);
    });
    return seen;
  }

  /** A corner part-way along the line counts as in the way: the graph has the two halves. */
  private isClear(a: Point64, b: Point64): boolean {
    const steps = this.stepsBetween(a, b);
    for (let step = 0; step <= steps; step++) {
      for (const c of this.buckets.get(this.bucketAt(a, b, step / steps)) ?? []) {
        if (side(c, c.after, a) * side(c, c.after, b) < 0 && side(a, b, c) * side(a, b, c.after) <= 0)
          return false;
      }
    }
    return true;
  }

  /** Lists the side in the buckets all round it, so that a line need look only where its steps fall. */
  private addSide(corner: Corner): void {
    const steps = this.stepsBetween(corner, corner.after);
    for (let step = 0; step <= steps; step++) {
      const middle = this.bucketAt(corner, corner.after, step / steps);
      for (const key of [-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097].map((offset) => middle + offset)) {
        const bucket = this.buckets.get(key);
        if (!bucket) this.buckets.set(key, [corner]);
        else if (bucket.at(-1) !== corner) bucket.push(corner);
      }
    }
  }

  private stepsBetween(a: Point64, b: Point64): number {
    return 1 + Math.floor(gap(a, b) / this.bucketSize);
  }

  private bucketAt(a: Point64, b: Point64, share: number): number {
    const column = Math.floor((a.x + (b.x - a.x) * share) / this.bucketSize);
    return 4096 * Math.floor((a.y + (b.y - a.y) * share) / this.bucketSize) + column;
  }
}

function openGround(map: CompiledMap): Paths64 {
  const [ground] = map.geometry.levels;
  const slopes = map.geometry.slopes.filter(({ lower }) => lower === 0);
  const radius = map.navigation.walkerRadius;
  const grow = (polygon: Polygon, metres: number): Paths64 =>
    inflatePaths(
      polygon.map((ring) =>
        ring.map(([x, z]) => ({ x: Math.round(x * MILLIMETRES), y: Math.round(z * MILLIMETRES) })),
      ),
      metres * MILLIMETRES,
      JoinType.Miter,
      EndType.Polygon,
      MITRE_LIMIT,
    );
  const solids = [
    ...obstaclesOn(map, ground),
    ...slopes.map(({ from, to, width }) => [strip(from, to, width)]),
  ];
  return difference(
    grow(ground.area, -radius),
    solids.flatMap((solid) => grow(solid, radius)),
    FillRule.Positive,
  );
}
