import { group, setting } from '@foi/sim';
import * as v from 'valibot';
import { crimesSchema, type Crime } from './crimes';
import { ladderSchema, type Rung } from './police-ladder';

/** Lengths are metres. */
export interface PoliceTuning {
  /** One rung for each of the six stars. */
  ladder: readonly Rung[];
  /** A stock name changes that crime; a new name is for `reportCrime`. */
  crimes: Record<string, Crime>;
  sightRange: number;
  /** Multiplies the range at which a shot is heard. */
  hearing: number;
  /** How long a suspect stays identified after the last sighting. */
  memorySeconds: number;
  /** How long it takes to recognise a lost suspect at 50 m, and how many times longer in another car. */
  recognitionSeconds: number;
  otherCarFactor: number;
  /** How long a building with no sign of the suspect stays surrounded, at the most. */
  siegeSeconds: number;
  arrestReach: number;
  arrestSeconds: number;
  /** From every player that a unit starts, at the least. */
  spawnDistance: number;
  /** Within this, a unit neither appears nor goes where a player could see it. */
  unseenWithin: number;
  /** Between one unit for a suspect and the next, and from losing one to sending another. */
  dispatchSeconds: number;
  replaceSeconds: number;
  /** A unit that makes no headway for this long is replaced. */
  giveUpSeconds: number;
  /** A unit that cannot get out of sight goes anyway after this long. */
  leaveSeconds: number;
  /** An assigned cruiser passes through its own player's car. */
  passThrough: boolean;
}

export const POLICE_TUNING = group({
  ladder: ladderSchema,
  crimes: crimesSchema,
  sightRange: setting(160, 1, 2000),
  hearing: setting(1, 0, 100),
  memorySeconds: setting(4, 0, 600),
  recognitionSeconds: setting(1, 0, 600),
  otherCarFactor: setting(5, 1, 1000),
  siegeSeconds: setting(240, 0, 86_400),
  arrestReach: setting(1.8, 0.7, 20),
  arrestSeconds: setting(1.5, 0, 600),
  spawnDistance: setting(60, 0, 1000),
  unseenWithin: setting(150, 0, 1000),
  dispatchSeconds: setting(0.5, 0.1, 600),
  replaceSeconds: setting(6, 0, 600),
  giveUpSeconds: setting(15, 1, 600),
  leaveSeconds: setting(120, 1, 86_400),
  passThrough: v.optional(v.boolean(), false),
});
