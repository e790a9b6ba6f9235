import { MAX_STARS } from '@foi/ai';
import { FoiError } from '@foi/sim';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../package.json';
import { run, type RunFlags } from './run/run';
import { oneLine, type Terminal } from './terminal';

/** A day. */
const MAX_SECONDS = 86_400;

function numberFrom(min: number, max: number, kind: 'a number' | 'a whole number'): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= min && value <= max && (kind === 'a number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${min} to ${max}.`);
  };
}

/** Runs the command line, and returns its exit code. */
export function foi(args: readonly string[], terminal: Terminal): number {
  const fail = (message: string): void => terminal.err(`foi: ${oneLine(message.replace(/^error: /, ''))}\n`);
  const program = new Command('foi')
    .description('A deterministic city, and the police who hunt players through it.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err, outputError: fail });

  program
    .command('run')
    .description('set the police on a fleeing car, and say what happened')
    .option(
      '--map <file>',
      'OpenStreetMap XML (.osm), a grid (.map) or a foi map (.json); default: a generated city',
    )
    .option('--seed <text>', 'seeds the match, and the generated city', 'bay')
    .option('--stars <count>', 'the wanted level', numberFrom(0, MAX_STARS, 'a whole number'), 3)
    .option('--seconds <count>', 'how long to simulate', numberFrom(0.1, MAX_SECONDS, 'a number'), 120)
    .option(
      '--blocks <count>',
      'blocks along a side of the generated city',
      numberFrom(1, 64, 'a whole number'),
      8,
    )
    .option('--cell-size <metres>', 'the size of a cell in a grid', numberFrom(0.01, 1000, 'a number'), 1)
    .option('--json', 'print a report with every event, as JSON')
    .option('--picture <file.svg>', 'draw the map with the tracks and the crashes')
    .action((flags: RunFlags) => run(flags, terminal));

  try {
    program.parse(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof FoiError)) throw error;
    fail(error.message);
    return 1;
  }
}
