import type { Vec3 } from '../math/plane';
import type { DoorState } from './gates';
import type { Throwable, WeaponName } from './gear';
import type { Noise } from './things';

/** What every event has. `tick` is the tick that it happened in; the first is 0. */
export interface BaseEvent {
  tick: number;
  type: string;
}

/** What hurt or hindered something. `host` is a call to `damage` or `setStatus`. */
export type Cause =
  | Exclude<WeaponName, 'none'>
  | 'car'
  | 'crash'
  | 'fall'
  | 'fire'
  | 'blast'
  | 'flashbang'
  | 'tear-gas'
  | 'sonic'
  | 'carjack'
  | 'host';

/** What a hit did, or for a hosted body, would have done. `blocked` is a shield's work. */
export type Effect = 'hurt' | 'down' | 'dead' | 'stunned' | 'gassed' | 'dazed' | 'blocked';

/** `by` is whoever is to blame, or 0. */
export interface WorldEvents {
  /** A car hit something, at `speed` m/s square to the contact. `other` is 0 for a wall. */
  crash: { id: number; other: number; speed: number; at: Vec3 };
  /** A body came down from the air, falling at `speed` m/s. */
  landed: { id: number; speed: number };
  /** `downSeconds` comes with a hit that would have floored or stunned a hosted person, to pass to `setStatus`. */
  hit: { target: number; by: number; damage: number; effect: Effect; cause: Cause; downSeconds?: number };
  gotUp: { id: number };
  died: { id: number; by: number; cause: Cause };
  respawned: { id: number };
  /** One pull of a trigger, or one swing. `to` is where its first pellet ended. */
  shot: { by: number; weapon: WeaponName; lethal: boolean; from: Vec3; to: Vec3 };
  reloading: { id: number; weapon: WeaponName };
  noise: { kind: Noise['kind']; by: number; at: Vec3; range: number };
  thrown: { by: number; item: Throwable };
  detonated: { item: Throwable | 'car'; by: number; at: Vec3 };
  /** A door or a breakable wall changed. `door` is its place among the geometry's gates. */
  door: { door: number; name?: string; state: DoorState; by: number };
  rammed: { door: number; name?: string; by: number };
  boarded: { id: number; car: number; seat: number };
  exited: { id: number; car: number; mode: 'step' | 'bail' | 'forced' };
  /** A hosted NPC would have got in, or out to stand `at` a door. The host answers with `setSeat`. */
  wantsToBoard: { id: number; car: number; seat: number };
  wantsToExit: { id: number; car: number; mode: 'step' | 'bail'; at: Vec3 };
  carjacked: { car: number; by: number; victims: number[] };
  stalled: { id: number; forGood: boolean };
  wrecked: { id: number; by: number; cause: Cause };
  tyreBurst: { id: number; tyre: number; by: number };
  /** A spike strip, with its middle `at`, lying along `heading`. */
  stripLaid: { strip: number; by: number; at: Vec3; heading: number; length: number };
  stripRemoved: { strip: number };
  ignited: { id: number; by: number };
  burntOut: { id: number };
  shieldDropped: { id: number };
  sonic: { id: number; on: boolean };
  /** A corpse or a wreck was cleared away. */
  cleared: { id: number };
}

/** The union of the events in a table of them. */
export type EventOf<Events> = {
  [Type in keyof Events]: { tick: number; type: Type } & Events[Type];
}[keyof Events];

export type WorldEvent = EventOf<WorldEvents>;
export type CrashEvent = Extract<WorldEvent, { type: 'crash' }>;
export type ShotEvent = Extract<WorldEvent, { type: 'shot' }>;
export type HitEvent = Extract<WorldEvent, { type: 'hit' }>;
export type NoiseEvent = Extract<WorldEvent, { type: 'noise' }>;
export type LandedEvent = Extract<WorldEvent, { type: 'landed' }>;
