import { TICK_SECONDS } from '../math/time';
import { moveCar } from '../physics/move';
import { ROLLING_DRAG, type Handling } from '../state/car-models';
import type { Body, Car } from '../state/tables';
import type { WorldState } from '../state/world-state';

// A car is two axles. Each resists sliding sideways in proportion to its slip angle, up to its grip; spins,
// drifts and handbrake turns all come from one axle running out of grip before the other.

/** Slip angles, in radians, at which each axle starts to slide. The softer front makes a car stable. */
const FRONT_SLIP = 0.08;
const REAR_SLIP = 0.06;
const REAR_GRIP = 1.12;
/** The share of its grip that a locked rear axle keeps. */
const LOCKED_GRIP = 0.7;
/** How much of braking or accelerating comes out of the grip for cornering. */
const SHARED_GRIP = 0.6;
/** Radians a second that the front wheels swing. */
const STEERING_RATE = 3.5;
/** m/s² lost off the throttle: with a driver, and without one. */
const ENGINE_BRAKING = 0.7;
const UNATTENDED_BRAKING = 4;
/** How many of an axle's tyres are burst, by its two bits. */
const FLATS = new Uint8Array([0, 1, 1, 2]);

/** The body whose controls a car obeys: its driver, or with nobody fit at the wheel, the car's own. */
export function wheelOf(world: WorldState, car: Car): Body {
  const driver = world.bodies.get(car.seats.get(0));
  return driver && driver.stance === 'standing' ? driver : car.body;
}

/** The wheel angle that `steer: 1` gives at a speed: a little more than the tyres can hold, so keys can steer. */
export function lockAt(model: Handling, speed: number): number {
  return Math.min(model.lock, (1.1 * model.wheelbase * model.grip) / (speed * speed + 1e-9) + 0.04);
}

/** Turns every car's controls into a tick of driving. */
export function driveCars(world: WorldState): void {
  const { rows } = world.cars;
  for (let i = 0; i < rows.length; i++) {
    const car = rows[i];
    const { body } = car;
    if (body.hosted) continue;
    const wheel = wheelOf(world, car);
    const model = world.models[car.model];
    turnWheels(car, wheel, model);
    const parked = body.vx === 0 && body.vz === 0 && car.yawRate === 0 && wheel.throttle === 0;
    if (parked && !body.airborne) continue;
    if (!body.airborne) {
      pushAndBrake(world, car, wheel, model);
      gripRoad(world, car, wheel, model);
    }
    moveCar(world, car, world.bodies.capacity + i);
  }
}

function turnWheels(car: Car, wheel: Body, model: Handling): void {
  const { body, wheelAngle } = car;
  const wanted = wheel.steer * lockAt(model, body.vx * body.dirX + body.vz * body.dirZ);
  const most = STEERING_RATE * TICK_SECONDS;
  const off = wanted - wheelAngle;
  car.wheelAngle = Math.abs(off) <= most ? wanted + 0 : wheelAngle + (off > 0 ? most : -most);
}

/** The share of the tyres' grip that `pushAndBrake` used, for `gripRoad`. */
const load = { used: 0.5 };

/** m/s²: from the engine, from the brakes, and lost off the throttle. */
class Pedals {
  push = 0.5;
  braking = 0.5;
  idling = 0.5;
}

const pedals = new Pedals();

function readPedals(world: WorldState, car: Car, wheel: Body, model: Handling): void {
  const { body } = car;
  const { dirX, dirZ, vx, vz } = body;
  const { throttle } = wheel;
  const forward = vx * dirX + vz * dirZ;
  const speed = Math.abs(forward);
  // Throttle against the motion brakes first, so that one pair of keys drives a car.
  const opposed = throttle * forward < 0 && speed > 0.3;
  pedals.braking = Math.max(wheel.brake, opposed ? Math.abs(throttle) : 0) * model.braking;
  const isStalled = world.clock.tick < car.stalledUntil;
  const governed = isStalled || opposed || (throttle < 0 && speed >= model.reverseSpeed);
  pedals.push = governed ? 0 : throttle * Math.min(model.acceleration, model.power / (speed + 1e-9));
  const isUnattended = wheel === body || body.health === 0;
  pedals.idling = throttle !== 0 && !isStalled ? 0 : isUnattended ? UNATTENDED_BRAKING : ENGINE_BRAKING;
}

