import { createRequire } from 'node:module';
import { join } from 'node:path';

const esbuild = createRequire(createRequire(import.meta.url).resolve('tsup'))('esbuild');
const root = join(import.meta.dirname, '../../..');

/** Bundles a file of the packages from the sources, since the tests run with no build. */
export function bundle(entry, options) {
  const paths = { entryPoints: [join(root, 'packages', entry)], tsconfig: join(root, 'tsconfig.json') };
  return esbuild.build({ ...paths, bundle: true, format: 'esm', logLevel: 'silent', ...options });
}
