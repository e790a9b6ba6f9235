import type { Table, TableSpec } from '@foi/hash';
import {
  wheelOf,
  type BaseEvent,
  type Body,
  type Car,
  type CompiledMap,
  type Handling,
  type Passable,
  type Point,
  type Ring,
  type ScratchPoint,
  type Space,
  type WorldState,
} from '@foi/sim';
import { BOT_BRAINS } from '../bots/bots';
import { policeNear } from '../bots/minimap';
import { ActorTable, type Actor } from '../brain/actor';
import { Neighbours } from '../brain/neighbours';
import { ChaserBrain } from '../chaser/chaser';
import type { Chaser } from '../chaser/state';
import { clientCarTables, Lender } from '../client-cars/lease';
import { rulesOf } from '../client-cars/messages';
import { DriverTable, type Driver } from '../driving/driver';
import type { Forecast } from '../driving/forecast';
import { PlannerTable, type Planner } from '../driving/queue';
import type { Cast, NpcBrain } from '../npc/enlist';
import { Npc } from '../npc/npc';
import { NpcTable, type NpcRow } from '../npc/trigger';
import { Pedestrians, pedestrianTables } from '../pedestrians/pedestrians';
import { PARTY, Roster } from '../perception/factions';
import { SensesTable, type Senses } from '../perception/senses';
import { HelicopterTable, type Helicopter, type HelicopterTuning } from '../police-air/helicopter';
import { isSeenFromAir, lookFromAir } from '../police-air/observer';
import type { Cruiser, CruiserTuning, Pursuit } from '../police-car/cruiser';
import { NPVCore } from '../police-car/npv-core';
import { CRUISER_UNIT } from '../police-crew/cruiser-unit';
import { DogBrain, type Dog } from '../police-k9/dog-brain';
import { K9_UNIT, type K9Tuning } from '../police-k9/police-k9';
import { MAX_TRAILS, ScentTable, type Scent } from '../police-k9/scent';
import { NegotiatorBrain, type Negotiator } from '../police-negotiator/negotiator-brain';
import {
  NEGOTIATOR_UNIT,
  TalkTable,
  type NegotiatorTuning,
  type Parley,
  type Talk,
} from '../police-negotiator/police-negotiator';
import {
  PicketTable,
  ROADBLOCK_UNIT,
  RoadblockTable,
  roadblockTables,
  SpikeTable,
} from '../police-roadblock/roadblock';
import type { Picket, Roadblock, RoadblockTuning, Spike } from '../police-roadblock/roadblock';
import { ShutGround } from '../police-roadblock/spikes';
import {
  BeatTable,
  MAX_SPREADS,
  SpreadTable,
  type Beat,
  type SearchTuning,
  type Spread,
} from '../police-search/spread';
import { PitTable, type Pit, type PitTuning } from '../police-pit/pit';
import { OrdersTable, type Orders } from '../police-swat/orders';
import { keepsDogBack, SWAT_UNIT } from '../police-swat/police-swat';
import { SwatBrain } from '../police-swat/swat-brain';
import { TeamTable, type Barracks, type SwatTeam } from '../police-swat/team';
import type { SwatTuning } from '../police-swat/tuning';
import { RoleTable, type PursuitRole, type TeamTuning } from '../police-team/role';
import { mayShoot, mayTarget } from '../police-crew/rules-of-force';
import type { Dispatcher } from '../police/dispatch';
import { CrimeRecordTable, type CrimeRecord } from '../police/record';
import { MemberTable, UnitTable, type Member, type Unit, type UnitKind } from '../police/unit';
import type { Rung } from '../police/police-ladder';
import type { PoliceTuning } from '../police/tuning';
import { addZones, NoGoAreas, ZoneTable, type Zone } from '../police/zones';
import { Population, populationTables, rowsFor } from '../population/population';
import type { PopulationSettings } from '../population/settings';
import { foresee } from '../traffic/foresee';
import { Motorists, MotoristTable } from '../traffic/motorist';
import { passableGates } from '../walking/doors';
import { WalkerTable, type DoorSkill, type Walker } from '../walking/walker';
import { Witnesses, witnessTables } from '../witnesses/witnesses';
import type { RoomLimits, RoomTuning } from './options';

