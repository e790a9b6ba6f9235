import { createRoom, LADDER, type BotName, type RoomEvent, type RoomOptions, type Rung } from '@foi/ai';
import type { CompiledMap } from '@foi/sim';
import { outcomeOf, play, secondsOf } from './play';

type Tuning = RoomOptions['tuning'];

/** Something that the police can be made to do without. */
export interface Tactic {
  /** The level that it is tried at, and against whom. */
  stars: number;
  bot: BotName;
  /** The stock tuning, less the tactic. */
  off: Tuning;
}

/** The stock ladder, with every rung changed. */
export function onEveryRung(change: (rung: Rung) => Partial<Rung>): Tuning {
  return { police: { ladder: LADDER.map((rung) => ({ ...rung, ...change(rung) })) } };
}

export const TACTICS: Readonly<Record<string, Tactic>> = {
  pit: { stars: 3, bot: 'flee', off: onEveryRung(() => ({ pit: false })) },
  cutOffs: { stars: 3, bot: 'flee', off: onEveryRung(() => ({ cutOffs: false })) },
  helicopter: { stars: 5, bot: 'hide', off: onEveryRung(() => ({ helicopter: false })) },
  ram: { stars: 4, bot: 'flee', off: onEveryRung(() => ({ ram: false })) },
  roadblocks: {
    stars: 4,
    bot: 'flee',
    off: onEveryRung(({ units }) => ({ units: { ...units, roadblock: 0 } })),
  },
  cutOffsAndRoadblocks: {
    stars: 4,
    bot: 'flee',
    off: onEveryRung(({ units }) => ({ cutOffs: false, units: { ...units, roadblock: 0 } })),
  },
  search: { stars: 2, bot: 'hide', off: onEveryRung(() => ({ search: false })) },
};

export interface Trial {
  /** Until the suspect was arrested or dead. One who got away, or was still going, counts as the whole time limit. */
  seconds: number;
  isStopped: boolean;
  /** Whether the police, when they last lost the suspect, found them again. Undefined if they never lost them. */
  isFound: boolean | undefined;
}

export function tryTactic(
  map: CompiledMap,
  seed: number,
  limit: number,
  tactic: Tactic,
  isOn: boolean,
): Trial {
  const room = createRoom({ map, seed, tuning: isOn ? undefined : tactic.off });
  const player = room.addPlayer({ car: 'sedan', bot: tactic.bot });
  room.setStars(player, tactic.stars);
  const trial: Trial = { seconds: limit, isStopped: false, isFound: undefined };
  const event = (event: RoomEvent): boolean => {
    if (event.type === 'sightLost' || event.type === 'sighted') trial.isFound = event.type === 'sighted';
    const outcome = outcomeOf(event, player);
    if (outcome && outcome !== 'escaped') Object.assign(trial, { seconds: secondsOf(room), isStopped: true });
    return outcome !== undefined;
  };
  play(room, player, limit, { event });
  return trial;
}
