import { expect, test } from 'vitest';
import { digest } from './digest';

function ring(value) {
  const first = { next: undefined };
  first.next = { next: first, inside: new Map([['key', [Float64Array.of(value)]]]) };
  return first;
}

test('a digest sees the last bit of a number deep in a cycle', () => {
  expect(digest(ring(1))).toBe(digest(ring(1)));
  expect(digest(ring(1))).not.toBe(digest(ring(1 + Number.EPSILON)));
  expect(digest(ring(0))).not.toBe(digest(ring(-0)));
});

test('a digest takes every NaN as the same', () => {
  const nan = (bits) => new Float64Array(BigUint64Array.of(bits).buffer);
  expect(digest(nan(0x7ff8000000000000n))).toBe(digest(nan(0xfff8000000000001n)));
});
