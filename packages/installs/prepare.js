// npm runs `prepare` to build a package that comes from git. pnpm runs it after every install in a clone, where it
// must cost nothing, and builds a package from git by `prepack`.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');

// npm calls this twice: as it installs the clone, and as it packs it.
if (!isPnpm && !existsSync('dist')) {
  const pnpm = (command) => execSync(`npx -y pnpm@10.34.11 ${command}`, { stdio: 'inherit' });
  pnpm('install --frozen-lockfile --prod=false --filter foi --filter "@foi/*..."');
  pnpm('run prepack');
}
