import { expect, test } from 'vitest';
import { holds, nextCount } from './steps';

const good = { slowestHertz: 59.9, droppedTicks: 0, gap: 70, lost: 0 };

test('a step holds only if every room keeps its rate and every client keeps hearing', () => {
  const faults = [{}, { slowestHertz: 59 }, { droppedTicks: 1 }, { gap: 101 }, { lost: 1 }];
  expect(faults.map((fault) => holds({ ...good, ...fault }, 8))).toEqual([true, false, false, false, false]);
});

test('the count doubles while the core is idle, and creeps once it is full', () => {
  expect([0.1, 0.6, 1.1].map((processor) => nextCount(40, processor))).toEqual([80, 57, 44]);
});
