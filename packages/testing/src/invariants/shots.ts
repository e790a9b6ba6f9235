import type { Room, RoomEvent } from '@foi/ai';
import { seesBody, type Body, type WeaponName } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';

/** A brain's use of a weapon on somebody: a shot at its mark, or a hit on anybody. */
export interface Attack {
  by: number;
  target: number;
  weapon: Exclude<WeaponName, 'none'>;
  type: 'shot' | 'hit';
}

/** The attacks in a step. What the host or a player's own hand does is no brain's fault. */
export function attacksIn({ scene, state }: Room, events: readonly RoomEvent[]): Attack[] {
  return events.flatMap((event): Attack[] => {
    if (event.type !== 'shot' && event.type !== 'hit') return [];
    const { by, type } = event;
    const mark = scene.npcs.get(by)?.mark;
    const [target, weapon] = event.type === 'shot' ? [mark, event.weapon] : [event.target, event.cause];
    if (!mark || !target || !Object.hasOwn(state.tuning.weapons, weapon)) return [];
    return state.people.get(target) ? [{ by, target, weapon: weapon as Attack['weapon'], type }] : [];
  });
}

export function describeAttack({ by, target, weapon, type }: Attack): string {
  return `${by} ${type === 'hit' ? 'hit' : 'shot at'} ${target} (${weapon})`;
}

function idsOf({ state }: Room, test: (body: Body) => boolean): Set<number> {
  return new Set(state.bodies.rows.filter(test).map(({ id }) => id));
}

/** No brain hits one of its own side. */
export const noShotThroughAColleague: Invariant = {
  name: 'noShotThroughAColleague',
  check: (room, events) =>
    firstFault(attacksIn(room, events), (attack) => {
      const [shooter, victim] = [attack.by, attack.target].map((id) => room.state.bodies.get(id));
      if (attack.type !== 'hit' || shooter?.party !== victim?.party) return undefined;
      return `${describeAttack(attack)}, who is on the same side`;
    }),
};

/** No brain shoots at, or hits, one whose hands are up. */
export const noShotAtOneWhoSurrenders: Invariant<Set<number>> = {
  name: 'noShotAtOneWhoSurrenders',
  before: (room) => idsOf(room, ({ surrender }) => surrender),
  check: (room, events, surrendering) =>
    firstFault(attacksIn(room, events), (attack) =>
      // A bot may drop its hands in this very tick.
      surrendering.has(attack.target) && room.state.bodies.get(attack.target)?.surrender
        ? `${describeAttack(attack)}, who had surrendered`
        : undefined,
    ),
};

/** No brain shoots at one who is down or dead. */
export const noShotAtTheFallen: Invariant<Set<number>> = {
  name: 'noShotAtTheFallen',
  before: (room) => idsOf(room, ({ stance }) => stance === 'down' || stance === 'dead'),
  check: (room, events, fallen) =>
    firstFault(attacksIn(room, events), (attack) =>
      attack.type === 'shot' && fallen.has(attack.target)
        ? `${describeAttack(attack)}, who was down`
        : undefined,
    ),
};

/** No brain shoots at a mark that it cannot see. The note is each shooter's hidden mark. */
export const noBlindShot: Invariant<Map<number, number>> = {
  name: 'noBlindShot',
  before: ({ scene, state }) =>
    new Map(
      scene.npcs.rows
        .filter(({ body, mark }) => mark && !seesBody(state, body, state.bodies.get(mark) ?? body))
        .map(({ id, mark }) => [id, mark]),
    ),
  check: (room, events, hidden) =>
    firstFault(attacksIn(room, events), (attack) =>
      attack.type === 'shot' && hidden.get(attack.by) === attack.target
        ? `${describeAttack(attack)}, who was out of sight`
        : undefined,
    ),
};
