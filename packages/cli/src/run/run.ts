import type { AnyBrain } from '@foi/ai';
import { record, type Recorder } from '@foi/replay';
import { FoiError, TICKS_PER_SECOND } from '@foi/sim';
import { basename, extname } from 'node:path';
import { writeFile } from '../files';
import { drawRun } from '../picture/draw-run';
import { oneLine, type Terminal } from '../terminal';
import { chooseScenario, type PursuitFlags } from './choose';
import { reportOf } from './report';
import { tellStory } from './story';
import { watch } from './watch';

export interface RunFlags extends PursuitFlags {
  seed?: string;
  seconds?: number;
  population?: boolean;
  json?: boolean;
  picture?: string;
  record?: string;
  save?: string;
}

/** Returns whether every expectation held. */
export function run(
  name: string | undefined,
  flags: RunFlags,
  brains: AnyBrain[],
  terminal: Terminal,
): boolean {
  const { seconds, json, picture } = flags;
  mustEndIn('.svg', '--picture draws SVG', picture);
  mustEndIn('.foi', '--record writes a recording', flags.record);
  mustEndIn('.foisave', '--save writes a save', flags.save);
  const chosen = chooseScenario(name, flags);
  if (flags.population)
    chosen.scenario = { ...chosen.scenario, population: chosen.scenario.population || true };
  const seed = flags.seed ?? chosen.scenario.seed ?? 0;
  const recorders: Recorder[] = [];
  const watched = watch(chosen, {
    seed,
    seconds,
    brains,
    onStart: (room) => void (flags.record && recorders.push(record(room))),
  });
  if (flags.record !== undefined) writeFile(flags.record, recorders[0].finish());
  if (flags.save !== undefined) writeFile(flags.save, watched.room.save());
  const report = reportOf({ scenario: chosen.name, description: chosen.scenario.description, seed }, watched);
  terminal.out(json ? `${JSON.stringify(report)}\n` : tellStory(report, watched));
  if (picture !== undefined) {
    const length = +(report.ticks / TICKS_PER_SECOND).toFixed(2);
    writeFile(picture, drawRun(watched, `${basename(chosen.name)}, seed ${seed}, ${length} s`));
    if (!json) terminal.out(`Picture: ${oneLine(picture)}\n`);
  }
  if (flags.record !== undefined && !json) terminal.out(`Recording: ${oneLine(flags.record)}\n`);
  if (flags.save !== undefined && !json) terminal.out(`Save: ${oneLine(flags.save)}\n`);
  return report.passed;
}

/** This also keeps a slip of the flags from writing over a map or a scenario. */
export function mustEndIn(extension: string, about: string, file: string | undefined): void {
  if (file === undefined || extname(file).toLowerCase() === extension) return;
  throw new FoiError('bad-argument', `${about}, so its file must end in ${extension}, not "${file}"`);
}
