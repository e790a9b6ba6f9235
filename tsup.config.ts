import { existsSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

// One config serves every package: tsup finds it by looking upward from the package's folder.
const isLibrary = existsSync('src/index.ts');

/**
 * esbuild turns every top-level `const` into a `var`, which V8 must load and check at each use. Turning them
 * back lets it fold numbers and scratch objects into the hot loops. A file that reassigns one is left as it is.
 */
const keepConstants: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'keep-constants',
  setup(build) {
    build.onEnd(async ({ outputFiles = [] }) => {
      for (const file of outputFiles.filter(({ path }) => path.endsWith('.js'))) {
        const code = file.text.replace(/^var /gm, 'const ');
        const strictly = { logLevel: 'silent', logOverride: { 'assign-to-constant': 'error' } } as const;
        const isSound = await build.esbuild.transform(code, strictly).then(Boolean, () => false);
        if (isSound) file.contents = Buffer.from(code);
      }
    });
  },
};

export default defineConfig({
  entry: ['src/index.ts', 'src/main.ts', 'src/scoreboard.ts'].filter((file) => existsSync(file)),
  format: 'esm',
  target: 'es2022',
  dts: isLibrary,
  clean: true,
  sourcemap: true,
  // Writes numbers in place where it can, which survives a user's own bundler.
  minifySyntax: true,
  esbuildPlugins: isLibrary ? [keepConstants] : [],
});
