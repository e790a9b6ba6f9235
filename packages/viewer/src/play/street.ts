import { findFreeSpot, type AnyBrain, type ProfileChoice, type Room } from '@foi/ai';
import { atan2, buildOf, cos, distance, FoiError, sin, type CompiledMap, type Placement } from '@foi/sim';

const OWN_CAR = 'sedan';
const PARKED = ['compact', 'sports', 'sedan', 'van', 'sedan'];
const MOTORIST: ProfileChoice = { like: 'brawler', faction: 'civilians', fleeSeconds: 6, takesCars: false };
const OFFICER: ProfileChoice = { like: 'officer', respawns: true, respawnSeconds: 60, takesCars: false };
/** How many places are filled, beside the player's. */
const PLACES = 24;
/** Metres between them at the start, and how much of their distance from it is added. */
const SPACING = 11;
const THINNING = 0.3;
/** Metres that a player comes back from anybody, and if possible from the police. */
const FREE = 6;
const QUIET = 30;
const NARROWEST_ROAD = 7;
/** Stations left clear at each end of a road. */
const JUNCTION = 3;

interface Place {
  at: Placement;
  heading: number;
}

/** A cramped map or a full room goes without. */
function ifThereIsRoom<Result>(add: () => Result): Result | undefined {
  try {
    return add();
  } catch (error) {
    if (error instanceof FoiError && (error.code === 'blocked' || error.code === 'full')) return undefined;
    throw error;
  }
}

function leftOf({ x, y, z, heading }: Placement, metres: number): Placement {
  return { x: x + metres * cos(heading), y, z: z - metres * sin(heading), heading };
}

/** Places to park along the right of each road, from the middle of the map outward. */
function kerbsOf({ roads, geometry: { bounds } }: CompiledMap): Placement[] {
  const middle = { x: (bounds.minX + bounds.maxX) / 2, z: (bounds.minZ + bounds.maxZ) / 2 };
  return roads.links
    .filter(({ from, offRoad, width }) => !offRoad && width >= NARROWEST_ROAD && roads.islands[from] === 0)
    .flatMap(({ stations, width }) =>
      stations.slice(JUNCTION, -JUNCTION).flatMap((station, i) => {
        const behind = stations[i + JUNCTION - 1];
        const heading = atan2(station.x - behind.x, station.z - behind.z);
        return station.clearance < width / 2 ? [] : leftOf({ ...station, heading }, 1.1 - width / 2);
      }),
    )
    .sort((a, b) => distance(a, middle) - distance(b, middle));
}

function openSpots({ state }: Room): Placement[] {
  const stream = { randomState: state.clock.randomState };
  const find = (): Placement | undefined =>
    ifThereIsRoom(() => findFreeSpot(state, stream, undefined, buildOf(state, OWN_CAR)));
  return find() ? Array.from({ length: PLACES }, find).flatMap((spot) => spot ?? []) : [];
}

/** Sets the scene for one player: their car, others to take, and officers to see them do it. */
export class Street {
  readonly player: number;
  private readonly spots: Placement[];
  private car = 0;

  constructor(
    private readonly room: Room,
    brains: readonly AnyBrain[],
  ) {
    const kerbs = kerbsOf(room.map);
    const spots = kerbs.length > 0 ? kerbs : openSpots(room);
    this.spots = spots.toSorted((a, b) => distance(a, spots[0]) - distance(b, spots[0]));
    const start = this.parkOwnCar();
    const add = (place?: Place): number => room.addPlayer({ ...place, weapon: 'pistol' });
    this.player = ifThereIsRoom(() => add(start)) ?? add();
    this.spreadOut().forEach((spot, i) => ifThereIsRoom(() => this.fill(spot, i)));
    for (const brain of brains) ifThereIsRoom(() => room.addNpc({ brain, weapon: 'pistol' }));
  }

  /** Stands the player, whole, by a new car. */
  respawn(): void {
    const { room, player } = this;
    const aboard = room.view().actors.filter(({ id, car }) => id !== player && car === this.car);
    const oldCar = aboard.length === 0 && room.state.cars.get(this.car)?.id;
    const place = this.parkOwnCar();
    const hasMoved = ifThereIsRoom(() => {
      room.respawn(player, place);
      return true;
    });
    if (!hasMoved) room.respawn(player);
    if (oldCar) room.remove(oldCar);
  }

  /** As near to the start as is free and quiet. Returns where to stand beside it. */
  private parkOwnCar(): Place | undefined {
    const { actors } = this.room.view();
    const find = (fromPolice: number): Placement | undefined =>
      this.spots.find((at) =>
        actors.every((actor) => distance(at, actor) > (actor.police ? fromPolice : FREE)),
      );
    const spot = find(QUIET) ?? find(FREE);
    if (!spot) return undefined;
    const { heading } = spot;
    this.car = ifThereIsRoom(() => this.room.addCar({ at: spot, heading, model: OWN_CAR })) ?? 0;
    return { at: leftOf(spot, 2.2), heading };
  }

  private spreadOut(): Placement[] {
    const taken = this.spots.slice(0, 1);
    for (const spot of this.spots) {
      const gap = SPACING + THINNING * distance(spot, taken[0]);
      if (taken.length <= PLACES && taken.every((other) => distance(spot, other) > gap)) taken.push(spot);
    }
    return taken.slice(1);
  }

  private fill(spot: Placement, turn: number): number {
    const { room } = this;
    const [start] = this.spots;
    const place = { at: spot, heading: spot.heading };
    const model = PARKED[turn % PARKED.length];
    if (turn % 6 === 0) return room.addChaser({ ...place, car: model, profile: MOTORIST });
    if (turn % 6 !== 2) return room.addCar({ ...place, model });
    const heading = atan2(start.x - spot.x, start.z - spot.z);
    return room.addChaser({ at: leftOf(spot, -1), heading, profile: OFFICER });
  }
}
