import type { Table } from '@foi/hash';
import {
  addCar,
  addPerson,
  floorAt,
  removeBody,
  takeSeat,
  TICK_SECONDS,
  wheelOf,
  World,
  WorldState,
} from '@foi/sim';
import type { Body, Car, CompiledMap, Handling, Point, Ring, Space } from '@foi/sim';
import { writeState } from '../brain/given-state';
import { Neighbours } from '../brain/neighbours';
import { DriverTable, type Driver } from '../driving/driver';
import { PlannerTable, type Planner } from '../driving/queue';
import { PARTY } from '../perception/factions';
import type { Cruiser, CruiserTuning, Pursuit } from '../police-car/cruiser';
import { NPVCore } from '../police-car/npv-core';
import type { Rung } from '../police/police-ladder';
import { CrimeRecordTable, type CrimeRecord } from '../police/record';
import { carried, putBody } from './carry';
import { MOST, type ClientUpdate, type NearCar, type Offer, type SharedTuning } from './messages';

const NOWHERE = { x: 0, y: 0, z: 0, heading: 0 };
/** A sighting that is no older is of a suspect who is still being watched. */
const FRESH_TICKS = 15;
const NEVER_HURT = { harmlessJolt: 1e9, stallJolt: 1e9, safeJolt: 1e9, rimWear: 0 };

/** The little of a room that NPVCore needs, rebuilt on a client from updates. Its bodies have ids of its own. */
export class Replica implements Pursuit {
  readonly world: World;
  readonly state: WorldState;
  readonly space: Space;
  readonly models: readonly Handling[];
  readonly ladder: readonly Rung[];
  readonly cruiser: CruiserTuning;
  readonly neighbours: Neighbours;
  readonly planner: Planner;
  readonly drivers: Table<Driver>;
  readonly cruisers: Table<Cruiser>;
  /** The one record, which is the local player's. */
  private readonly junctions = new Map<number, Point>();
  private readonly record: CrimeRecord;
  private isWanted = false;
  private barred: readonly Ring[] = [];
  /** By the server's ids. */
  private readonly bodies = new Map<number, Body>();

  constructor(
    readonly map: CompiledMap,
    tuning: SharedTuning,
  ) {
    // Damage is the server's to deal.
    const unhurt = { ...tuning, carDamage: { ...tuning.carDamage, ...NEVER_HURT } };
    const limits = { people: MOST.people + MOST.driven + 1, cars: MOST.cars };
    const state = (this.state = new WorldState(map, 0, unhurt, limits, {
      tables: [
        [PlannerTable, 1],
        [CrimeRecordTable, 1],
        [DriverTable, MOST.driven],
        [NPVCore.table, MOST.driven],
      ],
      reservedRows: { people: 0, cars: 0 },
      context: undefined,
    }));
    this.world = new World(state);
    this.space = state.space;
    this.models = state.models;
    this.ladder = tuning.police.ladder;
    this.cruiser = tuning.cruiser;
    this.neighbours = new Neighbours(state);
    this.planner = state.store.table(PlannerTable).add();
    this.drivers = state.store.table(DriverTable);
    this.cruisers = state.store.table(NPVCore.table);
    // A record needs a body to be attached to. This one is a corpse, which nothing collides with or steers round.
    const { body } = addPerson(state, NOWHERE, 'hosted');
    body.health = 0;
    this.record = state.store.table(CrimeRecordTable).add(body.id);
  }

  get tick(): number {
    return this.state.clock.tick;
  }

  get cars(): readonly Car[] {
    return this.state.cars.rows;
  }

  emit(): void {
    // The server tells of each change of mode.
  }

  wheelOf(car: Car): Body {
    return wheelOf(this.state, car);
  }

  driverOf(car: number): Driver | undefined {
    return this.drivers.get(car);
  }

  colleagueOf(_: Driver, other: Car): Driver | undefined {
    return this.drivers.get(other.id);
  }

  barredTo(): readonly Ring[] {
    return this.barred;
  }

  threatsTo(): readonly Point[] {
    return [];
  }

  recordOf(): CrimeRecord | undefined {
    return this.isWanted ? this.record : undefined;
  }

  junctionOf(car: number): Point | undefined {
    return this.junctions.get(car);
  }

  isPolice(id: number): boolean {
    return this.state.bodies.get(id)?.party === PARTY.police;
  }

  isDriven(car: number): boolean {
    return this.drivers.get(car) !== undefined;
  }

  carOf(serverId: number): Car {
    return this.state.cars.get(this.localId(serverId)) as Car;
  }

