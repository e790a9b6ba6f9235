import { DogBrain, SWAT_TRANSITIONS } from '@foi/ai';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ARMS } from '../../src/police-swat/muster';
import { DECLARED, roomOn } from './siege';

const read = (page) => readFileSync(new URL(`../../../../docs/${page}.md`, import.meta.url), 'utf8');

/** The cells of the table under a heading, without its head. */
function tableUnder(page, heading) {
  const section = read(page).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/^\| (`.*) \|$/gm)].map(([, row]) =>
    row
      .replaceAll('`', '')
      .split('|')
      .map((cell) => cell.trim()),
  );
}

test("the manual's diagram is SWAT_TRANSITIONS, and its table has every phase", () => {
  const arrows = [...read('swat').matchAll(/^ +(\w+) --> (\w+)$/gm)].map(([, from, to]) => `${from} ${to}`);
  expect(arrows).toEqual(DECLARED);
  expect(tableUnder('swat', 'Phases').map(([phase]) => phase)).toEqual(Object.keys(SWAT_TRANSITIONS));
});

test("the manual has each member's weapons, and the dog's modes", () => {
  expect(tableUnder('swat', 'The team').map((cells) => cells.slice(2))).toEqual(Object.values(ARMS));
  expect(tableUnder('k9', 'Modes').map(([mode]) => mode)).toEqual(Object.keys(DogBrain.transitions));
});

test.each(['swat', 'k9', 'negotiator'])(
  'the manual has every setting of tuning.%s, with its default',
  (page) => {
    const listed = tableUnder(page, 'Tuning').map(([key, value]) => [key, Number(value)]);
    expect(Object.fromEntries(listed)).toEqual(roomOn().scene.tuning[page]);
  },
);
