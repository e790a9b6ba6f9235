import { Client, type Room } from '@colyseus/sdk';
import { FoiError } from '@foi/sim';
import { ROOM_NAME } from '../wire/protocol';
import type { FoiState } from '../wire/state';
import { Match } from './match';

export interface JoinOptions {
  /** What the server defined the room as. Default `foi`. */
  name?: string;
  /** Joins this room. Without it, any that has a free seat, or else a new one. */
  roomId?: string;
  /** Starts a new room, even if another has a free seat. */
  create?: boolean;
  /** Takes a seat back, as after a page is reloaded, by the last `match.room.reconnectionToken`. */
  reconnectionToken?: string;
  /** Watches, with no player. */
  spectate?: boolean;
  /** Passed to the room's `onAuth` and `playerFor`. */
  options?: Record<string, unknown>;
}

/** Joins a match at a server's address, or through an SDK client of your own. It resolves with the first view in. */
export async function joinMatch(server: string | Client, how: JoinOptions = {}): Promise<Match> {
  const { name = ROOM_NAME, roomId, create, reconnectionToken, spectate } = how;
  const client = typeof server === 'string' ? new Client(server) : server;
  const options = { ...how.options, ...(spectate && { spectate }) };
  if (reconnectionToken !== undefined) return watchRoom(await client.reconnect(reconnectionToken));
  if (roomId !== undefined) return watchRoom(await client.joinById(roomId, options));
  return watchRoom(await (create ? client.create(name, options) : client.joinOrCreate(name, options)));
}

/** The same, for a room that you have just joined with the SDK. */
export async function watchRoom(room: Room): Promise<Match> {
  const match = new Match(room as Room<unknown, FoiState>);
  const isOurs = (): boolean => room.state?.mapFingerprint !== undefined;
  if (!isOurs() && room.serializerId === 'schema')
    await new Promise<void>((resolve, reject) => {
      match.on('update', () => resolve());
      match.on('end', (ending) => reject(new FoiError('blocked', `the match ended as it began: ${ending}`)));
    });
  if (isOurs()) return match;
  await match.leave();
  throw new FoiError('mismatch', `room "${room.name}" is not a FoiRoom; join one that is`);
}
