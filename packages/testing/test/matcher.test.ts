import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const root = join(import.meta.dirname, '../../..');
mkdirSync(join(root, '.cache'), { recursive: true });
const project = mkdtempSync(join(root, '.cache/goldens-'));
afterAll(() => rmSync(project, { recursive: true }));
const stored = join(project, '__snapshots__/user.test.ts.snap');

writeFileSync(
  join(project, 'vitest.config.ts'),
  `import base from '../../vitest.config';
  export default { resolve: base.resolve, cacheDir: '.vite', test: { experimental: { fsModuleCache: true, fsModuleCachePath: '.modules' } } };`,
);
writeFileSync(
  join(project, 'user.test.ts'),
  `import '@foi/testing/vitest';
  import { runScenario } from '@foi/replay';
  import { expect, test } from 'vitest';
  import { sentry, visit } from '../../packages/testing/test/yard';

  const changed = process.env.CHANGED === 'yes';
  const brain = sentry({ after: (self) => void (self.alarms = changed ? 4 : 3) });
  const play = (brain, amount, more = {}) => {
    const blow = { time: 1, type: 'damage', id: 'visitor', amount };
    return runScenario({ ...visit, commands: [...visit.commands, blow], ...more }, { brains: [brain] });
  };
  test('story', () => expect(play(sentry(), changed ? 100 : 10)).toMatchGolden());
  test('state', () => expect(play(brain, 10)).toMatchGolden());
  test('state, story pinned', () => expect(play(brain, 10)).toMatchGolden({ pin: 'story' }));
  test('state, brain pinned', () => expect(play(brain, 10)).toMatchGolden({ pin: brain }));
  test('others, brain pinned', () => {
    const { room, events } = play(sentry(), changed ? 20 : 10);
    expect({ room, events }).toMatchGolden({ pin: [brain], name: 'sentry' });
  });
  test('unmet', () => expect(play(brain, changed ? 10 : 100, { expect: [{ event: 'died' }] })).toMatchGolden());`,
);

/** Runs Vitest on the project, and gives the message of each test that failed. */
function vitest(env, ...flags) {
  const command = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--reporter=json', ...flags];
  const { stdout } = spawnSync(process.execPath, command, { cwd: project, env, encoding: 'utf8' });
  const results = JSON.parse(stdout).testResults[0].assertionResults;
  expect(results).toHaveLength(6);
  const failed = results.filter(({ status }) => status !== 'passed');
  return Object.fromEntries(
    failed.map(({ title, failureMessages }) => [title, failureMessages[0].split('\n    at ')[0]]),
  );
}

const unmet = expect.stringMatching(/own expectations failed:\n.*died/);

test('under Vitest, goldens are written on a first run, pass, explain a change, and update with -u', () => {
  expect(vitest({ CI: 'true' }).story).toContain('There is no golden for this test, and CI writes none');
  expect(existsSync(stored)).toBe(false);

  expect(vitest({})).toEqual({});
  const first = readFileSync(stored, 'utf8');
  expect(first).toContain('60 hit target=visitor by=0 damage=10 effect=hurt cause=host\n');
  expect(first).toContain('exports[`others, brain pinned > sentry 1`]');
  expect(first).not.toContain('key=');

  const failures = vitest({ CHANGED: 'yes' });
  expect(Object.keys(failures)).toEqual(['story', 'state', 'state, brain pinned', 'unmet']);
  expect(failures.story).toContain('The story first differs in tick 60 (1.00 s):');
  expect(failures.story).toContain('damage: 10 → 100, effect: hurt → dead');
  expect(failures.story).toContain('died: none → 1');
  expect(failures.state).toContain('The story is the same, but the state differs in these tables: sentry.');
  expect(failures['state, brain pinned']).toContain('At the end:\n  sentry watchman alarms: 3 → 4');
  expect(readFileSync(stored, 'utf8')).toBe(first);

  expect(vitest({ CHANGED: 'yes' }, '-u')).toEqual({ unmet });
  expect(readFileSync(stored, 'utf8')).toMatch(/alarms=4[^]*exports\[`unmet 1`\]/);
  expect(vitest({ CHANGED: 'yes', CI: 'true' })).toEqual({ unmet });
});
