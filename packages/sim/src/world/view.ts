import * as v from 'valibot';
import { isBurning } from '../hazards/fire';
import { turretHeading } from '../hazards/sonic';
import { check, finite } from '../input/check';
import { point } from '../input/quantise';
import { between, distance, hypot, type Point } from '../math/plane';
import type { Body, Car, Person } from '../state/tables';
import { placeOf } from '../state/things';
import type { WorldState } from '../state/world-state';
import { aimOf, roundsOf } from '../weapons/shoot';
import { isSirenOn } from './act';
import type { BodyView, DoorView, ViewOptions, WorldView } from './view-types';

const optionsSchema = v.strictObject({ near: v.optional(point), radius: v.optional(finite, 150) });

export function viewWorld(world: WorldState, options?: ViewOptions): WorldView {
  const { near, radius } = options ? check(optionsSchema, options, 'view') : { near: undefined, radius: 0 };
  const isNear = (at: Point): boolean => !near || distance(at, near) <= radius;
  const actors: BodyView[] = [];
  for (const body of world.bodies.rows) {
    // Passengers are in view exactly when their car is.
    if (!isNear(world.bodies.get(body.car) ?? body)) continue;
    const car = world.cars.get(body.id);
    actors.push(car ? viewCar(world, car) : viewPerson(world, world.people.get(body.id) as Person));
  }
  const { patchRadius } = world.tuning.fire;
  return {
    tick: world.clock.tick,
    actors,
    doors: viewDoors(world, isNear),
    items: world.items.rows
      .filter(isNear)
      .map((item) => ({ id: item.id, item: item.item, ...placeOf(item) })),
    clouds: world.clouds.rows
      .filter(isNear)
      .map((each) => ({ id: each.id, kind: each.kind, ...placeOf(each), radius: each.radius })),
    fires: world.fires.rows
      .filter(isNear)
      .map((fire) => ({ id: fire.id, ...placeOf(fire), radius: patchRadius })),
  };
}

function viewDoors({ gates, map }: WorldState, isNear: (at: Point) => boolean): DoorView[] {
  return gates.table.rows.flatMap(({ gate: door, state, unrammable }) => {
    const { kind, name, from, to } = map.geometry.gates[door];
    const [x, z] = between(from, to, 0.5);
    return isNear({ x, z })
      ? [{ door, kind, ...(name !== undefined && { name }), state, rammable: !unrammable }]
      : [];
  });
}

// Adding 0 turns -0 into 0, so that a view equals itself after a trip through JSON.
function viewBody(world: WorldState, body: Body): BodyView {
  return {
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
    burning: isBurning(world, body),
    car: body.car,
    pitch: body.pitch + 0,
  };
}

function viewPerson(world: WorldState, person: Person): BodyView {
  const { body } = person;
  const { tick } = world.clock;
  const view = viewBody(world, body);
  const posture = body.surrender
    ? 'surrendering'
    : body.car
      ? 'seated'
      : person.climbUntil > 0 && tick <= person.climbUntil
        ? 'climbing'
        : body.crouch
          ? 'crouching'
          : 'standing';
  view.stance = body.stance === 'standing' ? posture : body.stance;
  view.aim = aimOf(body) + 0;
  view.weapon = body.weapon;
  view.rounds = roundsOf(world, person);
  view.shield = person.shield;
  view.mask = person.mask;
  view.gassed = tick < person.gassedUntil;
  view.dazed = tick < person.dazedUntil;
  if (body.car) view.seat = person.seat;
  return view;
}

function viewCar(world: WorldState, car: Car): BodyView {
  const view = viewBody(world, car.body);
  const turret = world.turrets.get(car.id);
  view.pitch = car.tilt + 0;
  view.model = world.models[car.model].name;
  view.length = Math.round(car.halfLength * 2000) / 1000;
  view.width = Math.round(car.halfWidth * 2000) / 1000;
  view.height = Math.round(car.height * 1000) / 1000;
  view.wheelAngle = car.wheelAngle + 0;
  view.siren = isSirenOn(world, car);
  view.stalled = world.clock.tick < car.stalledUntil;
  view.wrecked = car.body.stance === 'dead';
  view.burnt = car.burnt;
  view.flats = car.flats;
  if (turret) view.sonic = { heading: turretHeading(turret) + 0, on: turret.sounding, heat: turret.heat + 0 };
  return view;
}
