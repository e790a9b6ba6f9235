import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { BodyTable, group, setting, toTicks, type BaseEvent, type Body, type Ring } from '@foi/sim';
import { radio } from '../police/radio';
import type { Driver } from '../driving/driver';
import type { CrimeRecord, Precinct } from '../police/record';
import type { Unit } from '../police/unit';

/** A cruiser's part in a pursuit as a team. It has one while it is after a car, on a rung with `cutOffs`. */
export const RoleTable = defineTable(
  'pursuitRole',
  {
    suspect: field.ref('body'),
    role: field.enum(['none', 'lead', 'second', 'cutOff']),
    roleTick: field.i32,
    /** `racing` is to a junction, `blocking` is in the way of a car that comes on, and `boxing` is round a slow one. */
    stage: field.enum(['following', 'racing', 'blocking', 'boxing']),
    /** While racing: the lane that the suspect is expected along, the junction at its end, and the seconds in hand. */
    lane: field.i32,
    x: field.f32,
    z: field.f32,
    spareSeconds: field.f32,
    /** While blocking or boxing: the side of the suspect's car that is its own, and the size of that car. */
    side: field.enum(['nose', 'tail', 'left', 'right']),
    halfLength: field.f32,
    halfWidth: field.f32,
    /** It says no more on the radio until then. */
    quietUntil: field.i32,
  },
  BodyTable,
);

export type PursuitRole = RowOf<typeof RoleTable>;
export type Side = PursuitRole['side'];

export interface RoleChangedEvent extends BaseEvent {
  type: 'roleChanged';
  /** The cruiser. */
  id: number;
  player: number;
  role: Exclude<PursuitRole['role'], 'none'>;
}

export interface TeamTuning {
  /** Metres by road that junctions are looked for over. */
  horizon: number;
  /** Metres behind the suspect at which a cut-off with no junction to go for is replaced. */
  reliefDistance: number;
  /** How many seconds before a suspect comes a cruiser moves into their way. */
  blockSeconds: number;
  /** m/s below which a suspect is boxed in, by the cruisers within so many metres. */
  boxSpeed: number;
  boxRange: number;
}

export const TEAM_TUNING = group({
  horizon: setting(700, 0, 5000),
  reliefDistance: setting(200, 0, 10_000),
  blockSeconds: setting(3, 0, 20),
  boxSpeed: setting(12, 0, 20),
  boxRange: setting(30, 0, 100),
});

/** What a team works with. */
export interface Patrol extends Precinct {
  readonly team: TeamTuning;
  readonly roles: Table<PursuitRole>;
  driverOf(car: number): Driver | undefined;
  /** Whether it is a cruiser, with an officer at the wheel who is fit to drive. */
  isPatrolCar(unit: Unit): boolean;
  /** The outlines that a car must keep out of, its own side's roadblocks among them. */
  barredTo(body: Body): readonly Ring[];
}

/** The roles on one suspect: the first `count`. */
export class Team {
  readonly roles: PursuitRole[] = [];
  count = 0;
}

/** The way out from a side of the suspect's car, as it was last seen. */
export class Outward {
  x = 0.5;
  z = 0.5;

  face({ dirX, dirZ }: CrimeRecord, side: Side): void {
    const sign = side === 'nose' || side === 'left' ? 1 : -1;
    this.x = sign * (isEnd(side) ? dirX : dirZ);
    this.z = sign * (isEnd(side) ? dirZ : -dirX);
  }
}

export function isEnd(side: Side): boolean {
  return side === 'nose' || side === 'tail';
}

export function isCloseWork({ stage }: PursuitRole): boolean {
  return stage === 'blocking' || stage === 'boxing';
}

const QUIET_TICKS = toTicks(20);

/** Says what it is about on the radio, unless it has spoken of late. */
export function callIn(
  patrol: Patrol,
  role: PursuitRole,
  record: CrimeRecord,
  line: 'takingLead' | 'cuttingOff' | 'boxingIn',
): void {
  if (patrol.tick < role.quietUntil) return;
  role.quietUntil = patrol.tick + QUIET_TICKS;
  radio(patrol, line, record, role.id);
}
