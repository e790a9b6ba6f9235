import { defineTable, field, type RowOf } from '@foi/hash';
import { BodyTable, type BaseEvent, type Vec3 } from '@foi/sim';
import { CRIMES, type StockCrime } from '../police/crimes';

export const MAX_INCIDENTS = 64;

/** A crime that civilians saw and the police do not know of. It is reported once, by whoever gets through first. */
export const IncidentTable = defineTable('incident', {
  culprit: field.ref('body'),
  crime: field.enum(Object.keys(CRIMES) as [StockCrime, ...StockCrime[]]),
  /** Where and when it happened, and the car that the culprit was seen in. */
  x: field.f32,
  y: field.f32,
  z: field.f32,
  tick: field.i32,
  car: field.ref('body'),
});

/** A witness who has yet to tell the police. */
export const CallTable = defineTable(
  'call',
  {
    incidents: field.list(field.ref('incident'), 12),
    /** The last that they saw. */
    x: field.f32,
    z: field.f32,
    seenTick: field.i32,
    /** `thrown` is one pulled from a car, who has yet to get up. */
    stage: field.enum(['shaken', 'thrown', 'talking']),
    /** When the stage ends. */
    dueTick: field.i32,
  },
  BodyTable,
);

export type Incident = RowOf<typeof IncidentTable>;
export type Call = RowOf<typeof CallTable>;

/** A civilian has seen a crime that no officer did. */
export interface WitnessedEvent extends BaseEvent {
  type: 'witnessed';
  id: number;
  player: number;
  crime: string;
  at: Vec3;
}

/** A witness is on the phone, and gets through in so many seconds. */
export interface CallBeganEvent extends BaseEvent {
  type: 'callBegan';
  id: number;
  player: number;
  seconds: number;
}

/** A witness has told the police, was stopped, or has nothing left to tell. They may not have begun to call. */
export interface CallEndedEvent extends BaseEvent {
  type: 'callEnded';
  id: number;
  outcome: 'reported' | 'stopped' | 'needless';
}

export type WitnessEvent = WitnessedEvent | CallBeganEvent | CallEndedEvent;
