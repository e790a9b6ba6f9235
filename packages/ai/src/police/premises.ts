import {
  boundsOf,
  buildingAt,
  distance,
  inBounds,
  seesAcross,
  span,
  type Bounds,
  type CompiledMap,
  type MapGate,
  type Vec3,
} from '@foi/sim';
import { perMap } from '../brain/per-map';
import { MAX_ROOMS } from './record';

/** A door in a building's outside wall. */
export interface Entrance extends Vec3 {
  gate: number;
  width: number;
  /** The way out through it. */
  outX: number;
  outZ: number;
}

/** The most points of one building that are tried, and the least metres between them. */
const MAX_SAMPLES = 1500;
const LEAST_SPACING = 1.5;
/** Metres from one place to search within which what it sees counts as searched. */
const VIEW_METRES = 14;
/** The rows of points that are tried, or places found, in one `study`. */
const STUDY_STEPS = 4;

/** What the police know of a building from its plans. */
export class Premises {
  readonly bounds: Bounds;
  /** Its ways in, but for those that only a courtyard leads to. */
  readonly doors: readonly Entrance[];
  private found: readonly Vec3[] | undefined;
  private readonly survey = this.findRooms();

  constructor(
    private readonly map: CompiledMap,
    private readonly building: number,
  ) {
    const { buildings, gates } = map.geometry;
    this.bounds = boundsOf(buildings[building].polygon[0]);
    const doors = gates
      .filter((gate) => gate.building === building && gate.outer && gate.kind === 'door')
      .map(entranceOf);
    const street = { x: 0, y: 0, z: 0 };
    map.navigation.pickWalkable(0.5, 0.5, street);
    const stepOf = ({ x, y, z, outX, outZ }: Entrance): Vec3 => ({ x: x + outX, y, z: z + outZ });
    // A door on the edge of the map, in a level that is all indoors, is no way in.
    const onMap = doors.filter((door) => inBounds(map.data.bounds, stepOf(door)));
    const fromStreet = onMap.filter((door) =>
      map.navigation.isReachable(street, stepOf(door), (gate) => gates[gate].building !== building),
    );
    this.doors = fromStreet.length > 0 ? fromStreet : onMap;
  }

  /** Places from which, between them, all of its floors can be seen. */
  get rooms(): readonly Vec3[] {
    while (!this.found) this.study();
    return this.found;
  }

  /** Does a little of the work of finding `rooms`, which for a large building is too much for one tick. */
  study(): void {
    for (let step = 0; step < STUDY_STEPS && !this.found; step++) this.survey.next();
  }

  private *findRooms(): Generator<void> {
    const floors = yield* this.sample();
    let rooms = yield* this.cover(floors, VIEW_METRES);
    if (rooms.length > MAX_ROOMS) rooms = yield* this.cover(floors, Infinity);
    this.found = rooms.slice(0, MAX_ROOMS);
  }

  private *sample(): Generator<void, Vec3[][]> {
    const { map, building } = this;
    const { minX, minZ, maxX, maxZ } = this.bounds;
    const { bottom, top } = map.geometry.buildings[building];
    const floors = map.data.buildings[building].floors ?? 1;
    const spacing = Math.max(
      Math.sqrt(((maxX - minX) * (maxZ - minZ) * floors) / MAX_SAMPLES),
      LEAST_SPACING,
    );
    const samples: Vec3[][] = Array.from({ length: floors }, () => []);
    for (let floor = 0; floor < floors; floor++) {
      for (let x = minX + spacing / 2; x < maxX; x += spacing) {
        for (let z = minZ + spacing / 2; z < maxZ; z += spacing) {
          const point = { x, y: bottom + ((top - bottom) * floor) / floors, z };
          if (buildingAt(map, point) === building && map.navigation.isWalkable(point))
            samples[floor].push(point);
        }
        yield;
      }
    }
    return samples;
  }

  /** Each place is the middle of what the first unseen point sees, which is the middle of its room. */
  private *cover(floors: Vec3[][], range: number): Generator<void, Vec3[]> {
    const { space } = this.map;
    const sees = (a: Vec3, b: Vec3): boolean =>
      (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z) < range * range && seesAcross(space, a, b);
    const rooms: Vec3[] = [];
    for (let left of floors)
      while (left.length > 0 && rooms.length <= MAX_ROOMS) {
        const [first] = left;
        const room = left.filter((point) => point === first || sees(first, point));
        const mean = (axis: 'x' | 'z'): number =>
          room.reduce((sum, point) => sum + point[axis], 0) / room.length;
        const middle = { x: mean('x'), z: mean('z') };
        const place = room.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
        rooms.push(place);
        yield;
        left = left.filter((point) => point !== first && point !== place && !sees(place, point));
      }
    return rooms;
  }
}

export function entranceOf({ index, from, to, y }: MapGate): Entrance {
  const width = span(from, to);
  const [x, z] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return { gate: index, x, y, z, width, outX: (to[1] - from[1]) / width, outZ: (from[0] - to[0]) / width };
}

const knownPremises = perMap((): Premises[] => []);

export function premisesOf(map: CompiledMap, building: number): Premises {
  return (knownPremises(map)[building] ??= new Premises(map, building));
}
