import { checkMap, type CheckOptions } from '@foi/maps';
import { FoiError } from '@foi/sim';
import type { Command } from 'commander';
import stringify from 'json-stringify-pretty-compact';
import { existsSync } from 'node:fs';
import { writeFile } from '../files';
import { numberFrom } from '../flags';
import { drawLevel, type LevelView } from '../picture/draw-level';
import { printJson } from '../replay/print-json';
import { mustEndIn } from '../run/run';
import { count } from '../run/story';
import { printLines, type Terminal } from '../terminal';
import { sayFinding, tally } from './findings';
import { addImportFlags, MAP_FILES, numbersFrom } from './import-flags';
import { openMap, outputFor, type SourceFlags } from './source';

type File = string | undefined;

interface OutputFlags extends SourceFlags {
  output?: string;
}

interface CheckFlags extends SourceFlags, CheckOptions {
  json?: boolean;
  strict?: boolean;
}

/** Adds `foi map`. It calls `fail` when a check does not pass. */
export function addMapCommand(program: Command, terminal: Terminal, fail: () => void): void {
  const map = program.command('map').description('import, check and draw maps');
  const add = (name: string, description: string, addOwn: (command: Command) => Command): Command =>
    addImportFlags(addOwn(map.command(name).description(description)).optionsGroup('For a file:'))
      .argument('[file]', MAP_FILES)
      .optionsGroup('For a generated city, in place of a file:')
      .option('--blocks <count>', 'blocks along a side', numberFrom(1, 64, 'a whole number'))
      .option('--seed <text>', 'its seed');
  const metres = numberFrom(0, 10_000, 'a number');
  const withRule = (command: Command): Command =>
    command
      .option('--spawn-distance <metres>', "your game's tuning.police.spawnDistance", metres)
      .option('--unseen-within <metres>', "your game's tuning.police.unseenWithin", metres);

  add('import', 'write a map as JSON that you can edit', (command) =>
    command.option('-o, --output <file.json>', 'default: <name>.foi.json, beside the file'),
  ).action((file: File, flags: OutputFlags) => importFile(file, flags, terminal));

  add('check', 'find what will spoil a chase', (command) =>
    withRule(command)
      .option('--strict', 'fail on warnings too')
      .option('--json', 'print the findings as JSON'),
  ).action((file: File, flags: CheckFlags) => void (check(file, flags, terminal) || fail()));

  add('draw', 'draw a map, with what check finds', (command) =>
    withRule(command)
      .option('-o, --output <file.svg>', 'default: <name>.foi.svg, beside the file')
      .option('--floor <number>', 'the storey to show, from 0', numberFrom(0, 199, 'a whole number'))
      .option('--mesh', 'show where people can walk')
      .option('--near <x,z>', 'show only the part round a place', (text) => numbersFrom(text, 2, '120,-45'))
      .option('--radius <metres>', 'how far round it; default: 40', numberFrom(1, 20_000, 'a number')),
  ).action((file: File, flags: OutputFlags & CheckOptions & LevelView) => draw(file, flags, terminal));
}

function importFile(file: File, flags: OutputFlags, terminal: Terminal): void {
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
function check(file: File, flags: CheckFlags, terminal: Terminal): boolean {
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

function draw(file: File, flags: OutputFlags & CheckOptions & LevelView, terminal: Terminal): void {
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
