import { createRoom, type PlayerOptions, type RoomOptions } from '@foi/ai';
import {
  check,
  CLOCK_OPTIONS,
  setting,
  THROWABLES,
  WEAPONS,
  whole,
  within,
  type Throwable,
  type WeaponName,
} from '@foi/sim';
import * as v from 'valibot';

/** Those of `createRoom`, and the server's own. Without a `seed`, each room has its id for one. */
export interface FoiSettings extends RoomOptions {
  /** The most clients in a room. Default 4. */
  maxClients?: number;
  /** A room is refused when the process already has this many. Default 500. */
  maxRooms?: number;
  /** What each player is added with. Default: on foot and unarmed, at a free spot. */
  player?: PlayerOptions;
  /** What a client may draw, beside the weapon that it starts with. Default: fists and a pistol. */
  weapons?: readonly WeaponName[];
  /** What it may throw. Default: nothing. */
  throwables?: readonly Throwable[];
  /** From a death or an arrest to the player's return. With `null`, the room leaves both to you. Default 5. */
  respawnSeconds?: number | null;
  /** How long a dropped client's player waits for it. Default 20. */
  reconnectSeconds?: number;
  /** Ticks from one patch to the next. Default 3, which is 20 a second. */
  patchTicks?: number;
  /** The most ticks that are made up after a stall. Default 15. */
  maxCatchUp?: number;
  /** A client that sends more is disconnected. Default 2000, which is twice the fastest common mouse. */
  maxMessagesPerSecond?: number;
  /** A folder to record each match into. It is made if need be. */
  record?: string;
}

const schema = v.strictObject({
  // `createRoom` checks these, and `addPlayer` the player.
  map: v.unknown(),
  seed: v.optional(v.unknown()),
  tuning: v.optional(v.unknown()),
  limits: v.optional(v.unknown()),
  population: v.optional(v.unknown()),
  brains: v.optional(v.unknown()),
  player: v.optional(v.looseObject({}), {}),
  maxClients: v.optional(whole(1, 1000), 4),
  maxRooms: v.optional(whole(1, 1e6), 500),
  weapons: v.optional(v.array(v.picklist(WEAPONS)), ['fists', 'pistol']),
  throwables: v.optional(v.array(v.picklist(THROWABLES)), []),
  respawnSeconds: v.optional(v.union([within(0, 86_400), v.null()], 'must be from 0 to 86400, or null'), 5),
  reconnectSeconds: setting(20, 0, 86_400),
  patchTicks: v.optional(whole(1, 60), 3),
  ...CLOCK_OPTIONS,
  maxMessagesPerSecond: v.optional(whole(1, 1e6), 2000),
  record: v.optional(v.pipe(v.string(), v.nonEmpty('must name a folder'))),
});

export type CheckedSettings = RoomOptions &
  Required<Omit<FoiSettings, keyof RoomOptions | 'record'>> &
  Pick<FoiSettings, 'record'>;

export function checkSettings(settings: FoiSettings): CheckedSettings {
  return check(schema, settings, 'settings') as CheckedSettings;
}

export function createGame(settings: CheckedSettings, ownSeed: string): ReturnType<typeof createRoom> {
  const { map, seed = ownSeed, tuning, limits, population, brains } = settings;
  return createRoom({ map, seed, tuning, limits, population, brains });
}
