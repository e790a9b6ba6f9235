import { Option, type Command } from 'commander';
import { BRAINS, MOST_STARS, numberFrom } from '../flags';
import { addImportFlags, MAP_FILES } from '../map/import-flags';
import type { Terminal } from '../terminal';
import type { PlayFlags } from './plans';
import type { PageFlags } from './show';

export const DEFAULT_PORT = 2570;

function addPageFlags(command: Command): Command {
  return command
    .option(
      '--port <number>',
      `with 0, any that is free; default: ${DEFAULT_PORT}, or another if that is busy`,
      numberFrom(0, 65_535, 'a whole number'),
    )
    .option('--no-open', 'only print the address')
    .option(...BRAINS);
}

export function addViewer(program: Command, terminal: Terminal): void {
  const load = (): Promise<typeof import('./show')> => import('./show');

  const playing = program
    .command('play')
    .description('play in the browser, until interrupted')
    .argument('[map]', `${MAP_FILES}; default: a generated city`);
  addPageFlags(playing)
    .addOption(
      new Option('--join <url>', 'join a room at foi serve, such as ws://127.0.0.1:2567').conflicts([
        'map',
        'blocks',
        'seed',
        'stars',
      ]),
    )
    .optionsGroup('The match:')
    .option('--map <file>', 'the same as the argument')
    .option(
      '--blocks <count>',
      'blocks along a side of the generated city',
      numberFrom(1, 64, 'a whole number'),
    )
    .option('--seed <text>', 'for the city and the match')
    .option('--stars <count>', 'the wanted level to start with', numberFrom(0, MOST_STARS, 'a whole number'));
  addImportFlags(playing).action(async (map: string | undefined, flags: PlayFlags & PageFlags) =>
    (await load()).play(map, flags, terminal),
  );

  const viewing = program
    .command('view')
    .description('watch and debug in the browser, until interrupted')
    .argument(
      '<files...>',
      'a recording, two to compare, a save and its map, a scenario, or the name of a built-in one',
    );
  addPageFlags(viewing).action(async (files: string[], flags: PageFlags) =>
    (await load()).view(files, flags, terminal),
  );
}
