import * as v from 'valibot';
import { isBurning } from '../hazards/fire';
import { turretHeading } from '../hazards/sonic';
import { spanOf } from '../hazards/strips';
import { check, finite } from '../input/check';
import { point } from '../input/quantise';
import { between, distance, type Point } from '../math/plane';
import type { Body, Car, Person } from '../state/tables';
import { placeOf } from '../state/things';
import type { WorldState } from '../state/world-state';
import { aimOf, roundsOf } from '../weapons/shoot';
import { isSirenOn } from './act';
import type { BodyView, DoorView, ViewOptions, WorldView } from './view-types';

const optionsSchema = v.strictObject({ near: v.optional(point), radius: v.optional(finite, 150) });

export function viewWorld(world: WorldState, options?: ViewOptions, spent?: WorldView): WorldView {
  const { near, radius } = options ? check(optionsSchema, options, 'view') : { near: undefined, radius: 0 };
  const isNear = (at: Point): boolean => !near || distance(at, near) <= radius;
  const actors: BodyView[] = [];
  for (const body of world.bodies.rows) {
    // Passengers are in view exactly when their car is.
    if (near && !isNear(world.bodies.get(body.car) ?? body)) continue;
    const car = world.cars.get(body.id);
    const old = spent?.actors?.at(actors.length);
    actors.push(car ? viewCar(world, car, old) : viewPerson(world, world.people.get(body.id) as Person, old));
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
    strips: world.strips.rows
      .filter(isNear)
      .map((strip) => ({ id: strip.id, ...placeOf(strip), ...spanOf(strip), raised: strip.raised })),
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

/** A view to fill in. Its fractions start as fractions, so that an engine stores later ones in place. */
function blankView({ id, kind, car }: Body): BodyView {
  // prettier-ignore
  return {
    id, kind, x: 0.5, y: 0.5, z: 0.5, heading: 0.5, vx: 0.5, vy: 0.5, vz: 0.5, speed: 0.5, health: 0.5,
    airborne: false, hosted: false, burning: false, car, pitch: 0.5,
  };
}

// Adding 0 turns -0 into 0, so that a view equals itself after a trip through JSON.
function viewBody(world: WorldState, body: Body, old: BodyView | undefined): BodyView {
  const { vx, vz } = body;
  const view = old?.id === body.id && old.kind === body.kind && old.car === body.car ? old : blankView(body);
  view.x = body.x + 0;
  view.y = body.y + 0;
  view.z = body.z + 0;
  view.heading = body.heading + 0;
  view.vx = vx + 0;
  view.vy = body.vy + 0;
  view.vz = vz + 0;
  view.speed = Math.sqrt(vx * vx + vz * vz);
  view.health = body.health;
  view.airborne = body.airborne;
  view.hosted = body.hosted;
  view.burning = isBurning(world, body);
  view.pitch = body.pitch + 0;
  return view;
}

export function stanceOf({ clock }: WorldState, person: Person): NonNullable<BodyView['stance']> {
  const { body } = person;
  if (body.stance !== 'standing') return body.stance;
  if (body.surrender) return 'surrendering';
  if (body.car) return 'seated';
  if (person.climbUntil > 0 && clock.tick <= person.climbUntil) return 'climbing';
  return body.crouch ? 'crouching' : 'standing';
}

export function lengthOf(car: Car): number {
  return Math.round(car.halfLength * 2000) / 1000;
}

export function widthOf(car: Car): number {
  return Math.round(car.halfWidth * 2000) / 1000;
}

function viewPerson(world: WorldState, person: Person, old: BodyView | undefined): BodyView {
  const { body } = person;
  const { tick } = world.clock;
  const view = viewBody(world, body, old);
  view.stance = stanceOf(world, person);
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

function viewCar(world: WorldState, car: Car, old: BodyView | undefined): BodyView {
  const turret = world.turrets.get(car.id);
  const view = viewBody(world, car.body, old?.sonic ? undefined : old);
  view.pitch = car.tilt + 0;
  view.model = world.models[car.model].name;
  view.length = lengthOf(car);
  view.width = widthOf(car);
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
