// npm cannot install a subfolder of a git repository, so the root package holds all the public ones.
import { posix } from 'node:path';
import { SCOPE, type Manifest, type Package, type Ranges } from './packages';

/** Where the root package keeps a file of another. Each keeps its layout, so paths between its files hold. */
export const placeInRoot = ({ short }: Package, file: string): string => posix.join('dist', short, file);

/** Turns imports of `@foi/sim` into imports of `foi/sim`, which also resolve from inside the root package. */
export const throughRoot = (code: string): string =>
  code.replace(/\b((?:from|import|require|resolve|module)\s*\(?\s*['"])@foi\//g, '$1foi/');

/** The fields of the root package.json that follow from the packages. */
export function rootFields(packages: readonly Package[]): Omit<Manifest, 'name'> {
  const bin: Ranges = {};
  const exports: Manifest['exports'] = {};
  const types: Record<string, string[]> = {};
  for (const each of packages) {
    const place = (file: string): string => `./${placeInRoot(each, file)}`;
    for (const [command, file] of Object.entries(each.bin ?? {})) bin[command] = place(file);
    for (const [path, entry] of Object.entries(each.exports ?? {})) {
      const name = posix.join(each.short, path);
      const isFile = typeof entry === 'string';
      exports[`./${name}`] = isFile
        ? place(entry)
        : { require: place(entry.require), default: place(entry.default) };
      // TypeScript ignores `exports` under `moduleResolution: node10`.
      types[name] = [isFile ? place(entry) : place(entry.default).replace(/js$/, 'd.ts')];
    }
  }

  // What is a peer of any package stays one, since the game and the packages must share a copy of it.
  const needed = rangesOf(packages, 'dependencies');
  const peers = rangesOf(packages, 'peerDependencies');
  const names = Object.keys(peers);
  return {
    bin,
    exports,
    typesVersions: { '*': types },
    dependencies: Object.fromEntries(Object.entries(needed).filter(([name]) => !(name in peers))),
    peerDependencies: Object.fromEntries(names.map((name) => [name, newer(peers[name], needed[name])])),
    peerDependenciesMeta: Object.fromEntries(
      names.filter((name) => !(name in needed)).map((name) => [name, { optional: true }]),
    ),
  };
}

function rangesOf(packages: readonly Package[], field: 'dependencies' | 'peerDependencies'): Ranges {
  const ranges: Ranges = {};
  const all = packages.flatMap((each) => Object.entries(each[field] ?? {}));
  for (const [name, range] of all.sort(([a], [b]) => a.localeCompare(b, 'en')))
    if (!name.startsWith(SCOPE)) ranges[name] = newer(range, ranges[name]);
  return ranges;
}

/** Of two ranges, the one that starts later. */
function newer(first: string, second = first): string {
  const start = (range: string): string => range.replace(/^\D+/, '');
  return start(first).localeCompare(start(second), 'en', { numeric: true }) < 0 ? second : first;
}
