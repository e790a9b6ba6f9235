import { boundsOf, contains, strip, type CompiledMap, type Point, type Polygon, type Vec2 } from '@foi/sim';
import { Buckets } from '../shapes/buckets';
import { distanceTo, edgesOf, segmentsOf, type Segment } from '../shapes/lines';

/** Metres within which a road, and something in the way of one, is looked for. */
const ROAD_METRES = 60;
const OBSTACLE_METRES = 4;
/** What hangs higher than this many metres is in no car's way. */
export const CAR_HEIGHT = 2.6;

interface Obstacle {
  entry: string;
  edges: Segment[];
  area?: Polygon;
  isBreakable?: boolean;
}

/** Finds the entry in a map's data that is at a place. It indexes nothing until asked, which a sound map never does. */
export class Entries {
  private roads?: Buckets<Segment & { index: number }>;
  private obstacles?: Buckets<Obstacle>;

  constructor(private readonly data: CompiledMap['data']) {}

  /** The nearest road, or with `oneWay`, the nearest one-way road. */
  roadAt({ x, z }: Point, oneWay = false): string {
    const near = (this.roads ??= this.indexRoads())
      .within(boundsOf([[x, z]], ROAD_METRES))
      .filter(({ index }) => !oneWay || this.data.roads[index].oneWay);
    const road = leastBy(near, (segment) => distanceTo(segment, [x, z]));
    return road ? `roads[${road.index}]` : 'roads';
  }

  /** The building, wall or ramp that a point is in or beside. */
  obstacleAt(point: Vec2): Obstacle | undefined {
    const gapTo = ({ area, edges }: Obstacle): number =>
      area && contains(area, ...point)
        ? 0
        : edges.reduce((gap, edge) => Math.min(gap, distanceTo(edge, point)), Infinity);
    const near = (this.obstacles ??= this.indexObstacles()).within(boundsOf([point], OBSTACLE_METRES));
    const nearest = leastBy(near, gapTo);
    return nearest && gapTo(nearest) < OBSTACLE_METRES ? nearest : undefined;
  }

  private indexRoads(): Buckets<Segment & { index: number }> {
    const buckets = new Buckets<Segment & { index: number }>();
    this.data.roads.forEach(({ points }, index) => {
      for (const segment of segmentsOf(points)) buckets.addAlong(segment, 0, { ...segment, index });
    });
    return buckets;
  }

  private indexObstacles(): Buckets<Obstacle> {
    const buckets = new Buckets<Obstacle>();
    const addArea = (entry: string, area: Polygon): void =>
      buckets.addWithin(boundsOf(area[0]), { entry, area, edges: area.flatMap(edgesOf) });
    this.data.buildings.forEach(({ footprint, holes, base }, i) => {
      if (base < CAR_HEIGHT) addArea(`buildings[${i}]`, [footprint, ...holes]);
    });
    this.data.ramps.forEach(({ from, to, width }, i) => addArea(`ramps[${i}]`, [strip(from, to, width)]));
    this.data.walls.forEach(({ points, breakable }, i) => {
      for (const edge of segmentsOf(points))
        buckets.addAlong(edge, 0, { entry: `walls[${i}]`, edges: [edge], isBreakable: breakable });
    });
    return buckets;
  }
}

export function leastBy<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}
