import { clamp, lockAt } from '@foi/sim';
import { STEER_TICKS } from './attention';
import { type Driver, type Street } from './driver';
import { PEDAL_LAG } from './follow';
import { brakeForEdges } from './keep-out';
import { brakeInTime } from './reflex';

/** The steering controller's output stays within this many radians of straight ahead. */
export const MAX_STEERING = Math.PI / 4;

// Gains for each thought. The error is a wheel angle, so one set serves at every speed.
const PROPORTIONAL = 1;
const INTEGRAL = 0.02;
const DERIVATIVE = 0.6;
/** The sum leaks, so that a long bend is not remembered on the next straight. */
const MEMORY = 0.9;
/** At speed, tyres need more angle than geometry says: this share more for each (m/s)². */
const UNDERSTEER = 0.0012;

/** Runs the wanted `angle` through the steering PID, and returns its output in radians. */
export function steeringPid(driver: Driver, ticks = STEER_TICKS): number {
  const speed = driver.pace;
  const error = driver.angle * (1 + UNDERSTEER * speed * speed);
  const change = ((error - driver.pidError) * STEER_TICKS) / ticks;
  driver.pidError = error;
  driver.pidSum = Math.abs(driver.pidSum) < 1e-6 ? error : MEMORY * driver.pidSum + error;
  return clamp(
    PROPORTIONAL * error + INTEGRAL * driver.pidSum + DERIVATIVE * change,
    -MAX_STEERING,
    MAX_STEERING,
  );
}

/** Turns the wheel toward `angle`. */
export function applyAngle(driver: Driver, street: Street): void {
  const { car } = driver;
  const lock = lockAt(street.models[car.model], driver.pace);
  const ticks = Math.max(street.tick - driver.pidTick, STEER_TICKS);
  driver.pidTick = street.tick;
  street.wheelOf(car).steer = clamp(steeringPid(driver, ticks) / lock, -1, 1);
}

/** Works the pedals toward `speed`. */
export function applySpeed(driver: Driver, street: Street): void {
  brakeForEdges(driver, street);
  brakeInTime(driver, street);
  const { car, speed: wanted } = driver;
  const model = street.models[car.model];
  const wheel = street.wheelOf(car);
  const way = wanted < 0 ? -1 : 1;
  const speed = way * driver.pace;
  const change = (way * wanted - speed) / PEDAL_LAG;
  const mustStop = wanted === 0 || speed < -0.3;
  const pull = Math.min(model.acceleration, model.power / (Math.abs(speed) + 1e-9));
  wheel.throttle = mustStop || change <= 0 ? 0 : way * Math.min(change / pull, 1);
  wheel.brake = mustStop ? 1 : clamp((-1.5 * change - 1) / model.braking, 0, 1);
}
