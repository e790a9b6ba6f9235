import { contains, span, type Polygon, type Vec2 } from '../../math/plane';
import { Bar, sidesOf } from '../bar';
import type { Block } from '../geometry';
import type { Plan } from './plan';
import { doorwaysOf, isOn, standingParts } from './runs';

/** Metres of floor that are kept free before each side of a door and each end of a flight. */
const APPROACH = 1;
/** The width of a way that a walker can follow. */
const WAY = 0.72;
/** Metres from a wall at which a way starts or turns. */
const STAND_OFF = 0.5;
/** A search for a way round the walls tries no more turning places than this. */
const MOST_TURNS = 400;

/** What is in the way on one storey, for finding room for a flight. */
export class FloorSpace {
  /** Walls, and the sides of whatever else stands there. */
  readonly walls: Bar[];
  readonly doorways: Bar[] = [];
  /** The flights that start or end on it. */
  readonly flights: Bar[];
  /** Places that can be walked to from the street, once `spread` has found them all. */
  private readonly reached: Vec2[] = [];
  private hasSpread = false;
  private readonly others: Polygon[];

  constructor(
    private readonly plan: Plan,
    storey: number,
    intruders: readonly Block[],
  ) {
    const { heights, runs, flights } = plan;
    const below = flights[storey - 1] ?? [];
    this.others = intruders
      .filter(({ bottom, top }) => bottom < heights[storey + 1] && top > heights[storey])
      .map(({ polygon }) => polygon);
    this.walls = [
      ...runs.flatMap((run) => standingParts(run, storey)),
      ...this.others.flat().flatMap(sidesOf),
    ];
    this.flights = [...below, ...flights[storey]];
    for (const flight of below) this.reached.push(flight.at(flight.run + STAND_OFF));
    for (const run of runs) {
      for (const { start, end } of isOn(run.inner, storey) ? doorwaysOf(run, storey) : []) {
        this.doorways.push(run.line.part(start, end));
        if (!run.inner && storey === 0) this.reached.push(run.line.at((start + end) / 2, STAND_OFF));
      }
    }
  }

  /** Whether the area is all floor. The flight `shared` does not count as in the way. */
  isFree(area: Bar, shared?: Bar): boolean {
    const meets = (other: Bar): boolean => other !== shared && area.overlaps(other);
    if (this.walls.some(meets) || this.doorways.some(meets) || this.flights.some(meets)) return false;
    const [x, z] = area.at(area.run / 2);
    return contains(this.plan.polygon, x, z) && !this.others.some((other) => contains(other, x, z));
  }

  /** Whether a flight or its well would stand before a door or another flight. */
  isObstructedBy(flight: Bar): boolean {
    return (
      this.doorways.some((door) => flight.overlaps(door.part(0, door.run, door.width + 2 * APPROACH))) ||
      this.flights.some(
        (other) => other !== flight && flight.overlaps(other.part(-APPROACH, other.run + APPROACH)),
      )
    );
  }

  /** Whether someone who has come in from the street can get to the place. */
  leadsTo(place: Vec2): boolean {
    const isInView = (): boolean => this.reached.some((from) => this.isWayClear(from, place));
    // A building with no door on the ground has no way in to keep to.
    if (this.reached.length === 0 || isInView()) return true;
    if (this.hasSpread) return false;
    this.spread();
    return isInView();
  }

  private isWayClear(from: Vec2, to: Vec2): boolean {
    if (span(from, to) < 0.01) return true;
    const way = new Bar(from, to, WAY);
    return (
      !this.walls.some((wall) => way.overlaps(wall)) && !this.flights.some((flight) => way.overlaps(flight))
    );
  }

  /** Reaches out through the doorways and round the ends of the walls. */
  private spread(): void {
    const beside = (bar: Bar, along: number): Vec2[] =>
      [1, -1].map((side) => bar.at(along, side * (bar.width / 2 + STAND_OFF)));
    const places = [
      ...this.doorways.flatMap((door) => beside(door, door.run / 2)),
      ...[...this.flights, ...this.walls].flatMap((bar) => [
        ...beside(bar, -STAND_OFF),
        ...beside(bar, bar.run + STAND_OFF),
      ]),
    ];
    let turns: Vec2[] = [];
    // Testing every place would cost the square of a large plan's size.
    for (let i = 0; i < places.length && turns.length < MOST_TURNS; i++)
      if (contains(this.plan.polygon, ...places[i])) turns.push(places[i]);
    for (const from of this.reached) {
      turns = turns.filter((to) => !(this.isWayClear(from, to) && this.reached.push(to)));
    }
    this.hasSpread = true;
  }
}
