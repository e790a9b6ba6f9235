import {
  addCar,
  addPerson,
  buildOf,
  carChoice,
  FoiError,
  mustFit,
  mustGet,
  mustHaveRoom,
  quantised,
  takeSeat,
  type CarModelName,
  type CarSize,
  type Person,
  type Point,
} from '@foi/sim';
import * as v from 'valibot';
import type { Role } from '../brain/actor';
import { findFreeSpot } from './free-spot';
import type { Scene } from './scene';

export interface SpawnOptions {
  /** Without it, a seeded free spot, on a road if there is one. */
  at?: Point;
  heading?: number;
  /** A new car to start at the wheel of, or the id of one to take the first free seat in. */
  car?: CarModelName | CarSize | number;
  /** The host moves the person, and a new car, with `setPose`. */
  hosted?: boolean;
}

/** A scenario stands a name such as `driver.car` in for an id. */
const isId = (input: unknown): boolean =>
  typeof input === 'number' || (typeof input === 'string' && input.endsWith('.car'));

export const SPAWN = {
  at: v.optional(quantised.point),
  heading: v.optional(quantised.angle),
  car: v.optional(v.lazy((input) => (isId(input) ? quantised.id : carChoice))),
  hosted: v.optional(v.boolean(), false),
};

/** Adds a person with a role, on foot or in a car. If it throws, nothing has changed. */
export function spawnPerson(
  scene: Scene,
  { at, heading, car, hosted = false }: SpawnOptions,
  role: Role,
): Person {
  const { world } = scene;
  const ride = typeof car === 'number' ? mustGet(world.cars, car, 'a car') : undefined;
  const build = car === undefined || typeof car === 'number' ? undefined : buildOf(world, car);
  if (ride && (ride.burnt || ride.seats.indexOf(0) < 0))
    throw new FoiError(
      'full',
      `car ${ride.id} ${ride.burnt ? 'has burnt' : 'has no free seat'}; use another`,
    );
  mustHaveRoom(world, 'person');
  if (build) mustHaveRoom(world, 'car');
  // Drawn from a copy, so that a refusal leaves the stream where it was.
  const stream = { randomState: world.clock.randomState };
  const placement =
    ride?.body ??
    (at ? mustFit(world, at, heading ?? 0, hosted, build) : findFreeSpot(world, stream, heading, build));
  world.clock.randomState = stream.randomState;

  const ownership = hosted ? 'hosted' : 'world';
  const person = addPerson(world, placement, ownership);
  const actor = scene.actors.add(person.id);
  actor.role = role;
  if (ride) takeSeat(world, person, ride, ride.seats.indexOf(0));
  if (build) takeSeat(world, person, addCar(world, placement, build, ownership), 0);
  if (build) actor.ownCar = person.body.car;
  return person;
}
