import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { start } from './calls';
import type { ClientCalls } from './clients';
import type { ServerCalls } from './server';
import { holds, nextCount } from './steps';

/** Each flag's default, least and most. */
const FLAGS = {
  rooms: [16, 1, 1000],
  'max-rooms': [400, 1, 1000],
  stars: [3, 1, 6],
  'input-hertz': [30, 1, 60],
  warm: [12, 0, 600],
  seconds: [8, 1, 600],
};
const MAX_STEPS = 12;
const COLUMNS = [
  'rooms',
  'actors',
  'police',
  'slowest Hz',
  'dropped',
  'p99 gap ms',
  'server CPU',
  'clients CPU',
  'kB/s a client',
  'holds',
];

function readFlags(args: string[]): Record<keyof typeof FLAGS, number> & { record?: string } {
  const names = [...Object.keys(FLAGS), 'record'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
  const { values } = parseArgs({ args, options });
  const numbers = Object.entries(FLAGS).map(([name, [fallback, min, max]]) => {
    const value = Number(values[name] ?? fallback);
    if (Number.isInteger(value) && value >= min && value <= max) return [name, value];
    throw new Error(`--${name} must be a whole number from ${min} to ${max}`);
  });
  return { ...Object.fromEntries(numbers), record: values.record };
}

function printRow(cells: (string | number)[]): void {
  console.log(cells.map((cell, i) => String(cell).padStart(COLUMNS[i].length)).join('  '));
}

/** Adds four-player rooms to one server process until it can no longer keep them all at 60 Hz. */
export async function ramp(file: string, args: string[]): Promise<void> {
  const flags = readFlags(args);
  const { stars, seconds, record, 'max-rooms': most, 'input-hertz': inputHertz } = flags;
  const [server, clients] = [start<ServerCalls>(file, 'server'), start<ClientCalls>(file, 'clients')];
  try {
    const url = await server.call('listen', { stars, record });
    console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
    console.log(`Four players a room, each with ${stars} stars and sending ${inputHertz} inputs a second.\n`);
    printRow(COLUMNS);

    const trial = async (rooms: number): Promise<number | undefined> => {
      const [ours, theirs] = await Promise.all([
        server.call('measure', seconds),
        clients.call('measure', seconds),
      ]);
      const isHeld = holds({ ...theirs, ...ours }, seconds);
      // prettier-ignore
      printRow([
        rooms, ours.actors.toFixed(0), ours.police.toFixed(0), ours.slowestHertz.toFixed(1), ours.droppedTicks,
        theirs.gap.toFixed(0), `${(100 * ours.processor).toFixed(0)}%`, `${(100 * theirs.processor).toFixed(0)}%`,
        (ours.bytesPerSecond / rooms / 4000).toFixed(1), isHeld ? 'yes' : 'no',
      ]);
      return isHeld ? ours.processor : undefined;
    };

    let [held, rooms, hasFailed] = [0, Math.min(flags.rooms, most), false];
    for (let step = 0; step < MAX_STEPS && held < most && !hasFailed; step++) {
      await clients.call('fill', { url, rooms, inputHertz });
      await sleep(1000 * flags.warm);
      // One hiccup of the machine is not the server's limit.
      const processor = (await trial(rooms)) ?? (await trial(rooms));
      if (processor === undefined) hasFailed = true;
      else [held, rooms] = [rooms, Math.min(nextCount(rooms, processor), most)];
    }
    if (held === 0) console.log(`\nIt did not hold ${rooms} rooms; start lower, with --rooms.`);
    else
      console.log(`\nOne process holds ${hasFailed ? '' : 'at least '}${held} four-player rooms at 60 Hz.`);
    process.exitCode = held > 0 ? 0 : 1;
  } finally {
    clients.stop();
    server.stop();
  }
}
