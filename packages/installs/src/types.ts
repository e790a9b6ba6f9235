import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** The settings that users compile with, and the kinds of file that each is tried on. */
const SETTINGS = {
  nodenext: { options: { module: 'nodenext' }, endings: ['mts', 'cts'] },
  node16: { options: { module: 'node16' }, endings: ['cts'] },
  bundler: { options: { module: 'esnext', moduleResolution: 'bundler' }, endings: ['mts'] },
  node10: { options: { module: 'commonjs', moduleResolution: 'node10' }, endings: ['cts'] },
};
const COMMON = { strict: true, target: 'es2022', types: ['node'], ignoreDeprecations: '6.0' };

/**
 * Compiles the user's files under each setting. Our declarations are checked too, as without `skipLibCheck`,
 * which is where a type that has silently become `any` shows. Other people's are not.
 */
export function checkTypes(folder: string, names: readonly string[], homes: readonly string[]): void {
  const ours = homes.map((home) => realpathSync(home));
  const parsed = new Map<string, ts.SourceFile | undefined>();
  for (const [setting, { options: json, endings }] of Object.entries(SETTINGS)) {
    const { options } = ts.convertCompilerOptionsFromJson({ ...COMMON, ...json }, folder);
    const host = ts.createCompilerHost(options);
    const parse = host.getSourceFile;
    host.getCurrentDirectory = () => folder;
    // The standard library and Node's types are most of the parsing, and are alike under every setting.
    host.getSourceFile = (file, ...rest) => {
      if (!/\/(typescript\/lib|@types\/node)\//.test(file)) return parse(file, ...rest);
      if (!parsed.has(file)) parsed.set(file, parse(file, ...rest));
      return parsed.get(file);
    };

    const roots = names.flatMap((name) => endings.map((ending) => join(folder, `${name}.${ending}`)));
    const program = ts.createProgram(roots, options, host);
    const isChecked = ({ fileName }: ts.SourceFile): boolean =>
      roots.includes(fileName) ||
      (setting === 'nodenext' && ours.some((home) => fileName.startsWith(`${home}/`)));
    const problems = program
      .getSourceFiles()
      .filter(isChecked)
      .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
    problems.push(...program.getOptionsDiagnostics());
    if (problems.length > 0) throw new Error(`Under ${setting}:\n${ts.formatDiagnostics(problems, host)}`);
  }
}
