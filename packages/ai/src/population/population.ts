import { defineTable, field, type RowOf, type Table, type TableSpec } from '@foi/hash';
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
import type { PopulationSettings } from './settings';

/** Every body that the population has made, dead or alive, has a row here. */
export const ResidentTable = defineTable(
  'resident',
  {
    /** Whose rows it takes up. A `driver` may be on foot by now. */
    kind: field.enum(['car', 'driver', 'pedestrian']),
    bornTick: field.i32,
    /** The player whose car it is. It stays until they take another of the population's, or leave the room. */
    keeper: field.ref('body'),
  },
  BodyTable,
);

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
    const { rows } = this.residents;
    let left = kind === 'pedestrian' ? this.settings.pedestrians.most : this.settings.traffic.most;
    for (let i = 0; i < rows.length; i++) if (rows[i].kind === kind) left--;
    return left > 0;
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
