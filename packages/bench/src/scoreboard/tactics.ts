import { createRoom, LADDER, type BotName, type RoomEvent, type Rung } from '@foi/ai';
import type { CompiledMap } from '@foi/sim';
import { outcomeOf, play, secondsOf } from './play';

type Change = (rung: Rung) => Partial<Rung>;

/** Something that the police can be made to do without. */
export interface Tactic {
  /** The level that it is tried at, and against whom. */
  stars: number;
  bot: BotName;
  /** What the bot drives. Default a sedan. */
  car?: string;
  /** Where the stock ladder leaves it nothing to do: what is changed both with it and without, in words and on each rung. */
  given?: { words: string; change: Change };
  /** What takes it off a rung. */
  off: Change;
}

export const TACTICS: Readonly<Record<string, Tactic>> = {
  pit: { stars: 3, bot: 'flee', off: () => ({ pit: false }) },
  cutOffs: { stars: 3, bot: 'flee', off: () => ({ cutOffs: false }) },
  helicopter: {
    stars: 5,
    bot: 'flee',
    car: 'sports',
    given: { words: 'two cruisers alone', change: () => ({ units: { cruiser: 2 } }) },
    off: () => ({ helicopter: false }),
  },
  ram: { stars: 4, bot: 'flee', off: () => ({ ram: false }) },
  roadblocks: { stars: 4, bot: 'flee', off: ({ units }) => ({ units: { ...units, roadblock: 0 } }) },
  cutOffsAndRoadblocks: {
    stars: 4,
    bot: 'flee',
    off: ({ units }) => ({ cutOffs: false, units: { ...units, roadblock: 0 } }),
  },
  search: { stars: 2, bot: 'hide', off: () => ({ search: false }) },
};

/** All that a row must say of how its tactic was tried. */
export function describeTrial({ stars, bot, car, given }: Tactic): string {
  return `${bot}${car ? ` in a ${car} car` : ''} at ${stars}${given ? `, ${given.words}` : ''}`;
}

export function ladderFor({ given, off }: Tactic, isOn: boolean): Rung[] {
  const ladder = LADDER.map((rung) => ({ ...rung, ...given?.change(rung) }));
  return isOn ? ladder : ladder.map((rung) => ({ ...rung, ...off(rung) }));
}

export interface Trial {
  /** Until the suspect was arrested or dead. One who got away, or was still going, counts as the whole time limit. */
  seconds: number;
  isStopped: boolean;
  hasEscaped: boolean;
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
  const room = createRoom({ map, seed, tuning: { police: { ladder: ladderFor(tactic, isOn) } } });
  const player = room.addPlayer({ car: tactic.car ?? 'sedan', bot: tactic.bot });
  room.setStars(player, tactic.stars);
  const trial: Trial = { seconds: limit, isStopped: false, hasEscaped: false, isFound: undefined };
  const event = (event: RoomEvent): boolean => {
    if (event.type === 'sightLost' || event.type === 'sighted') trial.isFound = event.type === 'sighted';
    const outcome = outcomeOf(event, player);
    if (outcome && outcome !== 'escaped') Object.assign(trial, { seconds: secondsOf(room), isStopped: true });
    trial.hasEscaped ||= outcome === 'escaped';
    return outcome !== undefined;
  };
  play(room, player, limit, { event });
  return trial;
}
