import { field } from '@foi/hash';
import { hypot, toTicks, type Body, type Car, type Point } from '@foi/sim';
import { defineBrain, to, type Mind, type Transition } from '../brain/define-brain';
import type { Moment } from '../brain/think';
import { forwardSpeed, metresToGo, takeWheel, type Driver, type Street } from '../driving/driver';
import { hasArrived } from '../driving/follow';
import { DriveOrder, dropOrder, orderDrive } from '../driving/orders';
import { pickEscape } from './escape';
import { runFrom } from './run';

const STATE = {
  /** The car that it drives. */
  car: field.ref('body'),
  /** When it last chose a place to run for. */
  choseTick: field.i32,
  /** How many police it knew of when it last chose. */
  threats: field.u16,
};

type FleeMode = 'wait' | 'drive' | 'run';

export type Fleer = Mind<typeof STATE, FleeMode>;

export interface Getaway extends Street, Moment {
  /** The car whose wheel the person is at. */
  carDrivenBy(person: Body): Car | undefined;
  /** The police that a player there would know of, by their sirens or on a minimap. */
  policeNear(point: Point): readonly Point[];
  isWanted(player: number): boolean;
  isPolice(id: number): boolean;
}

const RETHINK_TICKS = { least: toTicks(1.3), alone: toTicks(10), chased: toTicks(4) };

const order = Object.assign(new DriveOrder(), { topSpeed: 36, daring: 0.8 });

/** Follows the seat that it is in, whoever put it there. */
function takeStock(self: Fleer, scene: Getaway): Transition<FleeMode> | undefined {
  const { body } = self;
  const car = scene.carDrivenBy(body)?.id ?? 0;
  if (car !== self.car) {
    const left = scene.drivers.get(self.car);
    if (left) dropOrder(left);
    if (!scene.isPolice(self.car)) scene.drivers.remove(self.car);
    self.car = car;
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

function drive(self: Fleer, scene: Getaway): undefined {
  const driver = scene.drivers.get(self.car) as Driver;
  const { body } = driver.car;
  const { tick } = scene;
  const threats = scene.policeNear(body);
  const isFoiled = driver.status !== 'driving' || tick < driver.backOutUntil;
  const isNearlyThere = metresToGo(driver) < 40 + 4.5 * forwardSpeed(body) || hasArrived(driver, 10);
  const isSettled = tick - self.choseTick >= RETHINK_TICKS.least;
  const isStale = tick - self.choseTick >= (threats.length > 0 ? RETHINK_TICKS.chased : RETHINK_TICKS.alone);
  const isDue =
    driver.order !== 'drive' ||
    isStale ||
    threats.length > self.threats ||
    (isSettled && (isFoiled || isNearlyThere));
  self.threats = threats.length;
  if (!isDue) return;
  self.choseTick = tick;
  order.x = body.x;
  order.z = body.z;
  pickEscape(body, scene, threats, order);
  if (hypot(order.x - driver.orderX, order.z - driver.orderZ) > 1 || threats.length > 0)
    driver.routed = false;
  orderDrive(driver, scene, order);
}

/** A suspect who runs: by car if at a wheel, wanted or not, and on foot while wanted. */
export const FleeBot = defineBrain({
  name: 'flee',
  state: STATE,
  transitions: {
    wait: ['drive', 'run'],
    drive: ['run', 'wait'],
    run: ['drive', 'wait'],
  } satisfies Record<FleeMode, FleeMode[]>,
  thinkTicks: 4,
  before: takeStock,
  modes: { wait, drive, run },
});
