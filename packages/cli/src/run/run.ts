import { FoiError } from '@foi/sim';
import { extname } from 'node:path';
import { writeText } from '../files';
import { loadMap, type MapFlags } from '../load-map';
import { drawPursuit } from '../picture/draw-pursuit';
import { oneLine, type Terminal } from '../terminal';
import { pursue } from './pursue';
import { reportOf } from './report';
import { tellStory } from './story';

export interface RunFlags extends MapFlags {
  stars: number;
  seconds: number;
  json?: boolean;
  picture?: string;
}

export function run(flags: RunFlags, terminal: Terminal): void {
  const { seed, stars, seconds, json, picture } = flags;
  // This also keeps a slip of the flags from writing over a map.
  if (picture !== undefined && extname(picture).toLowerCase() !== '.svg') {
    throw new FoiError('bad-argument', `--picture draws SVG, so its file must end in .svg, not "${picture}"`);
  }
  const loaded = loadMap(flags);
  const pursuit = pursue(loaded.map, seed, stars, seconds);
  const report = reportOf(loaded, seed, stars, pursuit);
  terminal.out(json ? `${JSON.stringify(report)}\n` : tellStory(report));
  if (picture === undefined) return;
  writeText(
    picture,
    drawPursuit(loaded.map, pursuit, `${loaded.name}, seed ${seed}, ${stars} stars, ${seconds} s`),
  );
  if (!json) terminal.out(`Picture: ${oneLine(picture)}\n`);
}
