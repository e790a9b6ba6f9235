import { PROFILES } from '@foi/ai';
import { expect, test } from 'vitest';
import { profileOf } from '../../src/chaser/profile';
import { read, tableUnder } from '../manual';

test('the manual has every field of a profile, with its default', () => {
  const defaults = Object.entries(profileOf({})).map(([key, value]) => [key, String(value)]);
  expect(
    tableUnder('chaser', 'Profiles')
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
    tableUnder('chaser', 'Stock profiles')
      .map((cells) => cells.slice(0, 4))
      .sort(),
  ).toEqual(stock.sort());
});

test('the manual builds and runs a brain in under 60 lines', () => {
  const [, code] = read('brains').match(/^```ts\n([^]*?)^```/m);
  expect(code).toContain('defineBrain(');
  expect(code.split('\n').length).toBeLessThan(60);
});
