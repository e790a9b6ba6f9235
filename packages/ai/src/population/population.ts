import { defineTable, field, slotOfId, type RowOf, type Table, type TableSpec } from '@foi/hash';
import {
  addCar,
  addPerson,
  BodyTable,
  type Car,
  type CarBuild,
  type Person,
  type Placement,
  type WorldState,
} from '@foi/sim';
import type { Circle } from '../brain/neighbours';
import type { PopulationSettings } from './settings';

const KINDS = ['car', 'driver', 'pedestrian'] as const;

/** Every body that the population has made, dead or alive, has a row here. */
export const ResidentTable = defineTable(
  'resident',
  {
    /** Whose rows it takes up. A `driver` may be on foot by now. */
    kind: field.enum(KINDS),
    bornTick: field.i32,
    /** The player whose car it is. It stays until they take another of the population's, or leave the room. */
    keeper: field.ref('body'),
  },
  BodyTable,
);

const RESIDENT = ResidentTable.places;
const BODY = BodyTable.places;

/** The population draws from a stream of its own, so that it moves nobody else's luck. */
const StreamTable = defineTable('populationStream', { randomState: field.i32 });

export type Resident = RowOf<typeof ResidentTable>;
export type ResidentKind = Resident['kind'];

/** The rows that a population has beyond the limits and the police's. */
export function rowsFor(settings: PopulationSettings | undefined): { people: number; cars: number } {
  const cars = settings?.traffic.most ?? 0;
  return { people: cars + (settings?.pedestrians.most ?? 0), cars };
}

export function populationTables(settings: PopulationSettings): TableSpec[] {
  const { people, cars } = rowsFor(settings);
  return [
    [StreamTable, 1],
    [ResidentTable, people + cars],
  ];
}

/** The civilians who come and go round the players. */
export class Population {
  readonly residents: Table<Resident>;
  readonly stream: RowOf<typeof StreamTable>;

  constructor(
    readonly world: WorldState,
    readonly settings: PopulationSettings,
  ) {
    this.residents = world.store.table(ResidentTable);
    this.stream = world.store.table(StreamTable).add();
    this.stream.randomState = ~world.clock.seed;
  }

  hasRoomFor(kind: ResidentKind): boolean {
    return (
      this.count(kind) < (kind === 'pedestrian' ? this.settings.pedestrians : this.settings.traffic).most
    );
  }

  /** How many there are of a kind, in all or in a circle. */
  count(kind: ResidentKind, circle?: Circle): number {
    const { residents } = this;
    const { bodies } = this.world;
    const { f64, u8 } = bodies.memory;
    const code = KINDS.indexOf(kind);
    let count = 0;
    for (let slot = 0, { used } = residents; slot < used; slot++) {
      const id = residents.idIn(slot);
      if (id <= 0 || u8[8 * residents.startOf(slot) + RESIDENT.kind] !== code) continue;
      const at = bodies.startOf(slotOfId(id));
      if (circle === undefined) count++;
      else {
        const dx = f64[at + BODY.x] - circle.x;
        const dz = f64[at + BODY.z] - circle.z;
        if (dx * dx + dz * dz <= circle.radius * circle.radius) count++;
      }
    }
    return count;
  }

  /** Ask `hasRoomFor` first. */
  addPerson(at: Placement, kind: 'driver' | 'pedestrian'): Person {
    const person = addPerson(this.world, at, 'reserved');
    this.enrol(person.id, kind);
    return person;
  }

  addCar(at: Placement, build: CarBuild): Car {
    const car = addCar(this.world, at, build, 'reserved');
    this.enrol(car.id, 'car');
    return car;
  }

  private enrol(id: number, kind: ResidentKind): void {
    const resident = this.residents.add(id);
    resident.kind = kind;
    resident.bornTick = this.world.clock.tick;
  }
}
