import { toTicks } from '../math/time';
import type { CrashEvent, LandedEvent, WorldEvent } from '../state/events';
import { makeNoise } from '../state/noise';
import { blameFor, FULL_HEALTH, type Car } from '../state/tables';
import type { WorldState } from '../state/world-state';
import { damageCar, hurtPerson } from './hurt';

/** Turns this tick's crashes and landings into damage and noise. */
export function resolveImpacts(world: WorldState): void {
  const events = world.events as WorldEvent[];
  for (let i = 0, count = events.length; i < count; i++) {
    const event = events[i];
    if (event.type === 'crash') resolveCrash(world, event);
    else if (event.type === 'landed') resolveLanding(world, event);
  }
}

/** Damage goes with energy: none at the harmless speed, and all of a body's health at the deadly one. */
function damageAt(speed: number, harmless: number, deadly: number): number {
  if (speed <= harmless) return 0;
  return (
    (FULL_HEALTH * (speed * speed - harmless * harmless)) / Math.max(deadly * deadly - harmless * harmless, 1)
  );
}

function resolveCrash(world: WorldState, { id, other, speed, at }: CrashEvent): void {
  const { health, crash, loudness } = world.tuning;
  const car = world.cars.get(id);
  // The host may have removed either since it reported the crash.
  if (!car || (other !== 0 && !world.bodies.get(other))) return;
  const person = world.people.get(other);
  const struck = world.cars.get(other);
  const jolt = speed * (1 + crash.bounce);
  if (person) {
    if (speed < health.knockDownSpeed) return;
    const damage = damageAt(speed, 0, health.deadlyCarSpeed);
    hurtPerson(world, person, { by: blameFor(car), cause: 'car', damage, downSeconds: health.downSeconds });
  } else if (struck) {
    const share = struck.mass / (struck.mass + car.mass);
    shake(world, car, jolt * share, 0);
    shake(world, struck, jolt * (1 - share), blameFor(car));
  } else {
    shake(world, car, jolt, 0);
  }
  makeNoise(world, 'crash', at, blameFor(car), (loudness.crash * Math.min(speed, 25)) / (person ? 40 : 10));
}

/** A sudden change of so many m/s, to a car and all in it. */
function shake(world: WorldState, car: Car, jolt: number, by: number): void {
  const { carDamage } = world.tuning;
  const { tick } = world.clock;
  damageCar(world, car, {
    by,
    cause: 'crash',
    damage: damageAt(jolt, carDamage.harmlessJolt, carDamage.wreckJolt),
  });
  if (jolt >= carDamage.stallJolt && tick >= car.stalledUntil && !car.body.hosted) {
    car.stalledUntil = tick + toTicks(carDamage.stallSeconds);
    world.report('stalled', { id: car.id, forGood: false });
  }
  const damage = damageAt(jolt, carDamage.safeJolt, carDamage.deadlyJolt);
  for (let seat = 0; seat < car.seats.length && damage > 0; seat++) {
    const person = world.people.get(car.seats.get(seat));
    if (person) hurtPerson(world, person, { by, cause: 'crash', damage });
  }
}

function resolveLanding(world: WorldState, { id, speed }: LandedEvent): void {
  const { safeFallSpeed, deadlyFallSpeed, downSeconds } = world.tuning.health;
  const person = world.people.get(id);
  // Springs take most of a car's landing.
  if (!person) return shake(world, world.cars.get(id) as Car, speed - safeFallSpeed / 2, 0);
  const damage = damageAt(speed, safeFallSpeed, deadlyFallSpeed);
  if (damage > 0) hurtPerson(world, person, { by: 0, cause: 'fall', damage, downSeconds });
}
