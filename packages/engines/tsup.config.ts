import { defineConfig } from 'tsup';

export default defineConfig([
  {
    entry: ['src/main.ts', 'src/client.ts', 'src/quickjs.ts'],
    format: 'esm',
    target: 'es2022',
    splitting: false,
  },
  // The built packages and all that they import, as one plain script, since QuickJS has no module loader here.
  {
    entry: { probe: 'src/probe/probe.ts' },
    format: 'iife',
    globalName: 'probe',
    platform: 'browser',
    target: 'es2022',
  },
]);
