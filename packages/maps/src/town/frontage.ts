import { boundsOf, compileMap, span, type MapData, type Navigation, type Vec2, type Vec3 } from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { nearestPoint, offEdge, segmentsOf, type Segment } from '../shapes/lines';
import { Obstacles } from './obstacles';
import type { Barrier, Solid } from './town';

/** Wider than a walker, so that no door depends on a gap that one only just squeezes through. */
export const WALKER_RADIUS = 0.5;
/** Metres that must be clear outside and inside a doorway, besides the walker's own radius. */
const STEP = { out: 0.7, in: 1 };
/** Metres of room needed around that step inside: a walker's radius and the thickness of a wall. */
const ELBOW_ROOM = 0.75;
/** A door can stand under a canopy that is at least this high. */
export const HEADROOM = 2;
/** Metres of open air that make a window worth having. */
const OUTLOOK = 2;
/** Metres within which a road is looked for, in turn. */
const ROAD_SEARCH = [20, 60, 180];

/** A place on a building's outline, `along` metres from the start of one of its edges. */
export interface Spot {
  solid: Solid;
  edge: Segment;
  along: number;
}

/** What lies outside the walls of a town's buildings, once everything is cut to its final shape. */
export class Frontage {
  private readonly onGround: Obstacles;
  private readonly atAnyHeight: Obstacles;
  private readonly roads = new Buckets<Segment>();
  private readonly navigation: Navigation;
  private readonly street: Vec3 = { x: 0, y: 0, z: 0 };

  /** `map` is the town with every building solid. */
  constructor(map: MapData, solids: readonly Solid[], walls: readonly Barrier[]) {
    const { roads = [] } = map;
    this.onGround = new Obstacles(solids, walls, HEADROOM);
    this.atAnyHeight = new Obstacles(solids, walls, Infinity);
    for (const part of roads.flatMap(({ points }) => segmentsOf(points))) this.roads.addAlong(part, 0, part);
    // The compiler's own mesh says where walkers get to, so the two cannot disagree.
    this.navigation = compileMap({ ...map, roads: [] }, { walkerRadius: WALKER_RADIUS }).navigation;
    if (roads.length > 0) [this.street.x, this.street.z] = roads[0].points[0];
    else this.navigation.pickWalkable(0.5, 0.5, this.street);
  }

  /** Whether a walker from the streets could get to a door here, and through it. */
  takesDoor(spot: Spot, width: number): boolean {
    const [x, z] = offEdge(spot.edge, spot.along, STEP.out);
    return (
      this.navigation.isWalkable({ x, z }) &&
      this.navigation.isReachable(this.street, { x, z }) &&
      isOpen(this.onGround, spot, STEP.out, width) &&
      isOpen(this.onGround, spot, -STEP.in / 2, 2 * ELBOW_ROOM)
    );
  }

  /** Whether the wall faces open air here on every storey. */
  takesWindow(spot: Spot, width: number): boolean {
    const [x, z] = offEdge(spot.edge, spot.along, STEP.out);
    return this.navigation.isWalkable({ x, z }) && isOpen(this.atAnyHeight, spot, OUTLOOK, width);
  }

  /** The nearest point on a road's centre line, unless that is far away. */
  nearestRoad(at: Vec2): Vec2 | undefined {
    for (const reach of ROAD_SEARCH) {
      const points = this.roads.within(boundsOf([at], reach)).map((road) => nearestPoint(road, at));
      if (points.length === 0) continue;
      const nearest = points.reduce((best, point) => (span(at, point) < span(at, best) ? point : best));
      if (span(at, nearest) <= reach) return nearest;
    }
  }

  /** Whether a point in the open has a passage's storeys or a canopy over it. */
  isCovered(at: Vec2): boolean {
    return this.atAnyHeight.isIndoors(at);
  }

  isClear(from: Vec2, to: Vec2): boolean {
    return this.onGround.isClear({ from, to }, 0.1);
  }
}

function isOpen(obstacles: Obstacles, { solid, edge, along }: Spot, out: number, width: number): boolean {
  const through = { from: offEdge(edge, along, out), to: offEdge(edge, along, -STEP.in) };
  return obstacles.isClearThrough(solid, edge, through, width / 2);
}
