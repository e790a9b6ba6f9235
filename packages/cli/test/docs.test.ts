import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';

const root = join(import.meta.dirname, '../../..');
const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/README.md`),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));
const read = (page) => readFileSync(join(root, page), 'utf8');

// Inside the project, so that the examples' imports resolve as the tests' do.
mkdirSync(join(root, '.cache'), { recursive: true });
const folder = mkdtempSync(join(root, '.cache/examples-'));
afterAll(() => rmSync(folder, { recursive: true }));

// An example whose first line is a file's name, such as `// sentry.ts`, is saved under it for others to import.
const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], i) => {
    const name = /^\/\/ (\S+\.[jt]s)\n/.exec(code)?.[1];
    const file = join(folder, name ?? `${page.replace(/\W/g, '-')}-${i + 1}.ts`);
    writeFileSync(file, code, { flag: 'wx' });
    return { title: `${page}: ${name ?? `example ${i + 1}`}`, file };
  }),
);
const isTest = ({ file }) => file.endsWith('.test.ts');

for (const { title, file } of examples.filter((example) => !isTest(example)))
  test(`${title} runs, and prints or exports something`, async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
    try {
      const exported = Object.keys(await import(file));
      expect([...exported, ...log.mock.calls]).not.toEqual([]);
    } finally {
      log.mockRestore();
    }
  });

// The tests that these declare become this file's own, and so do their goldens.
for (const { title, file } of examples.filter(isTest)) describe(title, async () => void (await import(file)));

test.each(pages)('%s links only to pages and headings that exist', (page) => {
  for (const [, path, heading] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
    const target = read(path ? join(page, '..', path) : page);
    if (heading) expect(target.toLowerCase().replaceAll(' ', '-')).toContain(`#-${heading}\n`);
  }
});
