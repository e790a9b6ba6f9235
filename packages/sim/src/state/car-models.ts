import * as v from 'valibot';
import { whole, within } from '../input/check';
import { atan2 } from '../math/trig';

export interface CarModel {
  /** Metres. */
  length: number;
  width: number;
  height: number;
  wheelbase: number;
  /** Kilograms. */
  mass: number;
  /** The driver's included. */
  seats: number;
  /** Metres across the circle that the car's middle follows at full lock. */
  turningCircle: number;
  /** m/s. */
  topSpeed: number;
  reverseSpeed: number;
  /** m/s² from rest. */
  acceleration: number;
  /** Watts at the wheels for each kilogram, which is what limits acceleration at speed. */
  power: number;
  /** m/s². */
  braking: number;
  /** m/s² sideways, beyond which the tyres slide. */
  grip: number;
}

export const MAX_SEATS = 8;
export const MAX_CAR_LENGTH = 20;

// prettier-ignore
export const CAR_MODELS = {
  sedan:   { length: 4.6, width: 1.8,  height: 1.45, wheelbase: 2.7, mass: 1450, seats: 4, turningCircle: 11,   topSpeed: 50, reverseSpeed: 10, acceleration: 4.6, power: 80,  braking: 8.2, grip: 8.6 },
  cruiser: { length: 5,   width: 1.9,  height: 1.5,  wheelbase: 2.9, mass: 1950, seats: 4, turningCircle: 11.4, topSpeed: 60, reverseSpeed: 12, acceleration: 5.4, power: 105, braking: 9,   grip: 9.6 },
  sports:  { length: 4.4, width: 1.9,  height: 1.25, wheelbase: 2.6, mass: 1400, seats: 2, turningCircle: 11,   topSpeed: 75, reverseSpeed: 12, acceleration: 7.2, power: 190, braking: 10.5, grip: 11 },
  compact: { length: 3.8, width: 1.7,  height: 1.5,  wheelbase: 2.4, mass: 1050, seats: 4, turningCircle: 9.8,  topSpeed: 44, reverseSpeed: 9,  acceleration: 3.8, power: 55,  braking: 8,   grip: 8.2 },
  van:     { length: 5.9, width: 2.1,  height: 2.5,  wheelbase: 3.6, mass: 3600, seats: 8, turningCircle: 13,   topSpeed: 40, reverseSpeed: 8,  acceleration: 3.8, power: 58,  braking: 7.2, grip: 7.2 },
  truck:   { length: 8,   width: 2.5,  height: 3.3,  wheelbase: 4.8, mass: 9000, seats: 2, turningCircle: 17,   topSpeed: 30, reverseSpeed: 6,  acceleration: 2.2, power: 24,  braking: 6,   grip: 5.8 },
} as const satisfies Record<string, CarModel>;

/** A stock model, or one that the tuning adds. */
export type CarModelName = keyof typeof CAR_MODELS | (string & {});

export const carModelSchema = v.strictObject({
  length: within(2, MAX_CAR_LENGTH),
  width: within(1, 4),
  height: within(0.8, 6),
  wheelbase: within(1, 15),
  mass: within(100, 100_000),
  seats: whole(1, MAX_SEATS),
  turningCircle: within(4, 60),
  topSpeed: within(1, 120),
  reverseSpeed: within(1, 20),
  acceleration: within(0.5, 30),
  power: within(5, 2000),
  braking: within(1, 30),
  grip: within(1, 30),
});

/** m/s² lost to the tyres and the drive train whenever a car rolls. */
export const ROLLING_DRAG = 0.15;

/** A model with what follows from it worked out once. */
export interface Handling extends CarModel {
  readonly name: string;
  /** Radians that the front wheels turn at a standstill. */
  readonly lock: number;
  /** Times the speed squared, the m/s² lost to the air. */
  readonly airDrag: number;
}

const handlings = new WeakMap<object, readonly Handling[]>();

/** Worlds that share a tuning share these too. */
export function modelsOf(cars: Readonly<Record<string, CarModel>>): readonly Handling[] {
  const models = handlings.get(cars) ?? Object.entries(cars).map(([name, model]) => handlingOf(name, model));
  handlings.set(cars, models);
  return models;
}

function handlingOf(name: string, model: CarModel): Handling {
  const { wheelbase, topSpeed } = model;
  const radius = Math.max(model.turningCircle / 2, wheelbase);
  const lock = atan2(wheelbase, Math.sqrt(radius * radius - (wheelbase * wheelbase) / 4));
  const pull = Math.min(model.acceleration, model.power / topSpeed);
  const airDrag = Math.max(pull - ROLLING_DRAG, 0) / (topSpeed * topSpeed);
  return Object.assign({ name, lock, airDrag }, model);
}
