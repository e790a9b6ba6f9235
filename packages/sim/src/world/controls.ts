import * as v from 'valibot';
import { whole } from '../input/check';
import { angle, axis, id, radians, toThousandths } from '../input/quantise';
import { clamp } from '../math/plane';
import { MAX_SEATS } from '../state/car-models';
import { THROWABLES, WEAPONS, type Throwable, type WeaponName } from '../state/gear';
import type { Body } from '../state/tables';

/** What players press and brains write. Each is held until changed, and clamped to its range. */
export interface Controls {
  /** Along the world's axes, from -1 to 1. */
  moveX: number;
  moveZ: number;
  sprint: boolean;
  crouch: boolean;
  /** Goes slowly, and over cars that stand. */
  climb: boolean;
  /** A heading to face. With `null`, a person faces the way they go. */
  aim: number | null;
  /** Radians above level. */
  pitch: number;
  weapon: WeaponName;
  fire: boolean;
  /** Lets go of itself once the thing is thrown. */
  throw: Throwable | null | false;
  /** Works the door ahead, picks up a shield, or gets into or out of a car. */
  interact: boolean;
  /** The car and the seat that `interact` is for. With 0 and `null`, the nearest and the first to be had. */
  car: number;
  seat: number | null;
  surrender: boolean;
  /** From -1 to 1. Against the car's motion it brakes, and then reverses. */
  throttle: number;
  /** From -1 to 1. Positive raises the heading. */
  steer: number;
  /** From 0 to 1. */
  brake: number | boolean;
  handbrake: boolean;
  siren: boolean;
}

export const weaponName = v.picklist(WEAPONS);
const flag = v.boolean();

/** Each control's check, and how it is written. */
const CONTROLS: {
  [Name in keyof Controls]: [v.GenericSchema<Controls[Name]>, (body: Body, value: Controls[Name]) => void];
} = {
  moveX: [axis, (body, value) => (body.moveX = value)],
  moveZ: [axis, (body, value) => (body.moveZ = value)],
  sprint: [flag, (body, value) => (body.sprint = value)],
  crouch: [flag, (body, value) => (body.crouch = value)],
  climb: [flag, (body, value) => (body.climb = value)],
  aim: [
    v.nullable(angle),
    (body, value) => {
      body.aiming = value !== null;
      body.aim = value ?? 0;
    },
  ],
  pitch: [radians, (body, value) => (body.pitch = clamp(value, -Math.PI / 2, Math.PI / 2))],
  weapon: [weaponName, (body, value) => (body.weapon = value)],
  fire: [flag, (body, value) => (body.fire = value)],
  throw: [
    v.nullable(v.union([v.picklist(THROWABLES), v.literal(false)])),
    (body, value) => (body.throw = value || 'none'),
  ],
  interact: [flag, (body, value) => (body.interact = value)],
  car: [id, (body, value) => (body.wantedCar = value)],
  seat: [v.nullable(whole(0, MAX_SEATS - 1)), (body, value) => (body.wantedSeat = (value ?? -1) + 1)],
  surrender: [flag, (body, value) => (body.surrender = value)],
  throttle: [axis, (body, value) => (body.throttle = value)],
  steer: [axis, (body, value) => (body.steer = value)],
  brake: [v.union([axis, flag]), (body, value) => (body.brake = Math.max(Number(value), 0))],
  handbrake: [flag, (body, value) => (body.handbrake = value)],
  siren: [flag, (body, value) => (body.siren = value)],
};

export const controlsSchema = v.partial(
  v.strictObject(Object.fromEntries(Object.entries(CONTROLS).map(([name, [schema]]) => [name, schema]))),
) as v.GenericSchema<Partial<Controls>>;

/** Writes checked controls. */
export function press(body: Body, controls: Partial<Controls>): void {
  for (const name in controls) {
    const value = controls[name as keyof Controls];
    if (value !== undefined) CONTROLS[name as keyof Controls][1](body, value as never);
  }
}

export function readControls(body: Body): Controls & { brake: number } {
  return {
    moveX: toThousandths(body.moveX, 1),
    moveZ: toThousandths(body.moveZ, 1),
    sprint: body.sprint,
    crouch: body.crouch,
    climb: body.climb,
    aim: body.aiming ? body.aim : null,
    pitch: body.pitch,
    weapon: body.weapon,
    fire: body.fire,
    throw: body.throw === 'none' ? null : body.throw,
    interact: body.interact,
    car: body.wantedCar,
    seat: body.wantedSeat ? body.wantedSeat - 1 : null,
    surrender: body.surrender,
    throttle: toThousandths(body.throttle, 1),
    steer: toThousandths(body.steer, 1),
    brake: toThousandths(body.brake, 1),
    handbrake: body.handbrake,
    siren: body.siren,
  };
}
