import { between, boundsOf, clamp, contains, span, type Polygon, type Vec2 } from '@foi/sim';
import { intersect, subtract } from '../shapes/areas';
import { Buckets } from '../shapes/buckets';
import { capsule, edgesOf, gapBetween, keepParts, lengthOf, stretchWithin, without } from '../shapes/lines';
import type { Segment } from '../shapes/lines';
import { junctionsOf, otherEnd, type Link } from './network';
import type { Notes } from '../notes';
import type { Obstacles } from './obstacles';
import { isSubstantial } from './solids';
import { CAR_CLEARANCE, CAR_HEADROOM, type Barrier, type Gate, type Solid } from './town';

const PASSAGE_HEIGHT = 3.5;
const THINNEST_SPAN = 0.5;
const ROAD_PASSAGE = { least: 4.5, most: 12 };
const FOOT_PASSAGE = { least: 1.8, most: 4 };
/** Metres before and after a corner between which a car cuts across it. */
const CORNER_CUT = 2.5;
const SHORTEST_WALL = 0.3;

/** Ground that must be open: everything within `radius` of a segment. */
interface Cut extends Segment {
  radius: number;
  /** A `passage` leads through a building, a `verge` only trims one, and a `gap` opens walls alone. */
  kind: 'passage' | 'verge' | 'gap';
}

/** The ground that cars and walkers need, and the cutting of buildings and walls to give it to them. */
export class Clearing {
  private readonly cuts = new Buckets<Cut>();

  constructor(private readonly obstacles: Obstacles) {}

  addRoads(links: readonly Link[]): void {
    for (const link of links) {
      this.add(link, CAR_CLEARANCE, 'verge');
      this.addOpenings(link, clamp(link.route.width, ROAD_PASSAGE.least, ROAD_PASSAGE.most));
    }
    for (const [corner, arms] of junctionsOf(links)) {
      const tips = arms.map((arm) => toward(corner, otherEnd(arm, corner), CORNER_CUT));
      tips.forEach((from, i) =>
        tips.slice(0, i).forEach((to) => this.add({ from, to }, CAR_CLEARANCE, 'verge')),
      );
    }
  }

  addFootways(links: readonly Link[]): void {
    for (const link of links) {
      const width = clamp(link.route.width, FOOT_PASSAGE.least, FOOT_PASSAGE.most);
      if (link.route.course === 'passage') this.add(link, width / 2, 'passage');
      else this.addOpenings(link, width);
    }
  }

  addGates(gates: readonly Gate[]): void {
    for (const { at, width } of gates) this.add({ from: at, to: at }, width / 2, 'gap');
  }

  /** What is left of a building on the ground, and the storeys that span its passages. */
  cutBuilding(solid: Solid, notes: Notes): Solid[] {
    const { id, polygon, height, base, floors } = solid;
    const near = base < CAR_HEADROOM ? this.cuts.within(boundsOf(polygon[0])) : [];
    const cuts = near.filter((cut) => cut.kind !== 'gap' && reaches(cut, polygon));
    if (cuts.length === 0) return [solid];
    const rings = cuts.map((cut) => capsule(cut, cut.radius));
    const pierced = cuts.some(({ kind }) => kind === 'passage');
    const standing = subtract(polygon, rings).filter(isSubstantial);
    const spans = pierced && height >= PASSAGE_HEIGHT + THINNEST_SPAN;
    const spanning = spans ? intersect(polygon, rings).filter(isSubstantial) : [];
    const upperFloors = Math.max(1, floors - 1);
    if (standing.length + spanning.length === 0) notes.add('Buildings dropped for standing in the way', id);
    else notes.add(pierced ? 'Buildings given a passage' : 'Buildings trimmed back from a road', id);
    return [
      ...standing.map((piece) => ({ ...solid, polygon: piece })),
      ...spanning.map((piece) => ({ ...solid, polygon: piece, base: PASSAGE_HEIGHT, floors: upperFloors })),
    ];
  }

  /** What is left of a wall. */
  cutWall(wall: Barrier, notes: Notes): Barrier[] {
    const margin = wall.thickness / 2;
    const pieces = keepParts(wall.points, (segment) => {
      const cuts = this.cuts.along(segment, margin);
      const gaps = cuts.flatMap((cut) => stretchWithin(segment, capsule(cut, cut.radius + margin)));
      if (gaps.length > 0) notes.add('Walls opened for a road, footway or gate', wall.id);
      return without(gaps);
    });
    return pieces
      .filter((points) => lengthOf(points) >= SHORTEST_WALL)
      .map((points) => ({ ...wall, points }));
  }

  private addOpenings(link: Link, width: number): void {
    for (const part of this.obstacles.partsIndoors(link)) this.add(part, width / 2, 'passage');
    for (const at of this.obstacles.wallCrossings(link)) this.add({ from: at, to: at }, width / 2, 'gap');
  }

  private add({ from, to }: Segment, radius: number, kind: Cut['kind']): void {
    this.cuts.addAlong({ from, to }, radius, { from, to, radius, kind });
  }
}

function toward(from: Vec2, to: Vec2, metres: number): Vec2 {
  return between(from, to, Math.min(1, metres / span(from, to)));
}

function reaches(cut: Cut, polygon: Polygon): boolean {
  if (contains(polygon, cut.from[0], cut.from[1])) return true;
  return polygon.some((ring) => edgesOf(ring).some((edge) => gapBetween(cut, edge) < cut.radius));
}
