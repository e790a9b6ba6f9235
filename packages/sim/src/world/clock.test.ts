import { expect, test } from 'vitest';
import { createRandom } from '../math/random';
import { createClock } from './clock';

test.each([1, 1000 / 60, 50])('an hour of jittery calls %d ms apart gives the exact tick count', (gap) => {
  const [clock, dice, start] = [createClock(), createRandom('jitter'), 1.8e12];
  let ticks = clock.advance(start);
  for (let now = 0; now < 3.6e6; now += 2 * gap * dice() + 4) ticks += clock.advance(start + now);
  ticks += clock.advance(start + 3.6e6);
  expect([ticks, clock.ticks, clock.dropped]).toEqual([216_000, 216_000, 0]);
});

test('calls that fall exactly on the ticks give one each, from a time of 0', () => {
  const clock = createClock();
  expect(clock.advance(0)).toBe(0);
  const counts = Array.from({ length: 10_000 }, (_, i) => clock.advance((i + 1) * (1000 / 60)));
  expect(new Set(counts)).toEqual(new Set([1]));
});

test('catch-up after a stall is bounded, and the rest is dropped for good', () => {
  const clock = createClock({ maxCatchUp: 5 });
  clock.advance(0);
  expect(clock.advance(10_000)).toBe(5);
  expect(clock.dropped).toBe(595);
  expect(clock.advance(10_025)).toBe(1);
  expect(clock.fraction).toBeCloseTo(0.5);
});

test('a clock that is set back carries on', () => {
  const clock = createClock();
  expect([5000, 5050, 1000, 1050].map((now) => clock.advance(now))).toEqual([0, 3, 0, 3]);
});

test('a time or an option that makes no sense is refused, and changes nothing', () => {
  const clock = createClock();
  clock.advance(0);
  expect(() => clock.advance(NaN)).toThrow('the time given to advance must be a finite number');
  expect(clock.advance(50)).toBe(3);
  expect(() => createClock({ maxCatchUp: 0 })).toThrow('createClock.maxCatchUp must be from 1');
});
