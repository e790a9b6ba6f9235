import { ChaserBrain, createRoom } from '@foi/ai';
import { runScenario } from '@foi/replay';
import { INVARIANTS, sameFutureIn, transitionCoverage, watchInvariants } from '@foi/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from './random';
import { map, scene, slowScene } from './random-scene';

const play = (scenario, onStart) => runScenario(scenario, { loadMap: () => map, onStart });

const shotsByChasers = ({ scene }, events) =>
  events.filter(({ type, by }) => type === 'shot' && scene.chasers.get(by));

test(
  'in random scenes every invariant holds, chasers shoot only in a chase, and every transition is made',
  () => {
    const coverage = transitionCoverage(ChaserBrain);
    let shots = 0;
    const shootsOnlyInAChase = {
      name: 'shootsOnlyInAChase',
      check(room, events) {
        const modes = shotsByChasers(room, events).map(({ by }) => room.scene.chasers.get(by).mode);
        shots += modes.length;
        return modes.find((mode) => mode !== 'chase');
      },
    };
    const holds = (scenario) =>
      void play(scenario, (room) => [
        watchInvariants(room, [...INVARIANTS, shootsOnlyInAChase]),
        coverage.watch(room),
      ]);
    fc.assert(fc.property(scene, holds), runs(15, 1));
    fc.assert(fc.property(slowScene, holds), runs(10, 1));
    // Some transitions are rare, so these go on until each has been seen.
    for (let seed = 0; seed < 500 && coverage.missing().length > 0; seed++)
      play(fc.sample(slowScene, { seed, numRuns: 1 })[0], coverage.watch);
    expect([coverage.missing(), coverage.undeclared()]).toEqual([[], []]);
    expect(shots).toBeGreaterThan(100);
  },
  Infinity,
);

test('a random scene restored into a fresh room has the same future', () => {
  const property = fc.property(scene, (scenario) => {
    const twin = createRoom({ map, tuning: scenario.tuning, limits: scenario.limits });
    play(scenario, (room) => watchInvariants(room, [sameFutureIn(twin)]));
  });
  fc.assert(property, runs(6, 1));
});
