import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, type Package } from './packages';
import { placeInRoot, throughRoot } from './root';
import { run } from './shell';

/** One way for the packages to reach a user's project. */
export interface Route {
  name: string;
  /** The user's project. */
  folder: string;
  install(): Promise<unknown>;
  add(specs: string[]): Promise<unknown>;
  /** Code written for `@foi/*`, as this user would write it. */
  adapt(code: string): string;
  /** Where a package's files land. */
  home(of: Package): string;
}

export function listRoutes(scratch: string): Route[] {
  const tarballs = (): string[] =>
    readdirSync(join(scratch, 'tarballs')).map((name) => join(scratch, 'tarballs', name));

  function route(name: string, command: string, ...args: string[]): Route {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "name": "game", "private": true }\n');
    const add: Route['add'] = (specs) => run(folder, command, ...args, '--prefer-offline', ...specs);
    return {
      name,
      folder,
      add,
      install: () => add(tarballs()),
      adapt: (code) => code,
      home: (of) => join(folder, 'node_modules', of.name),
    };
  }

  const npm = ['npm', 'install', '--no-audit', '--no-fund'] as const;
  const git = route('git', ...npm);
  return [
    {
      ...git,
      install: async () => git.add([await commitWorkingTree(join(scratch, 'foi.git'))]),
      adapt: throughRoot,
      home: (of) => join(git.folder, 'node_modules/foi', placeInRoot(of, '.')),
    },
    route('npm', ...npm),
    route('pnpm', 'pnpm', 'add'),
  ];
}

/** Makes a repository of the files as they stand, committed or not, and returns its URL. */
async function commitWorkingTree(repository: string): Promise<string> {
  const git = (...args: string[]): Promise<string> =>
    run(ROOT, 'git', `--git-dir=${repository}`, `--work-tree=${ROOT}`, ...args);
  const settings = ['user.name=foi', 'user.email=foi@example.invalid', 'commit.gpgsign=false'];
  await run(ROOT, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git(...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'The working tree');
  return `git+${pathToFileURL(repository).href}`;
}
