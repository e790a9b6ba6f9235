import { defineTable, field, type RowOf } from '@foi/hash';
import { BodyTable, type Body, type Placement } from '@foi/sim';
import { metresTo, type CrimeRecord, type Precinct } from './record';

/** Police who were sent together. It lasts as long as any of its members does. */
export const UnitTable = defineTable('unit', {
  /** Its place among the kinds of unit. */
  kind: field.u8,
  /** The id that hosts and events know it by: its vehicle's, or with none, its first member's. */
  callSign: field.i32,
  vehicle: field.ref('body'),
  cameOnFoot: field.flag,
  /** Whose record it works from. */
  suspect: field.ref('body'),
  /** The host sent or assigned it, so the ladder has no say over it. */
  mission: field.flag,
  /** It was sent whatever the stars, and keeps its record open until it is recalled. */
  warrant: field.flag,
  /** It was told to wait with nobody to pursue. */
  standby: field.flag,
  /** Why it is leaving, if it is, and since when. */
  leaving: field.enum(['no', 'not needed', 'recalled', 'lost', 'stuck', 'left behind']),
  leftTick: field.i32,
  /** Metres from the suspect that it started. */
  startMetres: field.f32,
  /** Units are numbered in the order sent, among those that are out. */
  serial: field.i32,
});

/** A car, a person or a dog that dispatch added. Each counts toward the cap until its body is gone. */
export const MemberTable = defineTable(
  'member',
  {
    unit: field.ref('unit'),
    /** It has been given somewhere to leave for. */
    departing: field.flag,
    /** The last tick in which its car was not boxing one in. */
    unboxedTick: field.i32,
    /** The last tick in which it was getting anywhere by car, and the metres from the suspect that it got out. */
    drivenTick: field.i32,
    exitMetres: field.i32,
    /** How many times it has found no way to a suspect who has not moved since. */
    balks: field.u8,
  },
  BodyTable,
);

export type Unit = RowOf<typeof UnitTable>;
export type Member = RowOf<typeof MemberTable>;

/** Where a unit starts. Where a car is of no use, it comes on foot. */
export interface Start extends Placement {
  onFoot: boolean;
}

/** A kind of unit that the ladder can ask for. Dispatch knows nothing else about any of them. */
export interface UnitKind<Scene> {
  readonly name: string;
  /** The cars and people in one, at the least, which count toward the cap. */
  readonly actors: number;
  /** The car model that it comes in. */
  readonly model: string;
  /** Whether the case calls for one now, the ladder allowing. Default: always. */
  isCalledFor?(scene: Scene, record: CrimeRecord): boolean;
  /** Whether one that is out still has a job. Default: as long as the ladder asks for it. */
  isStillNeeded?(scene: Scene, unit: Unit, record: CrimeRecord): boolean;
  /** Adds its people, each by `addMember`. `spare` is how many more than `actors` the cap has room for. */
  man(scene: Scene, unit: Unit, at: Start, spare: number): void;
  /** Why it is of no more use and should be replaced, if it is. */
  whyLost(scene: Scene, unit: Unit, record: CrimeRecord): 'lost' | 'stuck' | undefined;
  /** Whether one that is leaving can be turned round for another suspect. */
  readonly isReusable: boolean;
  /** Whether it goes into buildings, while crews hold a perimeter. */
  readonly makesEntry?: boolean;
  /** Whether its crew stay where they were put, whatever the suspect does. */
  readonly holdsPost?: boolean;
  /** Whether a search for a lost suspect gives it a part of the ground. */
  readonly takesBeats?: boolean;
}

export function membersOf({ members }: Precinct, unit: Unit): Body[] {
  return members.rows.filter((member) => member.unit === unit.id).map(({ body }) => body);
}

/** The first of its people who is alive. */
export function firstOf({ members: { rows } }: Precinct, unit: Unit): Body | undefined {
  for (let i = 0; i < rows.length; i++) if (isCrew(rows[i], unit)) return rows[i].body;
  return undefined;
}

export function headcountOf({ members: { rows } }: Precinct, unit: Unit): number {
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (isCrew(rows[i], unit)) count++;
  return count;
}

function isCrew({ unit, body }: Member, { id }: Unit): boolean {
  return unit === id && body.kind === 'person' && body.stance !== 'dead';
}

/** Whole metres from where its suspect was last known to be. */
export function metresOff(precinct: Precinct, unit: Unit): number {
  const first = firstOf(precinct, unit);
  const record = precinct.records.get(unit.suspect);
  return first && record ? metresTo(first, record) : 0;
}

export function unitOf({ units, members }: Precinct, id: number): Unit | undefined {
  return units.get(members.get(id)?.unit ?? 0);
}

export function isOn(unit: Unit, record: CrimeRecord): boolean {
  return unit.suspect === record.id && unit.leaving === 'no';
}

/** Takes a unit off its case. It drives off, and goes once it is unseen. */
export function release({ tick }: Precinct, unit: Unit, reason: Exclude<Unit['leaving'], 'no'>): void {
  if (unit.leaving !== 'no') return;
  unit.leaving = reason;
  unit.leftTick = tick;
  unit.suspect = 0;
  unit.mission = unit.warrant = unit.standby = false;
}
