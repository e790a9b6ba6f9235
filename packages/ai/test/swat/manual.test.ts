import { DogBrain, SWAT_TRANSITIONS } from '@foi/ai';
import { expect, test } from 'vitest';
import { ARMS } from '../../src/police-swat/muster';
import { tableUnder } from '../manual';
import { roomOn } from './siege';

test('the manual has every phase', () => {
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
