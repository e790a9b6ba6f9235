import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { deepFreeze, type BaseEvent, type Car, type Point, type Vec3 } from '@foi/sim';
import type { Transition } from '../brain/define-brain';
import { Spot } from '../brain/spot';
import type { Kennel } from '../police-k9/police-k9';
import type { CrimeRecord } from '../police/record';
import { UnitTable } from '../police/unit';
import type { Orders } from './orders';
import type { SwatTuning } from './tuning';

/** In the van's seat order. */
export const JOBS = ['shield', 'rifleman', 'grenadier', 'breacher'] as const;

/** The first of the van's back seats. */
export const BACK_SEAT = 4;

export type Job = (typeof JOBS)[number];

const PHASES = [
  'driving',
  'deploying',
  'advancing',
  'stacking',
  'flashing',
  'clearing',
  'remounting',
  'leaving',
] as const;

export type SwatPhase = (typeof PHASES)[number];

export type Next = Transition<SwatPhase> | undefined;

/** For each phase, those that may follow it. */
export const SWAT_TRANSITIONS: Readonly<Record<SwatPhase, readonly SwatPhase[]>> = deepFreeze({
  driving: ['deploying', 'leaving'],
  deploying: ['advancing', 'leaving'],
  advancing: ['stacking', 'clearing', 'remounting', 'leaving'],
  stacking: ['flashing', 'advancing', 'leaving'],
  flashing: ['clearing', 'advancing', 'leaving'],
  clearing: ['advancing', 'leaving'],
  remounting: ['driving', 'advancing', 'leaving'],
  leaving: [],
});

export const TeamTable = defineTable(
  'swatTeam',
  {
    phase: field.enum(PHASES),
    phaseTick: field.i32,
    /** One for each job. One who is gone leaves a 0. */
    members: field.list(field.ref('body'), JOBS.length),
    driver: field.ref('body'),
    dog: field.ref('body'),

    /** Where the van is to stop, or the team to look; and where the player was, and when, as that was chosen. */
    goalX: field.f32,
    goalY: field.f32,
    goalZ: field.f32,
    hasGoal: field.flag,
    forX: field.f32,
    forZ: field.f32,
    goalTick: field.i32,
    /** The van is looking for a car that was lost. */
    patrolling: field.flag,
    /** The way that the formation points. */
    headX: field.f32,
    headZ: field.f32,
    /** Ticks that it has waited in this phase: held up, standing off, or for the dog or a clear throw. */
    standTicks: field.i32,
    /** When the grenadier may next throw. */
    canisterTick: field.i32,

    /** The building and the door of the breach, each plus 1, and the doors that have held. */
    building: field.derived(field.i32),
    door: field.derived(field.i32),
    heldDoors: field.derived(field.list(field.i32, 6)),
    /** When it starts on the doors again, and the ticks that it has waited for a negotiator. */
    retryTick: field.i32,
    waitTicks: field.i32,
    /** The ticks that the breach has got no further for. A talk stops this clock. */
    breachClock: field.i32,
    /** The ticks that it has been stacked for, and whether the breacher has been told to ram. */
    stackedTicks: field.i32,
    ramming: field.flag,
    /** When the flashbang goes off, or 0 before it is thrown. */
    bangTick: field.i32,
  },
  UnitTable,
);

export type SwatTeam = RowOf<typeof TeamTable>;

export interface SwatPhaseEvent extends BaseEvent {
  type: 'swatPhase';
  /** The id that the team goes by, which is its van's. */
  team: number;
  phase: SwatPhase;
  reason: string;
}

export interface Barracks extends Kennel {
  readonly swat: SwatTuning;
  readonly teams: Table<SwatTeam>;
  readonly orders: Table<Orders>;
}

/** A team as it stands in this tick. It is filled in anew for each. */
export class Squad {
  base!: Barracks;
  team!: SwatTeam;
  record!: CrimeRecord;
  /** Its van, if that can still be driven. */
  van: Car | undefined = undefined;
  driver: Orders | undefined = undefined;
  /** The living, in seat order, and last the driver once out of the van. Entries from `count` on are stale. */
  readonly file: Orders[] = [];
  count = 0;
  private readonly spot = new Spot();

  get goal(): Vec3 {
    const { spot, team } = this;
    spot.x = team.goalX;
    spot.y = team.goalY;
    spot.z = team.goalZ;
    return spot;
  }

  setGoal({ x, y = 0, z }: Point): void {
    Object.assign(this.team, { goalX: x, goalY: y, goalZ: z, goalTick: this.base.tick, hasGoal: true });
  }

  get lead(): Orders {
    return this.file[0];
  }

  /** Who does a job: its holder, or if they are off their feet, the hindmost who is not. */
  holderOf(job: Job): Orders {
    const holder = this.base.orders.get(this.team.members.get(JOBS.indexOf(job)));
    if (holder && holder !== this.driver && isReady(holder)) return holder;
    for (let i = this.count - 1; i > 0; i--) if (isReady(this.file[i])) return this.file[i];
    return this.lead;
  }
}

function isReady({ body }: Orders): boolean {
  return body.stance === 'standing' && body.car === 0;
}
