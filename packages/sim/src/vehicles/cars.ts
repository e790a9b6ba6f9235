import { FoiError } from '@foi/hash';
import { hypot } from '../math/plane';
import type { CarShape } from '../physics/hull';
import { addBody, type Ownership, type Placement } from '../physics/place';
import type { CarModelName } from '../state/car-models';
import type { Car } from '../state/tables';
import type { WorldState } from '../state/world-state';

/** A car of your own size, in metres and kilograms, that handles like the model `like` (a sedan by default). */
export interface CarSize {
  length: number;
  width: number;
  mass: number;
  height?: number;
  like?: CarModelName;
}

export interface CarBuild extends CarShape {
  /** Its place among the world's models. */
  model: number;
}

export function buildOf(world: WorldState, given: CarModelName | CarSize): CarBuild {
  const name = typeof given === 'string' ? given : (given.like ?? 'sedan');
  const model = world.models.findIndex((candidate) => candidate.name === name);
  if (model < 0) {
    const names = world.models.map((candidate) => candidate.name).join(', ');
    throw new FoiError(
      'bad-argument',
      `there is no car model "${name}"; use ${names}, or give a size and mass`,
    );
  }
  const stock = world.models[model];
  const { length, width, mass, height = stock.height } = typeof given === 'string' ? stock : given;
  // Rounded as the table will round them, so that a car that fits here fits there.
  return { model, halfLength: Math.fround(length / 2), halfWidth: Math.fround(width / 2), height, mass };
}

export function addCar(world: WorldState, at: Placement, build: CarBuild, ownership: Ownership): Car {
  const body = addBody(world, 'car', at, ownership);
  const car = Object.assign(world.cars.add(body.id), build);
  body.reach = hypot(build.halfLength, build.halfWidth) + 1e-3;
  for (let seat = 0; seat < world.models[build.model].seats; seat++) car.seats.push(0);
  return car;
}
