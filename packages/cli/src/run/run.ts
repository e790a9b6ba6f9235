import { FoiError, TICKS_PER_SECOND } from '@foi/sim';
import { basename, extname } from 'node:path';
import { writeText } from '../files';
import { drawRun } from '../picture/draw-run';
import { oneLine, type Terminal } from '../terminal';
import { chooseScenario, type PursuitFlags } from './choose';
import { reportOf } from './report';
import { tellStory } from './story';
import { watch } from './watch';

export interface RunFlags extends PursuitFlags {
  seed?: string;
  seconds?: number;
  json?: boolean;
  picture?: string;
}

/** Returns whether every expectation held. */
export function run(name: string | undefined, flags: RunFlags, terminal: Terminal): boolean {
  const { seconds, json, picture } = flags;
  // This also keeps a slip of the flags from writing over a map.
  if (picture !== undefined && extname(picture).toLowerCase() !== '.svg') {
    throw new FoiError('bad-argument', `--picture draws SVG, so its file must end in .svg, not "${picture}"`);
  }
  const chosen = chooseScenario(name, flags);
  const seed = flags.seed ?? chosen.scenario.seed ?? 0;
  const watched = watch(chosen, { seed, seconds });
  const report = reportOf({ scenario: chosen.name, description: chosen.scenario.description, seed }, watched);
  terminal.out(json ? `${JSON.stringify(report)}\n` : tellStory(report, watched));
  if (picture !== undefined) {
    const length = +(report.ticks / TICKS_PER_SECOND).toFixed(2);
    writeText(picture, drawRun(watched, `${basename(chosen.name)}, seed ${seed}, ${length} s`));
    if (!json) terminal.out(`Picture: ${oneLine(picture)}\n`);
  }
  return report.passed;
}
