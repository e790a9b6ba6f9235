import { hashAiState, type Room, type RoomEvent } from '@foi/ai';
import { fieldsOf, MATCHES } from './expect/fields';
import { Names } from './names';

/** A scenario's run, or any room with the events that it gave. */
export interface Played {
  room: Room;
  events: readonly RoomEvent[];
  names?: Readonly<Record<string, number>>;
}

/** What happened, as an onlooker would see it. A new field in the state leaves it alone. */
export interface Story {
  /** The tick, the type and the fields of each event, but for the commonest. */
  events: string[];
  /** How many there were of each of the commonest. */
  counts: Record<string, number>;
  /** Each actor at the end: its name or id, role, mode, x, y and z. */
  poses: string[];
}

export interface Golden extends Story {
  hash: string;
  hashAiState: string;
}

const COUNTED = new Set(['modeChanged', 'noise', 'reloading', 'shot']);

export function story({ room, events, names: ids }: Played): Story {
  const names = new Names(room, ids);
  const counts: Record<string, number> = {};
  for (const { type } of events) if (COUNTED.has(type)) counts[type] = (counts[type] ?? 0) + 1;
  return {
    events: events.filter(({ type }) => !COUNTED.has(type)).map((event) => trace(event, names)),
    counts,
    poses: room
      .view()
      .actors.map(({ id, role, mode, x, y, z }) =>
        [names.nameAll(id), role, mode, ...[x, y, z].map((metres) => Math.round(metres * 100) / 100)].join(
          ' ',
        ),
      ),
  };
}

/** The hashes, beside the story that they stand for. */
export function golden(played: Played): Golden {
  return { hash: played.room.hash(), hashAiState: hashAiState(played.room), ...story(played) };
}

function trace({ tick, type, ...rest }: RoomEvent, names: Names): string {
  const fields = fieldsOf(type);
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 10) / 10 : value;
  const told = Object.entries(rest).flatMap(([key, value]) => {
    // An event's `key` is for a host that resimulates, and says nothing of what happened.
    if (value === undefined || key === 'key') return [];
    const json = JSON.stringify(fields[key] === MATCHES.id ? names.nameAll(value) : value, round);
    return [`${key}=${json.replaceAll('"', '')}`];
  });
  return [tick, type, ...told].join(' ');
}
