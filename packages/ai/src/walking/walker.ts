import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import { BodyTable, type BaseEvent, type Body, type Passable, type Ring, type WorldState } from '@foi/sim';
import type { Neighbours } from '../brain/neighbours';

/** Walkers steer and search only once in so many ticks, all together, and with the cars, which shares the cost of finding neighbours. */
export const BEAT_TICKS = 4;

/** A walker's `barring` while it is in a zone that it must keep out of. */
export const TRESPASSING = -1;

/** One whose goal is on the move need not look again for so long: by then its brain will have moved it again. */
export const FOLLOW_TICKS = 2 * BEAT_TICKS + 1;

const MAX_CORNERS = 5;
const MAX_GATES = 3;

export const DOOR_SKILLS = ['open', 'none', 'force'] as const;

/** What a walker may do to a shut door: open it unless it is locked, nothing, or ram it if need be. */
export type DoorSkill = (typeof DOOR_SKILLS)[number];

const STATUSES = ['idle', 'walking', 'arrived', 'unreachable', 'stuck'] as const;

export type WalkStatus = (typeof STATUSES)[number];

/** What an NPC on foot has in mind, whichever brain it has. A brain sets `doors` and reads `status`. */
export const WalkerTable = defineTable(
  'walker',
  {
    doors: field.enum(DOOR_SKILLS),
    status: field.enum(STATUSES),
    /** The host gave the goal, and is told how the walk ends. */
    ordered: field.flag,

    // Its goal.
    goalX: field.f32,
    goalY: field.f32,
    goalZ: field.f32,
    pace: field.f32,
    within: field.f32,

    // The next stretch of its path.
    /** `x, y, z` of each corner. */
    corners: field.list(field.f32, 3 * MAX_CORNERS),
    /** Where in that list the corner that it walks to starts. */
    next: field.u8,
    /** Metres of the whole path that come after that corner. */
    beyond: field.f32,
    /** The gates that the stretch goes through. */
    gates: field.derived(field.list(field.i32, MAX_GATES)),
    /** The stretch is the last of the path. */
    isLast: field.flag,
    /** The stretch goes round people who stand. */
    skirting: field.flag,
    /** The path ends short of the goal, and did when the world had seen so many `gateChanges`. */
    isShort: field.flag,
    gateChanges: field.i32,
    /** Stands for the zones that it kept out of when it last looked: 0 for none, or `TRESPASSING`. */
    barring: field.i32,
    /** Where the goal was when the path was made. */
    routedX: field.f32,
    routedY: field.f32,
    routedZ: field.f32,
    /** It has been waiting for a search since `queuedTick`. */
    queued: field.flag,
    queuedTick: field.i32,

    // How it is getting on.
    /** When it next looks where it is going. */
    wakeTick: field.i32,
    /** Metres of path left; at rest, how far from its goal it stopped. */
    toGo: field.f32,
    /** The least that `toGo` has been, and when. */
    leastToGo: field.f32,
    progressTick: field.i32,
    /** Grows while it gets no nearer, until it is stuck. */
    strain: field.u16,
    /** It may have left the line to its corner. */
    strayed: field.flag,
    /** It is on a straight, quiet run after a moving goal, and may miss so many looks if that keeps its course. */
    coasts: field.u8,
    /** It holds `interact`, for a door. */
    pressing: field.flag,

    // What other walkers go by.
    /** The way that it wants to go, or that it is being driven by one with the right of way. */
    wishX: field.f32,
    wishZ: field.f32,
    /** The lower has the right of way. It is `toGo`, or that of the one that it is making way for. */
    rank: field.f32,
  },
  BodyTable,
);

export type Walker = RowOf<typeof WalkerTable>;

/** All that walking needs to know. */
export interface Ground {
  readonly tick: number;
  readonly world: WorldState;
  readonly walkers: Table<Walker>;
  readonly neighbours: Neighbours;
  /** The gates that each kind of walker can get through, as they are now. */
  readonly passable: Readonly<Record<DoorSkill, Passable>>;
  /** The outlines, among those of the map's zones, that a body must keep out of. */
  barredTo(body: Body): readonly Ring[];
}

/** Paces in m/s. None is faster than the tuning's `sprintSpeed`. */
export const PACE = Object.freeze({ stroll: 1.4, walk: 3, run: 5, sprint: Infinity });

/** Where to walk to. Make one and change its fields. */
export class WalkGoal {
  x = 0.5;
  /** Picks the nearest floor. */
  y = 0;
  z = 0.5;
  /** m/s. */
  pace: number = PACE.walk;
  /** The metres of walking from the point that are near enough. */
  within = 0.5;
}

/** Somebody that the host sent with `walkTo` has got there. */
export interface ArrivedEvent extends BaseEvent {
  type: 'arrived';
  id: number;
}

/** Somebody that the host sent with `walkTo` has stopped short. */
export interface GaveUpEvent extends BaseEvent {
  type: 'gaveUp';
  id: number;
  reason: 'unreachable' | 'stuck';
}
