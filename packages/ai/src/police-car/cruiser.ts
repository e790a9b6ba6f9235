import { field, type Table } from '@foi/hash';
import { group, setting, type Point } from '@foi/sim';
import type { Mind } from '../brain/define-brain';
import type { Moment } from '../brain/think';
import type { Driver, Goal, Street } from '../driving/driver';
import type { Pit } from '../police-pit/pit';
import type { PursuitRole } from '../police-team/role';
import type { CrimeRecord } from '../police/police';
import type { PursuitProfile, Rung } from '../police/police-ladder';

/** A pursuit car's own state. Its wanted speed and angle, its PID and its stuck ticks are its driver's. */
export const CRUISER_STATE = {
  /** m/s, whatever the profile allows. */
  maxSpeed: field.f32,
  /** -1, 0 or 1: to the right of the suspect, behind, or to the left, so that cars do not all line up. */
  pursuitOvertake: field.i32,
  /** The player that it pursues. With none, it idles. */
  controller: field.ref('body'),
  /** It is to stay clear of the suspect, and not ram. */
  safeDistance: field.flag,
  /** Having found nobody at the last known position, it is on its way to look here. */
  combing: field.flag,
  combX: field.f32,
  combZ: field.f32,
  /** That place was given to it, to pass through or to stop at, and it picks no other. */
  beat: field.enum(['none', 'pass', 'stop']),
};

/** In order of priority. */
export const CRUISER_MODES = [
  'stuck',
  'stop',
  'search',
  'pit',
  'block',
  'cutOff',
  'driveDirectly',
  'drivePath',
] as const;

export type CruiserMode = (typeof CRUISER_MODES)[number];

export type Cruiser = Mind<typeof CRUISER_STATE, CruiserMode>;

export interface CruiserTuning {
  /** m/s. */
  maxSpeed: number;
  /** Seconds ahead of an identified suspect to aim. */
  leadSeconds: number;
  /** Metres within which it steers straight at a suspect that it has a clear run to. */
  directRange: number;
  /** Metres between bumpers, when it keeps its distance. */
  safeGap: number;
}

export const CRUISER_TUNING = group({
  maxSpeed: setting(42, 1, 120),
  leadSeconds: setting(0.4, 0, 3),
  directRange: setting(40, 0, 200),
  safeGap: setting(2, 0, 50),
});

/** All that NPVCore reads: the map, the cars about, and its suspect's record. It needs no room. */
export interface Pursuit extends Street, Moment {
  readonly ladder: readonly Rung[];
  readonly cruiser: CruiserTuning;
  recordOf(player: number): CrimeRecord | undefined;
  /** A client knows of none, since the server drives a car that is about to make contact. */
  pitOn?(player: number): Pit | undefined;
  /** Each car's part in its team. A client knows of none, since the server drives a car that blocks or boxes in. */
  readonly roles?: Table<PursuitRole>;
  /** Where it is to cut its suspect off, if it is. */
  junctionOf(car: number): Point | undefined;
  isPolice(id: number): boolean;
  /** False when a stranger has the wheel, or its own driver is in no state to drive. */
  isDriven(car: number): boolean;
}

/** What one thought of NPVCore has worked out, for its states and setters. */
export interface Entity {
  self: Cruiser;
  driver: Driver;
  scene: Pursuit;
  record: CrimeRecord | undefined;
  pit: Pit | undefined;
  role: PursuitRole | undefined;
  /** The car is NPVCore's to drive; and its controls are nobody else's, if only to hold the brake. */
  isDriven: boolean;
  hasControls: boolean;
  readonly profile: PursuitProfile;
  readonly target: Goal;
}
