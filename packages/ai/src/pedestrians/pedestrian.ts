import { field, type Table } from '@foi/hash';
import type { Mind } from '../brain/define-brain';
import type { PedestrianSettings } from '../population/settings';
import type { Township } from '../population/turnover';
import type { Ground } from '../walking/walker';
import type { Witnesses } from '../witnesses/witnesses';
import type { Dangers } from './dangers';
import type { Pavements } from './pavements';

/** Often enough to hear every noise. */
export const THINK_TICKS = 16;

export const PEDESTRIAN_STATE = {
  /** The slab that it walks to, and the one before. */
  slab: field.derived(field.i32),
  lastSlab: field.derived(field.i32),
  /** Between those two it is on the pavement, waits at the kerb since `legTick`, or is on its way over. */
  leg: field.enum(['pavement', 'kerb', 'road']),
  legTick: field.i32,
  /** m/s, when at ease. */
  pace: field.f32,
  /** It has a clear, straight stretch ahead, and need not steer in its next thought. */
  coasts: field.flag,
  /** Thoughts in a row in which it has hardly moved. */
  stalls: field.u8,
  /** What it last took fright at, and until when it is afraid. */
  fearX: field.f32,
  fearZ: field.f32,
  fearUntil: field.i32,
  /** It found no way back to a pavement. */
  lost: field.flag,
};

export type PedestrianMode = 'stroll' | 'flee' | 'shelter' | 'dodge' | 'rejoin';
export type Pedestrian = Mind<typeof PEDESTRIAN_STATE, PedestrianMode>;

/** The pedestrians of a room, and what they go by. */
export interface Passers {
  readonly minds: Table<Pedestrian>;
  readonly settings: PedestrianSettings;
  readonly pavements: Pavements;
  readonly dangers: Dangers;
}

export type Promenade = Township &
  Ground & { readonly pedestrians: Passers; readonly witnesses: Witnesses | undefined };

export function isAfraid({ fearUntil }: Pedestrian, { tick }: Promenade): boolean {
  return tick < fearUntil;
}

/** Whole metres from what it is afraid of. */
export function metresFromFear({ body, fearX, fearZ }: Pedestrian): number {
  return Math.sqrt((body.x - fearX) * (body.x - fearX) + (body.z - fearZ) * (body.z - fearZ)) | 0;
}
