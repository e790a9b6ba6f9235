import { BOTS, MAX_STARS, type BotName } from '@foi/ai';
import { parseArgs } from 'node:util';
import { SECTIONS, type Plan } from './sections';
import { TACTICS } from './tactics';

/** What a command line asks for. A bad flag throws an error of one line. */
export function readFlags(args: string[], mapNames: string[]): Plan & { maps: string[]; sections: string[] } {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      maps: text,
      sections: text,
      tactics: text,
      stars: text,
      bot: text,
      seeds: text,
      from: text,
      seconds: text,
      minutes: text,
      population: { type: 'boolean' },
    },
  });
  type TextFlag = Exclude<keyof typeof values, 'population'>;
  const some = (flag: TextFlag, known: string[]): string[] => {
    const given = values[flag]?.split(',') ?? known;
    const unknown = given.find((name) => !known.includes(name));
    if (unknown === undefined) return given;
    throw new RangeError(`--${flag} has "${unknown}"; use ${known.join(', ')}`);
  };
  const whole = (flag: TextFlag, usual: number, least: number): number => {
    const value = Number(values[flag] ?? usual);
    if (Number.isInteger(value) && value >= least && value <= 1e6) return value;
    throw new RangeError(`--${flag} is "${values[flag]}"; use a whole number from ${least} to 1000000`);
  };
  const bots = some('bot', BOTS);
  if (values.bot && bots.length > 1) throw new RangeError(`--bot is "${values.bot}"; name one`);
  const from = whole('from', 0, 0);
  return {
    maps: some('maps', mapNames),
    sections: some('sections', Object.keys(SECTIONS)),
    tactics: some('tactics', Object.keys(TACTICS)),
    stars: some(
      'stars',
      Array.from({ length: MAX_STARS }, (_, i) => `${i + 1}`),
    ).map(Number),
    bot: (values.bot ?? 'flee') as BotName,
    seeds: Array.from({ length: whole('seeds', 50, 1) }, (_, i) => from + i),
    seconds: whole('seconds', 300, 1),
    minutes: whole('minutes', 30, 1),
    population: values.population ?? false,
  };
}
