import { expect, test } from 'vitest';
import { describe } from './describe';

test.each([
  [{ type: 'arrested', player: 1 }, 'ann is arrested'],
  [{ type: 'evaded', player: 1 }, 'ann gets away'],
  [{ type: 'swatPhase', team: 2, phase: 'deploying', reason: 'pulled up' }, 'SWAT gets out of its van'],
  [{ type: 'swatPhase', team: 2, phase: 'leaving', reason: 'lost' }, 'SWAT leaves: lost'],
  [{ type: 'radio', line: 'dogFound', player: 1 }, 'the dog finds ann, and barks'],
  [{ type: 'radio', line: 'suspectArrested', player: 1 }, undefined],
  [{ type: 'whistled', id: 1, pitch: 1.04 }, 'whistled: id ann, pitch 1'],
  [{ type: 'carHandedOver', car: 2, player: 1 }, 'the van is handed to the client of ann'],
  [
    { type: 'carTakenBack', car: 2, player: 1, reason: 'silent' },
    'the server takes the van back from ann: silent',
  ],
  [{ type: 'noise', by: 1 }, undefined],
])('%j is told as %s', (event, line) => {
  expect(describe({ tick: 0, ...event }, (id) => (id === 1 ? 'ann' : 'the van'))).toBe(line);
});
