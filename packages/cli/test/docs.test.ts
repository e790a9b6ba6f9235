import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';

const root = join(import.meta.dirname, '../../..');
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);
const read = (page) => readFileSync(join(root, page), 'utf8');

// Inside the project, so that the examples' imports resolve as the tests' do.
mkdirSync(join(root, '.cache'), { recursive: true });
const folder = mkdtempSync(join(root, '.cache/examples-'));
afterAll(() => rmSync(folder, { recursive: true }));

const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], i) => [page, i + 1, code]),
);

test.each(examples)('%s: example %i runs and prints something', async (page, number, code) => {
  const file = join(folder, `${page.replace(/\W/g, '-')}-${number}.ts`);
  writeFileSync(file, code);
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    await import(file);
    expect(log).toHaveBeenCalled();
  } finally {
    log.mockRestore();
  }
});

test.each(pages)('%s links only to pages and headings that exist', (page) => {
  for (const [, path, heading] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
    const target = read(path ? join(page, '..', path) : page);
    if (heading) expect(target.toLowerCase().replaceAll(' ', '-')).toContain(`#-${heading}\n`);
  }
});
