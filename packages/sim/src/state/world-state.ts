import { createStore, FoiError, type Store, type Table, type TableSpec } from '@foi/hash';
import type { Space } from '../collision/space';
import type { CompiledMap } from '../compile/compile-map';
import { createRandom, type Seed } from '../math/random';
import { handlingOf, type Handling } from './car-models';
import type { BaseEvent } from './events';
import { Leeway } from './leeway';
import { BodyTable, CarTable, ClockTable, HostedTable, PersonTable } from './tables';
import type { Body, Car, Clock, Hosted, Person } from './tables';
import type { WorldLimits, WorldTuning } from './tuning';

/** What a layer above, such as the AI, keeps in the world's buffer. */
export interface Extension {
  tables: readonly TableSpec[];
  /** Rows for people, and as many for cars, beyond the limits. */
  reservedRows: number;
  /** Its settings, for the fingerprint. */
  context: unknown;
}

/** A world's tables, with the map and settings that they are read by. All that changes is in `store`. */
export class WorldState {
  readonly space: Space;
  readonly models: readonly Handling[];
  readonly store: Store;
  readonly clock: Clock;
  readonly bodies: Table<Body>;
  readonly people: Table<Person>;
  readonly cars: Table<Car>;
  readonly hosted: Table<Hosted>;
  /** People use their place among the bodies, and cars the places after those. */
  readonly leeway: Leeway;
  /** What has happened so far in the tick being run. */
  events: BaseEvent[] = [];

  constructor(
    readonly map: CompiledMap,
    seed: Seed,
    readonly tuning: WorldTuning,
    readonly limits: WorldLimits,
    extension?: Extension,
  ) {
    const people = limits.people + (extension?.reservedRows ?? 0);
    const cars = limits.cars + (extension?.reservedRows ?? 0);
    const specs: TableSpec[] = [
      [ClockTable, 1],
      [BodyTable, people + cars],
      [PersonTable, people],
      [CarTable, cars],
      [HostedTable, limits.people + limits.cars],
      ...(extension?.tables ?? []),
    ];
    this.space = map.space;
    this.models = Object.entries(tuning.cars).map(([name, model]) => handlingOf(name, model));
    this.store = createStore(specs, [map.fingerprint, tuning, limits, extension?.context]);
    this.bodies = this.store.table(BodyTable);
    this.people = this.store.table(PersonTable);
    this.cars = this.store.table(CarTable);
    this.hosted = this.store.table(HostedTable);
    this.leeway = new Leeway(map.space, people + 2 * cars);
    this.clock = this.store.table(ClockTable).add();
    const draw = createRandom(seed);
    this.clock.seed = draw() * 4294967296;
    this.clock.randomState = draw() * 4294967296;
  }

  emit<Event extends BaseEvent>(event: Event): void {
    this.events.push(event);
  }
}

/** The row for an id that came from outside. `what` names the kind of row, for the error. */
export function mustGet<Row>(table: Table<Row>, id: number, what: string): Row {
  const row = table.get(id);
  if (row) return row;
  throw new FoiError('unknown-id', `${id} is not the id of ${what} here; it may have been removed`);
}
