import { cpSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { options } from '../../tsup.config';

export default defineConfig({
  ...options,
  entry: ['src/main.ts', 'src/soak-thread.ts'],
  onSuccess: async () => cpSync('../viewer/dist/page', 'dist/page', { recursive: true }),
});