  /** Puts everything but the cars in `kept` where it should be by a tick. */
  load(update: ClientUpdate, tick: number, kept: { has(id: number): boolean }): void {
    const { state, bodies } = this;
    const ticks = (state.clock.tick = tick) - update.tick;
    const present = new Set([...update.cars, ...update.people].map(({ id }) => id));
    for (const [id, body] of bodies) {
      if (present.has(id)) continue;
      removeBody(state, body.id);
      bodies.delete(id);
    }
    for (const near of update.cars) if (!kept.has(near.id)) this.placeCar(near, ticks);
    for (const { id, x, y, z, vx, vz } of update.people) {
      if (!bodies.has(id)) bodies.set(id, addPerson(state, NOWHERE, 'hosted').body);
      const seconds = ticks * TICK_SECONDS;
      putBody(bodies.get(id) as Body, { x: x + vx * seconds, y, z: z + vz * seconds, heading: 0, vx, vz });
      Object.assign(state.hosted.get(this.localId(id)) ?? {}, { coasting: true });
    }
    this.loadRecord(update, ticks);
    this.loadMap(update);
  }

  /** Puts the server's driver at the wheel of a car that `load` has just placed. */
  seat(id: number, start: NonNullable<Offer['start']>): void {
    const { state } = this;
    const car = this.carOf(id);
    const { throttle, steer, brake, ...body } = start.body;
    takeSeat(state, addPerson(state, NOWHERE, 'world'), car, 0);
    Object.assign(this.wheelOf(car), { throttle, steer, brake, kept: true });
    Object.assign(car.body, body);
    Object.assign(car, start.car);
    writeState(this.drivers.add(car.id), start.driver);
    writeState(this.cruisers.add(car.id), start.cruiser);
  }

  unseat(id: number): void {
    const car = this.carOf(id);
    removeBody(this.state, car.seats.get(0));
    this.drivers.remove(car.id);
    this.cruisers.remove(car.id);
    this.junctions.delete(car.id);
  }

  /** Takes in what the server alone decides about a car that is driven here. */
  follow({ id, passes, flats, stalledUntil, comb, beat, junction }: Offer): void {
    const car = Object.assign(this.carOf(id), { flats, stalledUntil });
    car.body.passes = this.localId(passes);
    const cruiser = this.cruisers.get(car.id) as Cruiser;
    cruiser.combing = comb !== undefined;
    cruiser.beat = beat ?? 'none';
    if (junction) this.junctions.set(car.id, { x: junction[0], z: junction[1] });
    else this.junctions.delete(car.id);
    if (comb) [cruiser.combX, cruiser.combZ] = comb;
  }

  private localId(serverId: number): number {
    return this.bodies.get(serverId)?.id ?? 0;
  }

  private placeCar(near: NearCar, ticks: number): void {
    const [model, halfLength, halfWidth, height, mass] = near.build;
    if (!this.bodies.has(near.id))
      this.bodies.set(
        near.id,
        addCar(this.state, NOWHERE, { model, halfLength, halfWidth, height, mass }, 'world').body,
      );
    const car = this.carOf(near.id);
    const pose = carried(near, ticks);
    if (ticks > 0) pose.y = floorAt(this.space, pose);
    putBody(car.body, pose);
    Object.assign(car.body, { party: near.police ? PARTY.police : PARTY.civilians, vy: 0, airborne: false });
    car.yawRate = near.yawRate;
  }

  /** A suspect who was in sight is taken to have stayed so, or a ram would be aimed at where they were. */
  private loadRecord({ records, cars }: ClientUpdate, ticks: number): void {
    this.isWanted = records.length > 0;
    if (!this.isWanted) return;
    const { score, identified, x, y, z, vx, vz, dirX, dirZ, seenTick, movedTick, car } = records[0];
    const ahead = identified ? ticks : 0;
    const isFresh = this.tick - ticks - seenTick <= FRESH_TICKS;
    const yawRate = isFresh ? (cars.find(({ id }) => id === car)?.yawRate ?? 0) : 0;
    const now = carried({ x, y, z, vx, vz, heading: 0, yawRate }, isFresh ? ahead : 0);
    Object.assign(this.record, {
      score,
      identified,
      x: now.x,
      y,
      z: now.z,
      vx: now.vx,
      vz: now.vz,
      dirX,
      dirZ,
    });
    this.record.seenTick = seenTick + (isFresh ? ahead : 0);
    this.record.movedTick = movedTick + ahead;
    // A car that has been removed is still a car.
    this.record.car = car && (this.localId(car) || this.record.id);
  }

  private loadMap({ doors, noEntry, shut = [] }: ClientUpdate): void {
    const { gates } = this.state;
    const changed = new Set(doors.map(([gate]) => gate));
    const undone = gates.table.rows.filter(({ gate }) => !changed.has(gate));
    for (const { id } of undone) gates.table.remove(id);
    if (undone.length > 0) gates.rebuild();
    for (const [gate, state, rammable] of doors)
      if (gates.state(gate) !== state || gates.isRammable(gate) !== rammable)
        gates.set(gate, state, rammable);
    this.barred = [...noEntry.map((zone) => this.map.data.zones[zone].outline), ...shut];
  }
}
