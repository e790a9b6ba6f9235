import { defineTable, field, type RowOf, type Table, type TableSpec } from '@foi/hash';
import { group, setting, StripTable, THING_LIMITS, whole } from '@foi/sim';
import * as v from 'valibot';
import { fitPilot, isRoadworthy, type Station } from '../police-crew/cruiser-unit';
import type { CrimeRecord } from '../police/record';
import { UnitTable, type UnitKind } from '../police/unit';

/** Cruisers parked across a road, with the strips before them and on the turn-offs. */
export const RoadblockTable = defineTable('roadblock', {
  suspect: field.ref('body'),
  /** The call sign of its first car, which events know it by. */
  callSign: field.i32,
  /** The middle of its line, and the way that the suspect is expected to be going. */
  x: field.f32,
  z: field.f32,
  dirX: field.f32,
  dirZ: field.f32,
  /** Metres that its strips reach to each side. */
  left: field.f32,
  right: field.f32,
  lane: field.derived(field.i32),
  cars: field.u8,
  setTick: field.i32,
  /** The least whole metres from it that the suspect has been reported at. */
  nearest: field.i32,
});

/** A unit that stands in a block. */
export const PicketTable = defineTable('picket', { block: field.ref('roadblock') }, UnitTable);

/** A strip that the police laid. One on a turn-off has no cars behind it. */
export const SpikeTable = defineTable(
  'spike',
  {
    block: field.ref('roadblock'),
    isOnTurnOff: field.flag,
    lane: field.derived(field.i32),
    state: field.enum(['set', 'biting', 'spent']),
  },
  StripTable,
);

export type Roadblock = RowOf<typeof RoadblockTable>;
export type Picket = RowOf<typeof PicketTable>;
export type Spike = RowOf<typeof SpikeTable>;

/** The police leave half of the world's strips to the host. */
export const MAX_SPIKES = THING_LIMITS.strips / 2;

export function roadblockTables(police: number): TableSpec[] {
  return [
    [RoadblockTable, police],
    [PicketTable, police],
    [SpikeTable, MAX_SPIKES],
  ];
}

export interface RoadblockTuning {
  /** How long a suspect is pursued in a car before the first block. */
  firstSeconds: number;
  /** From packing one up to setting the next: after one that they came to, and after one that they did not. */
  everySeconds: number;
  againSeconds: number;
  /** The least time before the suspect would get there. */
  leadSeconds: number;
  /** How long one waits for a suspect who does not come. */
  standSeconds: number;
  /** Metres between the cars at the weak spot. */
  gap: number;
  /** Whether it has spike strips at all, and on how many of the turn-offs before it. */
  spikes: boolean;
  turnOffs: number;
}

export const ROADBLOCK_TUNING = group({
  firstSeconds: setting(4, 0, 86_400),
  everySeconds: setting(6, 0, 86_400),
  againSeconds: setting(2, 0, 86_400),
  leadSeconds: setting(3, 0, 15),
  standSeconds: setting(40, 1, 86_400),
  gap: setting(1.4, 0, 6),
  spikes: v.optional(v.boolean(), true),
  turnOffs: v.optional(whole(0, 8), 4),
});

/** What roadblocks work with. */
export interface Cordon extends Station {
  readonly roadblock: RoadblockTuning;
  readonly roadblocks: Table<Roadblock>;
  readonly pickets: Table<Picket>;
  readonly spikes: Table<Spike>;
}

/** m/s below which a car is in a scrum or turning round, and its heading says nothing of its route. */
const UNDER_WAY = 9;

export function isUnderWay({ identified, vx, vz }: CrimeRecord): boolean {
  return identified && vx * vx + vz * vz >= UNDER_WAY * UNDER_WAY;
}

/** One car of a block, with its crew. The ladder says how many a block may have, and the block sends for them. */
export const ROADBLOCK_UNIT: UnitKind<Cordon> = {
  name: 'roadblock',
  actors: 3,
  model: 'cruiser',
  isReusable: false,
  holdsPost: true,
  isCalledFor: () => false,
  whyLost: (cordon, unit) => (!isRoadworthy(cordon, unit) ? 'lost' : undefined),
  man: fitPilot,
};
