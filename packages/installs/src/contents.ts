import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, readManifest, ROOT, shippedBy, type Package } from './packages';
import { placeInRoot, rootFields } from './root';
import type { Route } from './routes';
import { run } from './shell';

const ALWAYS = ['LICENSE', 'README.md', 'package.json'];

export function checkRootManifest(packages: readonly Package[]): void {
  const root = readManifest(ROOT);
  assert.deepEqual(
    root,
    { ...root, ...rootFields(packages) },
    'The root package.json is out of step with the packages; run `pnpm manifest`.',
  );
}

const installedFiles = (folder: string): string[] =>
  filesUnder(folder).filter((file) => !file.startsWith('node_modules/'));

function checkFolder(folder: string, shipped: readonly string[]): void {
  const files = installedFiles(folder);
  assert.deepEqual(files, [...ALWAYS, ...shipped].sort());
  for (const file of files) {
    assert.doesNotMatch(file, /(^|\/)(src|test)\/|\.test\.|(?<!\.d)\.ts$/, `${file} is a source or a test`);
    assert(
      !readFileSync(join(folder, file), 'utf8').includes(ROOT),
      `${file} names the folder it was built in`,
    );
  }
}

/** The user has every built file, the licence and the README, and nothing else. */
export function checkContents(route: Route, packages: readonly Package[]): void {
  if (route.name !== 'git') return packages.forEach((each) => checkFolder(route.home(each), shippedBy(each)));
  checkFolder(
    join(route.folder, 'node_modules/foi'),
    packages.flatMap((each) => shippedBy(each).map((file) => placeInRoot(each, file))),
  );
}

/** Runs publint and attw, each at its strictest. */
export async function lintTarball(tarball: string): Promise<void> {
  const tool = (name: string): string => join(ROOT, 'packages/installs/node_modules/.bin', name);
  await run(ROOT, tool('publint'), 'run', tarball, '--strict');
  await run(ROOT, tool('attw'), tarball, '--profile', 'strict', '--no-definitely-typed');
}

/** Packs an installed package again, just as it is. */
export async function repack(folder: string, scratch: string): Promise<string> {
  const stage = mkdtempSync(join(scratch, 'repack-'));
  for (const file of installedFiles(folder)) cpSync(join(folder, file), join(stage, 'package', file));
  await run(stage, 'tar', '-czf', 'package.tgz', 'package');
  return join(stage, 'package.tgz');
}
