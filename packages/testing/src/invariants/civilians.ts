import { toTicks } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';
import { attacksIn, describeAttack } from './shots';

/** No officer's weapon hits one of the population. */
export const noShotAtACivilian: Invariant = {
  name: 'noShotAtACivilian',
  check: (room, events) =>
    firstFault(attacksIn(room, events), (attack) =>
      room.scene.isPolice(attack.by) && room.scene.population?.residents.get(attack.target)
        ? `officer ${describeAttack(attack)}, who is a civilian`
        : undefined,
    ),
};

/** For each witness, the first tick in which they could get through. One who is down or dead has none. */
type Lines = Map<number, number>;

/** A witness gets through only after the whole call, and never while down or dead. */
export const witnessRule: Invariant<Lines> = {
  name: 'witnessRule',
  before({ scene, tick }, last) {
    const ticks = toTicks(scene.population?.settings.witnesses.callSeconds ?? 0);
    const fit = scene.witnesses?.calls.rows.filter(
      ({ body }) => body.stance !== 'down' && body.stance !== 'dead',
    );
    // One who is not yet talking may begin in this tick.
    return new Map(
      fit?.map(({ id, stage }) => [id, stage === 'talking' ? (last?.get(id) ?? 0) : tick + ticks]),
    );
  },
  check: (_room, events, lines) =>
    firstFault(events, (event) => {
      if (event.type !== 'callEnded' || event.outcome !== 'reported') return undefined;
      const due = lines.get(event.id);
      if (due === undefined) return `${event.id} reported a crime, and was in no state to`;
      return event.tick < due ? `${event.id} reported a crime ${due - event.tick} ticks too soon` : undefined;
    }),
};
