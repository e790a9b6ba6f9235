import { expect, test } from 'vitest';
import { noOutsideData, readOutside } from '../../sim/test/outside-data';
import { fingerprint, xxh32 } from './index';

const bytesOf = (text) => new TextEncoder().encode(text);

test('XXH32 gives the well-known values', () => {
  expect(xxh32(bytesOf(''))).toBe('02cc5d05');
  expect(xxh32(bytesOf('abc'))).toBe('32d153ff');
  expect(xxh32(bytesOf('Nobody inspects the spammish repetition'))).toBe('e2293b2f');
});

test('bytes hash the same wherever they lie in their buffer', () => {
  expect(xxh32(bytesOf('-abc-').subarray(1, 4))).toBe(xxh32(bytesOf('abc')));
});

test.skipIf(noOutsideData).each(['official-sanity', 'strings'])('XXH32 matches the published %s', (file) => {
  const cases = JSON.parse(readOutside(`xxhash/${file}.json`)).filter(({ algo }) => algo === 'XXH32');
  expect(cases.length).toBeGreaterThan(5);
  for (const { inputHex, seed, hash } of cases) expect(xxh32(Buffer.from(inputHex, 'hex'), seed)).toBe(hash);
});

test('a fingerprint ignores key order, undefined and the sign of zero', () => {
  expect(fingerprint({ a: 0, b: [1, 'x'], c: undefined })).toBe(fingerprint({ b: [1, 'x'], a: -0 }));
});

test('a fingerprint tells apart data that differs in value, type or nesting', () => {
  const long = Array.from({ length: 1000 }, (_, i) => i);
  const samples = [
    1,
    '1',
    true,
    null,
    [1],
    [[1]],
    [[], 1],
    { a: 1 },
    { b: 1 },
    ['a', 1],
    long,
    long.with(3, 0),
  ];
  expect(new Set(samples.map(fingerprint)).size).toBe(samples.length);
});
