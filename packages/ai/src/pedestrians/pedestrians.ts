import type { Table, TableSpec } from '@foi/hash';
import { atan2, random, type Body, type Person, type WorldState } from '@foi/sim';
import { findPlayers, players } from '../brain/actor';
import { Circle } from '../brain/neighbours';
import { think } from '../brain/think';
import { rowsFor } from '../population/population';
import type { PedestrianSettings, PopulationSettings } from '../population/settings';
import { turnOver, type Newcomers } from '../population/turnover';
import { BEAT_TICKS } from '../walking/walker';
import { isInCarsWay } from './cars';
import { Dangers } from './dangers';
import { pavementsOf } from './lay-pavements';
import type { Pavements, Slab } from './pavements';
import { THINK_TICKS, type Passers, type Pedestrian, type Promenade } from './pedestrian';
import { frighten, PedestrianBrain } from './pedestrian-brain';

/** Metres from a random point within which a pavement is looked for, and that a newcomer keeps from others. */
const SETTLE_METRES = 24;
const ROOM_METRES = 2;
/** Metres from a driver who has got out within which their car is. */
const CAR_METRES = 8;
/** The share by which paces differ, either way. */
const PACE_SPREAD = 0.2;

/** Drivers have rows too, since any may end on foot. */
export function pedestrianTables(settings: PopulationSettings): TableSpec[] {
  return [[PedestrianBrain.table, rowsFor(settings).people]];
}

export class Pedestrians implements Passers {
  readonly minds: Table<Pedestrian>;
  readonly pavements: Pavements;
  readonly dangers: Dangers;

  constructor(
    world: WorldState,
    readonly settings: PedestrianSettings,
  ) {
    this.minds = world.store.table(PedestrianBrain.table);
    this.pavements = pavementsOf(world.map);
    this.dangers = new Dangers(world, settings);
  }
}

const circle = new Circle();

export const NEW_PEDESTRIANS: Newcomers<Promenade> = {
  kind: 'pedestrian',
  settle(scene, place) {
    const { neighbours, pedestrians } = scene;
    const slab = pedestrians.pavements.nearest(place, SETTLE_METRES);
    if (!slab || slab.beside.length === 0) return false;
    circle.x = place.x = slab.x;
    circle.z = place.z = slab.z;
    circle.radius = ROOM_METRES;
    return neighbours.findPeople(circle) === 0 && !isInCarsWay(place, scene);
  },
  add(scene, place) {
    const slab = scene.pedestrians.pavements.nearest(place, 1) as Slab;
    const next = slab.beside[(random(scene.population.stream) * slab.beside.length) | 0] ?? slab;
    place.heading = atan2(next.x - slab.x, next.z - slab.z);
    const self = giveMind(scene, scene.population.addPerson(place, 'pedestrian').body);
    self.lastSlab = slab.index;
    self.slab = next.index;
  },
  isSpent: ({ pedestrians }, { id }) => pedestrians.minds.get(id)?.lost === true,
};

function giveMind({ pedestrians, tick }: Promenade, body: Body): Pedestrian {
  const self = pedestrians.minds.add(body.id);
  self.pace = pedestrians.settings.pace * (1 + PACE_SPREAD * (2 * random(body) - 1));
  self.modeTick = tick;
  return self;
}

/** Lets pedestrians come and go. */
export function keepPedestrians(scene: Promenade): void {
  turnOver(scene, NEW_PEDESTRIANS);
}

/** Lets those whose turn it is think. They do so with the walkers and the cars, and share their index of neighbours. */
export function movePedestrians(scene: Promenade): void {
  const { tick, pedestrians } = scene;
  if (tick % BEAT_TICKS !== 0) return;
  if (tick % THINK_TICKS === 0) adoptDrivers(scene);
  const { rows, ids } = pedestrians.minds;
  if (rows.length === 0) return;
  pedestrians.dangers.gather();
  for (let i = 0, count = findPlayers(scene.actors); i < count; i++)
    pedestrians.dangers.addGunman(players[i]);
  for (let i = 0; i < rows.length; i++) {
    // One who leaps stops as soon as it is clear, or it would run on into the next car.
    const isDue = (tick / BEAT_TICKS + ids[i]) % (THINK_TICKS / BEAT_TICKS) === 0 || rows[i].mode === 'dodge';
    if (isDue) think(PedestrianBrain, rows[i], scene);
  }
}

/** A driver who is out of their car runs from whoever took it, or else from the spot. */
function adoptDrivers(scene: Promenade): void {
  const { world, population, pedestrians } = scene;
  const { rows } = population.residents;
  for (let i = 0; i < rows.length; i++) {
    const { id, kind, body } = rows[i];
    if (kind !== 'driver' || body.car || body.hosted || pedestrians.minds.get(id)) continue;
    const self = giveMind(scene, body);
    const { jackedBy } = world.people.get(id) as Person;
    const cause = world.bodies.get(jackedBy) ?? nearestCar(scene, body);
    self.mode = 'rejoin';
    self.fearX = cause.x;
    self.fearZ = cause.z;
    frighten(self, scene);
    body.interact = false;
  }
}

function nearestCar({ neighbours }: Promenade, body: Body): Body {
  circle.x = body.x;
  circle.z = body.z;
  circle.radius = CAR_METRES;
  return neighbours.findCars(circle) > 0 ? neighbours.cars[0].body : body;
}
