import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { BodyTable, toTicks, WEAPONS, type Body, type Passable, type Point, type WorldState } from '@foi/sim';
import { findPlayers, players, type Actor } from '../brain/actor';
import type { Moment } from '../brain/think';
import type { Roster } from '../perception/factions';
import type { Senses } from '../perception/senses';
import type { DoorSkill } from '../walking/walker';
import type { StockCrime } from './crimes';
import type { Rung } from './police-ladder';
import type { PoliceTuning } from './tuning';
import type { Member, Unit } from './unit';
import type { Districts } from './zones';

/** The places in one building that a search keeps count of. */
export const MAX_ROOMS = 128;

/** All that the police know of a wanted player, or of a place that a unit was sent to. */
export const CrimeRecordTable = defineTable(
  'crimeRecord',
  {
    score: field.i32,
    stars: field.u8,
    /** It stands for a place, and is attached to the unit that was sent there. */
    isPlace: field.flag,
    /** A unit was sent for it whatever the stars. */
    warrant: field.flag,
    /** They have the suspect in sight, or did a moment ago. */
    identified: field.flag,
    /** From 0 to 1, while they look at a suspect that they have lost. */
    recognition: field.f32,
    /** Where, how fast and facing which way the suspect was last known to be, and in which tick. */
    x: field.f32,
    y: field.f32,
    z: field.f32,
    vx: field.f32,
    vz: field.f32,
    dirX: field.f32,
    dirZ: field.f32,
    seenTick: field.i32,
    /** When they were last seen to move. */
    movedTick: field.i32,
    /** The car that they were last seen in, and what they last held. */
    car: field.ref('body'),
    weapon: field.enum(WEAPONS),
    /** They have used lethal force on the police. */
    lethal: field.flag,
    /** When they last attacked anybody, as far as the police know. */
    attackTick: field.i32,
    /** Metres round the last known position that they may have got to. */
    searchRadius: field.f32,
    /** An officer has looked at the last known position since, and found it empty. */
    checked: field.flag,
    /** Ticks that count toward getting away. */
    evasion: field.i32,
    /** The wanted player in the same car whose pursuit covers this one. */
    sharedWith: field.ref('body'),
    /** Ticks that a clean driver has been seen carrying them. */
    carried: field.u16,
    /** For each crime that officers can perceive, when it next counts. */
    repeatTicks: field.list(field.i32, 8),

    /** The building that they were last known to be in, plus 1, and the ticks that it has been surrounded for. */
    building: field.derived(field.i32),
    surrounded: field.flag,
    siegeTicks: field.i32,
    /** A bit for each of its places that somebody has been sent to. */
    swept: field.derived(field.list(field.i32, MAX_ROOMS / 32)),
    /** The door that a raid was ordered on, plus 1. */
    door: field.derived(field.i32),
    /** How far this siege's negotiation has got. */
    talk: field.enum(['none', 'awaited', 'talking', 'over']),

    /** Who has hold of them, and for how many ticks. */
    heldBy: field.ref('body'),
    heldTicks: field.u16,

    /** The stars that events have told of so far. */
    announcedStars: field.u8,
    nextDispatchTick: field.i32,
    /** When a roadblock is next due, or 0 until they have been seen to drive off at a rung that has them. */
    nextBlockTick: field.i32,
    /** The actors that dispatch is making room for. */
    awaited: field.u16,
  },
  BodyTable,
);

export type CrimeRecord = RowOf<typeof CrimeRecordTable>;

/** Those who may tell the police of a crime that no officer perceived. */
export interface Onlookers {
  isCivilian(id: number): boolean;
  /** Whether somebody has seen a crime, and has yet to tell of it. */
  hasNews(id: number): boolean;
  /** What is `isRemote`, such as a fire, shows its victim and not its maker. */
  see(culprit: Body, crime: StockCrime, victim: Body | undefined, isRemote: boolean): void;
  /** Drops all that is yet to be told of a player. */
  forget(culprit: number): void;
}

/** What the police work with. */
export interface Precinct extends Moment, Districts {
  readonly world: WorldState;
  readonly police: PoliceTuning;
  readonly passable: Readonly<Record<DoorSkill, Passable>>;
  readonly roster: Roster;
  readonly actors: Table<Actor>;
  readonly senses: Table<Senses>;
  readonly records: Table<CrimeRecord>;
  readonly units: Table<Unit>;
  readonly members: Table<Member>;
  /** Has any helicopters look for a suspect. Returns the whole metres from the nearest that sees them, or 0. */
  lookFromAir(record: CrimeRecord): number;
  readonly witnesses?: Onlookers;
  readonly population?: { readonly residents: Table<unknown> };
}

/** A mission against a player with no stars goes by the first rung. */
export function rungOf({ police }: Precinct, { stars }: CrimeRecord): Rung {
  return police.ladder[Math.max(stars - 1, 0)];
}

/** A score below the first rung is remembered, and nobody is stopped for it. */
export function isSought({ stars, warrant }: CrimeRecord): boolean {
  return stars > 0 || warrant;
}

/** In a car, and faster than a jog. */
export function isDrivingOff({ car, identified, vx, vz }: CrimeRecord): boolean {
  return car !== 0 && identified && vx * vx + vz * vz > 16;
}

/** How long a suspect's car must stand to have stopped, and not merely paused to turn or to shove. */
const STOPPED_TICKS = toTicks(2);

export function hasStopped({ movedTick }: CrimeRecord, tick: number): boolean {
  return tick - movedTick > STOPPED_TICKS;
}

export function isPlayer({ actors }: Precinct, { id }: Body): boolean {
  return actors.get(id)?.role === 'player';
}

export function playersOf({ actors }: Precinct): Body[] {
  return players.slice(0, findPlayers(actors));
}

/** Whole metres from a body to a record's last known position. Unlike `distance`, it leaves no garbage. */
export function metresTo(body: Body, record: CrimeRecord): number {
  const dx = body.x - record.x;
  const dz = body.z - record.z;
  return Math.sqrt(dx * dx + dz * dz) | 0;
}

/** Whether any player is within so many metres of a point. */
export function isPlayerWithin({ actors }: Precinct, point: Point, metres: number): boolean {
  const { x, z } = point;
  for (let i = 0, count = findPlayers(actors); i < count; i++) {
    const dx = players[i].x - x;
    const dz = players[i].z - z;
    if (dx * dx + dz * dz < metres * metres) return true;
  }
  return false;
}

export function openRecord({ records }: Precinct, id: number): CrimeRecord {
  return records.get(id) ?? records.add(id);
}
