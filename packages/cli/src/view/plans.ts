// What each command has the page show, and the routes that it needs for that.
import { BUILT_IN_SCENARIOS, parseScenario, type Scenario } from '@foi/replay';
import { FoiError } from '@foi/sim';
import { statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { ROUTES, type Opening } from 'viewer/launch';
import { explaining, readBytes, readText } from '../files';
import { readMap } from '../load-map';
import { importOptionsIn } from '../map/import-flags';
import { chooseScenario, type PursuitFlags } from '../run/choose';
import type { Routes } from './server';

export interface PlayFlags extends PursuitFlags {
  seed?: string;
  join?: string;
}

export interface Plan {
  opening: Opening;
  routes: Routes;
}

function refuse(message: string): never {
  throw new FoiError('bad-argument', message);
}

/** A file that is not there stops the command. What is wrong inside one is for the page to show. */
function mustExist(path: string): void {
  if (!explaining(`cannot read ${path}`, () => statSync(path)).isFile())
    refuse(`cannot read ${path}: it is not a file`);
}

export function planPlay(argument: string | undefined, flags: PlayFlags): Plan {
  const { map: file = argument, blocks, seed = 'bay', stars = 0, join: url } = flags;
  const { options, first } = importOptionsIn(flags);
  if (argument !== undefined && flags.map !== undefined) refuse('there are two maps; leave out --map');
  if (file === undefined && first) refuse(`${first} is for a grid or another map file; give one`);
  if (url !== undefined) {
    if (file !== undefined) refuse('with --join, the server chooses the map; leave it out');
    if (!/^(ws|http)s?:\/\//i.test(url) || !URL.canParse(url))
      refuse(`--join "${url}" is no server's address; give one like ws://127.0.0.1:2567`);
    return { opening: { kind: 'join', url }, routes: {} };
  }
  if (file === undefined) return { opening: { kind: 'city', blocks: blocks ?? 8, seed, stars }, routes: {} };
  if (blocks !== undefined) refuse('--blocks is for the generated city; leave out the map');
  mustExist(file);
  return {
    opening: { kind: 'map', title: basename(file), seed, stars },
    routes: { [ROUTES.map]: () => JSON.stringify(readMap(file, options).map) },
  };
}

export function planView(files: readonly string[]): Plan {
  const [first] = files;
  if (files.length === 1 && Object.hasOwn(BUILT_IN_SCENARIOS, first)) return planScenario(first);
  files.forEach(mustExist);
  const map = files.length === 1 ? mapNamedBy(first) : undefined;
  if (map !== undefined) {
    mustExist(map);
    return planScenario(first, map);
  }
  return {
    opening: { kind: 'files', names: files.map((file) => basename(file)) },
    routes: Object.fromEntries(files.map((file, i) => [ROUTES.file(i), () => readBytes(file)])),
  };
}

/** The page cannot read the disk, so the map goes to it inside the scenario. */
function planScenario(name: string, mapPath?: string): Plan {
  const read = (): Scenario => {
    const { scenario } = chooseScenario(name, {});
    if (mapPath === undefined || !('file' in scenario.map)) return scenario;
    if (mapNamedBy(name) !== mapPath) refuse(`${name} now names another map; start foi view again`);
    return { ...scenario, map: readMap(mapPath, { cellSize: scenario.map.cellSize }).map };
  };
  return {
    opening: { kind: 'scenario', title: basename(name) },
    routes: { [ROUTES.scenario]: () => JSON.stringify(read()) },
  };
}

/** The path of a scenario's map file. Any other file, good or bad, has none. */
function mapNamedBy(path: string): string | undefined {
  try {
    const { map } = parseScenario(readText(path));
    if (!('file' in map)) return undefined;
    return isAbsolute(map.file) ? map.file : join(dirname(path), map.file);
  } catch (error) {
    if (error instanceof FoiError) return undefined;
    throw error;
  }
}
