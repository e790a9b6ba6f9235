// What a user does after installing, by any route.
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { checkContents } from './contents';
import { examplesOf, writeGame } from './game';
import { entriesOf, readManifest, ROOT, type Package } from './packages';
import type { Route } from './routes';
import { checkPage, withServer } from './serve';
import { check, run } from './shell';
import { checkTypes } from './types';

/** The hashes that the runs end on, for each thing that is run. Each must have only one. */
export type Hashes = Map<string, Set<string>>;

export async function tryRoute(route: Route, packages: readonly Package[], hashes: Hashes): Promise<void> {
  const { folder } = route;
  const step = (name: string, body: () => unknown): Promise<boolean> => check(`${route.name}: ${name}`, body);
  const node = (...args: string[]): Promise<string> => run(folder, process.execPath, ...args);
  const command = join(folder, 'node_modules/.bin/foi');
  const foi = (...args: string[]): Promise<string> => run(folder, command, ...args);
  const note = (what: string, hash: string | undefined): void => {
    assert.match(String(hash), /^[\da-f]{8,}$/, `${what} ends on no hash`);
    hashes.set(what, (hashes.get(what) ?? new Set<string>()).add(String(hash)));
  };
  const runReadme = async (file: string): Promise<void> =>
    note('the README', (await node(file)).split('\n').at(-1));
  const names = writeGame(route, packages);
  const entries = packages.flatMap(entriesOf).map((entry) => route.adapt(`import '${entry}'`).slice(8, -1));

  await step('holds the built files and no others', () => checkContents(route, packages));
  await step("runs the README's example from ESM and CommonJS", async () => {
    await runReadme('readme.mjs');
    await runReadme('readme.cjs');
  });
  await step('runs foi run, also with brains from ESM and CommonJS', async () => {
    note('foi run', JSON.parse(await foi('run', '--seconds', '5', '--json')).hash);
    for (const brains of ['brains.mjs', 'brains.cjs']) {
      const report = await foi('run', 'visit.json', '--brains', brains, '--json');
      assert.match(report, /saw somebody/);
      note('foi run --brains', JSON.parse(report).hash);
    }
  });
  await step('soaks on two threads', async () => {
    const report = await foi(
      'soak',
      '--ticks',
      '1',
      '--threads',
      '2',
      '--seed',
      'a',
      '--brains',
      'brains.mjs',
    );
    assert.match(report, /Scenes played: 2, failed: 0/);
  });
  await step('starts and stops foi serve', () => withServer(command, folder));
  await step('serves the page of foi play', () => checkPage(command, folder));

  // Only now, so that all the above is seen to work without them.
  if (!(await step('installs the optional peers', () => route.add(optionalPeers())))) return;
  await step('loads one copy of every entry', () => node('one-copy.mjs', ...entries));
  await step("runs each package's example", async () => {
    for (const name of Object.keys(examplesOf(packages))) await node(`${name}.cjs`);
  });
  await step('joins a match at foi serve', () =>
    withServer(command, folder, async (address) => assert.equal(await node('join.cjs', address), 'player')),
  );
  await step('bundles for a browser', async () => {
    const clients = entries.filter((entry) => entry.endsWith('/client'));
    const options = { absWorkingDir: folder, bundle: true, platform: 'browser', logLevel: 'silent' } as const;
    await build({
      ...options,
      entryPoints: ['./readme.mjs', ...clients],
      outdir: 'page',
      entryNames: '[name]',
    });
    await runReadme('page/readme.js');
  });
  await step('has types that refuse wrong calls', () => checkTypes(folder, names, packages.map(route.home)));
}

function optionalPeers(): string[] {
  const { peerDependencies = {}, peerDependenciesMeta = {}, devDependencies = {} } = readManifest(ROOT);
  return [...Object.keys(peerDependenciesMeta), '@types/node'].map(
    (name) => `${name}@${devDependencies[name] ?? peerDependencies[name]}`,
  );
}
