import { FoiError } from '@foi/hash';
import * as v from 'valibot';
import { whole } from '../input/check';
import { defineCommand, type CommandTable } from '../input/commands';
import { angle, id, metres, point, velocity } from '../input/quantise';
import type { Point } from '../math/plane';
import { addPerson } from '../people/walk';
import { setPose, type Pose } from '../physics/hosted';
import { mustFit, mustHaveRoom } from '../physics/place';
import { carModelSchema, MAX_SEATS, type CarModelName } from '../state/car-models';
import type { Car, Person } from '../state/tables';
import { mustGet, type WorldState } from '../state/world-state';
import { addCar, buildOf, type CarSize } from '../vehicles/cars';
import { leaveSeat, takeSeat } from '../vehicles/seats';
import { removeBody } from './clean-up';
import { controlsSchema, press, type Controls } from './controls';
import { GEAR, HOST_COMMANDS, type HostCommand } from './host-commands';
import { equip, type Gear } from './status';

export interface SpawnOptions {
  at: Point;
  /** Default 0, which faces +z. */
  heading?: number;
  /** The host moves it, with `setPose`. */
  hosted?: boolean;
}

export interface PersonOptions extends SpawnOptions, Gear {
  /** From 0 to 255. People of one party share a car, and take one from anybody else. Default 0. */
  party?: number;
  /** Corpses and wrecks go out of their sight, and their own corpse stays. */
  watcher?: boolean;
}

export interface CarOptions extends SpawnOptions {
  /** Mounts a sonic cannon. */
  sonic?: boolean;
  /** Default `sedan`. */
  model?: CarModelName | CarSize;
}

export type WorldCommand =
  | HostCommand
  | ({ type: 'addPerson' } & PersonOptions)
  | ({ type: 'addCar' } & CarOptions)
  | { type: 'remove'; id: number }
  | { type: 'setInput'; id: number; controls: Partial<Controls> }
  | { type: 'setPose'; id: number; pose: Pose }
  | { type: 'setSeat'; id: number; car: number; seat?: number };

const { length, width, mass, height } = carModelSchema.entries;
const carSize = v.strictObject({
  length,
  width,
  mass,
  height: v.optional(height),
  like: v.optional(v.string()),
});

/** A model's name, or a size. */
export const carChoice = v.lazy((input) => (typeof input === 'object' ? carSize : v.string()));

const flag = v.optional(v.boolean(), false);
const spawn = { at: point, heading: v.optional(angle, 0), hosted: flag };
const [vx, vy, vz] = [v.optional(velocity), v.optional(velocity), v.optional(velocity)];
const pose = v.object({ x: metres, y: v.optional(metres), z: metres, heading: angle, vx, vy, vz });

export const WORLD_COMMANDS: CommandTable<WorldState, WorldCommand> = {
  ...HOST_COMMANDS,

  addPerson: defineCommand(
    { ...spawn, ...GEAR, party: v.optional(whole(0, 255), 0), watcher: flag },
    (world, command) => {
      const { at, heading, hosted, party, watcher } = command;
      mustHaveRoom(world, 'person');
      const person = addPerson(world, mustFit(world, at, heading, hosted), hosted ? 'hosted' : 'world');
      Object.assign(person.body, { party, watcher, kept: watcher });
      equip(person, command);
      return person.id;
    },
  ),

  addCar: defineCommand(
    { ...spawn, model: v.optional(carChoice, 'sedan'), sonic: flag },
    (world, command) => {
      const { at, heading, hosted, model } = command;
      const build = buildOf(world, model);
      mustHaveRoom(world, 'car');
      const { id } = addCar(
        world,
        mustFit(world, at, heading, hosted, build),
        build,
        hosted ? 'hosted' : 'world',
      );
      if (command.sonic) world.turrets.add(id);
      return id;
    },
  ),

  remove: defineCommand({ id }, (world, { id }) => {
    removeBody(world, mustGet(world.bodies, id, 'anything').id);
  }),

  setInput: defineCommand({ id, controls: controlsSchema }, (world, { id, controls }) => {
    const body = mustGet(world.bodies, id, 'anything');
    if (controls.car) mustGet(world.cars, controls.car, 'a car');
    press(body, controls);
  }),

  setPose: defineCommand({ id, pose }, (world, { id, pose }) => {
    const body = mustGet(world.bodies, id, 'anything');
    if (!body.hosted)
      throw new FoiError('bad-argument', `${id} is not hosted; add it with hosted: true, or call setHosted`);
    // A seated person goes where their car does, so their pose is the car's, if that is the host's to give.
    const hosted = world.hosted.get(body.car || id);
    if (hosted) setPose(world, hosted, pose);
  }),

  setSeat: defineCommand({ id, car: id, seat: v.optional(whole(0, MAX_SEATS - 1)) }, (world, command) => {
    const person = mustGet(world.people, command.id, 'a person');
    const car = command.car === 0 ? undefined : mustGet(world.cars, command.car, 'a car');
    if (car?.burnt && !person.body.hosted)
      throw new FoiError('blocked', `car ${car.id} has burnt; nobody can get in`);
    if (car) takeSeat(world, person, car, mustFindSeat(car, person, command.seat));
    else leaveSeat(world, person);
  }),
};

function mustFindSeat(car: Car, person: Person, wanted: number | undefined): number {
  const { seats } = car;
  const seat = wanted ?? seats.indexOf(person.body.car === car.id ? person.id : 0);
  if (seat < 0) throw new FoiError('full', `car ${car.id} has no free seat; get somebody out first`);
  if (seat >= seats.length)
    throw new FoiError('bad-argument', `car ${car.id} has only ${seats.length} seats`);
  const holder = seats.get(seat);
  if (holder === 0 || holder === person.id) return seat;
  throw new FoiError('full', `seat ${seat} of car ${car.id} is taken by ${holder}; get them out first`);
}
