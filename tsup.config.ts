import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { defineConfig, type Options } from 'tsup';

// One config serves every package: tsup finds it by looking upward from the package's folder.
const { exports = {} } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.values<{ require: string; default: string }>(exports).filter((entry) => entry.default);
const sources = entries
  .filter((entry) => entry.default.startsWith('./dist/'))
  .map((entry) => entry.default.replace(/^\.\/dist\/(.+)\.js$/, 'src/$1.ts'));
const programs = ['src/main.ts', 'src/scoreboard.ts', 'src/load.ts'].filter((file) => existsSync(file));
const isLibrary = sources.length > 0;

/**
 * V8 loads and checks a top-level `var` or function, an import and an export at each use, but folds a `const` into
 * the hot loops. So each gets a `const` to stand for it, and every line stays where the source map has it.
 */
function withConstants(bundle: string): string {
  const constants: string[] = [];
  const rename = (name: string): string => (constants.push(`${name} = ${name}$`), `${name}$`);
  const namesIn = (list: string): string[][] =>
    (list.match(/\w+( as \w+)?/g) ?? []).map((each) => each.split(' as '));
  // Each module starts with a comment that names it. Other people's may really mean `var`.
  const code = bundle
    .split(/^(?=\/\/ \S+\.\w+$)/m)
    .map((part) =>
      /^\/\/ .*node_modules\//.test(part)
        ? part
        : part.replace(/^var /gm, 'const ').replace(/(?<=^function )\w+/gm, rename),
    )
    .join('')
    .replace(/(?<=^import \{)[^}]+(?=\} from "@foi\/)/gm, (list) =>
      list.replace(/(\w+)(?: as (\w+))?/g, (_, name, local = name) => `${name} as ${rename(local)}`),
    )
    .replace(/^export \{([^}]+)\};/m, (_, list: string) => {
      const copies = namesIn(list).map(([local, name = local]) => `$${name} = ${local}`);
      const exported = namesIn(list).map(([local, name = local]) => `$${name} as ${name}`);
      return `const ${copies.join(', ')};\nexport { ${exported.join(', ')} };`;
    });
  return constants.length > 0 ? `const ${constants.join(', ')}; ${code}` : code;
}

/** A file that reassigns one of those is left as it is. */
export const keepConstants: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'keep-constants',
  setup(build) {
    build.onEnd(async ({ outputFiles = [] }) => {
      for (const file of outputFiles.filter(({ path }) => path.endsWith('.js'))) {
        const code = withConstants(file.text);
        const strictly = { logLevel: 'silent', logOverride: { 'assign-to-constant': 'error' } } as const;
        const isSound = await build.esbuild.transform(code, strictly).then(Boolean, () => false);
        if (isSound) file.contents = Buffer.from(code);
      }
    });
  },
};

/**
 * CommonJS gets the ES module itself, so that a process holds one copy of each class. Node needs no help with that,
 * but TypeScript before 5.8, or set to `node16`, refuses it unless the entry looks like CommonJS.
 */
const forwardCommonJs: NonNullable<Options['plugins']>[number] = {
  name: 'forward-commonjs',
  // In place of `clean`, which runs again before the declarations and would take these files with it.
  buildStart: () => rmSync('dist', { recursive: true, force: true }),
  buildEnd() {
    for (const entry of entries.filter((each) => each.require)) {
      const target = posix.relative(posix.dirname(entry.require), entry.default).replace(/^\w/, './$&');
      writeFileSync(entry.require, `module.exports = require('${target}');\n`);
      writeFileSync(
        entry.require.replace(/cjs$/, 'd.cts'),
        `// @ts-ignore: Node can require an ES module.\nexport * from '${target}';\n`,
      );
    }
  },
};

export const options: Options = {
  entry: [...sources, ...programs],
  format: 'esm',
  target: 'es2022',
  // Checking the types is the job of `typecheck`.
  dts: isLibrary && { compilerOptions: { noCheck: true } },
  sourcemap: true,
  // Writes numbers in place where it can, which survives a user's own bundler.
  minifySyntax: true,
  esbuildPlugins: isLibrary ? [keepConstants] : [],
  plugins: [forwardCommonJs],
};

// A package with no entry has nothing to build.
export default defineConfig(isLibrary || programs.length > 0 ? options : []);
