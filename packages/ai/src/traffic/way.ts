import { between, span, type Vec2 } from '@foi/sim';

/** About how many metres apart the points of a way are. */
export const SPACING = 2;
/** m/s² sideways that a civilian corners at, and the m/s below which no corner is taken. */
const CORNERING = 2.8;
const CRAWL = 3;

/** Points at even steps along a line, with its ends. */
export function evenly(line: readonly Vec2[]): Vec2[] {
  const legs = line.slice(1).map((point, i) => span(line[i], point));
  const total = legs.reduce((sum, leg) => sum + leg, 0);
  const count = Math.max(Math.round(total / SPACING), 1);
  const points = [line[0]];
  for (let i = 1, leg = 0, start = 0; i < count; i++) {
    const along = (total * i) / count;
    while (start + legs[leg] < along) start += legs[leg++];
    points.push(between(line[leg], line[leg + 1], (along - start) / legs[leg]));
  }
  return [...points, line[line.length - 1]];
}

/** The way that a line points at each of its points. */
export function directions(line: readonly Vec2[]): Vec2[] {
  return line.map((point, i) => {
    const [before, after] = [line[i - 1] ?? point, line[i + 1] ?? point];
    const length = span(before, after) || 1;
    return [(after[0] - before[0]) / length, (after[1] - before[1]) / length];
  });
}

function axisOf(line: readonly Vec2[], axis: 0 | 1): Float32Array {
  return new Float32Array(line.map((point) => point[axis]));
}

/** A line for the middle of a car: a lane from one junction to the next, or a crossing from one lane to another. */
export class Way {
  /** Its place among the network's ways. */
  id = 0;
  readonly x: Float32Array;
  readonly z: Float32Array;
  readonly dirX: Float32Array;
  readonly dirZ: Float32Array;
  /** The most m/s at each point. */
  readonly speed: Float32Array;
  /** The metres that a car can pull over by at each point. */
  readonly verge: Float32Array;
  /** And the metres that it can move the other way, and stay on its own side. */
  readonly leeway: Float32Array;
  readonly last: number;
  /** Metres from one point to the next. */
  readonly step: number;
  /** The radius of its tightest bend. */
  readonly radius: number;
  /** The crossings that leave a lane, or the one lane that a crossing leads to. */
  next: Way[] = [];
  /** How likely it is to be chosen. */
  appeal = 1;

  /** The lane that runs the other way in the same street. */
  back: Way | undefined = undefined;

  /** The lane that a crossing leaves. */
  from: Way | undefined = undefined;
  /** The junction that it crosses, or -1 for a lane, and its place among the crossings there. */
  junction = -1;
  place = 0;
  /** By their places, the last of its points that comes too near each of those crossings, or -1. */
  clashes: Int16Array = new Int16Array();
  /** For a crossing that turns back the way it came, the points where the turn begins and ends. Otherwise 0. */
  turnAt = 0;
  turnedAt = 0;

  constructor(
    readonly points: readonly Vec2[],
    limit: number,
  ) {
    const ways = directions(points);
    this.last = points.length - 1;
    this.step = points.reduce((sum, point, i) => sum + span(points[i - 1] ?? point, point), 0) / this.last;
    this.x = axisOf(points, 0);
    this.z = axisOf(points, 1);
    this.dirX = axisOf(ways, 0);
    this.dirZ = axisOf(ways, 1);
    const radii = ways.map(
      (way, i) => (2 * this.step) / (span(ways[i - 1] ?? way, ways[i + 1] ?? way) + 1e-6),
    );
    this.radius = Math.min(...radii);
    this.speed = new Float32Array(
      radii.map((radius) => Math.min(Math.max(Math.sqrt(CORNERING * radius), CRAWL), limit)),
    );
    this.verge = new Float32Array(points.length);
    this.leeway = new Float32Array(points.length);
  }

  get length(): number {
    return this.last * this.step;
  }
}
