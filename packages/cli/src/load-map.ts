import { importMap, type ImportOptions } from '@foi/maps';
import { compileMap, type CompiledMap } from '@foi/sim';
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { explaining, readText } from './files';

export interface LoadedMap {
  map: CompiledMap;
  notes: string[];
}

/** Imports a map file of any kind, with the tilesets and templates that it names. */
export function readMap(path: string, options: ImportOptions = {}): ReturnType<typeof importMap> {
  const text = readText(path);
  const readFile = (relative: string): string | undefined => {
    const file = resolve(dirname(path), relative);
    return existsSync(file) ? readText(file) : undefined;
  };
  return explaining(path, () => importMap(basename(path), text, { ...options, readFile }));
}

export function loadMap(path: string, options: ImportOptions = {}): LoadedMap {
  const { map, notes } = readMap(path, options);
  return { map: explaining(path, () => compileMap(map)), notes };
}
