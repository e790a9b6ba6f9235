import type { Store, Table, TableSpec } from '@foi/hash';
import type { CompiledMap } from '@foi/sim';
import { BOT_BRAINS } from '../bots/bots';
import { ActorTable, type Actor } from '../brain/actor';
import { ChaserBrain } from '../chaser/chaser';
import type { Chaser } from '../chaser/state';
import { clientCarTables } from '../client-cars/lease';
import { DriverTable, type Driver } from '../driving/driver';
import { PlannerTable, type Planner } from '../driving/queue';
import type { Cast, NpcBrain } from '../npc/enlist';
import { NpcTable, type NpcRow } from '../npc/trigger';
import { pedestrianTables } from '../pedestrians/pedestrians';
import { SensesTable, type Senses } from '../perception/senses';
import { HelicopterTable, type Helicopter } from '../police-air/helicopter';
import type { Cruiser } from '../police-car/cruiser';
import { NPVCore } from '../police-car/npv-core';
import { DogBrain, type Dog } from '../police-k9/dog-brain';
import { MAX_TRAILS, ScentTable, type Scent } from '../police-k9/scent';
import { NegotiatorBrain, type Negotiator } from '../police-negotiator/negotiator-brain';
import { TalkTable, type Talk } from '../police-negotiator/police-negotiator';
import { PicketTable, RoadblockTable, roadblockTables, SpikeTable } from '../police-roadblock/roadblock';
import type { Picket, Roadblock, Spike } from '../police-roadblock/roadblock';
import { BeatTable, MAX_SPREADS, SpreadTable, type Beat, type Spread } from '../police-search/spread';
import { PitTable, type Pit } from '../police-pit/pit';
import { OrdersTable, type Orders } from '../police-swat/orders';
import { SwatBrain } from '../police-swat/swat-brain';
import { TeamTable, type SwatTeam } from '../police-swat/team';
import { RoleTable, type PursuitRole } from '../police-team/role';
import { CrimeRecordTable, type CrimeRecord } from '../police/record';
import { MemberTable, UnitTable, type Member, type Unit } from '../police/unit';
import { ZoneTable, type Zone } from '../police/zones';
import { populationTables, rowsFor } from '../population/population';
import type { PopulationSettings } from '../population/settings';
import { MotoristTable } from '../traffic/motorist';
import { WalkerTable, type Walker } from '../walking/walker';
import { witnessTables } from '../witnesses/witnesses';
import type { RoomLimits, RoomTuning } from './options';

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

/** Those tables by name, as they are in one room's store. */
export class AiTables {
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

  constructor(store: Store, specs: readonly TableSpec[], brains: readonly NpcBrain[]) {
    this.tables = specs.map(([definition]) => store.table(definition));
    this.planner = store.table(PlannerTable).add();
    this.actors = store.table(ActorTable);
    this.records = store.table(CrimeRecordTable);
    this.units = store.table(UnitTable);
    this.members = store.table(MemberTable);
    this.zones = store.table(ZoneTable);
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
  }
}
