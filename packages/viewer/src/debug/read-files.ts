import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { loadRoom, type AnyBrain, type Room } from '@foi/ai';
import { kindOfFile } from '@foi/hash';
import { importMap, type ImportOptions } from '@foi/maps';
import { compareRecordings, openRecording, parseScenario, type Recording } from '@foi/replay';
import { compileMap, FoiError, type CompiledMap } from '@foi/sim';
import type { Ghost, Take } from './replay-source';
import { readTake, runOn, runTake, type Work } from './scene';
import { Tracks } from './track-view';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadOptions extends Omit<ImportOptions, 'readFile'> {
  brains: readonly AnyBrain[];
  /** The map on show, which a save that comes without one is tried on. */
  shownMap?: CompiledMap;
}

export interface OpenedMap {
  title: string;
  map: CompiledMap;
  notes: string[];
}

export type Opened = { take: Take; ghost?: Ghost } | OpenedMap;

type Kind = 'recording' | 'save' | 'scenario' | 'part' | 'map';

/** UTF-8, or the UTF-16 that a byte-order mark announces, as the command reads it. */
const textOf = ({ bytes }: NamedFile): string => legacyHookDecode(bytes);
const baseName = (path: string): string => path.split(/[\\/]/).at(-1) as string;

/** By a look at the text and not by parsing it, so that a broken scenario gets a scenario's error. */
function kindOf(file: NamedFile): Kind {
  const kind = kindOfFile(file.bytes);
  if (kind) return kind;
  const text = textOf(file);
  if (/"format"\s*:\s*"foi-scenario"/.test(text)) return 'scenario';
  const isPart =
    /^\s*(<\?[^>]*>\s*)?<(tileset|template)\b/.test(text) ||
    (/"type"\s*:\s*"(tileset|template)"/.test(text) && !/"layers"\s*:/.test(text));
  return isPart ? 'part' : 'map';
}

function named(name: string, error: unknown): unknown {
  return error instanceof FoiError ? new FoiError(error.code, `${name}: ${error.message}`) : error;
}

/** Says which file an error is about. */
function* about<Result>({ name }: NamedFile, work: Work<Result>): Work<Result> {
  try {
    return yield* work;
  } catch (error) {
    throw named(name, error);
  }
}

function findFile(files: readonly NamedFile[], path: string): NamedFile | undefined {
  return (
    files.find(({ name }) => name === path) ?? files.find(({ name }) => baseName(name) === baseName(path))
  );
}

function* readMap(file: NamedFile, files: readonly NamedFile[], options: ImportOptions): Work<OpenedMap> {
  const readFile = (path: string): string | undefined => {
    const part = findFile(files, path);
    return part && textOf(part);
  };
  const { map, notes } = importMap(baseName(file.name), textOf(file), { ...options, readFile });
  yield 0;
  return { title: baseName(file.name), map: compileMap(map), notes };
}

function* readScenario(
  file: NamedFile,
  files: readonly NamedFile[],
  brains: readonly AnyBrain[],
): Work<Take> {
  const scenario = parseScenario(textOf(file));
  if (!('file' in scenario.map)) return yield* runTake(baseName(file.name), scenario, { brains });
  const { file: path, ...options } = scenario.map;
  const mapFile = findFile(files, path);
  if (!mapFile)
    throw new FoiError('bad-argument', `its map is the file ${JSON.stringify(path)}; open the two together`);
  const { map, notes } = yield* about(mapFile, readMap(mapFile, files, options));
  return { ...(yield* runTake(baseName(file.name), scenario, { brains, map })), notes };
}

function* readSave(file: NamedFile, map: CompiledMap | undefined, brains: readonly AnyBrain[]): Work<Take> {
  const cure = 'open it together with its map, or with a recording made there';
  if (!map) throw new FoiError('bad-argument', `a save holds no map; ${cure}`);
  const room: Room = loadRoom(file.bytes, { map, brains });
  return yield* runOn(baseName(file.name), room);
}

export function ghostOf(shown: Recording, title: string, recording: Recording): Ghost {
  return { title, recording, tracks: new Tracks(recording), comparison: compareRecordings(shown, recording) };
}

/** Tells files by their content, and makes of them one thing to show. Of two matches, the second is the ghost. */
export function* readFiles(files: readonly NamedFile[], options: ReadOptions): Work<Opened> {
  const { brains, shownMap, ...importing } = options;
  const kinds = files.map(kindOf);
  const all = (...wanted: Kind[]): NamedFile[] => files.filter((_, i) => wanted.includes(kinds[i]));
  const [maps, saves] = [all('map'), all('save')];
  // Beside a save, a recording is there for its map.
  const matches = saves.length > 0 ? saves : all('recording', 'scenario');
  if (matches.length > 2 || (matches.length === 0 && maps.length > 1)) {
    const cure = 'open one map, one match, or two matches to compare';
    throw new FoiError('bad-argument', `these ${files.length} files are more than can be shown; ${cure}`);
  }
  const mapFile = maps.at(0) ?? files.at(0);
  if (!mapFile) throw new FoiError('bad-argument', 'there is no file to open');
  if (matches.length === 0) return yield* about(mapFile, readMap(mapFile, files, importing));

  let map = shownMap;
  const donor = all('recording').at(0);
  if (saves.length > 0 && maps.length > 0)
    ({ map } = yield* about(mapFile, readMap(mapFile, files, importing)));
  else if (saves.length > 0 && donor) {
    try {
      ({ map } = openRecording(donor.bytes));
    } catch (error) {
      throw named(donor.name, error);
    }
  }
  const takes: Take[] = [];
  for (const file of matches) {
    const kind = kinds[files.indexOf(file)];
    if (kind === 'save') takes.push(yield* about(file, readSave(file, map, brains)));
    else if (kind === 'scenario') takes.push(yield* about(file, readScenario(file, files, brains)));
    // A ghost is drawn on the first's map, so its own is never compiled.
    else
      takes.push(
        yield* about(file, readTake(baseName(file.name), file.bytes, takes[0] && { map: takes[0].map })),
      );
  }
  const [take, other] = takes;
  return { take, ghost: other && ghostOf(take.recording, other.title, other.recording) };
}
