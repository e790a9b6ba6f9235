import { InvalidArgumentError } from 'commander';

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
