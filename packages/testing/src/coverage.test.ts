import { ChaserBrain, createHarness, NPVCore, SWAT_TRANSITIONS } from '@foi/ai';
import { BUILT_IN_SCENARIOS, runScenario } from '@foi/replay';
import { transitionCoverage } from '@foi/testing';
import { expect, test } from 'vitest';
import { sentry, visit, yard } from '../test/yard';

const made = ({ counts }) => [...counts].flatMap(([name, count]) => (count ? [name] : []));

test('coverage of a brain adds up over runs, and lists what none of them reached', () => {
  const brain = sentry();
  const coverage = transitionCoverage(brain);
  const options = { brains: [brain], onStart: coverage.watch };
  runScenario(visit, options);
  expect(coverage.missing()).toEqual(['tired → asleep']);
  const leaves = { time: 1.5, type: 'remove', id: 'visitor' };
  runScenario({ ...visit, commands: [...visit.commands, leaves] }, options);
  expect([coverage.missing(), coverage.undeclared()]).toEqual([[], []]);
  expect([...coverage.counts.values()]).toEqual([2, 2, 1]);
});

test('a forbidden transition that a brain writes into its own row is listed as undeclared', () => {
  const brain = sentry({ after: (self) => void (self.mode === 'tired' && (self.mode = 'awake')) });
  const coverage = transitionCoverage(brain);
  runScenario(visit, { brains: [brain], onStart: coverage.watch });
  expect(coverage.undeclared()).toEqual(['tired → awake']);
});

test("NPVCore and SWAT's phases are covered from the same run, each apart from its crews' brains", () => {
  const [cars, team] = [transitionCoverage(NPVCore), transitionCoverage(SWAT_TRANSITIONS)];
  const commands = [
    { type: 'addPlayer', as: 'suspect' },
    { type: 'setStars', player: 'suspect', stars: 1 },
    { type: 'dispatch', unit: 'swat', target: 'suspect' },
  ];
  const scenario = {
    ...BUILT_IN_SCENARIOS.pursuit,
    map: { city: { blocks: 3 } },
    seconds: 30,
    commands,
    expect: [],
  };
  const { events } = runScenario(scenario, {
    onStart: (room) => [cars, team].forEach(({ watch }) => watch(room)),
  });
  expect(made(cars)).toContain('stop → drivePath');
  expect(made(team)).toContain('driving → deploying');
  const total = [...team.counts.values()].reduce((sum, count) => sum + count);
  expect(total).toBe(events.filter(({ type }) => type === 'swatPhase').length);
  expect([...cars.undeclared(), ...team.undeclared()]).toEqual([]);
});

test("a harness's changes, or those of any machine, can be added by hand", () => {
  const chaser = transitionCoverage(ChaserBrain);
  chaser.add(createHarness(ChaserBrain, { profile: 'guard' }).step({ sees: { x: 0, z: 30 } }, 60));
  expect(made(chaser)).toEqual(['idle → alert', 'alert → chase']);

  const lamp = transitionCoverage({ off: ['on'], on: ['off'] });
  lamp.add([
    { from: 'off', to: 'on' },
    { from: 'on', to: 'broken' },
  ]);
  expect([lamp.missing(), lamp.undeclared()]).toEqual([['on → off'], ['on → broken']]);
});

test('a machine that is malformed, or that the room does not run, is refused', () => {
  expect(() => transitionCoverage('sentry')).toThrow('must be a brain, or a table');
  expect(() => transitionCoverage({ off: 'on' })).toThrow('must list the modes');
  expect(() => transitionCoverage(sentry()).watch(yard())).toThrow('the room does not run this machine');
});
