import { sidesOf, type Bar } from '../bar';
import { isInTheWay, type Block, type Geometry, type Level } from '../geometry';
import { addBlock, addFlat, addSlope, addWall } from '../solids';
import { addRun } from './add-walls';
import { fitFlight } from './fit-flight';
import type { Plan } from './plan';
import { innerFace, shellObstacles } from './shell-outline';
import type { Surroundings } from './surroundings';

/** Metres above the floor that the rail round a stairwell reaches. */
const RAIL = 1;
/** A building with this many other things in its footprint is solid above its first storey. */
const CROWDED = 64;

/** Builds a hollow building: its storeys as far up as stairs go, and a block for the rest. */
export function addInterior(geometry: Geometry, plan: Plan, surroundings: Surroundings): void {
  const { polygon, heights, flights } = plan;
  const floors = flights.length;
  const intruders = floors > 1 || heights[0] > 0 ? surroundings.intruders(plan, CROWDED) : [];
  const storeys = intruders.length < CROWDED ? completeStairs(plan, intruders) : 1;
  const levels = heights.slice(0, storeys).map((_, storey) => addLevel(geometry, plan, storey, intruders));
  const floorsBuilt = levels.map((level) => geometry.levels[level]);
  for (const run of plan.runs) addRun(geometry, plan, run, floorsBuilt);
  for (let storey = 0; storey + 1 < storeys; storey++) {
    for (const flight of flights[storey])
      addFlight(geometry, plan, flight, storey, levels, storey + 2 < storeys);
  }
  if (storeys < floors) addBlock(geometry, { polygon, bottom: heights[storeys], top: heights[floors] });
  else addFlat(geometry, polygon, heights[floors]);
}

/** Gives a flight to each storey that has none, and returns how many storeys the stairs then reach. */
function completeStairs(plan: Plan, intruders: readonly Block[]): number {
  const { flights } = plan;
  for (let storey = 0; storey + 1 < flights.length; storey++) {
    if (flights[storey].length > 0) continue;
    const flight = fitFlight(plan, storey, intruders);
    if (!flight) return storey + 1;
    flights[storey].push(flight);
  }
  return flights.length;
}

/** Adds a storey's floor, and returns the place of its level. */
function addLevel(geometry: Geometry, plan: Plan, storey: number, intruders: readonly Block[]): number {
  const { polygon, shell } = plan;
  const y = plan.heights[storey];
  const [ground] = geometry.levels;
  if (y === 0) {
    for (const obstacle of shell.flatMap(shellObstacles)) ground.obstacles.push(obstacle);
    return 0;
  }
  if (storey === 0 && isInTheWay(geometry.buildings[plan.index], 0)) ground.obstacles.push(polygon);
  const wells = (plan.flights[storey - 1] ?? []).map((flight) => flight.outline());
  addFlat(geometry, [...polygon, ...wells], y);
  const obstacles = intruders.filter((other) => isInTheWay(other, y)).map((other) => other.polygon);
  const level: Level = { y, area: [...shell.map(innerFace), ...wells], obstacles, gates: [] };
  return geometry.levels.push(level) - 1;
}

/** A flight is railed in on both sides, up through its well, and so is the well's end over its foot. */
function addFlight(
  geometry: Geometry,
  plan: Plan,
  flight: Bar,
  storey: number,
  levels: number[],
  goesOn: boolean,
): void {
  const { from, to, width } = flight;
  const [bottom, top] = [plan.heights[storey], plan.heights[storey + 1]];
  const isOverAnother = storey > 0 && plan.flights[storey - 1].includes(flight);
  const isUnderAnother = goesOn && plan.flights[storey + 1].includes(flight);
  addSlope(
    geometry,
    { from, to, width, bottom, top, lower: levels[storey], upper: levels[storey + 1] },
    isOverAnother,
  );
  const [right, , left, foot] = sidesOf(flight.outline());
  for (const side of [right, left])
    addWall(geometry, 'rail', side, bottom, isUnderAnother ? top : top + RAIL);
  if (!isUnderAnother) addWall(geometry, 'rail', foot, top, top + RAIL);
}
