import { defineTable, field, type RowOf } from '@foi/hash';
import { BodyTable, cos, setting, TAU, toTicks, type Body, type Vec3, type WorldState } from '@foi/sim';
import * as v from 'valibot';

/** How well somebody perceives. */
export interface Acuity {
  /** Metres. */
  sightRange: number;
  /** The whole width, in radians. */
  fieldOfView: number;
  /** Multiplies the range of every noise. */
  hearing: number;
  /** How long a target stays fresh in memory. */
  memorySeconds: number;
  /** It knows where its nearest enemy is, through walls and at any range. */
  tracks: boolean;
}

export const ACUITY = {
  sightRange: setting(50, 0, 2000),
  fieldOfView: setting(2.4, 0, TAU),
  hearing: setting(1, 0, 100),
  memorySeconds: setting(4, 0, 3600),
  tracks: v.optional(v.boolean(), false),
};

const SOURCES = ['none', 'sight', 'sound', 'hit', 'tracked', 'told'] as const;

/** What a place in mind came from. */
export type Source = (typeof SOURCES)[number];

/** What one who is out of sight was like when last seen. `floored` is down or dead by this NPC's doing. */
const CONDITIONS = ['up', 'surrendering', 'down', 'floored'] as const;

/** All that an NPC knows of its enemies. */
export const SensesTable = defineTable(
  'senses',
  {
    sightRange: field.f32,
    /** The cosine of half the field of view. */
    viewCos: field.f32,
    hearing: field.f32,
    memoryTicks: field.i32,
    tracks: field.flag,
    /** A brain sets it while the NPC looks all round, as over a shoulder or in mirrors. */
    wary: field.flag,

    /** Whom it has in mind, or 0 if it has only heard something. */
    target: field.ref('body'),
    inSight: field.flag,
    /** It knows where the target is, or did within its memory. */
    isFresh: field.flag,
    source: field.enum(SOURCES),
    condition: field.enum(CONDITIONS),
    /** Where the target or the sound last was, and how it moved and faced. In a car, these are the car's. */
    x: field.f32,
    y: field.f32,
    z: field.f32,
    vx: field.f32,
    vz: field.f32,
    dirX: field.f32,
    dirZ: field.f32,
    car: field.ref('body'),
    /** When that was. */
    sensedTick: field.i32,
    freshUntil: field.i32,
    /** Counts what it has sensed, so that a brain can tell news from what it has already acted on. */
    news: field.u16,
    /** Who last attacked it. They are an enemy, whatever their faction. */
    grudge: field.ref('body'),
    /** Hits from before this tick have been felt. */
    feltTick: field.i32,
    /** When it next looks for a better target than the one in sight. */
    surveyTick: field.i32,
    /** A brain sets it to do without looks before this tick. Any news, or a change in the target, puts it back to 0. */
    steadyUntil: field.i32,
  },
  BodyTable,
);

export type Senses = RowOf<typeof SensesTable>;

export function setAcuity(senses: Senses, acuity: Acuity): void {
  senses.sightRange = acuity.sightRange;
  senses.viewCos = cos(acuity.fieldOfView / 2);
  senses.hearing = acuity.hearing;
  // Any less, and what it senses would be stale before it thought about it.
  senses.memoryTicks = Math.max(toTicks(acuity.memorySeconds), 1);
  senses.tracks = acuity.tracks;
}

/** Where somebody is and how they move, as one NPC tells another. */
export interface Report extends Vec3 {
  vx: number;
  vz: number;
  dirX: number;
  dirZ: number;
  car: number;
}

/** Learns exactly where a person is now. */
export function pinpoint(senses: Senses, world: WorldState, person: Body, source: Source): void {
  const { stance, id } = person;
  const seen = world.bodies.get(person.car) ?? person;
  notePlace(senses, seen, source, world.clock.tick);
  senses.vx = seen.vx;
  senses.vz = seen.vz;
  senses.dirX = seen.dirX;
  senses.dirZ = seen.dirZ;
  senses.car = person.car;
  refresh(senses, id, world.clock.tick);
  senses.inSight = source === 'sight';
  let condition: Senses['condition'] = person.surrender ? 'surrendering' : 'up';
  if (stance === 'down' || stance === 'dead')
    condition = world.people.get(id)?.downBy === senses.id ? 'floored' : 'down';
  if (senses.condition !== condition) senses.condition = condition;
}

/** Is told where a target is, which then counts as fresh. */
export function tell(senses: Senses, target: number, report: Report, tick: number): void {
  senses.x = report.x;
  senses.y = report.y;
  senses.z = report.z;
  senses.vx = report.vx;
  senses.vz = report.vz;
  senses.dirX = report.dirX;
  senses.dirZ = report.dirZ;
  senses.car = report.car;
  senses.source = 'told';
  senses.sensedTick = tick;
  senses.steadyUntil = 0;
  senses.news++;
  if (target !== senses.target) senses.condition = 'up';
  senses.inSight = false;
  refresh(senses, target, tick);
}

/** Learns of a place that is worth a look. */
export function notePlace(senses: Senses, place: Vec3, source: Source, tick: number): void {
  senses.x = place.x;
  senses.y = place.y;
  senses.z = place.z;
  senses.vx = senses.vz = 0;
  // Writing a name costs a search, and most looks change neither this nor the condition.
  if (senses.source !== source) senses.source = source;
  senses.sensedTick = tick;
  senses.steadyUntil = 0;
  senses.news++;
}

function refresh(senses: Senses, target: number, tick: number): void {
  senses.target = target;
  senses.isFresh = true;
  senses.freshUntil = tick + senses.memoryTicks;
}

export function forget(senses: Senses): void {
  senses.target = senses.car = senses.grudge = senses.vx = senses.vz = senses.steadyUntil = 0;
  senses.inSight = senses.isFresh = false;
  senses.source = 'none';
  senses.condition = 'up';
}

/** How long after the last news an NPC forgets its target and its grudge. */
const FORGET_TICKS = toTicks(60);

export function fade(senses: Senses, tick: number): void {
  if (senses.source === 'none') return;
  senses.isFresh = senses.target !== 0 && (senses.inSight || tick < senses.freshUntil);
  if (!senses.isFresh && tick - senses.sensedTick > FORGET_TICKS) forget(senses);
}
