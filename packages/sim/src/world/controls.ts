import * as v from 'valibot';
import { angle, axis, toThousandths } from '../input/quantise';
import { clamp } from '../math/plane';
import type { Body } from '../state/tables';

/** What players press and brains write. Each is held until changed, and clamped to its range. */
export interface Controls {
  /** Along the world's axes, from -1 to 1. */
  moveX: number;
  moveZ: number;
  sprint: boolean;
  /** A heading to face. With `null`, a person faces the way they go. */
  aim: number | null;
  /** Radians above level. */
  pitch: number;
  /** From -1 to 1. Against the car's motion it brakes, and then reverses. */
  throttle: number;
  /** From -1 to 1. Positive raises the heading. */
  steer: number;
  /** From 0 to 1. */
  brake: number | boolean;
  handbrake: boolean;
}

export const controlsSchema = v.partial(
  v.strictObject({
    moveX: axis,
    moveZ: axis,
    sprint: v.boolean(),
    aim: v.nullable(angle),
    pitch: angle,
    throttle: axis,
    steer: axis,
    brake: v.union([axis, v.boolean()]),
    handbrake: v.boolean(),
  }),
);

export function press(body: Body, controls: Partial<Controls>): void {
  const { moveX, moveZ, sprint, aim, pitch, throttle, steer, brake, handbrake } = controls;
  if (moveX !== undefined) body.moveX = moveX;
  if (moveZ !== undefined) body.moveZ = moveZ;
  if (sprint !== undefined) body.sprint = sprint;
  if (aim !== undefined) body.aiming = aim !== null;
  if (aim !== undefined) body.aim = aim ?? 0;
  if (pitch !== undefined) body.pitch = clamp(pitch, -Math.PI / 2, Math.PI / 2);
  if (throttle !== undefined) body.throttle = throttle;
  if (steer !== undefined) body.steer = steer;
  if (brake !== undefined) body.brake = Math.max(Number(brake), 0);
  if (handbrake !== undefined) body.handbrake = handbrake;
}

export function readControls(body: Body): Controls & { brake: number } {
  return {
    moveX: toThousandths(body.moveX, 1),
    moveZ: toThousandths(body.moveZ, 1),
    sprint: body.sprint,
    aim: body.aiming ? body.aim : null,
    pitch: body.pitch,
    throttle: toThousandths(body.throttle, 1),
    steer: toThousandths(body.steer, 1),
    brake: toThousandths(body.brake, 1),
    handbrake: body.handbrake,
  };
}
