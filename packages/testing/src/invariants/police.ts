import type { Room, RoomEvent } from '@foi/ai';
import { distance, isLethal, lineOfSight, placeOf, type Vec3 } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';
import { attacksIn, describeAttack } from './shots';

/** Dispatch never has more people, dogs and cars out than `limits.police`. */
export const policeCap: Invariant = {
  name: 'policeCap',
  check({ scene, state }) {
    const count = state.bodies.rows.filter(
      ({ id, reserved }) => (reserved && !scene.population?.residents.get(id)) || scene.members.get(id),
    ).length;
    return count > scene.cap ? `${count} police are out, under a cap of ${scene.cap}` : undefined;
  },
};

interface Book {
  sought: Set<number>;
  lethal: Set<number>;
}

function bookOf({ scene: { records } }: Room): Book {
  return {
    sought: new Set(records.rows.filter(({ stars, warrant }) => stars > 0 || warrant).map(({ id }) => id)),
    lethal: new Set(records.rows.filter(({ lethal }) => lethal).map(({ id }) => id)),
  };
}

/** Whether a player, or the car that they drive, fired to kill or hurt anybody. */
function isViolent({ state }: Room, player: number, event: RoomEvent): boolean {
  if (event.type !== 'hit' && !(event.type === 'shot' && event.lethal)) return false;
  return event.by === player || state.cars.get(event.by)?.seats.get(0) === player;
}

/** The police attack only a player who is sought, and use a lethal weapon only on one who has used lethal force. */
export const forceRule: Invariant<Book> = {
  name: 'forceRule',
  before: bookOf,
  check: (room, events, { sought, lethal }) =>
    firstFault(room.scene.records.rows, (record) =>
      record.lethal && !lethal.has(record.id) && !events.some((event) => isViolent(room, record.id, event))
        ? `lethal force was allowed on ${record.id}, who attacked nobody`
        : undefined,
    ) ??
    firstFault(attacksIn(room, events), (attack) => {
      const { scene, state } = room;
      const { by, target, weapon } = attack;
      if (!scene.isPolice(by) || scene.actors.get(target)?.role !== 'player') return undefined;
      // The book is written early in a tick, so a player may be in it only from this one.
      if (!sought.has(target) && !bookOf(room).sought.has(target))
        return `officer ${describeAttack(attack)}, who is not wanted`;
      if (!isLethal(state.tuning.weapons[weapon]) || lethal.has(target)) return undefined;
      return `officer ${describeAttack(attack)}, who has used no lethal force`;
    }),
};

/** Where each player is. */
export type Places = Map<number, Vec3>;

interface Lookout {
  places: Places;
  /** Units that are out already. Dispatch may turn one round for another suspect, wherever it is. */
  units: Set<number>;
}

export function placesOf({ scene }: Room): Places {
  const players = scene.actors.rows.filter(({ role }) => role === 'player');
  return new Map(players.map(({ id, body }) => [id, placeOf(body)]));
}

function spawnFault(room: Room, event: RoomEvent, places: Places): string | undefined {
  if (event.type !== 'dispatched' || event.entry === 'edge') return undefined;
  const { spawnDistance, unseenWithin } = room.scene.police;
  return firstFault(places, ([player, place]) => {
    const metres = distance(place, event.at);
    const isSeen = metres < unseenWithin && lineOfSight(room.map, place, event.at);
    if (metres >= spawnDistance && !isSeen) return undefined;
    return `${event.unit} ${event.id} started ${metres.toFixed(1)} m from player ${player}${isSeen ? ', in sight' : ''}`;
  });
}

/** A unit starts far from every player and out of their sight, unless the map has no such place. */
export const spawnRule: Invariant<Lookout> = {
  name: 'spawnRule',
  before: (room) => ({
    places: placesOf(room),
    units: new Set(room.scene.units.rows.map(({ callSign }) => callSign)),
  }),
  check: (room, events, { places, units }) =>
    firstFault(events, (event) =>
      event.type === 'dispatched' && !units.has(event.id) ? spawnFault(room, event, places) : undefined,
    ),
  // The host's units start at once, and the players may be moved before the step.
  checkCommand(room, { type }, id) {
    const waiting = type === 'dispatch' ? (room.state.events as RoomEvent[]) : [];
    const event = waiting.findLast((each) => each.type === 'dispatched' && each.id === id);
    return event && spawnFault(room, event, placesOf(room));
  },
};
