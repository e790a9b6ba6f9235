import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../police/mayhem';
import { Turmoil } from './turmoil';

test(
  'phases change as declared, the cap holds, a talk is respected, no dog kills, nobody hits their own side, and all go in the end',
  { timeout: 600_000 },
  () => {
    const rooms = fc.record({ count: fc.integer({ min: 1, max: 3 }), cap: fc.integer({ min: 6, max: 40 }) });
    const property = fc.property(fc.nat(), rooms, (seed, options) => {
      const turmoil = new Turmoil(seed, options).play(70).calmDown();
      expect(turmoil.faults).toEqual([]);
      expect(turmoil.police).toEqual([]);
      expect(turmoil.talkedTo).toEqual(new Set());
    });
    fc.assert(property, runs(5));
  },
);
