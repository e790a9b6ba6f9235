import { slotOfId } from '@foi/hash';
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

/** The body whose controls a car obeys: its driver, or with nobody fit at the wheel, the car's own. */
export function wheelOf(world: WorldState, car: Car): Body {
  const driver = world.bodies.get(car.seats.get(0));
  return driver !== undefined && driver.stance === 'standing' ? driver : car.body;
}

/** The wheel angle that `steer: 1` gives at a speed: a little more than the tyres can hold, so keys can steer. */
export function lockAt(model: Handling, speed: number): number {
  return Math.min(model.lock, (1.1 * model.wheelbase * model.grip) / (speed * speed + 1e-9) + 0.04);
}

/** Turns every car's controls into a tick of driving. */
export function driveCars(world: WorldState): void {
  const { rows, ids } = world.cars;
  for (let i = 0; i < rows.length; i++) {
    const car = rows[i];
    const { body } = car;
    if (body.hosted) continue;
    const model = world.models[car.model];
    chassis.load(world, car);
    turnWheels(car, model);
    if (!body.airborne) {
      if (chassis.vx === 0 && chassis.vz === 0 && car.yawRate === 0 && chassis.throttle === 0) continue;
      pushAndBrake(world, model);
      gripRoad(world, car, model);
    }
    moveCar(world, car, slotOfId(ids[i]));
  }
}

/** A working copy of a car and its controls, since a row is slower to read. */
class Chassis {
  dirX = 0.5;
  dirZ = 0.5;
  vx = 0.5;
  vz = 0.5;
  /** m/s along its nose, at the start of the tick. */
  forward = 0.5;
  steer = 0.5;
  throttle = 0.5;
  brake = 0.5;
  handbrake = false;
  isStalled = false;
  isUnattended = false;
  frontFlats = 0;
  rearFlats = 0;
  /** m/s²: from the engine, from the brakes, and lost off the throttle. */
  push = 0.5;
  braking = 0.5;
  idling = 0.5;
  /** The share of the tyres' grip that those use. */
  gripUsed = 0.5;

  load(world: WorldState, car: Car): void {
    const { body, flats } = car;
    const wheel = wheelOf(world, car);
    this.forward =
      (this.vx = body.vx) * (this.dirX = body.dirX) + (this.vz = body.vz) * (this.dirZ = body.dirZ);
    this.steer = wheel.steer;
    this.throttle = wheel.throttle;
    this.brake = wheel.brake;
    this.handbrake = wheel.handbrake;
    this.isStalled = world.clock.tick < car.stalledUntil;
    this.isUnattended = wheel === body || body.health === 0;
    this.frontFlats = (flats & 1) + ((flats >> 1) & 1);
    this.rearFlats = ((flats >> 2) & 1) + (flats >> 3);
  }
}

const chassis = new Chassis();

function turnWheels(car: Car, model: Handling): void {
  const { wheelAngle } = car;
  const wanted = chassis.steer * lockAt(model, chassis.forward);
  const most = STEERING_RATE * TICK_SECONDS;
  const off = wanted - wheelAngle;
  car.wheelAngle = Math.abs(off) <= most ? wanted + 0 : wheelAngle + (off > 0 ? most : -most);
}

function readPedals(model: Handling): void {
  const { throttle, forward, isStalled } = chassis;
  const speed = Math.abs(forward);
  // Throttle against the motion brakes first, so that one pair of keys drives a car.
  const opposed = throttle * forward < 0 && speed > 0.3;
  chassis.braking = Math.max(chassis.brake, opposed ? Math.abs(throttle) : 0) * model.braking;
  const governed = isStalled || opposed || (throttle < 0 && speed >= model.reverseSpeed);
  chassis.push = governed ? 0 : throttle * Math.min(model.acceleration, model.power / (speed + 1e-9));
  chassis.idling =
    throttle !== 0 && !isStalled ? 0 : chassis.isUnattended ? UNATTENDED_BRAKING : ENGINE_BRAKING;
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
  const model = world.models[car.model];
  chassis.load(world, car);
  readPedals(model);
  return {
    wheelAngle: chassis.steer * lockAt(model, chassis.forward),
    acceleration: chassis.push,
    braking: Math.max(chassis.braking, chassis.idling),
    handbrake: chassis.handbrake,
  };
}

