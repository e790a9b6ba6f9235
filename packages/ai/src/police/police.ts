import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import {
  BodyTable,
  distance,
  seesAcross,
  toTicks,
  type BaseEvent,
  type Body,
  type Vec3,
  type WorldState,
} from '@foi/sim';
import type { Actor } from '../brain/actor';
import type { Moment } from '../brain/think';
import type { PoliceTuning } from './tuning';

/** All that the police know of a wanted player. */
export const CrimeRecordTable = defineTable(
  'crimeRecord',
  {
    score: field.i32,
    stars: field.u8,
    /** They have the suspect in sight, or did a moment ago. */
    identified: field.flag,
    /** Where, how fast and facing which way the suspect was last known to be, and in which tick. */
    x: field.f32,
    y: field.f32,
    z: field.f32,
    vx: field.f32,
    vz: field.f32,
    dirX: field.f32,
    dirZ: field.f32,
    seenTick: field.i32,
    /** The car that they were last seen in. */
    car: field.ref('body'),
    /** The stars that events have told of so far. */
    announcedStars: field.u8,
    nextDispatchTick: field.i32,
  },
  BodyTable,
);

export type CrimeRecord = RowOf<typeof CrimeRecordTable>;

/** A unit that dispatch sent. Its id is its vehicle's. */
export const UnitTable = defineTable(
  'unit',
  {
    /** Its place among the kinds of unit. */
    kind: field.u8,
    /** Metres from the suspect that it started. */
    startMetres: field.f32,
    /** The player that it was sent after. */
    suspect: field.ref('body'),
  },
  BodyTable,
);

export type Unit = RowOf<typeof UnitTable>;

export interface StarsChangedEvent extends BaseEvent {
  type: 'starsChanged';
  player: number;
  stars: number;
}

/** The police have found a suspect that they had lost. */
export interface SightedEvent extends BaseEvent {
  type: 'sighted';
  player: number;
  by: number;
}

export interface SightLostEvent extends BaseEvent {
  type: 'sightLost';
  player: number;
  lastKnown: Vec3;
}

/** What the police work with. */
export interface Precinct extends Moment {
  readonly world: WorldState;
  readonly police: PoliceTuning;
  readonly actors: Table<Actor>;
  readonly records: Table<CrimeRecord>;
  readonly units: Table<Unit>;
}

const LOOK_TICKS = 4;

/** Gives a player the score for so many stars, and tells the police where they are. */
export function setStars(precinct: Precinct, player: Body, stars: number): void {
  const { records } = precinct;
  if (stars === 0 && !records.get(player.id)) return;
  const record = records.get(player.id) ?? records.add(player.id);
  record.stars = stars;
  record.score = stars ? precinct.police.ladder[stars - 1].score : 0;
  noteSighting(precinct, record);
}

function noteSighting({ world, tick }: Precinct, record: CrimeRecord): void {
  const seen = world.bodies.get(record.body.car) ?? record.body;
  record.identified = true;
  record.x = seen.x;
  record.y = seen.y;
  record.z = seen.z;
  record.vx = seen.vx;
  record.vz = seen.vz;
  record.dirX = seen.dirX;
  record.dirZ = seen.dirZ;
  record.seenTick = tick;
  record.car = record.body.car;
}

/** Brings each record up to date with what any unit can see, and closes those with no stars. */
export function keepBook(precinct: Precinct): void {
  const { records, tick } = precinct;
  const { rows } = records;
  for (let i = 0; i < rows.length; i++) {
    const record = rows[i];
    const { id: player, stars } = record;
    if (stars !== record.announcedStars)
      precinct.emit<StarsChangedEvent>({ tick, type: 'starsChanged', player, stars });
    record.announcedStars = stars;
    if (stars === 0) records.remove(player);
    else if ((tick + player) % LOOK_TICKS === 0) lookFor(precinct, record);
  }
}

function lookFor(precinct: Precinct, record: CrimeRecord): void {
  const { tick, police, world } = precinct;
  const suspect = world.bodies.get(record.body.car) ?? record.body;
  const { rows } = precinct.units;
  for (let i = 0; i < rows.length; i++) {
    const { body } = rows[i];
    if (distance(body, suspect) > police.sightRange || !seesAcross(world.space, body, suspect)) continue;
    if (!record.identified)
      precinct.emit<SightedEvent>({ tick, type: 'sighted', player: record.id, by: body.id });
    return noteSighting(precinct, record);
  }
  if (!record.identified || tick - record.seenTick < toTicks(police.memorySeconds)) return;
  record.identified = false;
  precinct.emit<SightLostEvent>({
    tick,
    type: 'sightLost',
    player: record.id,
    lastKnown: lastKnownOf(record),
  });
}

export function lastKnownOf({ x, y, z }: CrimeRecord): Vec3 {
  return { x: x + 0, y: y + 0, z: z + 0 };
}
