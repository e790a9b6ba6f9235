import { existsSync } from 'node:fs';
import { defineConfig } from 'tsup';

// One config serves every package: tsup finds it by looking upward from the package's folder.
const isLibrary = existsSync('src/index.ts');

export default defineConfig({
  entry: [isLibrary ? 'src/index.ts' : 'src/main.ts'],
  format: 'esm',
  target: 'es2022',
  dts: isLibrary,
  clean: true,
  sourcemap: true,
  // Bundling turns top-level constants into variables; this folds the numbers back into the hot loops.
  minifySyntax: true,
});
