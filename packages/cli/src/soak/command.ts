import { Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { BRAINS, numberFrom } from '../flags';
import { MAP_FILES } from '../map/import-flags';
import type { Terminal } from '../terminal';
import type { SoakFlags } from './plan';

export function addSoak(program: Command, terminal: Terminal, fail: () => void): void {
  const whole = (min: number, max: number): ((text: string) => number) =>
    numberFrom(min, max, 'a whole number');
  program
    .command('soak')
    .description('play random scenes with the invariants and the sync test on, and shrink each failure')
    .argument('[scenarios...]', 'play these in their place, such as earlier failures')
    .option('--ticks <count>', 'how many to play in all', whole(1, 1e12), 500_000)
    .option('--seed <text>', 'the same seed plays the same scenes; default: a new one')
    .option('--map <files...>', `play on these too: ${MAP_FILES}`)
    .option('--threads <count>', 'how many scenes to play at once', whole(1, 256), availableParallelism())
    .option('--out <folder>', 'where failures are written', 'soak-failures')
    .option('--max-failures <count>', 'stop after so many', whole(1, 10_000), 10)
    .option('--shrink-seconds <count>', 'the longest to spend on each', whole(0, 3600), 30)
    .addOption(
      new Option('--hours <count>', 'in place of scenes, one room for so many simulated hours')
        .argParser(numberFrom(0.001, 8760, 'a number'))
        .conflicts(['ticks', 'threads']),
    )
    .option(...BRAINS)
    .action(async (files: string[], flags: SoakFlags) => {
      const { soak } = await import('./soak');
      if (!(await soak(files, flags, terminal))) fail();
    });
}
