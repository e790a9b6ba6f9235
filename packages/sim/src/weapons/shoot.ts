import { burstTyre, damageCar, hurtPerson, reportHit } from '../health/hurt';
import { heightOf } from '../health/recover';
import type { Vec3 } from '../math/plane';
import { random } from '../math/random';
import { toTicks } from '../math/time';
import { Bearing } from '../math/trig';
import type { ShotEvent } from '../state/events';
import { isLethal, type Weapon, type WeaponName } from '../state/gear';
import { makeNoise } from '../state/noise';
import type { Body, Car, Person } from '../state/tables';
import { placeOf } from '../state/things';
import type { WorldState } from '../state/world-state';
import { Bullet } from './bullet';

type Arm = Exclude<WeaponName, 'none'>;

/** The share of a person's height that they shoot and throw from. */
const MUZZLE_SHARE = 0.74;
/** Spread is multiplied by 1 and this much for each m/s that the shooter moves at, up to a sprint's worth. */
const SPREAD_A_SPEED = 0.2;
/** Metres by which a bullet, and a swing, may miss. */
const GIRTH = { bullet: 0.03, swing: 0.3 };
/** Metres above a car's floor: below the first are its wheels; above this share of its height, its windows. */
const WHEEL_HEIGHT = 0.65;
const SILL_SHARE = 0.55;
const WHEEL_RADIUS = 0.45;

const bullet = new Bullet();
const yaw = new Bearing();
const rise = new Bearing();

export function muzzleHeight(body: Body): number {
  return body.y + MUZZLE_SHARE * heightOf(body);
}

export function aimOf(body: Body): number {
  return body.aiming ? body.aim : body.heading;
}

/** The rounds left in the weapon that a person holds. */
export function roundsOf(world: WorldState, { body: { weapon }, spent }: Person): number {
  return weapon === 'none' ? 0 : Math.max(Math.round((1 - spent) * world.tuning.weapons[weapon].magazine), 1);
}

/** Fires the weapon in hand if it is ready, and reloads it when it is empty. */
export function pullTrigger(world: WorldState, person: Person): void {
  const { body } = person;
  const { tick } = world.clock;
  const name = body.weapon;
  if (name === 'none' || tick < person.readyTick) return;
  const weapon = world.tuning.weapons[name];
  if (body.car && weapon.class === 'melee') return;

  for (let pellet = 0; pellet < weapon.pellets; pellet++) {
    aimBullet(world, person, weapon);
    bullet.trace(world, body);
    if (pellet === 0) reportShot(world, body, name, bullet.from, bullet.at);
    land(world, body, name, weapon);
  }

  const rounds = roundsOf(world, person) - 1;
  const reloads = rounds === 0 && weapon.reloadSeconds > 0;
  if (weapon.reloadSeconds > 0) person.spent = reloads ? 0 : 1 - rounds / weapon.magazine;
  person.readyTick =
    tick + Math.max(toTicks(Math.max(1 / weapon.rate, reloads ? weapon.reloadSeconds : 0)), 1);
  if (reloads) world.report('reloading', { id: body.id, weapon: name });
}

export function reportShot(world: WorldState, shooter: Body, name: Arm, from: Vec3, to: Vec3): void {
  const weapon = world.tuning.weapons[name];
  world.emit<ShotEvent>({
    tick: world.clock.tick,
    type: 'shot',
    by: shooter.id,
    weapon: name,
    lethal: isLethal(weapon),
    from: placeOf(from),
    to: placeOf(to),
  });
  makeNoise(world, 'shot', shooter, shooter.id, weapon.loudness);
}

/** The most that a pellet strays, in radians, from a shooter in the state that this one is in. */
export function spreadOf(world: WorldState, person: Person, weapon: Weapon): number {
  const { body, dazeX, dazeZ } = person;
  const { gas, sonic, people } = world.tuning;
  const speed = Math.min(Math.sqrt(body.vx * body.vx + body.vz * body.vz), people.sprintSpeed);
  return (
    weapon.spread * (1 + SPREAD_A_SPEED * speed) +
    (world.clock.tick < person.gassedUntil ? gas.spoil : 0) +
    sonic.spoil * Math.sqrt(dazeX * dazeX + dazeZ * dazeZ)
  );
}

function aimBullet(world: WorldState, person: Person, weapon: Weapon): void {
  const { body } = person;
  const spread = spreadOf(world, person, weapon);
  // The difference of two draws bunches shots toward the middle.
  yaw.angle = aimOf(body) + spread * (random(body) - random(body));
  rise.angle = body.pitch + 0.5 * spread * (random(body) - random(body));
  yaw.findDirection();
  rise.findDirection();
  bullet.from.x = body.x;
  bullet.from.y = muzzleHeight(body);
  bullet.from.z = body.z;
  bullet.way.x = yaw.x * rise.z * weapon.range;
  bullet.way.y = rise.x * weapon.range;
  bullet.way.z = yaw.z * rise.z * weapon.range;
  bullet.girth = weapon.class === 'melee' ? GIRTH.swing : GIRTH.bullet;
}

function land(world: WorldState, shooter: Body, cause: Arm, weapon: Weapon): void {
  if (!bullet.body) return;
  const by = shooter.id;
  const car = world.cars.get(bullet.body.id);
  if (car && !isLethal(weapon)) return;
  const person = car ? occupantHit(world, shooter, car) : world.people.get(bullet.body.id);
  const { damage, downSeconds } = weapon;
  if (person && bullet.isBlocked) reportHit(world, person, by, cause, 'blocked');
  else if (person) hurtPerson(world, person, { by, cause, damage, downSeconds, spares: !isLethal(weapon) });
  else if (car) hitBodywork(world, car, by, cause, damage);
}

function occupantHit(world: WorldState, shooter: Body, car: Car): Person | undefined {
  if (bullet.at.y - car.body.y < SILL_SHARE * Math.min(car.height, 1.5)) return undefined;
  let nearest: Person | undefined;
  let nearestAlong = Infinity;
  for (let seat = 0; seat < car.seats.length; seat++) {
    const person = world.people.get(car.seats.get(seat));
    if (!person || person.body.stance === 'dead' || !bullet.wouldMeet(person.body)) continue;
    const along = person.body.x * bullet.way.x + person.body.z * bullet.way.z;
    if (along >= nearestAlong) continue;
    nearest = person;
    nearestAlong = along;
  }
  return nearest && random(shooter) < world.tuning.carDamage.windowChance ? nearest : undefined;
}

function hitBodywork(world: WorldState, car: Car, by: number, cause: Arm, damage: number): void {
  const { x, y, z, dirX, dirZ } = car.body;
  const ahead = (bullet.at.x - x) * dirX + (bullet.at.z - z) * dirZ;
  const left = (bullet.at.x - x) * dirZ - (bullet.at.z - z) * dirX;
  const offAxle = Math.abs(ahead) - world.models[car.model].wheelbase / 2;
  // From the side a wheel is where its axle is; from an end, it is under the corner.
  const isAtEnd = Math.abs(ahead) > car.halfLength - 0.01;
  const isAtWheel =
    Math.abs(left) > car.halfWidth - WHEEL_RADIUS && (isAtEnd || Math.abs(offAxle) < WHEEL_RADIUS);
  if (isAtWheel && bullet.at.y - y < WHEEL_HEIGHT)
    burstTyre(world, car, (ahead < 0 ? 2 : 0) + (left < 0 ? 1 : 0), by);
  damageCar(world, car, { by, cause, damage: damage * world.tuning.carDamage.bulletShare });
}