function pushAndBrake(world: WorldState, model: Handling): void {
  readPedals(model);
  const { push, braking, idling, forward } = chassis;
  const speed = Math.abs(forward);
  const flats = chassis.frontFlats + chassis.rearFlats;
  const flapping = flats === 0 ? 0 : (flats * world.tuning.carDamage.flatDrag * speed) / 20;
  const drag = Math.max(braking, idling) + ROLLING_DRAG + flapping + model.airDrag * speed * speed;

  const pushed = forward + push * TICK_SECONDS;
  const slowed = Math.max(Math.abs(pushed) - drag * TICK_SECONDS, 0);
  const change = (pushed < 0 ? -slowed : slowed) - forward;
  chassis.vx += chassis.dirX * change;
  chassis.vz += chassis.dirZ * change;
  chassis.gripUsed = Math.min((SHARED_GRIP * Math.max(Math.abs(push), braking)) / model.grip, 0.8);
}

function gripRoad(world: WorldState, car: Car, model: Handling): void {
  const { body, halfLength, halfWidth, wheelAngle } = car;
  const { dirX, dirZ, vx, vz, gripUsed } = chassis;
  let forward = vx * dirX + vz * dirZ;
  let sideways = vx * dirZ - vz * dirX;
  let yawRate = car.yawRate;

  const arm = model.wheelbase / 2;
  const spin = (3 * arm) / (halfLength * halfLength + halfWidth * halfWidth);
  // Pushing an axle by this share of its sliding speed stops the slide exactly; more would make it shudder.
  const cancel = 1 / (1 + arm * spin);
  const axleGrip = (model.grip / 2) * TICK_SECONDS;
  const hold = axleGrip * Math.sqrt(1 - gripUsed * gripUsed);
  const stiffness = axleGrip / (Math.abs(forward) + 1e-9);

  const squared = wheelAngle * wheelAngle;
  const sine = wheelAngle * (1 - squared * (1 / 6 - squared * (1 / 120)));
  const cosine = 1 - squared * (1 / 2 - squared * (1 / 24));
  const frontSlide = (sideways + arm * yawRate) * cosine - forward * sine;
  const frontWish = -frontSlide * Math.min(cancel, stiffness * (1 / FRONT_SLIP));
  const { flatGrip } = world.tuning.carDamage;
  const frontHold = hold * (1 - flatGrip * chassis.frontFlats);
  const front = Math.min(Math.max(frontWish, -frontHold), frontHold);

  const rearSlide = sideways - arm * yawRate;
  let rear: number;
  if (chassis.handbrake) {
    // Locked wheels rub against the way they slide, whichever way they point.
    const rub = (LOCKED_GRIP * axleGrip) / Math.sqrt(forward * forward + rearSlide * rearSlide + 1e-18);
    rear = -rearSlide * Math.min(rub, cancel);
    forward -= forward * Math.min(rub, 1);
  } else {
    const rearWish = -rearSlide * Math.min(cancel, stiffness * (REAR_GRIP / REAR_SLIP));
    const rearHold = REAR_GRIP * hold * (1 - flatGrip * chassis.rearFlats);
    rear = Math.min(Math.max(rearWish, -rearHold), rearHold);
  }

  forward -= front * sine;
  sideways += front * cosine + rear;
  yawRate += (front * cosine - rear) * spin;
  const atRest = chassis.throttle === 0 && forward * forward + sideways * sideways + yawRate * yawRate < 1e-4;
  body.vx = atRest ? 0 : dirX * forward + dirZ * sideways;
  body.vz = atRest ? 0 : dirZ * forward - dirX * sideways;
  car.yawRate = atRest ? 0 : yawRate;
}
