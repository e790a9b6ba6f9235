import { field } from '@foi/hash';
import { check, deepFreeze, setting, WEAPONS, within, type WeaponName } from '@foi/sim';
import * as v from 'valibot';
import { ACUITY, type Acuity } from '../perception/senses';
import { DOOR_SKILLS, type DoorSkill } from '../walking/walker';

const TACTICS = ['follow', 'ram', 'box-in'] as const;

/** What kind of chaser one is. Lengths are metres, speeds m/s and angles radians. */
export interface Profile extends Acuity {
  faction: string;
  weapon: WeaponName;
  doors: DoorSkill;
  /** From noticing something to acting on it. */
  reactionSeconds: number;
  pace: number;
  /** How far ahead of a moving target it heads. */
  leadSeconds: number;
  /** What it keeps from a target in sight, on foot or between bumpers. */
  approachDistance: number;
  /** Between it and the next of a group that fans out. */
  flankOffset: number;
  fireRange: number;
  burstSeconds: number;
  pauseSeconds: number;
  aimError: number;
  /** How long it looks around, and how far from the spot. */
  searchSeconds: number;
  searchRadius: number;
  /** Otherwise it stands where it gave up. */
  returnsHome: boolean;
  /** Otherwise its body is cleared away. */
  respawns: boolean;
  respawnSeconds: number;
  fleeSeconds: number;

  /** What it does at a wheel. */
  tactic: (typeof TACTICS)[number];
  topSpeed: number;
  /** From 0 to 1: how much of the tyres and of the road it uses. */
  daring: number;
  /** What it fires from a window while its car boxes one in. */
  windowWeapon: WeaponName;
  /** It may leave a car that is of no more use, or for a target on foot within `exitDistance`. */
  getsOut: boolean;
  exitDistance: number;
  /** It gets out as soon as it has pulled up near its target. */
  dismounts: boolean;
  /** It takes a free car when its target drives off. */
  takesCars: boolean;
}

const flag = (fallback: boolean): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> =>
  v.optional(v.boolean(), fallback);

const ENTRIES = {
  ...ACUITY,
  faction: v.optional(v.string(), 'guards'),
  weapon: v.optional(v.picklist(WEAPONS), 'pistol'),
  doors: v.optional(v.picklist(DOOR_SKILLS), 'open'),
  reactionSeconds: setting(0.5, 0, 600),
  pace: setting(5.5, 0.1, 30),
  leadSeconds: setting(1, 0, 10),
  approachDistance: setting(10, 0.6, 1000),
  flankOffset: setting(3, 0, 100),
  fireRange: setting(30, 0, 2000),
  burstSeconds: setting(1, 0.1, 600),
  pauseSeconds: setting(1.2, 0, 600),
  aimError: setting(0.05, 0, 1),
  searchSeconds: setting(8, 0, 3600),
  searchRadius: setting(12, 0, 200),
  returnsHome: flag(true),
  respawns: flag(false),
  respawnSeconds: setting(15, 0, 86_400),
  fleeSeconds: setting(4, 0, 600),
  tactic: v.optional(v.picklist(TACTICS), 'follow'),
  topSpeed: setting(32, 1, 120),
  daring: v.optional(within(0, 1), 0.6),
  windowWeapon: v.optional(v.picklist(WEAPONS), 'pistol'),
  getsOut: flag(true),
  exitDistance: setting(18, 0, 1000),
  dismounts: flag(false),
  takesCars: flag(false),
};

const complete = (changes: Partial<Profile>): Profile => check(v.strictObject(ENTRIES), changes, 'profile');

// prettier-ignore
export const PROFILES = deepFreeze({
  guard: complete({ respawns: true }),
  gang: complete({
    faction: 'gang', weapon: 'smg', reactionSeconds: 0.7, approachDistance: 12, burstSeconds: 0.5, aimError: 0.08,
    returnsHome: false, dismounts: true, takesCars: true,
  }),
  brawler: complete({
    faction: 'gang', weapon: 'fists', doors: 'force', pace: 6.5, approachDistance: 0.9, flankOffset: 1.2, fireRange: 2,
    burstSeconds: 2, pauseSeconds: 0.3, sightRange: 35, fleeSeconds: 1, returnsHome: false, tactic: 'ram', daring: 0.9,
    windowWeapon: 'none', takesCars: true,
  }),
  officer: complete({
    faction: 'police', weapon: 'taser', doors: 'force', reactionSeconds: 0.3, sightRange: 120, fieldOfView: 2.8,
    pace: 6.8, approachDistance: 6, aimError: 0.03, searchRadius: 15, fleeSeconds: 1.5, tactic: 'box-in',
    topSpeed: 38, daring: 0.7, takesCars: true,
  }),
  tracker: complete({ tracks: true, weapon: 'shotgun', approachDistance: 7, fireRange: 15, returnsHome: false, takesCars: true }),
  escort: complete({ weapon: 'rifle', approachDistance: 15, fireRange: 60, searchRadius: 0, tactic: 'box-in', getsOut: false }),
});

export type ProfileName = keyof typeof PROFILES;

/** A stock profile's name, or the fields that differ from one. Without `like`, they differ from the defaults. */
export type ProfileChoice = ProfileName | (Partial<Profile> & { like?: ProfileName });

const stockName = v.picklist(Object.keys(PROFILES) as ProfileName[]);
const changes = v.strictObject({
  ...Object.fromEntries(Object.entries(ENTRIES).map(([key, entry]) => [key, v.optional(entry.wrapped)])),
  like: v.optional(stockName),
}) as v.GenericSchema<Exclude<ProfileChoice, string>>;

export const profileChoice = v.lazy((input) => (typeof input === 'object' ? changes : stockName));

export function profileOf(choice: ProfileChoice): Profile {
  if (typeof choice === 'string') return PROFILES[choice];
  const given = Object.entries(choice).filter(([key, value]) => key !== 'like' && value !== undefined);
  return complete({ ...(choice.like && PROFILES[choice.like]), ...Object.fromEntries(given) });
}

/** The part of a profile that a chaser carries in its own row. The rest is its senses', its body's and its legs'. */
export const PROFILE_STATE = {
  weapon: field.enum(WEAPONS),
  reactionSeconds: field.f32,
  pace: field.f32,
  leadSeconds: field.f32,
  approachDistance: field.f32,
  flankOffset: field.f32,
  fireRange: field.f32,
  burstSeconds: field.f32,
  pauseSeconds: field.f32,
  aimError: field.f32,
  searchSeconds: field.f32,
  searchRadius: field.f32,
  returnsHome: field.flag,
  respawns: field.flag,
  respawnSeconds: field.f32,
  fleeSeconds: field.f32,
  tactic: field.enum(TACTICS),
  topSpeed: field.f32,
  daring: field.f32,
  windowWeapon: field.enum(WEAPONS),
  getsOut: field.flag,
  exitDistance: field.f32,
  dismounts: field.flag,
  takesCars: field.flag,
};
