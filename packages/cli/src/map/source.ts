import { generateCity } from '@foi/maps';
import { compileMap, FoiError, type CompiledMap, type MapData } from '@foi/sim';
import { statSync } from 'node:fs';
import { basename, format, parse } from 'node:path';
import { explaining } from '../files';
import { readMap } from '../load-map';
import { importOptionsIn, type ImportFlags } from './import-flags';

export interface SourceFlags extends ImportFlags {
  blocks?: number;
  seed?: string;
}

export interface Source {
  name: string;
  /** As written or imported, without the defaults. */
  data: MapData;
  map: CompiledMap;
  notes: string[];
}

/** The map in a file, or else a generated city. */
export function openMap(file: string | undefined, flags: SourceFlags): Source {
  const { blocks, seed } = flags;
  const { options, first } = importOptionsIn(flags);
  const isCity = blocks !== undefined || seed !== undefined;
  if (isCity === (file !== undefined))
    throw new FoiError('bad-argument', 'give either a map file, or --blocks or --seed for a generated city');
  if (file !== undefined) {
    const { map: data, notes } = readMap(file, options);
    return { name: basename(file), data, notes, map: explaining(file, () => compileMap(data)) };
  }
  if (first) throw new FoiError('bad-argument', `${first} is for a map file; leave it out`);
  const data = generateCity({ blocks, seed });
  return { name: 'a generated city', data, notes: [], map: compileMap(data) };
}

/** Where to write what is made from a file: by default beside it, and never over it, by whatever path or link. */
export function outputFor(file: string | undefined, given: string | undefined, extension: string): string {
  const { dir, name } = parse(file ?? 'city');
  const output = given ?? format({ dir, name: name.replace(/\.foi$/i, ''), ext: `.foi${extension}` });
  const [read, written] = [file, output].map(identityOf);
  if (read !== undefined && read === written)
    throw new FoiError(
      'bad-argument',
      `"${output}" is the map that is being read; give another file with -o`,
    );
  return output;
}

function identityOf(path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  const stats = explaining(`cannot open ${path}`, () =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return stats && `${stats.dev} ${stats.ino}`;
}
