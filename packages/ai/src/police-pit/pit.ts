import { defineTable, field, type RowOf } from '@foi/hash';
import { group, setting, type BaseEvent, type Vec3 } from '@foi/sim';
import { CrimeRecordTable } from '../police/record';

/** A suspect has one row, and so one car at a time tries to spin them. */
export const PitTable = defineTable(
  'pit',
  {
    /** The car catches up, draws level with their rear quarter, steers into it, and waits to see what that did. */
    phase: field.enum(['none', 'chasing', 'closing', 'turning', 'watching']),
    phaseTick: field.i32,
    car: field.ref('body'),
    /** The suspect's side that it takes, toward which they will spin: 1 is left, and -1 right. */
    side: field.i32,
    /** Their m/s at the last look, and the m/s² that they have gained since the one before. */
    speed: field.f32,
    surge: field.f32,
    /** The way that they faced when it turned in, and whether the cars have touched since. */
    wayX: field.f32,
    wayZ: field.f32,
    touched: field.flag,
    /** Nobody tries again before this tick. */
    restUntil: field.i32,
    /** They have been spun, and until this tick any cruiser may push to keep them there. */
    pinUntil: field.i32,
  },
  CrimeRecordTable,
);

export type Pit = RowOf<typeof PitTable>;

export interface PitTuning {
  /** The least and the most m/s that a suspect is spun at. */
  slowest: number;
  fastest: number;
  /** Metres from them within which a cruiser goes for it. */
  range: number;
  /** Between one attempt and the next. */
  restSeconds: number;
  /** The longest that cruisers keep at a car that they have spun, on a rung without `ram`. */
  pinSeconds: number;
}

export const PIT_TUNING = group({
  slowest: setting(8, 3, 120),
  fastest: setting(28, 3, 120),
  range: setting(60, 6, 200),
  restSeconds: setting(3, 0, 600),
  pinSeconds: setting(45, 0, 600),
});

/** A cruiser steers into a suspect's rear quarter. */
export interface PitBeganEvent extends BaseEvent {
  type: 'pitBegan';
  car: number;
  player: number;
  side: 'left' | 'right';
  /** The suspect's m/s and place. */
  speed: number;
  at: Vec3;
}

export interface PitEndedEvent extends BaseEvent {
  type: 'pitEnded';
  /** It is 0 if the cruiser has been removed. */
  car: number;
  player: number;
  /** They were turned by more than 60°, or were touched and `held` their line, or were never touched. */
  result: 'spun' | 'held' | 'missed';
}

/** Whether a suspect has been spun, and has yet to get away again. */
export function isPinnable(pit: Pit | undefined, tick: number): boolean {
  return pit !== undefined && tick < pit.pinUntil;
}
