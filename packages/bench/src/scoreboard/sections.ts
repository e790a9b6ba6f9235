import type { BotName } from '@foi/ai';
import type { CompiledMap } from '@foi/sim';
import { ARRIVAL_SECONDS, timeArrival } from './arrivals';
import { hideAlone, runAlone, type Hiding, type Run } from './bots';
import { chaseOverLink, LagTally } from './lag';
import { chase, ChaseTally } from './pursuits';
import { besiege, SIEGE_SECONDS } from './sieges';
import { describeTrial, TACTICS, tryTactic, type Trial } from './tactics';
import { TRAFFIC_TRIALS, watchTraffic } from './traffic';

export interface Plan {
  seeds: number[];
  stars: number[];
  /** The time limit of a pursuit, and who is pursued. */
  seconds: number;
  bot: BotName;
  tactics: string[];
  /** Whether pursuits have traffic and pedestrians, and how long traffic is watched on its own. */
  population: boolean;
  minutes: number;
}

export type Row = Record<string, string | number>;

/** The rows of one table, for one map. */
type Section = (map: CompiledMap, plan: Plan) => Row[];

const fixed = (value: number, digits = 1): string => (Number.isFinite(value) ? value.toFixed(digits) : '-');
const median = (values: number[]): string => fixed([...values].sort((a, b) => a - b)[values.length >> 1]);
const outOf = (values: number[]): string => `${values.filter(Number.isFinite).length}/${values.length}`;
const STARTS = [['in a sedan', 'sedan'] as const, ['on foot', undefined] as const];

const pursuits: Section = (map, { seeds, stars, seconds, bot, population }) =>
  stars.map((level) => {
    const tally = new ChaseTally();
    for (const seed of seeds) chase(map, seed, level, seconds, tally, bot, population);
    const km = tally.metres / 1000;
    return {
      stars: level,
      'contact, s': median(tally.contacts),
      'no contact': seeds.length - tally.contacts.length,
      ...tally.outcomes,
      'end, s': median(tally.ends),
      km: fixed(km, 0),
      'm/s': fixed(tally.movingMetres / tally.movingSeconds),
      stuck: `${tally.stuck}/${tally.units}`,
      'walls/km': fixed(tally.wallHits / km, 3),
      'crashes/km': fixed(tally.policeCrashes / km, 3),
      unfair: tally.unfair,
      ...(population && {
        'civilian cars/km': fixed(tally.civilianCrashes / km, 3),
        'people/km': fixed(tally.peopleHit / km, 3),
        'hurt/pursuit': fixed(tally.civiliansHurt / seeds.length, 2),
      }),
    };
  });

const arrivals: Section = (map, { seeds, stars }) =>
  stars.map((level) => {
    const times = seeds.map((seed) => timeArrival(map, seed, level));
    return { stars: level, [`there in ${ARRIVAL_SECONDS} s`]: outOf(times), 'median, s': median(times) };
  });

const sieges: Section = (map, { seeds }) => {
  const all = seeds.flatMap((seed) => {
    const siege = besiege(map, seed);
    return siege ? [{ seed, ...siege }] : [];
  });
  const times = all.map(({ outcome, seconds }) => (outcome === 'arrested' ? seconds : Infinity));
  const failed = all.filter(({ outcome }) => outcome !== 'arrested');
  return [
    {
      [`arrested in ${SIEGE_SECONDS} s`]: outOf(times),
      'median, s': median(times),
      'slowest, s': fixed(Math.max(...times.filter(Number.isFinite))),
      'other seeds': failed.map(({ seed, outcome }) => `${seed} ${outcome}`).join(', '),
    },
  ];
};

const flee: Section = (map, { seeds }) =>
  STARTS.map(([start, car]) => {
    const runs = seeds.map((seed) => runAlone(map, seed, car));
    const sum = (key: keyof Run): number => runs.reduce((total, run) => total + run[key], 0);
    return {
      start,
      'm/s': fixed(sum('metres') / sum('seconds')),
      'walls/km': car ? fixed((1000 * sum('wallHits')) / sum('metres'), 3) : '-',
      'time stuck': `${fixed((100 * sum('stuckSeconds')) / sum('seconds'), 2)}%`,
    };
  });

const hide: Section = (map, { seeds }) =>
  STARTS.map(([start, car]) => {
    const runs = seeds.map((seed) => hideAlone(map, seed, car));
    const all = (key: keyof Hiding): number[] => runs.map((run) => run[key]);
    return {
      start,
      'out of sight, s': median(all('unseen')),
      indoors: outOf(all('indoors')),
      'indoors, s': median(all('indoors')),
      hidden: outOf(all('hidden')),
      'hidden, s': median(all('hidden')),
      'm away': median(all('metres')),
    };
  });

/** Milliseconds each way. Without any, the server drives. */
const LATENCIES = [undefined, 100, 250];

const lag: Section = (map, { seeds, stars, seconds, bot }) =>
  LATENCIES.map((ms) => {
    const tally = new LagTally();
    for (const level of stars)
      for (const seed of seeds) chaseOverLink(map, { seed, stars: level, seconds, bot, ms }, tally);
    return {
      driver: ms ? `a client at ${ms} ms` : 'the server',
      ...tally.outcomes,
      'within 30 m': `${fixed((100 * tally.near) / tally.samples, 0)}%`,
      refused: tally.refused,
    };
  });

const tactics: Section = (map, { seeds, seconds, tactics: names }) =>
  names.map((name) => {
    const tactic = TACTICS[name];
    const both = [false, true].map((isOn) =>
      seeds.map((seed) => tryTactic(map, seed, seconds, tactic, isOn)),
    );
    const [off, on] = both.map(
      (trials) => trials.reduce((sum, trial) => sum + trial.seconds, 0) / trials.length,
    );
    const count = (trials: Trial[], is: (trial: Trial) => unknown): number => trials.filter(is).length;
    const found = (trials: Trial[]): string =>
      `${count(trials, ({ isFound }) => isFound)}/${count(trials, ({ isFound }) => isFound !== undefined)}`;
    return {
      tactic: name,
      against: describeTrial(tactic),
      'stopped, off → on': both.map((trials) => count(trials, ({ isStopped }) => isStopped)).join(' → '),
      'escaped, off → on': both.map((trials) => count(trials, ({ hasEscaped }) => hasEscaped)).join(' → '),
      'mean s': `${fixed(off)} → ${fixed(on)}`,
      shorter: `${fixed(100 - (100 * on) / off, 0)}%`,
      'found again': both.map(found).join(' → '),
    };
  });

const traffic: Section = (map, { seeds, minutes }) =>
  Object.entries(TRAFFIC_TRIALS).map(([trial, settings]) => {
    const tally = watchTraffic(map, seeds[0], 60 * minutes, settings);
    return {
      trial,
      cars: tally.cars,
      'near, mean': fixed(tally.near / tally.samples),
      km: fixed(tally.metres / 1000, 0),
      'm/s': fixed(tally.metres / tally.seconds),
      gridlocked: tally.gridlocked.size,
      'longest stand, s': tally.longestStand,
      'wrong way, m': fixed(tally.wrongWay, 0),
      'wrong side, m': fixed(tally.wrongSide, 0),
      crashes: tally.crashes,
      'with the player': tally.playerCrashes,
      'people hit': tally.peopleHit,
    };
  });

export const SECTIONS: Readonly<Record<string, Section>> = {
  pursuits,
  arrivals,
  sieges,
  flee,
  hide,
  lag,
  tactics,
  traffic,
};

/** A Markdown table, with the first row's keys for its heading. */
export function formatTable(rows: Row[]): string {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
