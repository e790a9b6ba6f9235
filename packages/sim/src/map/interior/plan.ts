import { contains, span, type Polygon } from '../../math/plane';
import { Bar } from '../bar';
import type { CheckedBuilding } from '../check-map';
import { STEP_HEIGHT } from '../geometry';
import { metres, refuse } from '../refuse';
import { flattenedForDoors, placeDoor, placeWindow } from './openings';
import { innerRuns, outerRuns, SHELL, standingParts, type Run } from './runs';

/** A building with doors, worked out as far as it can be without looking at what stands round it. */
export interface Plan {
  /** Its place in the map. */
  index: number;
  /** The outer faces of its outside walls. */
  polygon: Polygon;
  /** The height of each storey's floor, and then of the roof. */
  heights: number[];
  /** The outside walls, ring by ring. */
  shell: Run[][];
  /** The outside walls, and then the inner ones. */
  runs: Run[];
  /** For each storey, the flights that lead up from it. */
  flights: Bar[][];
}

/** Metres within which two flights are in the same place. */
const SAME_PLACE = 0.02;

/** Lays out a building's walls, openings and written stairs, or throws an error that names what does not fit. */
export function drawPlan(building: CheckedBuilding, index: number): Plan {
  const { footprint, holes, floors, height, doors } = building;
  const label = `buildings[${index}]`;
  const base = building.base > STEP_HEIGHT ? building.base : 0;
  const heights = Array.from({ length: floors }, (_, storey) => base + ((height - base) * storey) / floors);
  const polygon = [footprint, ...holes].map((ring) => flattenedForDoors(ring, doors));
  const shell = polygon.map(outerRuns);
  const outer = shell.flat();
  const inner = building.walls.flatMap((wall, i) => innerRuns(wall, polygon, outer, `${label}.walls[${i}]`));
  const runs = [...outer, ...inner];
  doors.forEach((door, i) => placeDoor(runs, door, `${label}.doors[${i}]`));
  building.windows.forEach((window, i) => placeWindow(runs, window, `${label}.windows[${i}]`));

  const plan: Plan = {
    index,
    polygon,
    heights: [...heights, height],
    shell,
    runs,
    flights: heights.map(() => []),
  };
  building.stairs.forEach(({ from, to, width, floor }, i) => {
    for (let storey = floor ?? 0; storey <= (floor ?? floors - 2); storey++) {
      addFlight(plan, new Bar(from, to, width), storey, `${label}.stairs[${i}]`);
    }
  });
  return plan;
}

export function isSameFlight(a: Bar, b: Bar): boolean {
  return Math.max(span(a.from, b.from), span(a.to, b.to), Math.abs(a.width - b.width)) < SAME_PLACE;
}

function addFlight(
  { polygon, heights, runs, flights }: Plan,
  flight: Bar,
  storey: number,
  label: string,
): void {
  const rise = heights[storey + 1] - heights[storey];
  if (flight.run < rise - 1e-6) refuse(`${label} is steeper than 45°; make it at least ${metres(rise)} long`);
  if (!contains(polygon, ...flight.at(flight.run / 2)))
    refuse(`${label} is outside the building; move it in`);
  for (const run of runs) {
    const parts = run.inner ? [storey, storey + 1].flatMap((each) => standingParts(run, each)) : [run.line];
    // A flight may be drawn up to the line of a wall, and is then narrower by what the wall takes.
    if (!parts.some((part) => part.overlaps(flight, (run.inner ? part.width / 2 : SHELL) + SAME_PLACE)))
      continue;
    refuse(`${label} runs into ${run.inner ? 'an inner' : 'an outside'} wall; keep it clear on both storeys`);
  }
  const neighbours = [...(flights[storey - 1] ?? []), ...flights[storey + 1]];
  const stacked = neighbours.find((other) => isSameFlight(other, flight));
  const rivals = [...flights[storey], ...neighbours.filter((other) => !isSameFlight(other, flight))];
  if (rivals.some((other) => other.overlaps(flight, SAME_PLACE))) {
    refuse(`${label} overlaps another flight; put it beside that one, or exactly over the one below`);
  }
  flights[storey].push(stacked ?? flight);
}
