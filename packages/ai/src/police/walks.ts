import {
  atan2,
  buildingAt,
  cos,
  distance,
  random,
  sin,
  TAU,
  type CompiledMap,
  type PathResult,
  type Placement,
  type Point,
  type RandomStream,
  type Vec3,
} from '@foi/sim';
import { premisesOf } from './premises';
import type { Precinct } from './record';

/** A place on a walk, facing back along it. */
export interface Footstep extends Placement {
  /** Metres from where the walk began. */
  walked: number;
}

const DIRECTIONS = 12;
/** How many walks are taken inside the building that they begin in, and the metres between footsteps. */
const INDOOR_WALKS = 6;
const STRIDE = 3;

/**
 * Walks from a place toward every side of a ring, each as far as an officer gets, and about its building if it is in
 * one. Unlike points drawn from the map at large, these all lead back to the place, however little of the map does.
 */
export function walksFrom(
  { world: { map }, passable }: Precinct,
  { x, y, z }: Vec3,
  radius: number,
  stream: RandomStream,
): Footstep[][] {
  const from = { x, y, z };
  const first = random(stream);
  const goals = Array.from({ length: DIRECTIONS }, (_, i) => {
    const angle = (TAU * (first + i)) / DIRECTIONS;
    return { x: x + radius * sin(angle), y: 0, z: z + radius * cos(angle) };
  });
  const building = buildingAt(map, from);
  for (let i = 0; i < INDOOR_WALKS && building >= 0; i++) goals.push(placeIn(map, building, stream));
  return goals.map((goal) => footstepsOf(map.navigation.planOnce(from, goal, passable.force)));
}

/** Anywhere in the box round a building, on any of its floors. */
function placeIn(map: CompiledMap, building: number, stream: RandomStream): Vec3 {
  const { minX, minZ, maxX, maxZ } = premisesOf(map, building).bounds;
  return {
    x: minX + (maxX - minX) * random(stream),
    y: anyFloorOf(map, building, stream),
    z: minZ + (maxZ - minZ) * random(stream),
  };
}

/** The height of one of a building's floors. */
export function anyFloorOf(map: CompiledMap, building: number, stream: RandomStream): number {
  const { base, height, floors } = map.data.buildings[building];
  return base + ((height - base) * Math.floor(floors * random(stream))) / floors;
}

/** Stairs and doorways are left out. */
function footstepsOf({ count, corners, gates }: PathResult): Footstep[] {
  const footsteps: Footstep[] = [];
  for (let i = 1, walked = 0; i < count; i++) {
    const [x, y, z, toX, toY, toZ] = corners.subarray(3 * i - 3, 3 * i + 3);
    const metres = distance({ x, z }, { x: toX, z: toZ });
    const heading = atan2(x - toX, z - toZ);
    const steps = y === toY && (gates[i - 1] < 0 || metres > STRIDE) ? Math.ceil(metres / STRIDE) : 0;
    for (let step = 0; step < steps; step++) {
      const share = (step + 0.5) / steps;
      const at = { x: x + (toX - x) * share, y, z: z + (toZ - z) * share };
      footsteps.push({ ...at, heading, walked: walked + metres * share });
    }
    walked += metres;
  }
  return footsteps;
}

export function hasRoadWithin({ roads }: CompiledMap, place: Point, metres: number): boolean {
  return roads.links.some(
    ({ offRoad, stations, length }) =>
      !offRoad &&
      distance(stations[0], place) < metres + length &&
      stations.some((station) => distance(station, place) < metres),
  );
}
