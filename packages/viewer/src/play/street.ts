import { findFreeSpot, type AnyBrain, type ProfileChoice, type Room } from '@foi/ai';
import { atan2, buildOf, cos, distance, FoiError, sin, type CompiledMap, type Placement } from '@foi/sim';

const OWN_CAR = 'sports';
const PARKED = ['compact', 'sedan', 'van', 'sedan', 'sports'];
const MOTORIST: ProfileChoice = { like: 'brawler', faction: 'civilians', fleeSeconds: 6, takesCars: false };
const OFFICER: ProfileChoice = { like: 'officer', respawns: true, respawnSeconds: 60, takesCars: false };
/** How many places are filled, beside the player's. */
const PLACES = 24;
/** Metres between them at the start, and how much of their distance from it is added. */
const SPACING = 11;
const THINNING = 0.3;
const NARROWEST_ROAD = 7;
/** Stations left clear at each end of a road. */
const JUNCTION = 3;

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
    this.player = room.addPlayer({ weapon: 'pistol' });
    this.placePlayer();
    this.spreadOut().forEach((spot, i) => ifThereIsRoom(() => this.fill(spot, i)));
    for (const brain of brains) ifThereIsRoom(() => room.addNpc({ brain, weapon: 'pistol' }));
  }

  /** Stands the player, whole, by a new car, as near to where they began as is free. */
  placePlayer(): void {
    const { room, player } = this;
    const { actors } = room.view();
    const others = actors.filter(({ id }) => id !== player);
    const isCarLeft = others.some(({ id }) => id === this.car) && !others.some(({ car }) => car === this.car);
    const spot = this.spots.find((at) => others.every((other) => distance(at, other) > SPACING / 2));
    room.respawn(player);
    if (!spot) return;
    if (isCarLeft) room.remove(this.car);
    const { heading } = spot;
    this.car = ifThereIsRoom(() => room.addCar({ at: spot, heading, model: OWN_CAR })) ?? 0;
    ifThereIsRoom(() => room.respawn(player, { at: leftOf(spot, 2.2), heading }));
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
