import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { group, scramble, setting, toTicks, type ScratchPoint } from '@foi/sim';
import type { Chaser } from '../chaser/state';
import type { Cruiser } from '../police-car/cruiser';
import { CrimeRecordTable, type Precinct } from '../police/record';
import { MemberTable, type UnitKind } from '../police/unit';

/** The guesses in a spread, and the words that hold a bit for each. */
export const GUESSES = 96;
export const WORDS = GUESSES / 32;
/** The most spreads at a time. A suspect beyond that is looked for at the last known position until one is free. */
export const MAX_SPREADS = 8;
/** The most doors that one search takes note of. */
const MAX_DOORS = 16;

const packed = field.list(field.i32, GUESSES);

/** Where a suspect who is out of sight could be: so many guesses, each as likely as any other. */
export const SpreadTable = defineTable(
  'spread',
  {
    /** The record's `seenTick` when it began. Any newer word begins it again. */
    seenTick: field.i32,
    /** Where guesses set out from, the way that they go, and the ticks between which they do. */
    x: field.f32,
    y: field.f32,
    z: field.f32,
    vx: field.f32,
    vz: field.f32,
    earliestTick: field.i32,
    latestTick: field.i32,
    /** The car that they set out in. */
    car: field.ref('body'),
    /** The `road` of a guess that sets out, plus 1. */
    road: field.derived(field.i32),
    /** Units work from it. Until then they go to the last known position, where the suspect was standing. */
    isActedOn: field.flag,
    /** The record's `recognition` at the last look, and when somebody like the suspect was last glimpsed. */
    recognition: field.f32,
    glimpseTick: field.i32,
    /** Open doors that are no news. */
    doors: field.derived(field.list(field.i32, MAX_DOORS)),
    /** Fixes the turns that each guess takes, so that it can be run ahead. */
    salt: field.i32,
    randomState: field.i32,
    /** The guesses, as `Guess` packs them. */
    roads: field.derived(packed),
    places: packed,
    goals: packed,
    rest: packed,
  },
  CrimeRecordTable,
);

/**
 * - `street`: a car drives the streets that show it most of the spread.
 * - `kerb`: a car takes its crew to where they go on foot.
 * - `ground`: an officer on foot looks in a yard or a room.
 * - `exit`: a car waits at a junction, or an officer at a door, that the suspect would leave by.
 */
export const DUTIES = ['none', 'street', 'kerb', 'ground', 'exit'] as const;

/** The part of a spread that a car, or an officer on foot, has been given. */
export const BeatTable = defineTable(
  'beat',
  {
    spread: field.ref('spread'),
    duty: field.enum(DUTIES),
    x: field.f32,
    y: field.f32,
    z: field.f32,
    /** When it was given this duty, when it was last worked, and when it is next thought over. */
    sinceTick: field.i32,
    workedTick: field.i32,
    dueTick: field.i32,
    /** A bit for each guess that it will look at. */
    claims: field.list(field.i32, WORDS),
  },
  MemberTable,
);

export type Spread = RowOf<typeof SpreadTable>;
export type Beat = RowOf<typeof BeatTable>;

export interface SearchTuning {
  /** From 0 to 1: the recognition at which a glimpse is worth following up. At 1, none is. */
  glimpse: number;
  /** The metres that a driver who is out of sight is taken to go before pulling up, on average. */
  driveMetres: number;
  /** The share of those who go on foot that are taken to make for a building. */
  indoors: number;
}

export const SEARCH_TUNING = group({
  glimpse: setting(0.05, 0, 1),
  driveMetres: setting(300, 10, 100_000),
  indoors: setting(0.6, 0, 1),
});

/** What a search works with. */
export interface Hunt extends Precinct {
  readonly search: SearchTuning;
  readonly spreads: Table<Spread>;
  readonly beats: Table<Beat>;
  /** Whether a helicopter has a place in its light, and in sight. */
  isSeenFromAir(point: ScratchPoint): boolean;
  readonly cruisers: Table<Cruiser>;
  readonly chasers: Table<Chaser>;
  readonly kinds: readonly Pick<UnitKind<never>, 'makesEntry' | 'holdsPost' | 'takesBeats'>[];
}

/** A guess is at a wheel, about to choose where to go on foot, on its way there, or keeping still. */
export const DRIVING = 0;
export const CHOOSING = 1;
export const WALKING = 2;
export const HIDING = 3;

/** How far a guess's clock may be ahead of the room's, and behind it. */
const AHEAD_TICKS = 512;
export const MOST_OWED = toTicks(55);

/** One guess, unpacked. Places are kept to a decimetre from where the spread set out, and so within 3.2 km of it. */
export class Guess {
  index = 0;
  mode = DRIVING;
  /** The ticks that it has yet to move for. */
  owed = 0;
  /**
   * Twice a station's number, plus 1 for going against its link; or -1. It is where its car is, or with no car, where
   * it could be seen from one.
   */
  road = 0;
  x = 0.5;
  y = 0.5;
  z = 0.5;
  goalX = 0.5;
  goalY = 0.5;
  goalZ = 0.5;

  load(spread: Spread, index: number): this {
    const { x, z } = spread;
    const place = spread.places.get(index);
    const goal = spread.goals.get(index);
    const rest = spread.rest.get(index);
    this.index = index;
    this.road = spread.roads.get(index);
    this.x = x + (place >> 16) / 10;
    this.z = z + ((place << 16) >> 16) / 10;
    this.goalX = x + (goal >> 16) / 10;
    this.goalZ = z + ((goal << 16) >> 16) / 10;
    this.mode = rest & 3;
    this.y = ((rest >> 2) & 511) / 4;
    this.goalY = (rest >> 11) & 127;
    this.owed = (rest >> 18) - AHEAD_TICKS;
    return this;
  }

  save(spread: Spread): void {
    const { x, z } = spread;
    const { index } = this;
    const y = within(Math.round(4 * this.y) | 0, 0, 511);
    const goalY = within(Math.round(this.goalY) | 0, 0, 127);
    const owed = within(this.owed, -AHEAD_TICKS, MOST_OWED) + AHEAD_TICKS;
    spread.roads.set(index, this.road);
    spread.places.set(index, pair(Math.round(10 * (this.x - x)) | 0, Math.round(10 * (this.z - z)) | 0));
    spread.goals.set(
      index,
      pair(Math.round(10 * (this.goalX - x)) | 0, Math.round(10 * (this.goalZ - z)) | 0),
    );
    spread.rest.set(index, this.mode | (y << 2) | (goalY << 11) | (owed << 18));
  }
}

export function makeRoom({ roads, places, goals, rest }: Spread): void {
  while (roads.length < GUESSES) {
    roads.push(0);
    places.push(0);
    goals.push(0);
    rest.push(0);
  }
}

function within(whole: number, least: number, most: number): number {
  return whole < least ? least : whole > most ? most : whole;
}

function pair(high: number, low: number): number {
  return (within(high, -32_767, 32_767) << 16) | (within(low, -32_767, 32_767) & 0xffff);
}

/** Chances are whole thousandths, since a fraction that is returned allocates. */
export const SURE = 1024;

/** Draws from 0 up to `SURE`. */
export function roll(spread: Spread): number {
  return rollFor(spread.randomState++, 0);
}

/** The same, but fixed by two numbers. */
export function rollFor(a: number, b: number): number {
  return scramble(scramble(a) + b) >>> 22;
}
