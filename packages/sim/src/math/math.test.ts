import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, createRandom, random, sin, wrapAngle } from '../index';

const upTo = (max) => fc.double({ min: -max, max, noNaN: true });
const spread = (max) => fc.integer({ min: -1e9, max: 1e9 }).map((n) => (n / 1e9) * max);
const RUNS = { seed: 1, numRuns: 5000 };

test('sin and cos stay within 1e-15 of Math', () => {
  const property = fc.property(fc.oneof(upTo(7), spread(7), spread(1e6)), (x) => {
    return Math.abs(sin(x) - Math.sin(x)) < 1e-15 && Math.abs(cos(x) - Math.cos(x)) < 1e-15;
  });
  fc.assert(property, RUNS);
  expect([sin(0), cos(0), cos(Math.PI)]).toEqual([0, 1, -1]);
});

test('atan2 stays within 1e-15 of Math in every quadrant', () => {
  const side = fc.oneof(upTo(1e9), spread(10)).map((x) => x + 0);
  fc.assert(
    fc.property(side, side, (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-15),
    RUNS,
  );
  expect([atan2(0, 0), atan2(1, 0), atan2(0, -1)]).toEqual([0, Math.PI / 2, Math.PI]);
});

test('wrapAngle keeps the direction and lands within half a turn', () => {
  const property = fc.property(spread(1e4), (x) => {
    const wrapped = wrapAngle(x);
    return Math.abs(wrapped) <= Math.PI && Math.hypot(sin(wrapped) - sin(x), cos(wrapped) - cos(x)) < 1e-11;
  });
  fc.assert(property, RUNS);
  expect(Math.abs(wrapAngle(1e308))).toBeLessThanOrEqual(Math.PI);
});

test.each([0, '', 'bay'])('the seed %j gives evenly spread numbers, the same every time', (seed) => {
  const stream = { randomState: 0 };
  for (const draw of [createRandom(seed), () => random(stream)]) {
    const tenths = new Array(10).fill(0);
    for (let i = 0; i < 10_000; i++) tenths[Math.floor(draw() * 10)]++;
    for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
  expect(createRandom(seed)()).toBe(createRandom(seed)());
});
