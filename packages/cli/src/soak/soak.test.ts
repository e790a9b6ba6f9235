import { createRoom } from '@foi/ai';
import { fromGrid } from '@foi/maps';
import { parseScenario } from '@foi/replay';
import { compileMap } from '@foi/sim';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, file, folder, moduleOf } from '../../test/call';
import { mustEmpty } from './long-room';

const soak = (...args) => call('soak', '--threads', '1', ...args);
const sentryWith = (name, after) =>
  moduleOf(
    name,
    `import { sentry } from '../../packages/testing/test/yard';\nlet count = 0;\nexport default sentry({ after: ${after} });`,
  );

test('a soak plays on the maps given, and writes nothing when all holds', async () => {
  const [grid, out] = [file('soak.txt', `${'.'.repeat(40)}\n`.repeat(40)), join(folder, 'sound')];
  const result = await soak('--ticks', '1', '--seed', 'b', '--map', grid, '--out', out);
  expect(result.out).toMatch(/^Seed: b\n[\d,]+ ticks in \d+ s\. Scenes played: 1, failed: 0\n.*soak\.txt\n$/);
  expect([result.code, existsSync(out)]).toEqual([0, false]);
});

test('a broken invariant is shrunk to a scenario file, which fails alike', async () => {
  const brains = sentryWith('nan.js', '(self) => void (self.mood = NaN)');
  const out = join(folder, 'broken');
  const result = await soak('--seed', 'a/b', '--max-failures', '1', '--brains', brains, '--out', out);
  expect([result.code, readdirSync(out).length]).toEqual([1, 1]);
  const path = join(out, readdirSync(out)[0]);
  const { commands, description } = parseScenario(readFileSync(path, 'utf8'));
  expect(commands).toMatchObject([{ type: 'addNpc', brain: 'sentry' }]);
  expect(description).toMatch(/^noNaN broke in tick \d+: sentry 1 mood is NaN$/);
  expect(result.out).toContain(`FAILED ${path}: ${description}`);
  expect(await call('soak', path, 'carjacking', '--brains', brains)).toMatchObject({
    code: 1,
    out: `FAILED ${path}: ${description}\nok carjacking\n`,
  });
});

test('state that a brain hides is caught by the sync test', async () => {
  const brains = sentryWith('hidden.js', '(self) => void (self.alarms = ++count)');
  const flags = [
    '--seed',
    'a',
    '--max-failures',
    '1',
    '--shrink-seconds',
    '0',
    '--out',
    join(folder, 'hidden'),
  ];
  expect((await soak(...flags, '--brains', brains)).out).toMatch(
    /after a rollback:\n {2}sentry \d+ alarms: /,
  );
});

test('one room runs for as long as is asked, and says how much memory it holds', async () => {
  const { out, code } = await call('soak', '--hours', '0.011', '--seed', 'c');
  expect(out).toMatch(
    /\n0\.01 h: [1-9] players so far, \d now among \d+ bodies; [\d.]+ MB, of which [\d.]+ is compiled code\n2,400 ticks: nothing failed\n$/,
  );
  expect(code).toBe(0);
});

test('a long room fails if a body outstays the last player', () => {
  const room = createRoom({ map: compileMap(fromGrid('.....\n'.repeat(5)).map) });
  const car = room.addCar({ at: { x: 2, z: 2 }, hosted: true });
  expect(() => mustEmpty(room)).toThrow(`the room holds civilian car ${car}`);
});

test('a scenario file that is refused is named once', async () => {
  const commands = [{ tick: 0, type: 'remove', id: 9 }];
  const scenario = { format: 'foi-scenario', version: 1, map: { city: { blocks: 1 } }, seconds: 1, commands };
  const { out } = await call('soak', file('refused.json', JSON.stringify(scenario)));
  expect(out).toMatch(/^FAILED \S*refused\.json: scenario\.commands\[0\] \(remove\) was refused/);
});

test('a missing map, or flags that do not go together, are refused before anything is played', async () => {
  expect(await soak('--map', 'none.osm')).toMatchObject({ code: 1, out: '', err: /cannot read none\.osm/ });
  expect((await call('soak', 'pursuit', '--hours', '1')).err).toMatch(/its own map and length/);
  expect((await call('soak', '--hours', '1', '--ticks', '5')).err).toMatch(/cannot be used with/);
});
