import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { keepConstants } from '../../tsup.config';
import { SHARED_PACKAGES } from './src/page/launch';

const PAGE = 'dist/page';

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const read = (pattern: RegExp): string | undefined => {
    const file = readdirSync(folder).find((each) => pattern.test(each));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  // Some packages keep their licence at the end of their README, and some only name it.
  const text =
    read(/^licen[cs]e/i) ??
    /^Copyright[^]*/m.exec(read(/^readme/i) ?? '')?.[0] ??
    `By ${author?.name ?? author}, under the ${license} licence.`;
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

/** Writes the licence of every package that has code in the page. */
const writeNotices: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'write-notices',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      const folders = Object.values(metafile.outputs)
        .flatMap(({ inputs }) => Object.keys(inputs))
        .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
      const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
      cpSync('src/index.html', join(PAGE, 'index.html'));
      // Under a name like `licences`, pnpm would take it for the package's own and pack no other.
      writeFileSync(join(PAGE, 'credits.txt'), notices.join(`\n${'-'.repeat(80)}\n\n`));
    });
  },
};

export default defineConfig([
  {
    // Each package is an entry too, so that a user's brains can import the very copy that the page runs.
    entry: {
      main: 'src/main.ts',
      ...Object.fromEntries(SHARED_PACKAGES.map((name) => [name, `../${name}/dist/index.js`])),
    },
    outDir: PAGE,
    // It has no `paths`, so the page takes the built packages.
    tsconfig: 'tsconfig.build.json',
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    clean: true,
    minifySyntax: true,
    esbuildPlugins: [keepConstants, writeNotices],
  },
  {
    entry: ['check/main.ts', 'check/sentry.ts'],
    outDir: 'dist/check',
    tsconfig: 'tsconfig.build.json',
    format: 'esm',
    target: 'es2022',
    skipNodeModulesBundle: true,
  },
]);
