import { createStore, FoiError, type Snapshot, type Store, type Table, type TableSpec } from '@foi/hash';
import { copySpace, type Space } from '../collision/space';
import type { CompiledMap } from '../compile/compile-map';
import { createRandom, type Seed } from '../math/random';
import { modelsOf, type Handling } from './car-models';
import type { BaseEvent, WorldEvents } from './events';
import { Gates, GateTable, MAX_CHANGED_GATES } from './gates';
import { Leeway } from './leeway';
import { BodyTable, CarTable, ClockTable, HostedTable, PersonTable, TurretTable } from './tables';
import type { Body, Car, Clock, Hosted, Person, Turret } from './tables';
import { CloudTable, FireTable, ItemTable, NoiseTable, StripTable, THING_LIMITS } from './things';
import type { Cloud, Fire, Item, Noise, Strip } from './things';
import type { WorldLimits, WorldTuning } from './tuning';

export interface WorldSnapshot extends Snapshot {
  events?: readonly BaseEvent[];
}

/** What a layer above, such as the AI, keeps in the world's buffer. */
export interface Extension {
  tables: readonly TableSpec[];
  /** Rows beyond the limits. */
  reservedRows: WorldLimits;
  /** Its settings, for the fingerprint. */
  context: unknown;
}

/** A world's tables, with the map and settings that they are read by. All that changes is in `store`. */
export class WorldState {
  /** The map's space, with this world's doors. */
  readonly space: Space;
  readonly gates: Gates;
  readonly models: readonly Handling[];
  readonly store: Store;
  readonly clock: Clock;
  readonly bodies: Table<Body>;
  readonly people: Table<Person>;
  readonly cars: Table<Car>;
  readonly hosted: Table<Hosted>;
  readonly turrets: Table<Turret>;
  readonly items: Table<Item>;
  readonly clouds: Table<Cloud>;
  readonly fires: Table<Fire>;
  readonly noises: Table<Noise>;
  readonly strips: Table<Strip>;
  readonly leeway: Leeway;
  /** What has happened since the last tick ended. */
  events: BaseEvent[] = [];

  constructor(
    readonly map: CompiledMap,
    seed: Seed,
    readonly tuning: WorldTuning,
    readonly limits: WorldLimits,
    extension?: Extension,
  ) {
    const people = limits.people + (extension?.reservedRows.people ?? 0);
    const cars = limits.cars + (extension?.reservedRows.cars ?? 0);
    const specs: TableSpec[] = [
      [ClockTable, 1],
      [BodyTable, people + cars],
      [PersonTable, people],
      [CarTable, cars],
      [HostedTable, people + cars],
      [TurretTable, cars],
      [GateTable, Math.min(map.geometry.gates.length, MAX_CHANGED_GATES)],
      [ItemTable, THING_LIMITS.items],
      [CloudTable, THING_LIMITS.clouds],
      [FireTable, THING_LIMITS.fires],
      [NoiseTable, THING_LIMITS.noises],
      [StripTable, THING_LIMITS.strips],
      ...(extension?.tables ?? []),
    ];
    this.space = copySpace(map.space);
    this.models = modelsOf(tuning.cars);
    this.store = createStore(specs, [map.fingerprint, tuning, limits, extension?.context]);
    this.bodies = this.store.table(BodyTable);
    this.people = this.store.table(PersonTable);
    this.cars = this.store.table(CarTable);
    this.hosted = this.store.table(HostedTable);
    this.turrets = this.store.table(TurretTable);
    this.items = this.store.table(ItemTable);
    this.clouds = this.store.table(CloudTable);
    this.fires = this.store.table(FireTable);
    this.noises = this.store.table(NoiseTable);
    this.strips = this.store.table(StripTable);
    this.leeway = new Leeway(map.space, this.bodies.capacity);
    this.clock = this.store.table(ClockTable).add();
    this.gates = new Gates(map, this.store.table(GateTable), this.space, this.clock);
    const draw = createRandom(seed);
    this.clock.seed = draw() * 4294967296;
    this.clock.randomState = draw() * 4294967296;
  }

  emit<Event extends BaseEvent>(event: Event): void {
    this.events.push(event);
  }

  /** Emits one of the world's own events, in this tick. */
  report<Type extends keyof WorldEvents>(type: Type, facts: WorldEvents[Type]): void {
    this.events.push(Object.assign({ tick: this.clock.tick, type }, facts));
  }

  /** Events that commands have raised wait for the next step, so a snapshot carries them along. */
  snapshot(into?: WorldSnapshot): WorldSnapshot {
    const snapshot: WorldSnapshot = this.store.snapshot(into);
    snapshot.events = this.events.length > 0 ? [...this.events] : undefined;
    return snapshot;
  }

  restore(snapshot: WorldSnapshot): void {
    this.store.restore(snapshot);
    this.gates.rebuild();
    this.events = [...(snapshot.events ?? [])];
  }
}

/** The row for an id that came from outside. `what` names the kind of row, for the error. */
export function mustGet<Row>(table: Table<Row>, id: number, what: string): Row {
  const row = table.get(id);
  if (row) return row;
  throw new FoiError('unknown-id', `${id} is not the id of ${what} here; it may have been removed`);
}
