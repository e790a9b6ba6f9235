// Installs the built packages outside the checkout, by every route, and uses them there.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkRootManifest, lintTarball, repack } from './contents';
import { publicPackages, ROOT, SCOPE } from './packages';
import { listRoutes, type Route } from './routes';
import { check, run } from './shell';
import { tryRoute, type Hashes } from './trial';

const { positionals: only } = parseArgs({ allowPositionals: true });
const packages = publicPackages();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'foi-installs-')));
const hashes: Hashes = new Map();
const [git, ...packed] = listRoutes(scratch);

async function follow(route: Route): Promise<boolean> {
  if (only.length > 0 && !only.includes(route.name)) return false;
  const isInstalled = await check(`${route.name}: installs`, route.install);
  if (isInstalled) await tryRoute(route, packages, hashes);
  return isInstalled;
}

async function fromGit(): Promise<void> {
  if (!(await follow(git))) return;
  const root = join(git.folder, 'node_modules/foi');
  await check('foi passes publint and attw', async () => lintTarball(await repack(root, scratch)));
}

async function fromTarballs(): Promise<void> {
  const folder = join(scratch, 'tarballs');
  await run(ROOT, 'pnpm', '--filter', `${SCOPE}*`, 'pack', '--pack-destination', folder);
  for (const route of packed) await follow(route);
  for (const name of readdirSync(folder))
    await check(`${name} passes publint and attw`, () => lintTarball(join(folder, name)));
}

await check('the root package.json follows the packages', () => checkRootManifest(packages));
await Promise.all([fromGit(), fromTarballs()]);
await check('every route ends on the same hashes', () => {
  assert(hashes.size > 0, 'No route ran. They are git, npm and pnpm.');
  for (const [what, seen] of hashes) assert.equal(seen.size, 1, `${what} gave ${[...seen].join(' and ')}`);
});

if (process.exitCode) console.log(`\nThe projects are kept in ${scratch}.`);
else rmSync(scratch, { recursive: true });
