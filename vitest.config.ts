import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('./packages', import.meta.url));

export default defineConfig({
  // Tests run on the sources, so that they need no build.
  resolve: {
    alias: [
      { find: /^@foi\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: '@foi/colyseus/client', replacement: `${packages}/colyseus/src/client.ts` },
      { find: '@foi/testing/eslint', replacement: `${packages}/testing/eslint.js` },
      { find: /^@foi\/testing\/(.+)$/, replacement: `${packages}/testing/src/$1.ts` },
    ],
  },
  test: {
    include: ['packages/*/{src,test}/**/*.test.ts'],
    // Nothing here is timed; the limit only ends a test that hangs.
    testTimeout: 120_000,
    // The packages keep no state between rooms, so files can share their warmed-up modules.
    isolate: false,
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: '100%',
  },
});
