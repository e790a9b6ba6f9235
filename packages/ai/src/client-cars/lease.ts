import { defineTable, field, type RowOf, type Table, type TableSpec } from '@foi/hash';
import {
  BodyTable,
  CarTable,
  group,
  setting,
  toTicks,
  type BaseEvent,
  type Ring,
  type WorldState,
} from '@foi/sim';
import * as v from 'valibot';
import type { Cruiser, Pursuit } from '../police-car/cruiser';
import type { Districts } from '../police/zones';

export interface ClientCarsTuning {
  /** Cruisers are driven by the client of the player that they pursue. */
  enabled: boolean;
  /** How long a client may send nothing for a car. */
  silenceSeconds: number;
  /** How long a client that was at fault gets no car. It doubles with each fault. */
  coolDownSeconds: number;
  /** Multiplies the acceleration and grip that poses may show, for physics livelier than the car's model. */
  slack: number;
}

export const CLIENT_CARS_TUNING = group({
  enabled: v.optional(v.boolean(), false),
  silenceSeconds: setting(1.5, 0.1, 60),
  coolDownSeconds: setting(10, 0, 3600),
  slack: setting(1.25, 1, 10),
});

const BREACHES = ['speed', 'acceleration', 'turning', 'distance', 'height', 'wall'] as const;
const FAULTS = [...BREACHES, 'not pursuing', 'reckless', 'out of step', 'silent'] as const;

/** What a pose can be refused for. */
export type Breach = (typeof BREACHES)[number];

/** What a client can be blamed for. */
export type Fault = (typeof FAULTS)[number];

export type TakeBackReason = Fault | 'disconnected' | 'removed' | 'released';

export function isFault(reason: TakeBackReason): reason is Fault {
  return FAULTS.includes(reason as Fault);
}

export interface CarHandedOverEvent extends BaseEvent {
  type: 'carHandedOver';
  car: number;
  player: number;
}

export interface CarTakenBackEvent extends BaseEvent {
  type: 'carTakenBack';
  car: number;
  player: number;
  reason: TakeBackReason;
}

/** A player whose client can drive, or could. */
export const ClientTable = defineTable(
  'client',
  {
    connected: field.flag,
    faults: field.u8,
    fault: field.enum(FAULTS),
    barredUntil: field.i32,
    /** It has driven a car hard into a wall, and another before this tick is no accident. */
    warnedUntil: field.i32,
    /** The client's stamp on its latest report, and the tick in which that came, from which it sets its clock. */
    sent: field.i32,
    arrived: field.i32,
  },
  BodyTable,
);

/** A cruiser in the hands of a client. */
export const LeaseTable = defineTable(
  'lease',
  {
    /** No reference, so that the event can name a player who has been removed. */
    player: field.i32,
    /** The server drives while it is `held`, and until the first pose that answers an offer. */
    phase: field.enum(['held', 'offered', 'driven']),
    heldUntil: field.i32,
    /** The tick of the latest offer. Poses that answer an earlier one are void. */
    offer: field.i32,
    heardTick: field.i32,
    /** Offers in a row that have come to nothing. */
    misses: field.u8,

    /** The last pose that passed, and the tick in which the car was moved to it. */
    tick: field.i32,
    x: field.f64,
    y: field.f64,
    z: field.f64,
    heading: field.f64,
    vx: field.f64,
    vz: field.f64,
    movedTick: field.i32,

    /** What the poses have done beyond the car's means. Only time spent within them pays it off. */
    surge: field.f32,
    swerve: field.f32,
    spin: field.f32,
    driftX: field.f32,
    driftZ: field.f32,

    /** The car at the last look at whether it pursues. */
    lookX: field.f32,
    lookY: field.f32,
    lookZ: field.f32,
    lookDirX: field.f32,
    lookDirZ: field.f32,
    lookVx: field.f32,
    lookVz: field.f32,
    /** Looks at which it dawdled, and the metres that it has failed to gain in a straight line and by road. */
    dawdled: field.f32,
    lostStraight: field.f32,
    lostByRoad: field.f32,
  },
  CarTable,
);

export type Client = RowOf<typeof ClientTable>;
export type Lease = RowOf<typeof LeaseTable>;

/** How long the server keeps the wheel after it last needed it. */
const HOLD_TICKS = toTicks(0.4);

/** The server drives for a moment, and then has the client start again from its car. Nobody is at fault. */
export function hold(lease: Lease, tick: number, ticks = HOLD_TICKS): void {
  lease.phase = 'held';
  lease.heldUntil = Math.max(lease.heldUntil, tick + ticks);
}

/** A room without the switch has none of these tables. */
export function clientCarTables({ enabled }: ClientCarsTuning, people: number, police: number): TableSpec[] {
  if (!enabled) return [];
  return [
    [ClientTable, people],
    [LeaseTable, police],
  ];
}

export interface Garage extends Pursuit, Districts {
  readonly world: WorldState;
  readonly cruisers: Table<Cruiser>;
  /** The outlines of the police's own blocks and strips. */
  ownShutGround(): readonly Ring[];
}

/** The server's side of cars that clients drive. */
export class Lender {
  readonly clients: Table<Client>;
  readonly leases: Table<Lease>;

  constructor(
    readonly garage: Garage,
    readonly tuning: ClientCarsTuning,
    /** Stands for the map and the settings that a client must share. */
    readonly rules: string,
  ) {
    this.clients = garage.world.store.table(ClientTable);
    this.leases = garage.world.store.table(LeaseTable);
  }
}
