import { span, type Vec2 } from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { crossingShare, offEdge, partOf, segmentsOf, type Segment } from '../shapes/lines';
import { Obstacles } from '../town/obstacles';
import type { Site } from './site';

/** Metres from a wall to the line that people walk along it, and the clear ground they need on each side. */
const FILE = { out: 0.8, radius: 0.7 };
/** Metres of wall that four people take up beside a door. */
const STACK_LENGTH = 4;
/** The most metres from a front door to a road's centre line: half an avenue, a pavement and a forecourt. */
const FRONT_REACH = 19;
/** The longest straight walk from any other door to a road. */
const BACK_REACH = 70;
/** Metres of open air that make a window worth having. */
const OUTLOOK = 3;

/** What lies outside the walls of a city's buildings. Places on a wall are metres `along` its edge. */
export class Surroundings {
  private readonly obstacles: Obstacles;
  private readonly roads = new Buckets<Segment>();

  constructor({ buildings, walls, roads }: Site) {
    this.obstacles = new Obstacles(
      buildings.map(({ footprint }) => ({ polygon: [footprint], base: 0 })),
      walls.map(({ points, thickness = 0 }) => ({ points, thickness })),
    );
    for (const part of roads.flatMap(({ points }) => segmentsOf(points))) this.roads.addAlong(part, 0, part);
  }

  facesStreet(edge: Segment, along: number): boolean {
    return this.reachesRoad(offEdge(edge, along, FILE.out), offEdge(edge, along, FRONT_REACH));
  }

  /** Whether a road can be reached by walking straight out, or either way along the wall. */
  leadsToStreet(edge: Segment, along: number): boolean {
    const ends = [
      offEdge(edge, along, BACK_REACH),
      offEdge(edge, along - BACK_REACH, FILE.out),
      offEdge(edge, along + BACK_REACH, FILE.out),
    ];
    return ends.some((end) => this.reachesRoad(offEdge(edge, along, FILE.out), end));
  }

  /** Whether the doorway is clear, and a team can line up along the wall on one side of it. */
  hasRoomToStack(edge: Segment, along: number, width: number): boolean {
    return [1, -1].some((way) => {
      const [start, end] = [along - (way * width) / 2, along + way * (width / 2 + STACK_LENGTH)];
      const file = { from: offEdge(edge, start, FILE.out), to: offEdge(edge, end, FILE.out) };
      return end >= 0 && end <= span(edge.from, edge.to) && this.obstacles.isClear(file, FILE.radius);
    });
  }

  hasOutlook(edge: Segment, along: number): boolean {
    const view = { from: offEdge(edge, along, FILE.out), to: offEdge(edge, along, OUTLOOK - FILE.radius) };
    return this.obstacles.isClear(view, FILE.radius);
  }

  private reachesRoad(from: Vec2, to: Vec2): boolean {
    const walk = { from, to };
    const shares = this.roads.along(walk, 0).flatMap((road) => crossingShare(walk, road) ?? []);
    return shares.length > 0 && this.obstacles.isClear(partOf(walk, [0, Math.min(...shares)]), FILE.radius);
  }
}