export const UNIT_KINDS: readonly UnitKind<Scene>[] = [
  CRUISER_UNIT,
  K9_UNIT,
  NEGOTIATOR_UNIT,
  SWAT_UNIT,
  ROADBLOCK_UNIT,
];

const POLICE_BRAINS = [SwatBrain, DogBrain, NegotiatorBrain] as unknown as NpcBrain[];

/** The tables that the AI keeps in the world's buffer. `hashAiState` covers exactly these. */
export function aiTables(
  map: CompiledMap,
  tuning: RoomTuning,
  { people, cars, police, helicopters }: RoomLimits,
  brains: readonly NpcBrain[],
  population?: PopulationSettings,
): TableSpec[] {
  const traffic = population?.traffic.most ?? 0;
  return [
    [PlannerTable, 1],
    [ActorTable, people + police],
    [CrimeRecordTable, people + police],
    // A unit's row outlives its last member by a moment.
    [UnitTable, 2 * police],
    [MemberTable, police],
    [ZoneTable, map.data.zones.length],
    [DriverTable, cars + police + traffic],
    [WalkerTable, people + police + rowsFor(population).people],
    [NPVCore.table, police],
    [RoleTable, police],
    [SensesTable, people + police],
    [NpcTable, people + police],
    [ChaserBrain.table, people + police],
    [TeamTable, police],
    [OrdersTable, police],
    [TalkTable, police],
    [PitTable, people],
    [HelicopterTable, Math.min(helicopters, police)],
    [SpreadTable, Math.min(people, police, MAX_SPREADS)],
    [BeatTable, police],
    [ScentTable, Math.min(people, MAX_TRAILS)],
    ...roadblockTables(police),
    ...POLICE_BRAINS.map(({ table }): TableSpec => [table, police]),
    ...[...BOT_BRAINS, ...brains].map(({ table }): TableSpec => [table, people]),
    ...clientCarTables(tuning.clientCars, people, police),
    ...(population ? populationTables(population) : []),
    ...(population ? [[MotoristTable, traffic] as TableSpec] : []),
    ...(population ? [...pedestrianTables(population), ...witnessTables(population)] : []),
  ];
}

const NO_OUTLINES: readonly Ring[] = [];
const NOWHERE: readonly Point[] = [];

/** A world as its brains see it. Each brain names the part of this that it needs. */
export class Scene implements Pursuit, Barracks, Parley, Dispatcher<Scene> {
  readonly map: CompiledMap;
  readonly space: Space;
  readonly models: readonly Handling[];
  readonly police: PoliceTuning;
  readonly ladder: readonly Rung[];
  readonly cruiser: CruiserTuning;
  readonly swat: SwatTuning;
  readonly k9: K9Tuning;
  readonly search: SearchTuning;
  readonly team: TeamTuning;
  readonly negotiator: NegotiatorTuning;
  readonly helicopter: HelicopterTuning;
  readonly roadblock: RoadblockTuning;
  readonly pit: PitTuning;
  readonly kinds = UNIT_KINDS;
  readonly noGo = new NoGoAreas();
  readonly shut = new ShutGround();
  readonly cap: number;
  readonly trafficSide: 'left' | 'right' | undefined;
  readonly neighbours: Neighbours;
  readonly passable: Readonly<Record<DoorSkill, Passable>>;

