import { contains, type Polygon, type Ring, type Vec2 } from '../../math/plane';
import { Bar, sidesOf } from '../bar';
import type { CheckedBuilding } from '../check-map';
import { metres, refuse } from '../refuse';
import { stretchesOf } from '../solids';

/** Metres that an outside wall takes from inside the footprint. */
export const SHELL = 0.2;
/** Metres by which a point may miss the wall that it is meant to be on. */
export const SNAP = 0.5;
/** Metres of floor that a walker needs straight ahead, to get through a doorway. */
const THRESHOLD = 0.7;
/** Anything shorter than this is not built. */
export const SLIVER = 0.001;

/** Distances along a wall. */
export interface Extent {
  start: number;
  end: number;
}

export interface Opening extends Extent {
  /** Without one, it is on every storey. */
  floor?: number;
  /** A window has none. */
  door?: CheckedBuilding['doors'][number];
  /** It belongs to a wall that lies along this one, and here is only a hole. */
  borrowed?: boolean;
}

/** A straight stretch of a building's wall. Its extent is that of its box, which differs from its line at corners. */
export interface Run extends Extent {
  line: Bar;
  /** Where an opening is clear of the corners. */
  clear: Extent;
  /** In order along it. */
  openings: Opening[];
  /** An outside wall has none. */
  inner?: CheckedBuilding['walls'][number];
}

export function isOn(part: { floor?: number } | undefined, storey: number | undefined): boolean {
  return part?.floor === undefined || storey === undefined || part.floor === storey;
}

/** What is left of an extent between the gaps, which are in order. */
export function without({ start, end }: Extent, gaps: readonly Extent[]): Extent[] {
  const left: Extent[] = [];
  for (const gap of [...gaps, { start: end, end }]) {
    const stop = Math.min(gap.start, end);
    if (stop - start > SLIVER) left.push({ start, end: stop });
    start = Math.max(start, gap.end);
  }
  return left;
}

export function doorwaysOf({ openings }: Run, storey: number): Opening[] {
  return openings.filter((opening) => opening.door && opening.floor === storey);
}

/** The parts of a wall that stop walkers on a storey when its doors are open. */
export function standingParts(run: Run, storey: number): Bar[] {
  if (!isOn(run.inner, storey)) return [];
  return without(run, doorwaysOf(run, storey)).map(({ start, end }) => run.line.part(start, end));
}

/** The outside walls along one ring, which has the building on its left. */
export function outerRuns(ring: Ring): Run[] {
  const sides = sidesOf(withoutStraightCorners(ring));
  const corners = sides.map((side, i) => cornerBetween(sides[(i || sides.length) - 1], side));
  return sides.map((side, i) => {
    const [first, last] = [corners[i], corners[(i + 1) % sides.length]];
    return {
      line: side.part(0, side.run, SHELL, SHELL / 2),
      start: first.setBack,
      end: side.run - last.setBack,
      clear: { start: first.margin, end: side.run - last.margin },
      openings: [],
    };
  });
}

function withoutStraightCorners(ring: Ring): Ring {
  const sides = sidesOf(ring);
  const kept = ring.filter((_, i) => {
    const before = sides[(i || ring.length) - 1];
    return Math.abs(before.sineTo(sides[i])) > 1e-9 || before.cosineTo(sides[i]) < 0;
  });
  return kept.length < 3 ? ring : kept;
}

/** Metres from a corner to where the inner faces of its two walls meet: negative if the corner points into the room. */
export function mitreAt(before: Bar, after: Bar): number {
  return (SHELL * before.sineTo(after)) / Math.max(1 + before.cosineTo(after), 1e-9);
}

/** A box stops short of a sharp corner so as not to stick out, and runs on past a hollow one to leave no notch. */
function cornerBetween(before: Bar, after: Bar): { setBack: number; margin: number } {
  const sine = before.sineTo(after);
  const mitre = mitreAt(before, after);
  const lean = Math.max(-before.cosineTo(after), 0) / Math.max(Math.abs(sine), 1e-9);
  return {
    setBack: sine < 0 ? Math.max(mitre, -SHELL) : SHELL * lean,
    margin: Math.max(mitre, 0) + THRESHOLD * lean,
  };
}

export function innerRuns(
  inner: NonNullable<Run['inner']>,
  polygon: Polygon,
  shell: Run[],
  label: string,
): Run[] {
  const { thickness } = inner;
  const points = inner.points.map((point, i, all) => {
    const wall = nearestLine(shell, point);
    const gap = wall.distanceTo(point) - SHELL / 2;
    if (gap > SNAP && !contains(polygon, point[0], point[1])) {
      refuse(`${label}.points[${i}] is ${metres(gap)} outside the building; keep it within the footprint`);
    }
    const isEnd = i === 0 || i === all.length - 1;
    return isEnd && gap <= SNAP ? endingIn(wall, new Bar(all[i === 0 ? 1 : i - 1], point)) : point;
  });
  const margin = Math.max(thickness, SHELL) / 2;
  return stretchesOf(points, thickness).map(([from, to], i) => {
    const line = new Bar(points[i], points[i + 1], thickness);
    const clear = { start: margin, end: line.run - margin };
    return { line, start: line.along(...from), end: line.along(...to), clear, openings: [], inner };
  });
}

function nearestLine(runs: Run[], point: Vec2): Bar {
  let [nearest, least] = [runs[0].line, Infinity];
  for (const { line } of runs) {
    const distance = line.distanceTo(point);
    if (distance < least) [nearest, least] = [line, distance];
  }
  return nearest;
}

/** An inner wall that runs out through an outside wall ends in the middle of it, so as not to show from the street. */
function endingIn(wall: Bar, leg: Bar): Vec2 {
  const [before, after] = [wall.aside(...leg.from), wall.aside(...leg.to)];
  const kept = (leg.run * before) / (before - after);
  return before > SHELL && after < 0 && kept > 0.6 * leg.run ? leg.at(kept) : leg.to;
}
