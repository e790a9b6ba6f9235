import { describe, expect, test } from 'vitest';
import { noOutsideData } from '../../../sim/test/outside-data';
import { scoreboardMaps } from './maps';
import { chase, ChaseTally, timeArrival } from './trials';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

for (const name of ['generated city', 'waterloo', 'berlin-neukoelln', 'belgrade']) {
  describe.skipIf(noOutsideData && name !== 'generated city')(name, () => {
    let map;
    const compiled = () => (map ??= scoreboardMaps().get(name)());

    test('a cruiser reaches a suspect parked on a road within 45 s, in at least 49 of 50 seeds', () => {
      const arrivals = seeds(50).map((seed) => timeArrival(compiled(), seed, 1 + (seed % 3)));
      expect(arrivals.filter(Number.isFinite).length).toBeGreaterThanOrEqual(49);
    });

    test('cruisers hit a wall hard less than once in 5 km, and keep up their speed', () => {
      const tally = new ChaseTally();
      for (const seed of seeds(8)) chase(compiled(), seed, 3, 90, tally);
      expect(tally.metres).toBeGreaterThan(15_000);
      expect(tally.wallHits).toBeLessThan(tally.metres / 5000);
      if (name === 'generated city') expect(tally.metres / tally.seconds).toBeGreaterThan(15);
    });
  });
}
