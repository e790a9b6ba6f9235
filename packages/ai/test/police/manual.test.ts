import { LADDER } from '@foi/ai';
import { expect, test } from 'vitest';
import { tableUnder } from '../manual';

test('the manual has the stock ladder', () => {
  const rungs = LADDER.map((rung, i) => {
    const units = Object.entries(rung.units).map(([unit, count]) => `${count} ${unit}`);
    const adds = Object.keys(rung).filter((key) => rung[key] === true && !LADDER[i - 1]?.[key]);
    return [i + 1, rung.score, rung.speed, rung.evadeSeconds, units.join(', '), adds.join(', ')].map(String);
  });
  expect(tableUnder('police', 'The ladder')).toEqual(rungs);
});
