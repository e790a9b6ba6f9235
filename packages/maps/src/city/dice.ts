import { createRandom, type Seed } from '@foi/sim';

/** The seeded choices that shape a city. */
export interface Dice {
  chance(odds: number): boolean;
  /** A whole number from `min` to `max`, both included. */
  roll(min: number, max: number): number;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export function createDice(seed: Seed): Dice {
  const next = createRandom(seed);
  const roll = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    chance: (odds) => next() < odds,
    roll,
    shuffle(items) {
      const deck = [...items];
      for (let i = deck.length - 1; i > 0; i--) {
        const j = roll(0, i);
        [deck[i], deck[j]] = [deck[j], deck[i]];
      }
      return deck;
    },
  };
}
