import { field, type Table } from '@foi/hash';
import { WEAPONS } from '@foi/sim';
import type { Mind } from '../brain/define-brain';
import { PROFILE_STATE } from './profile';

export const SIDES = ['none', 'ahead', 'behind', 'left', 'right'] as const;

export const CHASER_STATE = {
  ...PROFILE_STATE,

  homeX: field.f32,
  homeY: field.f32,
  homeZ: field.f32,
  homeHeading: field.f32,
  /** Whoever commands it can keep it at home whatever it sees, or send it to its car. */
  posted: field.flag,
  recalled: field.flag,
  /** The host has moved its home with `walkTo`, at this pace, and waits to hear how that ends. Otherwise 0. */
  sentPace: field.f32,
  /** What it last took in hand. Anything else there is the host's doing. */
  drawn: field.enum(WEAPONS),

  /** The senses' count of news when it last took notice. */
  heeded: field.u16,
  /** Carjackings from before this tick have been fled from. */
  calmTick: field.i32,
  /** When the present search, flight or watch over a body ends. */
  untilTick: field.i32,
  burstTick: field.i32,

  /** Who its group fans out from, and its place in the fan. */
  leader: field.ref('body'),
  flankSlot: field.u8,
  /** When a leader next looks for a group to join. */
  regroupTick: field.i32,
  /** When it last had a way to its target. */
  hopeTick: field.i32,
  /** It gave up on a target at the spot, when the world had seen so many `gateChanges`. */
  balked: field.flag,
  gateChanges: field.i32,

  /** Where it searches. It has been to the first spot, and looks around until `lookUntil`. */
  spotX: field.f32,
  spotY: field.f32,
  spotZ: field.f32,
  reached: field.flag,
  lookUntil: field.i32,
  /** One more than the place in the map of the building that it searches, and a bit for each part that is done. */
  building: field.derived(field.i32),
  swept: field.derived(field.i32),

  /** The side of the target's car that it takes, and whether it is there. */
  side: field.enum(SIDES),
  boxing: field.flag,
  /** Where to park for a target on foot, and where that target was. */
  kerbX: field.f32,
  kerbZ: field.f32,
  kerbForX: field.f32,
  kerbForZ: field.f32,
  /** When a chase in a car was last anything but a stand-off. */
  stirTick: field.i32,
  /** It has made up its mind to get out. */
  leaving: field.flag,
  /** The car that it last sat in, and the car and the seat that it is making for. */
  ownCar: field.ref('body'),
  claimCar: field.ref('body'),
  claimSeat: field.u8,
  /** It looks for no car before this tick. */
  carlessUntil: field.i32,
};

export type ChaserMode = 'idle' | 'alert' | 'chase' | 'search' | 'return' | 'flee' | 'dead';

export type Chaser = Mind<typeof CHASER_STATE, ChaserMode>;

export type Chasers = Table<Chaser>;
