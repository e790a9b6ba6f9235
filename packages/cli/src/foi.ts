import { Command, CommanderError, Option } from 'commander';
import { version } from '../package.json';
import { loadBrains, type BrainsFlag } from './brains';
import { BRAINS, MOST_SECONDS, MOST_STARS, numberFrom } from './flags';
import { addImportFlags, MAP_FILES } from './map/import-flags';
import { addMapCommand } from './map/map-command';
import type { InspectFlags } from './replay/inspect';
import type { VerifyFlags } from './replay/verify';
import type { RunFlags } from './run/run';
import { addServe } from './serve/command';
import { addSoak } from './soak/command';
import { oneLine, type Terminal } from './terminal';
import { addViewer } from './view/command';

/** Beyond any tick or id. */
const MOST = 2 ** 31;

/** Runs the command line, and returns its exit code. A command's code, and the libraries, load only once it is run. */
export async function foi(args: readonly string[], terminal: Terminal): Promise<number> {
  const fail = (message: string): void => terminal.err(`foi: ${oneLine(message.replace(/^error: /, ''))}\n`);
  const program = new Command('foi')
    .description('A deterministic city, and the police who hunt players through it.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err, outputError: fail });

  let exitCode = 0;
  const running = program
    .command('run')
    .description('run a scenario, say what happened, and check what it expects')
    .argument('[scenario]', 'a scenario file, or the name of a built-in one; default: a pursuit')
    .option('--seed <text>', "in place of the scenario's seed")
    .option('--seconds <count>', 'in place of its length', numberFrom(0.1, MOST_SECONDS, 'a number'))
    .option('--population', 'add traffic and pedestrians, if the scenario has none')
    .option('--json', 'print a report with every event, as JSON')
    .option('--picture <file.svg>', 'draw the tracks, shots, crashes and fires')
    .option('--record <file.foi>', 'record the run')
    .option('--save <file.foisave>', 'save the room as it ends')
    .option(...BRAINS)
    .optionsGroup('For the pursuit only:')
    .option('--map <file>', MAP_FILES);
  addImportFlags(running)
    .addOption(
      new Option('--blocks <count>', 'blocks along a side of the generated city')
        .argParser(numberFrom(1, 64, 'a whole number'))
        .conflicts('map'),
    )
    .option('--stars <count>', 'the wanted level', numberFrom(0, MOST_STARS, 'a whole number'))
    .action(async (scenario: string | undefined, flags: RunFlags & BrainsFlag) => {
      const { run } = await import('./run/run');
      exitCode = run(scenario, flags, await loadBrains(flags), terminal) ? 0 : 1;
    });

  program
    .command('verify')
    .description('replay recordings, and check every tick')
    .argument('<files...>', 'the recordings')
    .option('--partial', 'pass one that is cut short, if what there is of it matches')
    .option('--json', 'print the verdicts as JSON')
    .option(...BRAINS)
    .action(async (files: string[], flags: VerifyFlags & BrainsFlag) => {
      const { verify } = await import('./replay/verify');
      exitCode = verify(files, flags, await loadBrains(flags), terminal) ? 0 : 1;
    });

  program
    .command('diff')
    .description('say where two recordings part, or which fields two saves differ in')
    .argument('<first>')
    .argument('<second>')
    .option('--json', 'print the differences as JSON')
    .action(async (first: string, second: string, flags: { json?: boolean }) => {
      const { diff } = await import('./replay/diff');
      exitCode = diff([first, second], flags, terminal) ? 0 : 1;
    });

  program
    .command('inspect')
    .description('say what a recording or a save holds')
    .argument('<file>')
    .option('--tick <number>', 'everybody at that tick', numberFrom(0, MOST, 'a whole number'))
    .option(
      '--actor <id>',
      'every field of one actor, at that tick or at the end',
      numberFrom(1, MOST, 'a whole number'),
    )
    .option('--events', 'the events, of that tick and that actor if given')
    .option('--json', 'print it as JSON')
    .option(...BRAINS)
    .action(async (file: string, flags: InspectFlags & BrainsFlag) => {
      const { inspect } = await import('./replay/inspect');
      inspect(file, flags, await loadBrains(flags), terminal);
    });

  program
    .command('scenarios')
    .description('list the built-in scenarios, or print one as a file to start from')
    .argument('[name]', 'the one to print')
    .action(async (name: string | undefined) => {
      const { listScenarios } = await import('./run/choose');
      terminal.out(listScenarios(name));
    });

  addSoak(program, terminal, () => (exitCode = 1));

  addViewer(program, terminal);

  addServe(program, terminal);

  addMapCommand(program, terminal, () => (exitCode = 1));

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    const { FoiError } = await import('@foi/sim');
    if (!(error instanceof FoiError)) throw error;
    fail(error.message);
    return 1;
  }
}
