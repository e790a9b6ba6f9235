import { Bar } from '../bar';
import type { Block } from '../geometry';
import { FloorSpace } from './floor-space';
import type { Plan } from './plan';

interface Style {
  /** Metres along for each metre up. */
  going: number;
  width: number;
  /** Metres of floor at each end and along the side. */
  aisle: number;
}

/** A comfortable flight, and one for a tight space. */
const STYLES: readonly Style[] = [
  { going: 1.6, width: 1.2, aisle: 1.2 },
  { going: 1.1, width: 1, aisle: 0.85 },
];

/** The search tries the longest walls, at places spread along each. */
const MOST_WALLS = 24;
const MOST_PLACES = 12;
/** Metres between the places tried, on a wall short enough for that. */
const PACE = 0.75;
/** Metres that a free-standing flight is tried further out from a wall. */
const STEPS_OUT = [0, 1, 2.5];

type Storeys = readonly [lower: FloorSpace, upper: FloorSpace];

/**
 * Finds room for a flight up from a storey. It always has floor round both ends and along one side, and its other
 * side is against a wall or has floor too, so it cuts no way that was there before.
 */
export function fitFlight(plan: Plan, storey: number, intruders: readonly Block[]): Bar | undefined {
  const storeys: Storeys = [
    new FloorSpace(plan, storey, intruders),
    new FloorSpace(plan, storey + 1, intruders),
  ];
  const { aisle } = STYLES[STYLES.length - 1];
  const stacked = storeys
    .flatMap(({ flights }) => flights)
    .find((flight) => fits(storeys, flight, aisle, 1) || fits(storeys, flight, aisle, -1));
  if (stacked) return stacked;

  const rise = plan.heights[storey + 1] - plan.heights[storey];
  const walls = storeys[0].walls
    .toSorted((a, b) => b.run - a.run)
    .slice(0, MOST_WALLS)
    .flatMap((wall) => [wall, new Bar(wall.to, wall.from, wall.width)]);
  for (const style of STYLES) {
    for (const out of [0, ...STEPS_OUT.map((step) => style.aisle + step)]) {
      for (const wall of walls) {
        const flight = fitAlong(storeys, wall, out, style.going * rise, style);
        if (flight) return flight;
      }
    }
  }
  return undefined;
}

/** A flight that runs along the left of a wall, `out` metres from it. */
function fitAlong(
  storeys: Storeys,
  wall: Bar,
  out: number,
  run: number,
  { width, aisle }: Style,
): Bar | undefined {
  const aside = (wall.width + width) / 2 + out + 0.01;
  // Against a wall, a flight must not run on past its end, across whatever way is there.
  const [first, last] = out === 0 ? [0, wall.run - run] : [-run, wall.run];
  const middle = (first + last) / 2;
  const pace = Math.max(PACE, (last - first) / MOST_PLACES);
  const starts = [aisle + 0.25, middle];
  for (let start = first; start <= last; start += pace) starts.push(start);
  for (const start of starts) {
    if (start < first || start > last) continue;
    const flight = wall.part(start, start + run, width, aside);
    if (fits(storeys, flight, aisle, out === 0 ? 1 : 0)) return flight;
  }
  return undefined;
}

/** The aisle is on the left for a `side` of 1, on the right for -1, and on both for 0. */
function fits(storeys: Storeys, flight: Bar, aisle: number, side: number): boolean {
  const width = flight.width + (side === 0 ? 2 : 1) * aisle;
  const area = flight.part(-aisle, flight.run + aisle, width, (side * aisle) / 2);
  return (
    storeys.every((space) => space.isFree(area, flight) && !space.isObstructedBy(flight)) &&
    (storeys[0].flights.includes(flight) || storeys[0].leadsTo(flight.at(-aisle / 2)))
  );
}
