import { FoiError } from '@foi/sim';
import { build, type BuildFailure, type Plugin } from 'esbuild';
import { resolve } from 'node:path';
import { SHARED_PACKAGES } from 'viewer/launch';

/** A brain made by a second copy of foi would be refused, so its imports go to the page's own. */
const sharePackages: Plugin = {
  name: 'share-packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^@?foi/(${SHARED_PACKAGES.join('|')})$`) }, ({ path, kind }) =>
      // A page cannot `require`, so that goes through a module which imports.
      kind === 'require-call'
        ? { path, namespace: 'required' }
        : { path: `./${path.split('/')[1]}.js`, external: true },
    );
    onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `export * from ${JSON.stringify(path)};`,
    }));
  },
};

/** One module for the page, whose default export holds all that the file exports. Nothing is run here. */
export async function bundleBrains(file: string): Promise<string> {
  const contents = `import * as all from ${JSON.stringify(resolve(file))}; export default all;`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    format: 'esm',
    write: false,
    sourcemap: 'inline',
    logLevel: 'silent',
    plugins: [sharePackages],
  }).catch((error: Partial<BuildFailure>) => {
    const { text = error.message, location } = error.errors?.[0] ?? {};
    const place = location && location.file !== '<stdin>' ? `${location.file}:${location.line}: ` : '';
    throw new FoiError('bad-argument', `cannot load the brains in ${file}: ${place}${text}`);
  });
  return outputFiles[0].text;
}
