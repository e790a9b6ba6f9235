import { expect, test } from 'vitest';
import { publicPackages, readManifest, ROOT } from './packages';
import { rootFields, throughRoot } from './root';

test('the root package.json has the entries and dependencies of the packages', () => {
  expect(readManifest(ROOT), 'run `pnpm manifest`').toMatchObject(rootFields(publicPackages()));
});

test('a peer of one package is a peer of the root, and optional unless another depends on it', () => {
  const fields = rootFields([
    { short: 'room', peerDependencies: { '@foi/sim': '>=0.0.0', core: '^0.18.9', sdk: '^1.0.0' } },
    { short: 'cli', dependencies: { core: '^0.18.17', commander: '^14.0.0' } },
  ]);
  expect(fields.dependencies).toEqual({ commander: '^14.0.0' });
  expect(fields.peerDependencies).toEqual({ core: '^0.18.17', sdk: '^1.0.0' });
  expect(fields.peerDependenciesMeta).toEqual({ sdk: { optional: true } });
});

test('imports are turned to the root package, and other mentions of a package are not', () => {
  const code = (scope) =>
    `import { a } from "${scope}sim"; import '${scope}ai'; await import("${scope}maps");`;
  const mention = ' const name = "@foi/ai";';
  expect(throughRoot(code('@foi/') + mention)).toBe(code('foi/') + mention);
});
