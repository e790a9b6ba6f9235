import { group, setting } from '@foi/sim';
import { ladderSchema, type Rung } from './police-ladder';

export interface PoliceTuning {
  /** One rung for each of the six stars. */
  ladder: readonly Rung[];
  /** Metres. */
  sightRange: number;
  /** How long a suspect stays identified after the last sighting. */
  memorySeconds: number;
  /** Metres from every player that a unit starts, at the least. */
  spawnDistance: number;
  /** Within this many metres, a unit neither appears nor goes where a player could see it. */
  unseenWithin: number;
  /** Between one unit for a suspect and the next. */
  dispatchSeconds: number;
  /** A unit that makes no headway for this long is replaced. */
  giveUpSeconds: number;
}

export const POLICE_TUNING = group({
  ladder: ladderSchema,
  sightRange: setting(200, 1, 2000),
  memorySeconds: setting(4, 0, 600),
  spawnDistance: setting(60, 0, 1000),
  unseenWithin: setting(150, 0, 1000),
  dispatchSeconds: setting(0.5, 0.1, 600),
  giveUpSeconds: setting(15, 1, 600),
});
