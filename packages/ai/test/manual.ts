import { readFileSync } from 'node:fs';

export const read = (page) => readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8');

/** The cells of the first table under a heading, without its head. */
export function tableUnder(page, heading) {
  const [table] = read(page)
    .split(`\n## ${heading}\n`)[1]
    .match(/(^\|.*\n)+/m);
  const rows = table.replaceAll('`', '').trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .slice(1, -1)
      .split('|')
      .map((cell) => cell.trim()),
  );
}
