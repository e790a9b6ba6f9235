import { ChaserBrain, PROFILES } from '@foi/ai';
import { transitionCoverage } from '@foi/testing';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { profileOf } from '../../src/chaser/profile';

const read = (page) => readFileSync(new URL(`../../../../docs/${page}.md`, import.meta.url), 'utf8');

/** The cells of the table under a heading, without its head. */
function tableUnder(heading) {
  const section = read('chaser').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = section.split('\n').filter((row) => row.startsWith('| `'));
  return rows.map((row) =>
    row
      .replaceAll('`', '')
      .split('|')
      .slice(1)
      .map((cell) => cell.trim()),
  );
}

test("the manual's diagram is the transition table", () => {
  const arrows = [...read('chaser').matchAll(/^ +(\w+) --> (\w+)$/gm)].map(
    ([, from, to]) => `${from} → ${to}`,
  );
  expect(arrows.sort()).toEqual(transitionCoverage(ChaserBrain).missing().sort());
});

test('the manual has every field of a profile, with its default', () => {
  const defaults = Object.entries(profileOf({})).map(([key, value]) => [key, String(value)]);
  expect(
    tableUnder('Profiles')
      .map((cells) => cells.slice(0, 2))
      .sort(),
  ).toEqual(defaults.sort());
});

test('the manual has every stock profile, with its faction, weapon and tactic', () => {
  const stock = Object.entries(PROFILES).map(([name, { faction, weapon, tactic }]) => [
    name,
    faction,
    weapon,
    tactic,
  ]);
  expect(
    tableUnder('Stock profiles')
      .map((cells) => cells.slice(0, 4))
      .sort(),
  ).toEqual(stock.sort());
});

test('the manual builds and runs a brain in under 60 lines', () => {
  const [, code] = read('brains').match(/^```ts\n([^]*?)^```/m);
  expect(code).toContain('defineBrain(');
  expect(code.split('\n').length).toBeLessThan(60);
});
