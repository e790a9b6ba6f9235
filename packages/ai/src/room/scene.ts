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
import { policeNear } from '../bots/minimap';
import { Neighbours } from '../brain/neighbours';
import { Lender } from '../client-cars/lease';
import { rulesOf } from '../client-cars/messages';
import type { Driver } from '../driving/driver';
import type { Forecast } from '../driving/forecast';
import type { NpcBrain } from '../npc/enlist';
import { Npc } from '../npc/npc';
import { Pedestrians } from '../pedestrians/pedestrians';
import { PARTY, Roster } from '../perception/factions';
import type { HelicopterTuning } from '../police-air/helicopter';
import { isSeenFromAir, lookFromAir } from '../police-air/observer';
import type { CruiserTuning, Pursuit } from '../police-car/cruiser';
import { CRUISER_UNIT } from '../police-crew/cruiser-unit';
import { K9_UNIT, type K9Tuning } from '../police-k9/police-k9';
import { NEGOTIATOR_UNIT, type NegotiatorTuning, type Parley } from '../police-negotiator/police-negotiator';
import { ROADBLOCK_UNIT } from '../police-roadblock/roadblock';
import type { RoadblockTuning } from '../police-roadblock/roadblock';
import { ShutGround } from '../police-roadblock/spikes';
import type { SearchTuning } from '../police-search/spread';
import type { Pit, PitTuning } from '../police-pit/pit';
import { keepsDogBack, SWAT_UNIT } from '../police-swat/police-swat';
import type { Barracks } from '../police-swat/team';
import type { SwatTuning } from '../police-swat/tuning';
import type { TeamTuning } from '../police-team/role';
import { mayShoot, mayTarget } from '../police-crew/rules-of-force';
import type { Dispatcher } from '../police/dispatch';
import type { CrimeRecord } from '../police/record';
import type { Unit, UnitKind } from '../police/unit';
import type { Rung } from '../police/police-ladder';
import type { PoliceTuning } from '../police/tuning';
import { addZones, NoGoAreas } from '../police/zones';
import { Population } from '../population/population';
import type { PopulationSettings } from '../population/settings';
import { foresee } from '../traffic/foresee';
import { Motorists } from '../traffic/motorist';
import { passableGates } from '../walking/doors';
import type { DoorSkill } from '../walking/walker';
import { Witnesses } from '../witnesses/witnesses';
import type { RoomLimits, RoomTuning } from './options';
import { AiTables, aiTables } from './tables';

export const UNIT_KINDS: readonly UnitKind<Scene>[] = [
  CRUISER_UNIT,
  K9_UNIT,
  NEGOTIATOR_UNIT,
  SWAT_UNIT,
  ROADBLOCK_UNIT,
];

const NO_OUTLINES: readonly Ring[] = [];
const NOWHERE: readonly Point[] = [];

/** A world as its brains see it. Each brain names the part of this that it needs. */
export class Scene extends AiTables implements Pursuit, Barracks, Parley, Dispatcher<Scene> {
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
    super(world.store, aiTables(world.map, tuning, limits, brains, population), brains);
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
    addZones(this);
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
