import { ChaserBrain, createHarness } from '@foi/ai';
import { checkInvariants, noDanglingId, noNaN, transitionCoverage } from '@foi/testing';
import { percepts, profiles } from '@foi/testing/fast-check';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapWith } from '../scene';
import { runs } from './random';

const map = mapWith({}, 200);

const moment = fc.record({
  percept: percepts(),
  status: fc.constantFrom(
    ...Array(12).fill(undefined),
    { health: 0 },
    { down: true },
    { health: 100, down: false },
    { health: 100, down: false },
  ),
  errand: fc.constantFrom(...Array(15).fill(undefined), { x: 6, z: -6 }),
  ticks: fc.constantFrom(1, 8, 8, 30, 90, 300),
});

const life = fc.record({
  profile: profiles(),
  car: fc.constantFrom(undefined, undefined, 'sedan'),
  moments: fc.array(moment, { minLength: 8, maxLength: 20 }),
});

test('random perceptions take the machine through declared transitions only, and through every one', () => {
  const coverage = transitionCoverage(ChaserBrain);
  fc.assert(
    fc.property(life, ({ profile, car, moments }) => {
      const harness = createHarness(ChaserBrain, { map, profile, car });
      const { room, id } = harness;
      let mode = 'idle';
      for (const { percept, status, errand, ticks } of moments) {
        if (!room.state.bodies.get(id)) break;
        if (status) room.setStatus(id, status);
        if (errand) room.walkTo(id, errand);
        const changes = harness.step(percept, ticks);
        coverage.add(changes);
        for (const change of changes) {
          expect([change.from, change.reason.length > 0]).toEqual([mode, true]);
          mode = change.to;
        }
        if (room.state.bodies.get(id)) expect(harness.self.mode).toBe(mode);
      }
      checkInvariants(room, [noNaN, noDanglingId]);
    }),
    runs(250, 1),
  );
  expect([coverage.undeclared(), coverage.missing()]).toEqual([[], []]);
});

test('whatever it has perceived, left alone it ends up idle and still', () => {
  fc.assert(
    fc.property(life, ({ profile, car, moments }) => {
      const harness = createHarness(ChaserBrain, { map, profile, car });
      for (const { percept, ticks } of moments) harness.step(percept, ticks);
      for (let second = 0; second < 900 && (second < 8 || harness.self.mode !== 'idle'); second++)
        harness.step({}, 60);
      expect([harness.self.mode, harness.step({}, 300)]).toEqual(['idle', []]);
      const { vx, vz, fire } = harness.self.body;
      expect([Math.hypot(vx, vz) < 0.1, fire]).toEqual([true, false]);
    }),
    runs(25, 1),
  );
});
