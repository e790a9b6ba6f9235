// Copies the built packages into the root package.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages, ROOT, shippedBy } from './packages';
import { placeInRoot, throughRoot } from './root';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
for (const each of publicPackages()) {
  for (const file of shippedBy(each)) {
    const copy = join(ROOT, placeInRoot(each, file));
    cpSync(join(each.folder, file), copy);
    if (/\.[cm]?[jt]s$/.test(file)) writeFileSync(copy, throughRoot(readFileSync(copy, 'utf8')));
  }
}
