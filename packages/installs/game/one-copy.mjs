// Every entry named gives the very same objects to `import` and to `require`, and all share one FoiError.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const errors = new Set();
for (const entry of process.argv.slice(2)) {
  const required = require(entry);
  const imported = await import(entry);
  for (const name of Object.keys(imported)) assert.equal(required[name], imported[name], `${entry}: ${name}`);
  if (imported.FoiError) errors.add(imported.FoiError);
}
assert.equal(errors.size, 1, 'FoiError is loaded more than once');