/** What the controls at a car's wheel come to, in units that any vehicle physics takes. */
export interface WantedDrive {
  /** Radians that the front wheels should point from straight ahead. Positive raises the heading. */
  wheelAngle: number;
  /** m/s² from the engine, along the nose. It is negative in reverse. */
  acceleration: number;
  /** m/s² against the motion. */
  braking: number;
  handbrake: boolean;
}

export function wantedDrive(world: WorldState, car: Car): WantedDrive {
  const { vx, vz, dirX, dirZ } = car.body;
  const wheel = wheelOf(world, car);
  const model = world.models[car.model];
  readPedals(world, car, wheel, model);
  return {
    wheelAngle: wheel.steer * lockAt(model, vx * dirX + vz * dirZ),
    acceleration: pedals.push,
    braking: Math.max(pedals.braking, pedals.idling),
    handbrake: wheel.handbrake,
  };
}

function pushAndBrake(world: WorldState, car: Car, wheel: Body, model: Handling): void {
  readPedals(world, car, wheel, model);
  const { push, braking, idling } = pedals;
  const { body } = car;
  const { dirX, dirZ, vx, vz } = body;
  const forward = vx * dirX + vz * dirZ;
  const speed = Math.abs(forward);
  const flapping =
    ((FLATS[car.flats & 3] + FLATS[car.flats >> 2]) * world.tuning.carDamage.flatDrag * speed) / 20;
  const drag = Math.max(braking, idling) + ROLLING_DRAG + flapping + model.airDrag * speed * speed;

  const pushed = forward + push * TICK_SECONDS;
  const slowed = Math.max(Math.abs(pushed) - drag * TICK_SECONDS, 0);
  const change = (pushed < 0 ? -slowed : slowed) - forward;
  body.vx = vx + dirX * change;
  body.vz = vz + dirZ * change;
  load.used = Math.min((SHARED_GRIP * Math.max(Math.abs(push), braking)) / model.grip, 0.8);
}

function gripRoad(world: WorldState, car: Car, wheel: Body, model: Handling): void {
  const { body, halfLength, halfWidth, wheelAngle } = car;
  const { dirX, dirZ, vx, vz } = body;
  let forward = vx * dirX + vz * dirZ;
  let sideways = vx * dirZ - vz * dirX;
  let yawRate = car.yawRate;

  const arm = model.wheelbase / 2;
  const spin = (3 * arm) / (halfLength * halfLength + halfWidth * halfWidth);
  // Pushing an axle by this share of its sliding speed stops the slide exactly; more would make it shudder.
  const cancel = 1 / (1 + arm * spin);
  const axleGrip = (model.grip / 2) * TICK_SECONDS;
  const hold = axleGrip * Math.sqrt(1 - load.used * load.used);
  const stiffness = axleGrip / (Math.abs(forward) + 1e-9);

  const squared = wheelAngle * wheelAngle;
  const sine = wheelAngle * (1 - squared * (1 / 6 - squared * (1 / 120)));
  const cosine = 1 - squared * (1 / 2 - squared * (1 / 24));
  const frontSlide = (sideways + arm * yawRate) * cosine - forward * sine;
  const frontWish = -frontSlide * Math.min(cancel, stiffness * (1 / FRONT_SLIP));
  const { flatGrip } = world.tuning.carDamage;
  const frontHold = hold * (1 - flatGrip * FLATS[car.flats & 3]);
  const front = Math.min(Math.max(frontWish, -frontHold), frontHold);

  const rearSlide = sideways - arm * yawRate;
  let rear: number;
  if (wheel.handbrake) {
    // Locked wheels rub against the way they slide, whichever way they point.
    const rub = (LOCKED_GRIP * axleGrip) / Math.sqrt(forward * forward + rearSlide * rearSlide + 1e-18);
    rear = -rearSlide * Math.min(rub, cancel);
    forward -= forward * Math.min(rub, 1);
  } else {
    const rearWish = -rearSlide * Math.min(cancel, stiffness * (REAR_GRIP / REAR_SLIP));
    const rearHold = REAR_GRIP * hold * (1 - flatGrip * FLATS[car.flats >> 2]);
    rear = Math.min(Math.max(rearWish, -rearHold), rearHold);
  }

  forward -= front * sine;
  sideways += front * cosine + rear;
  yawRate += (front * cosine - rear) * spin;
  const atRest = wheel.throttle === 0 && forward * forward + sideways * sideways + yawRate * yawRate < 1e-4;
  body.vx = atRest ? 0 : dirX * forward + dirZ * sideways;
  body.vz = atRest ? 0 : dirZ * forward - dirX * sideways;
  car.yawRate = atRest ? 0 : yawRate;
}
