import type { Vec3 } from '../math/plane';

/** What every event has. `tick` is the tick that it happened in; the first is 0. */
export interface BaseEvent {
  tick: number;
  type: string;
}

/** A car hit something, at `speed` m/s square to the contact. `other` is 0 for a wall. */
export interface CrashEvent extends BaseEvent {
  type: 'crash';
  id: number;
  other: number;
  speed: number;
  at: Vec3;
}

/** A body came down from the air, falling at `speed` m/s. */
export interface LandedEvent extends BaseEvent {
  type: 'landed';
  id: number;
  speed: number;
}

export type WorldEvent = CrashEvent | LandedEvent;
