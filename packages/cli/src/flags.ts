import type { MAX_STARS } from '@foi/ai';
import type { SCENARIO_LIMITS } from '@foi/replay';
import { InvalidArgumentError } from 'commander';

// Flags are read before any library is loaded. The types keep these the same as the libraries' own.
export const MOST_STARS: typeof MAX_STARS = 6;
export const MOST_SECONDS: typeof SCENARIO_LIMITS.seconds = 86_400;

export const BRAINS = ['--brains <file>', 'a JavaScript module that exports your own brains'] as const;

export function numberFrom(
  min: number,
  max: number,
  kind: 'a number' | 'a whole number',
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= min && value <= max && (kind === 'a number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${min} to ${max}.`);
  };
}
