// Brings the root package.json into step with the packages.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages, readManifest, ROOT } from './packages';
import { rootFields } from './root';

const manifest = { ...readManifest(ROOT), ...rootFields(publicPackages()) };
writeFileSync(join(ROOT, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
