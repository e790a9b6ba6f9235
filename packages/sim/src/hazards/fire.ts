import { damageCar, hurt, hurtPerson, setCarHealth } from '../health/hurt';
import { distance, type Vec3 } from '../math/plane';
import { TICK_SECONDS, toTicks } from '../math/time';
import { makeNoise } from '../state/noise';
import { BODY, type Body, type Car, type Person } from '../state/tables';
import { claim, placeOf } from '../state/things';
import type { WorldState } from '../state/world-state';
import { gapTo } from '../vehicles/seats';
import { isWithin, reaches } from './reach';

/** Fire does its work once in so many ticks. */
const PULSE_TICKS = 15;
const PULSE_SECONDS = PULSE_TICKS * TICK_SECONDS;
/** Metres above the floor that flames and blasts spread from. */
const LIFT = 0.8;
/** The share of a fire's damage that those inside a burning car take, and of a blast's that those in another do. */
const CABIN_SHARE = 0.4;
/** m/s that a blast throws a person at, from right beside it. A car gets this share of it. */
const BLAST_SPEED = 10;
const CAR_BLAST_SHARE = 0.3;

export function isBurning(world: WorldState, body: Body): boolean {
  return body.burningUntil > 0 && world.clock.tick <= body.burningUntil;
}

export function startFire(world: WorldState, at: Vec3, by: number): void {
  claim(world.fires, at, by, world.clock.tick, toTicks(world.tuning.fire.patchSeconds));
}

/** Spreads each fire to what is close, hurts all that burns, and puts out what has burnt down. */
export function burn(world: WorldState): void {
  const { tick } = world.clock;
  if (tick % PULSE_TICKS !== 0) return;
  const { patchRadius } = world.tuning.fire;
  const patches = world.fires.rows;
  for (let i = 0; i < patches.length; i++) {
    const patch = patches[i];
    if (tick >= patch.untilTick) world.fires.remove(patch.id);
    else spread(world, patch, patchRadius, undefined, patch.by);
  }
  const { bodies } = world;
  for (let slot = 0; slot < bodies.used; slot++) {
    if (bodies.memory.i32[2 * bodies.startOf(slot) + BODY.burningUntil] === 0) continue;
    const { id } = bodies.inSlot(slot) as Body;
    const car = world.cars.get(id);
    if (car) burnCar(world, car);
    else burnPerson(world, world.people.get(id) as Person);
  }
}

/** From a patch of the given radius, or from a car. */
function spread(world: WorldState, at: Vec3, radius: number, source: Car | undefined, by: number): void {
  const { reach, carDamage, clingSeconds } = world.tuning.fire;
  for (const body of world.bodies.rows) {
    if (!isWithin(at, body, radius + reach + body.reach) || body.car || body === source?.body) continue;
    const car = world.cars.get(body.id);
    if (
      gapBetween(at, radius, source, body, car) > (source ? reach : 0) ||
      !reaches(world.space, at, LIFT, body)
    )
      continue;
    if (car) damageCar(world, car, { by, cause: 'fire', damage: carDamage * PULSE_SECONDS });
    const person = world.people.get(body.id);
    if (!person || body.stance === 'dead') continue;
    if (body.burningUntil === 0) world.report('ignited', { id: body.id, by });
    body.burningUntil = world.clock.tick + toTicks(clingSeconds) + 1;
    person.burntBy = by;
  }
}

function gapBetween(
  at: Vec3,
  radius: number,
  source: Car | undefined,
  body: Body,
  car: Car | undefined,
): number {
  if (!source) return (car ? gapTo(car, at) : distance(at, body) - body.reach) - radius;
  if (!car) return gapTo(source, body) - body.reach;
  // Each car's gap to the other's middle counts one of their bodies; between them they count both.
  return gapTo(source, body) + gapTo(car, at) - distance(at, body);
}

function burnPerson(world: WorldState, person: Person): void {
  if (!isBurning(world, person.body)) return putOut(world, person.body);
  hurtPerson(world, person, {
    by: person.burntBy,
    cause: 'fire',
    damage: world.tuning.fire.damage * PULSE_SECONDS,
  });
}

function putOut(world: WorldState, body: Body): void {
  body.burningUntil = 0;
  world.report('burntOut', { id: body.id });
}

function burnCar(world: WorldState, car: Car): void {
  const { body, hitBy: by } = car;
  if (!isBurning(world, body)) {
    car.wreckedTick = world.clock.tick;
    return car.exploded ? putOut(world, body) : explode(world, car);
  }
  spread(world, body, body.reach, car, by);
  const damage = CABIN_SHARE * world.tuning.fire.damage * PULSE_SECONDS;
  for (const id of car.seats.toJSON()) {
    const person = world.people.get(id);
    if (person) hurtPerson(world, person, { by, cause: 'fire', damage });
  }
}

function explode(world: WorldState, car: Car): void {
  const { body: source, hitBy: by } = car;
  const { fire, loudness, health } = world.tuning;
  car.exploded = true;
  source.burningUntil = world.clock.tick + toTicks(fire.wreckSeconds) + 1;
  setCarHealth(world, car, 0, by, 'blast');
  world.report('detonated', { item: 'car', by, at: placeOf(source) });
  makeNoise(world, 'blast', source, by, loudness.blast);
  for (const body of world.bodies.rows) {
    if (
      body === source ||
      !isWithin(source, body, fire.blastRadius) ||
      !reaches(world.space, source, LIFT, body)
    )
      continue;
    const metres = distance(source, body) + 1e-9;
    const force = body.car === car.id ? 1 : (1 - metres / fire.blastRadius) * (body.car ? CABIN_SHARE : 1);
    hurt(world, body, {
      by,
      cause: 'blast',
      damage: fire.blastDamage * force,
      downSeconds: health.downSeconds,
    });
    if (body.hosted || body.car) continue;
    const speed = BLAST_SPEED * force * (body.kind === 'car' ? CAR_BLAST_SHARE : 1);
    body.vx += ((body.x - source.x) / metres) * speed;
    body.vz += ((body.z - source.z) / metres) * speed;
  }
}
