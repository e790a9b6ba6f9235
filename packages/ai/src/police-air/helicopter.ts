import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { group, setting, type BaseEvent, type Vec3 } from '@foi/sim';
import type { Spread } from '../police-search/spread';
import type { Precinct } from '../police/record';

const PHASES = ['inbound', 'overhead', 'refuelling', 'leaving', 'gone'] as const;

/** `refuelling` and `leaving` are the flight out. One that is `gone` is out of the world, for fuel or for good. */
export type HelicopterPhase = (typeof PHASES)[number];

/** A helicopter is no body: nothing touches it, and it takes no room under the cap on police. */
export const HelicopterTable = defineTable('helicopter', {
  phase: field.enum(PHASES),
  phaseTick: field.i32,
  /** Whose record it works from. */
  suspect: field.ref('body'),
  /** Ticks spent overhead since it last took on fuel. */
  burnt: field.i32,

  x: field.f64,
  y: field.f64,
  z: field.f64,
  vx: field.f64,
  vy: field.f64,
  vz: field.f64,
  /** m/s² that the tilt of its rotor gives. */
  ax: field.f32,
  az: field.f32,
  heading: field.f32,
  /** The way that it flies out. */
  outX: field.f32,
  outZ: field.f32,

  /** The middle of the ground that its searchlight covers, which is all that its observer watches. */
  lightX: field.f32,
  lightY: field.f32,
  lightZ: field.f32,
  /** The place that it is searching, and when it moves on to another. */
  searchX: field.f32,
  searchZ: field.f32,
  searchUntil: field.i32,
  /** When its observer last had the suspect in sight, and last failed to with the light on them. */
  sawTick: field.i32,
  missedTick: field.i32,
  randomState: field.i32,
});

export type Helicopter = RowOf<typeof HelicopterTable>;

/** Lengths are metres. */
export interface HelicopterTuning {
  /** m/s. */
  speed: number;
  /** m/s² across the ground, to speed up, to slow down or to turn. */
  acceleration: number;
  /** It flies higher only to clear buildings. */
  altitude: number;
  /** How far across the ground its searchlight reaches, and the radius of what that covers. */
  lightRange: number;
  lightRadius: number;
  /** How long it can stay overhead, and how long it is gone for after that. */
  fuelSeconds: number;
  refuelSeconds: number;
  /** From every player that it starts and goes. */
  startDistance: number;
}

export const HELICOPTER_TUNING = group({
  speed: setting(50, 1, 120),
  acceleration: setting(7, 1, 30),
  altitude: setting(80, 20, 500),
  lightRange: setting(220, 30, 2000),
  lightRadius: setting(28, 2, 200),
  fuelSeconds: setting(150, 1, 86_400),
  refuelSeconds: setting(40, 0, 86_400),
  startDistance: setting(600, 50, 5000),
});

export interface HelicopterPhaseEvent extends BaseEvent {
  type: 'helicopterPhase';
  /** Its id in `view().helicopters`, which is no actor's. */
  helicopter: number;
  /** Whom it is after, or 0. */
  player: number;
  phase: HelicopterPhase;
  at: Vec3;
}

export interface Airfield extends Precinct {
  readonly helicopter: HelicopterTuning;
  readonly helicopters: Table<Helicopter>;
  readonly spreads: Table<Spread>;
}

/** Whether its light is on, and its observer at work. */
export function isOnCase({ phase }: Helicopter): boolean {
  return phase === 'inbound' || phase === 'overhead';
}
