import { defineConfig } from 'tsup';

// `gather` runs in an install from git, which leaves out this package's dependencies, so it has an entry of its own.
export default defineConfig({
  entry: ['src/main.ts', 'src/gather.ts', 'src/manifest.ts'],
  format: 'esm',
  target: 'es2022',
  clean: true,
  skipNodeModulesBundle: true,
});
