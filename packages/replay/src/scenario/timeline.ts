import { FoiError, toTicks } from '@foi/sim';
import type { Scenario, ScenarioCommand } from './scenario';

export interface Cue {
  tick: number;
  /** Where the command is in the file. */
  path: string;
  command: ScenarioCommand;
}

/** The commands in the order that they apply: by time, and then as written. */
export function timelineOf({ commands = [], seconds }: Scenario): Cue[] {
  let tick = 0;
  const cues = commands.map((command, i) => {
    const path = `scenario.commands[${i}]`;
    if (command.time !== undefined && command.tick !== undefined)
      throw new FoiError('bad-argument', `${path} has both a time and a tick; keep one`);
    tick = command.tick ?? (command.time === undefined ? tick : toTicks(command.time));
    if (tick < toTicks(seconds)) return { tick, path, command };
    const cure = 'make it earlier, or raise seconds';
    throw new FoiError('bad-argument', `${path} is not before the end, at ${seconds} s; ${cure}`);
  });
  return cues.sort((a, b) => a.tick - b.tick);
}