  readonly tables: readonly Table<unknown>[];
  readonly planner: Planner;
  readonly actors: Table<Actor>;
  readonly records: Table<CrimeRecord>;
  readonly units: Table<Unit>;
  readonly members: Table<Member>;
  readonly zones: Table<Zone>;
  readonly drivers: Table<Driver>;
  readonly walkers: Table<Walker>;
  readonly cruisers: Table<Cruiser>;
  readonly roles: Table<PursuitRole>;
  readonly senses: Table<Senses>;
  readonly npcs: Table<NpcRow>;
  readonly chasers: Table<Chaser>;
  readonly teams: Table<SwatTeam>;
  readonly orders: Table<Orders>;
  readonly dogs: Table<Dog>;
  readonly spreads: Table<Spread>;
  readonly beats: Table<Beat>;
  readonly scents: Table<Scent>;
  readonly negotiators: Table<Negotiator>;
  readonly talks: Table<Talk>;
  readonly pits: Table<Pit>;
  readonly helicopters: Table<Helicopter>;
  readonly roadblocks: Table<Roadblock>;
  readonly pickets: Table<Picket>;
  readonly spikes: Table<Spike>;
  readonly casts: readonly Cast[];
  readonly roster: Roster;
  readonly npc: Npc;
  /** Only with `tuning.clientCars.enabled`. */
  readonly lender: Lender | undefined;
  /** Only with the option of that name. */
  readonly population: Population | undefined;
  readonly motorists: Motorists | undefined;
  readonly pedestrians: Pedestrians | undefined;
  readonly witnesses: Witnesses | undefined;

  constructor(
    readonly world: WorldState,
    readonly tuning: RoomTuning,
    limits: RoomLimits,
    readonly brains: readonly NpcBrain[],
    population?: PopulationSettings,
  ) {
    const { store } = world;
    this.map = world.map;
    this.space = world.space;
    this.models = world.models;
    this.police = tuning.police;
    this.ladder = tuning.police.ladder;
    this.cruiser = tuning.cruiser;
    this.swat = tuning.swat;
    this.k9 = tuning.k9;
    this.search = tuning.search;
    this.team = tuning.team;
    this.negotiator = tuning.negotiator;
    this.helicopter = tuning.helicopter;
    this.roadblock = tuning.roadblock;
    this.pit = tuning.pit;
    this.cap = limits.police;
    this.trafficSide = population?.traffic.side;
    this.neighbours = new Neighbours(world);
    this.passable = passableGates(world);
    this.tables = aiTables(world.map, tuning, limits, brains, population).map(([definition]) =>
      store.table(definition),
    );
    this.planner = store.table(PlannerTable).add();
    this.actors = store.table(ActorTable);
    this.records = store.table(CrimeRecordTable);
    this.units = store.table(UnitTable);
    this.members = store.table(MemberTable);
    this.zones = store.table(ZoneTable);
    addZones(this);
    this.drivers = store.table(DriverTable);
    this.walkers = store.table(WalkerTable);
    this.cruisers = store.table(NPVCore.table);
    this.roles = store.table(RoleTable);
    this.senses = store.table(SensesTable);
    this.npcs = store.table(NpcTable);
    this.chasers = store.table(ChaserBrain.table);
    this.teams = store.table(TeamTable);
    this.orders = store.table(OrdersTable);
    this.dogs = store.table(DogBrain.table);
    this.spreads = store.table(SpreadTable);
    this.beats = store.table(BeatTable);
    this.scents = store.table(ScentTable);
    this.negotiators = store.table(NegotiatorBrain.table);
    this.talks = store.table(TalkTable);
    this.pits = store.table(PitTable);
    this.helicopters = store.table(HelicopterTable);
    this.roadblocks = store.table(RoadblockTable);
    this.pickets = store.table(PicketTable);
    this.spikes = store.table(SpikeTable);
    const stock = [ChaserBrain] as unknown as NpcBrain[];
    this.casts = [...stock, ...POLICE_BRAINS, ...BOT_BRAINS, ...brains].map((brain) => ({
      brain,
      minds: store.table(brain.table),
    }));
    this.roster = new Roster(world, tuning.factions);
    this.npc = new Npc(this);
    this.population = population && new Population(world, population);
    this.motorists = this.population && new Motorists(world, this.population);
    this.pedestrians = population && new Pedestrians(world, population.pedestrians);
    this.witnesses = this.population?.settings.witnesses.enabled
      ? new Witnesses(this, this.population)
      : undefined;
    const { clientCars } = tuning;
    this.lender = clientCars.enabled ? new Lender(this, clientCars, rulesOf(this.map, tuning)) : undefined;
  }

