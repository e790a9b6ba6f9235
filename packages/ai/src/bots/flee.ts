import { field, type Table } from '@foi/hash';
import { distance, hypot, toTicks, type Body, type Car, type Point } from '@foi/sim';
import { defineBrain, to, type Mind, type Transition } from '../brain/define-brain';
import type { Moment } from '../brain/think';
import { forwardSpeed, Goal, takeWheel, type Driver, type Street } from '../driving/driver';
import { driveTo, hasArrived } from '../driving/follow';
import { applyAngle, applySpeed } from '../driving/pedals';
import { turnAround } from '../driving/steer';
import { BACK_OUT_TICKS, backOut, isStuck, noteProgress } from '../driving/stuck';
import { pickEscape } from './escape';
import { runFrom } from './run';

const STATE = {
  /** The car that it drives. */
  car: field.ref('body'),
  /** When to choose a new place to run for. */
  rethinkTick: field.i32,
  /** How many police it knew of when it last chose. */
  threats: field.u16,
};

type FleeMode = 'wait' | 'drive' | 'stuck' | 'run';

export type Fleer = Mind<typeof STATE, FleeMode>;

export interface Getaway extends Street, Moment {
  readonly drivers: Table<Driver>;
  /** The car whose wheel the person is at. */
  carDrivenBy(person: Body): Car | undefined;
  /** The police that a player there would know of, by their sirens or on a minimap. */
  policeNear(point: Point): readonly Point[];
  isWanted(player: number): boolean;
  isPolice(id: number): boolean;
}

const TOP_SPEED = 36;
const DARING = 0.8;
/** Metres to the right of the road's middle. */
const LANE = -1.5;
const RETHINK_TICKS = { alone: toTicks(10), chased: toTicks(4) };

const goal = new Goal();

/** Follows the seat that it is in, whoever put it there. */
function takeStock(self: Fleer, scene: Getaway): Transition<FleeMode> | undefined {
  const { body } = self;
  const car = scene.carDrivenBy(body)?.id ?? 0;
  if (car !== self.car) {
    if (!scene.isPolice(self.car)) scene.drivers.remove(self.car);
    self.car = car;
    self.rethinkTick = 0;
  }
  if (car && !scene.drivers.get(car)) takeWheel(scene.drivers.add(car), scene.tick);
  if (car) return self.mode === 'wait' || self.mode === 'run' ? to('drive', 'at a wheel') : undefined;
  const mode = !body.car && scene.isWanted(self.id) ? 'run' : 'wait';
  return mode === self.mode
    ? undefined
    : to(mode, mode === 'run' ? 'wanted, and on foot' : 'no need or no way to run');
}

function wait({ body }: Fleer): undefined {
  body.moveX = body.moveZ = 0;
}

function run({ body }: Fleer, scene: Getaway): undefined {
  runFrom(body, scene.map.space, scene.policeNear(body));
}

function drive(self: Fleer, scene: Getaway): Transition<FleeMode> | undefined {
  const driver = scene.drivers.get(self.car) as Driver;
  if (isStuck(driver, scene.tick)) return to('stuck', 'not moving');

  driver.topSpeed = TOP_SPEED;
  driver.daring = DARING;
  driver.lane = LANE;
  chooseGoal(self, driver, scene);
  driveTo(driver, scene, goal);
  turnAround(driver, scene);
}

function stuck(self: Fleer, scene: Getaway): Transition<FleeMode> | undefined {
  if (scene.tick - self.modeTick >= BACK_OUT_TICKS) return to('drive', 'backed out');

  self.rethinkTick = 0;
  backOut(scene.drivers.get(self.car) as Driver, scene, self.modeTick);
}

function workControls(self: Fleer, scene: Getaway): void {
  const driver = scene.drivers.get(self.car);
  if (!driver) return;
  noteProgress(driver, scene.tick);
  applyAngle(driver, scene);
  applySpeed(driver, scene);
}

function chooseGoal(self: Fleer, driver: Driver, scene: Getaway): void {
  const { body } = driver.car;
  const threats = scene.policeNear(body);
  goal.x = driver.goalX;
  goal.z = driver.goalZ;
  goal.speed = goal.gap = 0;
  const justRouted = scene.tick - driver.routedTick < RETHINK_TICKS.chased / 3;
  const isNearlyThere = distance(body, goal) < 20 + 5 * forwardSpeed(body) || hasArrived(driver, 10);
  const isDue =
    scene.tick >= self.rethinkTick || threats.length > self.threats || (isNearlyThere && !justRouted);
  self.threats = threats.length;
  if (!isDue) return;
  self.rethinkTick = scene.tick + (threats.length > 0 ? RETHINK_TICKS.chased : RETHINK_TICKS.alone);
  pickEscape(body, scene, threats, goal);
  if (hypot(goal.x - driver.goalX, goal.z - driver.goalZ) > 1 || threats.length > 0) driver.routed = false;
}

/** A suspect who runs: by car if at a wheel, wanted or not, and on foot while wanted. */
export const FleeBot = defineBrain({
  name: 'flee',
  state: STATE,
  transitions: {
    wait: ['drive', 'run'],
    drive: ['stuck', 'run', 'wait'],
    stuck: ['drive', 'run', 'wait'],
    run: ['drive', 'wait'],
  } satisfies Record<FleeMode, FleeMode[]>,
  thinkTicks: 4,
  before: takeStock,
  modes: { wait, drive, stuck, run },
  after: workControls,
});
