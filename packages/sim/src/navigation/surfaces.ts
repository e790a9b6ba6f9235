import type { Geometry } from '../map/geometry';
import { boundsOf, type Bounds, type Ring } from '../math/plane';
import { barriersNear, type Barrier, type Barriers } from './barriers';
import { addSolid, addSurround, cropped, grown, type Growth } from './grow';
import { Lane } from './lane';
import { Sketch } from './sketch';
import { Zones } from './zones';

/** Walkers go where the weights add up to no more than 0. Each of these outweighs any number of those before it. */
const OFF_THE_FLOOR = 1;
const STAIR_MOUTH = -1024;
const BLOCKED = 1024 * 1024;
const STAIR_HEAD = -1024 * 1024 * 1024;
const OFF_THE_LANE = 1024 * 1024 * 1024 * 1024;

/** Metres by which an opening overshoots what it has to get through. */
const OVERSHOOT = 0.02;

/** A lane narrower than twice this could be lost in rounding. */
const LEAST_HALF_WIDTH = 0.002;

/** Draws where a walker's centre may be on each surface: each level, and each slope. */
export class Surfaces {
  readonly zones = new Zones();
  readonly lanes: Lane[];
  /** For each level, the stairs that lead up to it. */
  private readonly arrivals: Lane[][];
  private readonly barriers: Barriers;
  private readonly radius: number;

  constructor({ levels, slopes }: Geometry, barriers: Barriers, radius: number) {
    this.barriers = barriers;
    this.radius = radius;
    this.lanes = slopes.map((slope) => new Lane(slope, radius));
    this.arrivals = levels.map(() => []);
    for (const lane of this.lanes) {
      if (lane.slope.upper >= 0 && this.isWalkable(lane)) this.arrivals[lane.slope.upper].push(lane);
    }
  }

  isWalkable(lane: Lane): boolean {
    return lane.halfWidth >= LEAST_HALF_WIDTH && lane.run > this.radius;
  }

  sketchLevel(level: number): Sketch {
    const sketch = new Sketch(this.zones);
    const barriers = this.barriers.byLevel[level];
    const growth = this.growthWithin(barriers[0].bounds);
    const depth = this.radius + OVERSHOOT;
    for (const barrier of barriers) {
      this.addBarrier(sketch, barrier, growth);
      const lane = barrier.kind === 'slope' ? this.lanes[barrier.index] : undefined;
      if (lane && lane.slope.upper >= 0 && this.isWalkable(lane)) {
        sketch.addRing(lane.stretch(-depth, 0), STAIR_MOUTH);
      }
    }
    for (const lane of this.arrivals[level])
      sketch.addRing(lane.stretch(lane.run, lane.run + depth), STAIR_MOUTH);
    return sketch;
  }

  sketchSlope(lane: Lane): Sketch {
    const sketch = new Sketch(this.zones);
    const { lower, upper } = lane.slope;
    const isStair = upper >= 0;
    const outline = lane.stretch(0, isStair ? lane.run : lane.run - this.radius);
    const growth = this.growthWithin(this.barriers.byLevel[lower][0].bounds, boundsOf(outline));
    sketch.background = OFF_THE_LANE;
    sketch.addRing(cropped(outline, growth.window), -OFF_THE_LANE);
    if (!isStair) this.addBarrier(sketch, this.barriers.byLevel[lower][0], growth);
    for (const barrier of barriersNear(this.barriers, lower, boundsOf(outline, 2 * this.radius))) {
      const isItself = barrier.kind === 'slope' && this.lanes[barrier.index] === lane;
      if (!isItself && barrier.kind !== 'area') this.addBarrier(sketch, barrier, growth);
    }
    // The wall that a stair climbs to the top of is not in its way.
    if (isStair) sketch.addRing(lane.stretch(lane.run - this.radius - OVERSHOOT, lane.run), STAIR_HEAD);
    return sketch;
  }

  /** Growth that is right wherever the two bounds overlap. */
  private growthWithin(a: Bounds, b = a): Growth {
    const margin = 2 * this.radius + 1;
    const window = {
      minX: Math.max(a.minX, b.minX) - margin,
      minZ: Math.max(a.minZ, b.minZ) - margin,
      maxX: Math.min(a.maxX, b.maxX) + margin,
      maxZ: Math.min(a.maxZ, b.maxZ) + margin,
    };
    return { radius: this.radius, window };
  }

  private addBarrier(sketch: Sketch, { kind, index, polygon }: Barrier, growth: Growth): void {
    if (kind === 'area') addSurround(sketch, polygon, growth, OFF_THE_FLOOR);
    else if (kind === 'obstacle') addSolid(sketch, polygon, growth, BLOCKED);
    else if (kind === 'slope')
      sketch.addRing(cropped(this.footprint(this.lanes[index]), growth.window), BLOCKED);
    else sketch.addRing(cropped(grown(polygon[0], this.radius), growth.window), 0, this.zones.of([index]));
  }

  /** What a slope takes from the level that it stands on: itself and a margin, with a notch that leads to its foot. */
  private footprint(lane: Lane): Ring {
    const { radius } = this;
    const outline = lane.stretch(-radius, this.footprintEnd(lane), lane.slope.width / 2 + radius);
    if (!this.isWalkable(lane)) return outline;
    return [...outline, ...lane.stretch(-radius, 0).toReversed()];
  }

  /** Where a flight is stacked over another, walkers come up from under its head. */
  private footprintEnd(lane: Lane): number {
    let end = lane.run + this.radius;
    for (const below of this.arrivals[lane.slope.lower]) {
      const [x, z] = below.slope.to;
      const along = lane.along(x, z);
      const isUnder = along > lane.run / 2 && Math.abs(lane.aside(x, z)) < lane.slope.width / 2;
      if (isUnder && lane.dirX * below.dirX + lane.dirZ * below.dirZ > 0.99) end = Math.min(end, along);
    }
    return end;
  }
}