  isPopulated(): this is { readonly population: Population } {
    return this.population !== undefined;
  }

  hasTraffic(): this is { readonly population: Population; readonly motorists: Motorists } {
    return this.motorists !== undefined;
  }

  hasPedestrians(): this is { readonly population: Population; readonly pedestrians: Pedestrians } {
    return this.pedestrians !== undefined;
  }

  get tick(): number {
    return this.world.clock.tick;
  }

  get cars(): readonly Car[] {
    return this.world.cars.rows;
  }

  emit<Event extends BaseEvent>(event: Event): void {
    this.world.emit(event);
  }

  wheelOf(car: Car): Body {
    return wheelOf(this.world, car);
  }

  driverOf(car: number): Driver | undefined {
    return this.drivers.get(car);
  }

  colleagueOf(driver: Driver, other: Car): Driver | undefined {
    return this.isPolice(other.id) && this.isPolice(driver.id) ? this.drivers.get(other.id) : undefined;
  }

  foresee(car: Car, forecast: Forecast): boolean {
    return this.motorists !== undefined && foresee(this.motorists, car, forecast);
  }

  recordOf(player: number): CrimeRecord | undefined {
    return this.records.get(player);
  }

  roleOf(car: number): PursuitRole | undefined {
    return this.roles.get(car);
  }

  junctionOf(car: number): Point | undefined {
    const role = this.roles.get(car);
    return role?.stage === 'racing' ? role : undefined;
  }

  isPatrolCar({ kind, vehicle }: Unit): boolean {
    return this.kinds[kind] === CRUISER_UNIT && !!this.cruisers.get(vehicle) && this.isDriven(vehicle);
  }

  isWanted(player: number): boolean {
    return this.records.get(player) !== undefined;
  }

  isPolice(id: number): boolean {
    return this.world.bodies.get(id)?.party === PARTY.police;
  }

  /** Whether one of its own side is at a pursuit car's wheel, and fit to drive. */
  isDriven(car: number): boolean {
    const driver = this.world.bodies.get(this.world.cars.get(car)?.seats.get(0) ?? 0);
    return driver?.party === PARTY.police && driver.stance === 'standing';
  }

  hasPilot(car: Car): boolean {
    return this.cruisers.get(car.id) !== undefined;
  }

  wouldPilot(car: Car, person: Body): boolean {
    return person.party === PARTY.police && !!this.cruisers.get(car.id)?.controller;
  }

  mayTarget(observer: Body, other: Body): boolean {
    return mayTarget(this, observer, other);
  }

  mayShoot(shooter: Body, other: Body): boolean {
    return mayShoot(this, shooter, other);
  }

  /** The outlines that a body's legs or wheels must keep out of. */
  barredTo(body: Body): readonly Ring[] {
    if (body.party !== PARTY.police) return NO_OUTLINES;
    return body.kind === 'car' ? this.shut.outlines : this.noGo.outlines;
  }

  ownShutGround(): readonly Ring[] {
    this.shut.update(this, this.noGo.outlines);
    return [...this.shut.own];
  }

  pitOn(player: number): Pit | undefined {
    return this.pits.get(player);
  }

  isSeenFromAir(point: ScratchPoint): boolean {
    return isSeenFromAir(this, point);
  }

  lookFromAir(record: CrimeRecord): number {
    return lookFromAir(this, record);
  }

  keepsDogBack(unit: Unit, record: CrimeRecord): boolean {
    return keepsDogBack(this, unit, record);
  }

  threatsTo({ car }: Driver): readonly Point[] {
    const driver = car.seats.get(0);
    return this.isWanted(driver) ? policeNear(this.world, car.body) : NOWHERE;
  }
}
