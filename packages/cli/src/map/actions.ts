import { checkMap, type CheckOptions } from '@foi/maps';
import { FoiError } from '@foi/sim';
import stringify from 'json-stringify-pretty-compact';
import { existsSync } from 'node:fs';
import { writeFile } from '../files';
import { drawLevel, type LevelView } from '../picture/draw-level';
import { printJson } from '../replay/print-json';
import { mustEndIn } from '../run/run';
import { count } from '../run/story';
import { printLines, type Terminal } from '../terminal';
import { sayFinding, tally } from './findings';
import { openMap, outputFor, type SourceFlags } from './source';

export type File = string | undefined;

export interface OutputFlags extends SourceFlags {
  output?: string;
}

export interface CheckFlags extends SourceFlags, CheckOptions {
  json?: boolean;
  strict?: boolean;
}

export type DrawFlags = OutputFlags & CheckOptions & LevelView;

export function importFile(file: File, flags: OutputFlags, terminal: Terminal): void {
  mustEndIn('.json', '-o writes JSON', flags.output);
  const output = outputFor(file, flags.output, '.json');
  // It may have been edited since.
  if (flags.output === undefined && existsSync(output))
    throw new FoiError('bad-argument', `"${output}" is there already; name it with -o to write over it`);
  const { data, map, notes } = openMap(file, flags);
  writeFile(output, `${stringify(data, { maxLength: 120 })}\n`);
  const { bounds, roads, buildings, walls, attribution } = map.data;
  const size = `${Math.round(bounds.maxX - bounds.minX)} × ${Math.round(bounds.maxZ - bounds.minZ)} m`;
  const parts = [
    count(roads.length, 'road'),
    count(buildings.length, 'building'),
    count(walls.length, 'wall'),
  ];
  printLines(terminal, [
    ...notes.map((note) => `Note: ${note}`),
    ...(attribution ? [`Credit: ${attribution}`] : []),
    `Map: ${output}, ${size}, with ${parts.join(', ')}`,
  ]);
}

/** Returns whether it passes. */
export function check(file: File, flags: CheckFlags, terminal: Terminal): boolean {
  const { spawnDistance, unseenWithin, strict, json } = flags;
  const { name, map, notes } = openMap(file, flags);
  const findings = checkMap(map, { spawnDistance, unseenWithin });
  const passed = findings.every(({ severity }) => severity === 'warning' && !strict);
  if (json) printJson(terminal, { map: name, passed, notes, findings });
  else {
    const lines = findings.flatMap((each) => [`${each.severity}: ${sayFinding(each)}`, `  ${each.cure}`]);
    printLines(terminal, [...lines, `${name}: ${tally(findings)}`]);
  }
  return passed;
}

export function draw(file: File, flags: DrawFlags, terminal: Terminal): void {
  const { spawnDistance, unseenWithin } = flags;
  mustEndIn('.svg', '-o draws SVG', flags.output);
  if (flags.radius !== undefined && !flags.near)
    throw new FoiError('bad-argument', '--radius is round a place; give one with --near');
  const output = outputFor(file, flags.output, '.svg');
  const { name, map } = openMap(file, flags);
  const findings = checkMap(map, { spawnDistance, unseenWithin });
  writeFile(output, drawLevel(map, name, findings, flags));
  printLines(terminal, [`${name}: ${tally(findings)}`, `Picture: ${output}`]);
}
