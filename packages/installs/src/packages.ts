import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Ranges = Record<string, string>;

/** The part of a package.json that users depend on. */
export interface Manifest {
  name: string;
  private?: boolean;
  bin?: Record<string, string>;
  exports?: Record<string, string | { require: string; default: string }>;
  typesVersions?: { '*': Record<string, string[]> };
  files?: string[];
  dependencies?: Ranges;
  devDependencies?: Ranges;
  peerDependencies?: Ranges;
  peerDependenciesMeta?: Record<string, { optional: boolean }>;
}

export interface Package extends Manifest {
  /** The name without its scope. */
  short: string;
  folder: string;
}

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SCOPE = '@foi/';

export const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export function publicPackages(): Package[] {
  return readdirSync(join(ROOT, 'packages'))
    .map((name) => join(ROOT, 'packages', name))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ ...readManifest(folder), folder }))
    .filter((each) => !each.private)
    .map((each) => ({ ...each, short: each.name.slice(SCOPE.length) }));
}

/** What a user can import from a package, such as `@foi/testing/vitest`. */
export const entriesOf = ({ name, exports = {} }: Manifest): string[] =>
  Object.keys(exports)
    .filter((path) => typeof exports[path] !== 'string')
    .map((path) => name + path.slice(1));

/** Every file under a folder, by its path from there. */
export const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();

/** The files that a built package ships. */
export const shippedBy = ({ folder, files = [] }: Package): string[] =>
  files.flatMap((path) =>
    statSync(join(folder, path)).isFile()
      ? path
      : filesUnder(join(folder, path)).map((file) => `${path}/${file}`),
  );
