// The files of a user's project.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { entriesOf, ROOT, type Package } from './packages';
import type { Route } from './routes';

const GAME = join(ROOT, 'packages/installs/game');

function exampleIn(folder: string): string {
  const example = /^```ts\n([^]*?)^```/m.exec(readFileSync(join(folder, 'README.md'), 'utf8'));
  if (!example) throw new Error(`The README in ${folder} has no example.`);
  return example[1];
}

const importEach = (entry: string, i: number): string => `import * as entry${i} from '${entry}';
// @ts-expect-error An entry with types has no such name.
void entry${i}.noSuchName;
`;

/** The name of each package's README example. */
export const examplesOf = (packages: readonly Package[]): Record<string, string> =>
  Object.fromEntries(
    packages.filter((each) => each.exports).map((each) => [`readme-${each.short}`, exampleIn(each.folder)]),
  );

/** Writes each source in TypeScript and JavaScript, as an ES module and as CommonJS. Returns their names. */
export function writeGame({ folder, adapt }: Route, packages: readonly Package[]): string[] {
  const sources = {
    readme: exampleIn(ROOT),
    ...examplesOf(packages),
    entries: packages.flatMap(entriesOf).map(importEach).join(''),
    ...Object.fromEntries(
      ['brains', 'join', 'wrong'].map((name) => [name, readFileSync(join(GAME, `${name}.mts`), 'utf8')]),
    ),
  };
  for (const [name, source] of Object.entries(sources)) {
    const code = adapt(source);
    for (const [kind, module] of [
      ['m', ts.ModuleKind.ESNext],
      ['c', ts.ModuleKind.CommonJS],
    ] as const) {
      const { outputText } = ts.transpileModule(code, { compilerOptions: { module } });
      writeFileSync(join(folder, `${name}.${kind}ts`), code);
      writeFileSync(join(folder, `${name}.${kind}js`), outputText);
    }
  }
  for (const file of ['visit.json', 'one-copy.mjs']) cpSync(join(GAME, file), join(folder, file));
  return Object.keys(sources);
}
