import type { Command } from 'commander';
import { numberFrom } from '../flags';
import type { Terminal } from '../terminal';
import type { CheckFlags, DrawFlags, File, OutputFlags } from './actions';
import { addImportFlags, MAP_FILES, numbersFrom } from './import-flags';

/** Adds `foi map`. It calls `fail` when a check does not pass. */
export function addMapCommand(program: Command, terminal: Terminal, fail: () => void): void {
  const load = (): Promise<typeof import('./actions')> => import('./actions');
  const map = program.command('map').description('import, check and draw maps');
  const add = (name: string, description: string, addOwn: (command: Command) => Command): Command =>
    addImportFlags(addOwn(map.command(name).description(description)).optionsGroup('For a file:'))
      .argument('[file]', MAP_FILES)
      .optionsGroup('For a generated city, in place of a file:')
      .option('--blocks <count>', 'blocks along a side', numberFrom(1, 64, 'a whole number'))
      .option('--seed <text>', 'its seed');
  const metres = numberFrom(0, 10_000, 'a number');
  const withRule = (command: Command): Command =>
    command
      .option('--spawn-distance <metres>', "your game's tuning.police.spawnDistance", metres)
      .option('--unseen-within <metres>', "your game's tuning.police.unseenWithin", metres);

  add('import', 'write a map as JSON that you can edit', (command) =>
    command.option('-o, --output <file.json>', 'default: <name>.foi.json, beside the file'),
  ).action(async (file: File, flags: OutputFlags) => (await load()).importFile(file, flags, terminal));

  add('check', 'find what will spoil a chase', (command) =>
    withRule(command)
      .option('--strict', 'fail on warnings too')
      .option('--json', 'print the findings as JSON'),
  ).action(
    async (file: File, flags: CheckFlags) => void ((await load()).check(file, flags, terminal) || fail()),
  );

  add('draw', 'draw a map, with what check finds', (command) =>
    withRule(command)
      .option('-o, --output <file.svg>', 'default: <name>.foi.svg, beside the file')
      .option('--floor <number>', 'the storey to show, from 0', numberFrom(0, 199, 'a whole number'))
      .option('--mesh', 'show where people can walk')
      .option('--near <x,z>', 'show only the part round a place', (text) => numbersFrom(text, 2, '120,-45'))
      .option('--radius <metres>', 'how far round it; default: 40', numberFrom(1, 20_000, 'a number')),
  ).action(async (file: File, flags: DrawFlags) => (await load()).draw(file, flags, terminal));
}
