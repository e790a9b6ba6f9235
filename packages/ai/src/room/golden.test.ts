import '@foi/testing/vitest';
import { runScenario } from '@foi/replay';
import { watchInvariants } from '@foi/testing';
import { expect, test } from 'vitest';
import { actor, city } from '../../test/scene';

const play = (scenario, onTick = undefined) =>
  runScenario(
    { format: 'foi-scenario', version: 1, map: { file: 'city' }, ...scenario },
    { loadMap: () => city, onStart: watchInvariants, onTick },
  );

const wanted = (stars, player) => [
  { type: 'addPlayer', as: 'suspect', ...player },
  { type: 'setStars', player: 'suspect', stars },
];

test('a three-star pursuit of the flee bot', () => {
  let metres = 0;
  const scenario = {
    seed: 'match-1',
    seconds: 60,
    commands: wanted(3, { car: 'sedan', bot: 'flee' }),
    expect: [
      { event: 'dispatched', count: { min: 3 } },
      { event: 'modeChanged', where: { to: 'driveDirectly' } },
    ],
  };
  const run = play(scenario, (room) => void (metres += actor(room, 1).speed / 60));
  expect(metres).toBeGreaterThan(100);
  expect(run).toMatchGolden();
});

test('a crew pulls up by a parked suspect, gets out and arrests them', () => {
  const run = play({
    seconds: 30,
    commands: wanted(2, { car: 'sedan' }),
    expect: [
      { event: 'dispatched', where: { unit: 'cruiser' }, count: 2 },
      { event: 'exited', where: { mode: 'step' } },
      { event: 'arrested', where: { player: 'suspect' }, count: 1 },
    ],
  });
  expect(run).toMatchGolden();
});

test('a suspect who slips away is searched for, and then given up', () => {
  const away = { type: 'setPose', id: 'suspect', pose: { x: -500, z: -500, heading: 0 } };
  const run = play({
    seed: 'gone',
    seconds: 60,
    commands: [...wanted(4, { hosted: true }), away],
    expect: [
      { event: 'sightLost', count: 1 },
      { event: 'modeChanged', where: { to: 'search' }, count: { min: 4 } },
      { event: 'evaded', count: 1 },
    ],
  });
  expect(run).toMatchGolden();
});
