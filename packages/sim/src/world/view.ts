import * as v from 'valibot';
import { check, finite } from '../input/check';
import { point } from '../input/quantise';
import { distance, hypot, type Point } from '../math/plane';
import type { Body } from '../state/tables';
import type { WorldState } from '../state/world-state';

export interface ViewOptions {
  /** Leaves out what is more than `radius` metres from here. */
  near?: Point;
  /** Default 150. */
  radius?: number;
}

export interface BodyView {
  id: number;
  kind: Body['kind'];
  x: number;
  y: number;
  z: number;
  heading: number;
  vx: number;
  vy: number;
  vz: number;
  /** m/s over the ground. */
  speed: number;
  health: number;
  airborne: boolean;
  hosted: boolean;
  /** The car that it sits in, or 0. */
  car: number;
  /** Its seat there; the driver's is 0. */
  seat?: number;
  /** The heading that a person aims along. */
  aim?: number;
  /** Up is positive: a person's aim, or a car's nose. */
  pitch: number;
  /** The rest are a car's. */
  model?: string;
  length?: number;
  width?: number;
  height?: number;
  wheelAngle?: number;
}

export interface WorldView {
  tick: number;
  actors: BodyView[];
}

const optionsSchema = v.strictObject({ near: v.optional(point), radius: v.optional(finite, 150) });

export function viewWorld(world: WorldState, options?: ViewOptions): WorldView {
  const { near, radius } = options ? check(optionsSchema, options, 'view') : { near: undefined, radius: 0 };
  const actors: BodyView[] = [];
  for (const body of world.bodies.rows) {
    // Passengers are in view exactly when their car is.
    if (!near || distance(world.bodies.get(body.car) ?? body, near) <= radius)
      actors.push(viewBody(world, body));
  }
  return { tick: world.clock.tick, actors };
}

// Adding 0 turns -0 into 0, so that a view equals itself after a trip through JSON.
function viewBody(world: WorldState, body: Body): BodyView {
  const car = world.cars.get(body.id);
  const view: BodyView = {
    id: body.id,
    kind: body.kind,
    x: body.x + 0,
    y: body.y + 0,
    z: body.z + 0,
    heading: body.heading + 0,
    vx: body.vx + 0,
    vy: body.vy + 0,
    vz: body.vz + 0,
    speed: hypot(body.vx, body.vz),
    health: body.health,
    airborne: body.airborne,
    hosted: body.hosted,
    car: body.car,
    pitch: (car ? car.tilt : body.pitch) + 0,
  };
  if (car) {
    view.model = world.models[car.model].name;
    view.length = Math.round(car.halfLength * 2000) / 1000;
    view.width = Math.round(car.halfWidth * 2000) / 1000;
    view.height = Math.round(car.height * 1000) / 1000;
    view.wheelAngle = car.wheelAngle + 0;
  } else {
    view.aim = (body.aiming ? body.aim : body.heading) + 0;
    if (body.car) view.seat = world.people.get(body.id)?.seat;
  }
  return view;
}
