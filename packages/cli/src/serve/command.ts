import { Option, type Command } from 'commander';
import { loadBrains } from '../brains';
import { BRAINS, MOST_STARS, numberFrom } from '../flags';
import type { Terminal } from '../terminal';
import type { ServeFlags } from './serve';

const whole = (min: number, max: number): ((text: string) => number) =>
  numberFrom(min, max, 'a whole number');

export function addServe(program: Command, terminal: Terminal): void {
  program
    .command('serve')
    .description('host matches for Colyseus clients, until interrupted')
    .option('--host <address>', 'what to listen on', '127.0.0.1')
    .option('--port <number>', 'with 0, any that is free', whole(0, 65_535), 2567)
    .option('--origin <urls...>', 'web pages that may join, beside those on this machine; * for any')
    .option('--record <folder>', 'record each match into it')
    .option('--max-rooms <count>', 'the most rooms in this process', whole(1, 1e6), 100)
    .optionsGroup('The match:')
    .option('--map <file>', 'any map that foi run takes; default: a generated city')
    .option('--cell-size <metres>', 'the size of a cell in a grid', numberFrom(0.01, 1000, 'a number'))
    .addOption(
      new Option('--blocks <count>', 'blocks along a side of the generated city; default: 6')
        .argParser(whole(1, 64))
        .conflicts('map'),
    )
    .option('--seed <text>', 'for the city and every room; default: each room has its own')
    .option('--players <count>', 'seats in a room', whole(1, 64), 4)
    .option('--stars <count>', 'the wanted level that players start each life with', whole(0, MOST_STARS), 0)
    .option('--population', 'keep traffic and pedestrians round the players')
    .option('--client-cars', 'let clients drive the cruisers that pursue them')
    .option(...BRAINS)
    .option('--npcs <count>', 'people with each of those brains in every room; default: 1', whole(0, 100))
    .optionsGroup('Several processes:')
    .addOption(new Option('--redis <url>', 'share rooms through this Redis').env('FOI_SERVE_REDIS'))
    .option('--public-address <host:port>', 'where clients reach this process; default: its host and port')
    .action(async (flags: ServeFlags) => {
      const { serve } = await import('./serve');
      await serve(flags, await loadBrains(flags), terminal);
    });
}
