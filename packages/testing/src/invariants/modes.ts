import { check, TICKS_PER_SECOND, whole } from '@foi/sim';
import { allows, Follower, machinesOf } from '../machines';
import { firstFault, type Invariant } from './invariant';

/** Every change of mode or of SWAT phase is declared, even one written straight into a row. */
export const onlyDeclaredTransitions: Invariant<Follower[]> = {
  name: 'onlyDeclaredTransitions',
  before(room, followers = machinesOf(room).map((machine) => new Follower(room, machine))) {
    for (const follower of followers) follower.beforeStep();
    return followers;
  },
  check: (_room, events, followers) =>
    firstFault(followers, (follower) => {
      const { name, transitions } = follower.machine;
      const wrong = follower.afterStep(events).find((change) => !allows(transitions, change));
      return wrong && `${name} ${wrong.id} went from ${wrong.from} to ${wrong.to}, which is not declared`;
    }),
};

type Recent = Map<number, { tick: number; reason: string }[]>;

/** Nobody changes mode more than so many times in a second. */
export function modeChangesAtMost(most: number): Invariant<Recent> {
  check(whole(0, 1e6), most, 'modeChangesAtMost: most');
  return {
    name: 'boundedModeChanges',
    before({ tick, state }, recent = new Map()) {
      // Or a long match would keep everybody who has ever been in it.
      if (tick % TICKS_PER_SECOND === 0)
        for (const id of recent.keys()) if (!state.bodies.get(id)) recent.delete(id);
      return recent;
    },
    // One whom the host sends about, or kills and revives, is not dithering.
    checkCommand(_room, command, _id, recent) {
      if (command.type === 'walkTo' || command.type === 'setStatus' || command.type === 'respawn')
        recent?.delete(command.id);
      return undefined;
    },
    check: ({ scene }, events, recent) =>
      firstFault(events, (event) => {
        if (event.type !== 'modeChanged') return undefined;
        const { id, tick } = event;
        const changes = [...(recent.get(id) ?? []), event].filter(
          (each) => each.tick > tick - TICKS_PER_SECOND,
        );
        recent.set(id, changes);
        // With no time to react or to search in, every noise is rightly a whole round of modes.
        const chaser = scene.chasers.get(id);
        if (changes.length <= most || (chaser && chaser.reactionSeconds + chaser.searchSeconds < 1))
          return undefined;
        const reasons = [...new Set(changes.map(({ reason }) => reason))].join('; ');
        return `${id} changed mode ${changes.length} times in a second (${reasons})`;
      }),
  };
}

export const boundedModeChanges = modeChangesAtMost(8);
