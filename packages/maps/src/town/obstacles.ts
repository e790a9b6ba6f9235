import { between, boundsOf, contains, span, type Polygon, type Ring, type Vec2 } from '@foi/sim';
import { subtract } from '../shapes/areas';
import { Buckets } from '../shapes/buckets';
import {
  capsule,
  crossingShare,
  edgesOf,
  gapBetween,
  partOf,
  segmentsOf,
  type Segment,
} from '../shapes/lines';
import { CAR_HEADROOM, type Barrier, type Solid } from './town';

interface Face extends Segment {
  thickness: number;
}

type Mass = Pick<Solid, 'polygon' | 'base'>;

/** The buildings and walls that stand in the way of something `headroom` metres tall. */
export class Obstacles {
  private readonly solids = new Buckets<Mass>();
  private readonly facades = new Buckets<Segment>();
  private readonly walls = new Buckets<Face>();

  constructor(
    solids: readonly Mass[],
    walls: readonly Pick<Barrier, 'points' | 'thickness'>[],
    headroom = CAR_HEADROOM,
  ) {
    for (const solid of solids.filter(({ base }) => base < headroom)) {
      this.solids.addWithin(boundsOf(solid.polygon[0]), solid);
      for (const edge of solid.polygon.flatMap(edgesOf)) this.facades.addAlong(edge, 0, edge);
    }
    for (const { points, thickness } of walls) {
      for (const { from, to } of segmentsOf(points)) {
        this.walls.addAlong({ from, to }, thickness / 2, { from, to, thickness });
      }
    }
  }

  isIndoors(point: Vec2, except?: Mass): boolean {
    return this.solids
      .within(boundsOf([point]))
      .some((solid) => solid !== except && contains(solid.polygon, point[0], point[1]));
  }

  /** Whether no building or wall is within `radius` of the segment. */
  isClear(segment: Segment, radius: number): boolean {
    return !this.isIndoors(segment.from) && this.missesFaces(segment, radius);
  }

  /** Whether a segment into a building meets nothing within `radius` but the one edge that it goes through. */
  isClearThrough(solid: Mass, edge: Segment, segment: Segment, radius: number): boolean {
    return !this.isIndoors(segment.from, solid) && this.missesFaces(segment, radius, edge);
  }

  /** The parts of a segment that are inside buildings, leaving out those that only skim a facade. */
  partsIndoors(segment: Segment): Segment[] {
    const crossings = this.facades.along(segment, 0).flatMap((edge) => crossingShare(segment, edge) ?? []);
    const shares = [0, ...crossings.sort((a, b) => a - b), 1];
    const parts = shares.slice(1).map((end, i) => partOf(segment, [shares[i], end]));
    return parts.filter(
      ({ from, to }) => span(from, to) > 0.05 && this.isDeepIndoors(between(from, to, 0.5)),
    );
  }

  /** The points at which a segment crosses a wall or ends on one. */
  wallCrossings(segment: Segment): Vec2[] {
    const { from, to } = segment;
    // Rounding leaves an end that was drawn on a wall just short of it.
    const overshoot = 0.05 / span(from, to);
    const longer = partOf(segment, [-overshoot, 1 + overshoot]);
    const shares = this.walls.along(longer, 0).flatMap((wall) => crossingShare(longer, wall) ?? []);
    return shares.map((share) => between(longer.from, longer.to, share));
  }

  /** The separate pieces of a building's floor that are `radius` clear of its walls, and of all that overlaps it. */
  piecesOf(solid: Mass, radius: number): Polygon[] {
    const box = boundsOf(solid.polygon[0], radius);
    const isNear = (ring: Ring): boolean => {
      const { minX, minZ, maxX, maxZ } = boundsOf(ring);
      return minX < box.maxX && maxX > box.minX && minZ < box.maxZ && maxZ > box.minZ;
    };
    const others = this.solids.within(box).flatMap((other) => (other === solid ? [] : other.polygon));
    const margins = [
      ...this.facades.within(box).map((edge) => capsule(edge, radius)),
      ...this.walls.within(box).map((wall) => capsule(wall, radius + wall.thickness / 2)),
    ];
    return subtract(solid.polygon, [...others, ...margins].filter(isNear));
  }

  private missesFaces(segment: Segment, radius: number, except?: Segment): boolean {
    return (
      this.facades
        .along(segment, radius)
        .every((edge) => edge.from === except?.from || gapBetween(segment, edge) >= radius) &&
      this.walls
        .along(segment, radius)
        .every((wall) => gapBetween(segment, wall) >= radius + wall.thickness / 2)
    );
  }

  private isDeepIndoors([x, z]: Vec2): boolean {
    return [-0.2, 0.2].every((step) => this.isIndoors([x + step, z]) && this.isIndoors([x, z + step]));
  }
}
