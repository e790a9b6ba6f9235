import { BUILT_IN_SCENARIOS, parseScenario, type Scenario } from '@foi/replay';
import { FoiError } from '@foi/sim';
import stringify from 'json-stringify-pretty-compact';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { explaining, readText } from '../files';
import { loadMap, type LoadedMap } from '../load-map';
import { importOptionsIn, type ImportFlags } from '../map/import-flags';

export interface PursuitFlags extends ImportFlags {
  map?: string;
  blocks?: number;
  stars?: number;
}

export interface Chosen {
  name: string;
  scenario: Scenario;
  /** What the path of its map starts from. Only a file has one. */
  folder?: string;
  /** Its map, if that has been read already. */
  loaded?: LoadedMap;
}

const BUILT_IN = new Map<string, Scenario>(Object.entries(BUILT_IN_SCENARIOS));
const NAMES = [...BUILT_IN.keys()];

/** The built-in scenario or the file with this name, or else a pursuit made from the flags. */
export function chooseScenario(name: string | undefined, flags: PursuitFlags): Chosen {
  const flag =
    (['map', 'blocks', 'stars'] as const)
      .flatMap((key) => (flags[key] === undefined ? [] : `--${key}`))
      .at(0) ?? importOptionsIn(flags).first;
  if (name === undefined || (name === 'pursuit' && flag)) return pursuitOf(flags);
  if (flag) throw new FoiError('bad-argument', `${flag} is for the pursuit only; put it in the scenario`);

  const builtIn = BUILT_IN.get(name);
  if (builtIn) return { name, scenario: builtIn };
  if (!existsSync(name)) {
    const cure = `give a scenario file or one of ${NAMES.join(', ')}`;
    throw new FoiError('bad-argument', `there is no file or built-in scenario "${name}"; ${cure}`);
  }
  const text = readText(name);
  return { name, scenario: explaining(name, () => parseScenario(text)), folder: dirname(name) };
}

/** It expects nothing, since what the stock pursuit expects need not hold on another map or level. */
function pursuitOf(flags: PursuitFlags): Chosen {
  const { map: file, blocks, stars } = flags;
  const { options, first } = importOptionsIn(flags);
  if (file === undefined && first)
    throw new FoiError('bad-argument', `${first} is for a grid or another map file; give one with --map`);
  const loaded = file === undefined ? undefined : loadMap(file, options);
  const isOnFoot = loaded?.map.roads.links.length === 0;
  const { pursuit } = BUILT_IN_SCENARIOS;
  const scenario: Scenario = {
    ...pursuit,
    description: undefined,
    map: file !== undefined ? { file } : blocks ? { city: { blocks } } : pursuit.map,
    commands: pursuit.commands?.map((command) => {
      if (command.type === 'addPlayer' && isOnFoot) return { ...command, car: undefined };
      return command.type === 'setStars' ? { ...command, stars: stars ?? command.stars } : command;
    }),
    expect: [],
  };
  return { name: 'pursuit', scenario, loaded };
}

/** A line for each built-in scenario, or the named one as a file. */
export function listScenarios(name?: string): string {
  if (name === undefined) {
    const width = Math.max(...NAMES.map(({ length }) => length));
    return [...BUILT_IN].map(([name, { description }]) => `${name.padEnd(width)}  ${description}\n`).join('');
  }
  const scenario = BUILT_IN.get(name);
  if (!scenario)
    throw new FoiError('bad-argument', `there is no built-in scenario "${name}"; use ${NAMES.join(', ')}`);
  return `${stringify(scenario, { maxLength: 120 })}\n`;
}
