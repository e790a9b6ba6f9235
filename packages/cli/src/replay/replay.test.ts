import { createRoom } from '@foi/ai';
import { record } from '@foi/replay';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { blinker, blinking, steps, town } from '../../../replay/test/match';
import { rewritten } from '../../../replay/test/rewritten';
import { call, file, folder, moduleOf, modules } from '../../test/call';

const [one, two, saveOne, saveTwo] = ['one.foi', 'two.foi', 'one.foisave', 'two.foisave'].map((name) =>
  join(folder, name),
);

const blinkerEvery = (ticks) =>
  moduleOf(
    `every-${ticks}.js`,
    `import { blinker } from '../../packages/replay/test/match';\nexport default [blinker({}, ${ticks})];`,
  );

beforeAll(async () => {
  await call('run', '--blocks', '3', '--seconds', '11', '--record', one, '--save', saveOne);
  await call('run', '--blocks', '3', '--seconds', '11', '--stars', '2', '--record', two, '--save', saveTwo);
});

test('foi verify checks many files, goes on past a bad one, and exits with 1 if any fails', async () => {
  expect(await call('verify', one, two)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/\[2\/2\] ok .*all 660 ticks match\n2 of 2 passed/),
  });
  const { code, out } = await call('verify', file('bad.foi', 'hello'), join(folder, 'none.foi'), one);
  expect(code).toBe(1);
  expect(out).toMatch(/1\/3\] FAILED .*not a foi recording\n.*FAILED cannot read .*\n.*ok .*\n1 of 3 passed/);
  expect(JSON.parse((await call('verify', one, '--json')).out)).toMatchObject([
    { file: one, passed: true, status: 'match' },
  ]);
});

test('a recording that is cut short passes only with --partial', async () => {
  const cut = file('cut.foi', readFileSync(one).subarray(0, -50));
  expect(await call('verify', cut)).toMatchObject({
    code: 1,
    out: expect.stringMatching(/cut short[^]*--partial/),
  });
  expect((await call('verify', cut, '--partial')).code).toBe(0);
});

test('foi diff says where two recordings part, and which fields two saves differ in', async () => {
  expect(await call('diff', one, one)).toMatchObject({
    code: 0,
    out: 'they agree at every tick from 0 to 660\n',
  });
  expect(await call('diff', one, two)).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^they part at tick 1: command .*"stars":3.* → .*"stars":2/),
  });
  expect(await call('diff', saveOne, saveTwo)).toMatchObject({
    code: 1,
    out: expect.stringContaining('crimeRecord 1 stars: 3 → 2'),
  });
  expect((await call('diff', saveOne, saveOne)).code).toBe(0);
  expect((await call('diff', saveOne, one)).err).toMatch(/one\.foi: this is a recording, and not a save/);
});

test('foi inspect shows a summary, a tick, an actor and the events', async () => {
  const json = async (...args) => JSON.parse((await call('inspect', '--json', ...args)).out);
  expect(await json(one)).toMatchObject({
    format: 'recording',
    lastTick: 660,
    isComplete: true,
    commands: 2,
  });
  expect((await json(one, '--tick', '60'))[0]).toMatchObject({ id: 1, role: 'player' });
  expect(await json(one, '--actor', '1')).toMatchObject(await json(saveOne, '--actor', '1'));
  expect(await json(one, '--events', '--tick', '0', '--actor', '1')).toContainEqual(
    expect.objectContaining({ type: 'starsChanged' }),
  );
  expect((await call('inspect', saveOne)).out).toMatch(/^format: save\n[^]*tick: 660\n/);
  expect((await call('inspect', one, '--tick', '661')).err).toMatch(/must be from 0 to 660/);
  expect((await call('inspect', one, '--events', '--tick', '661')).code).toBe(1);
  expect((await call('inspect', saveOne, '--actor', '999')).err).toMatch(/no actor 999/);
});

test('brains come from --brains and never from a data file', async () => {
  const scenario = file(
    'blink.json',
    JSON.stringify({
      format: 'foi-scenario',
      version: 1,
      map: { city: { blocks: 2 } },
      seconds: 3,
      commands: [{ type: 'addNpc', brain: 'blinker' }],
    }),
  );
  const tape = join(folder, 'blink.foi');
  expect((await call('run', scenario, '--record', tape)).err).toMatch(/no brain named "blinker"/);
  expect(existsSync(tape)).toBe(false);
  expect((await call('run', scenario, '--record', tape, '--brains', blinkerEvery(100))).code).toBe(0);
  expect((await call('verify', tape)).out).toMatch(/had the brains "blinker"/);
  expect((await call('verify', tape, '--brains', blinkerEvery(100))).code).toBe(0);
  expect((await call('verify', tape, '--brains', blinkerEvery(200))).out).toMatch(
    /part at tick 101[^]*blinker 1 mode: on → off/,
  );
  expect((await call('verify', tape, '--brains', moduleOf('none.js', 'export const a = 1;'))).err).toMatch(
    /exports no brain/,
  );
  expect((await call('verify', tape, '--brains', join(modules, 'missing.js'))).err).toMatch(
    /^foi: cannot load the brains in/,
  );
});

test('--record and --save do not write over another kind of file', async () => {
  const map = file('map.json', '{}');
  for (const flag of ['--record', '--save'])
    expect((await call('run', flag, map)).err).toMatch(/must end in \.foi/);
  expect(readFileSync(map, 'utf8')).toBe('{}');
});

test('foi inspect shows no actor from a replay that differs, and needs no brains at a keyframe', async () => {
  const tape = join(folder, 'actor.foi');
  const { room } = blinking(blinker());
  const recorder = record(room);
  steps(room, 150);
  writeFileSync(tape, recorder.finish());
  const at = (tick, ...more) => call('inspect', tape, '--actor', '1', '--tick', tick, ...more);
  expect((await at('150')).out).toMatch(/blinker: .*mode on/);
  expect((await at('120', '--brains', blinkerEvery(100))).out).toMatch(/blinker: .*mode on/);
  expect((await at('120', '--brains', blinkerEvery(200))).err).toMatch(/does not replay here.*--tick 0/);
});

test('two saves of one state under other tuning are not the same', async () => {
  const saves = [5, 6].map((gravity) =>
    file(`g${gravity}.foisave`, createRoom({ map: town, tuning: { gravity } }).save()),
  );
  expect(await call('diff', ...saves)).toMatchObject({ code: 1, out: expect.stringMatching(/tuning/) });
});

test('no control character from a file reaches the terminal, with --json or without', async () => {
  const release = '\x1b[2J\x9b2J';
  const forged = file(
    'forged.foi',
    rewritten('recording', readFileSync(one), ([head]) => (head.json.release = release)),
  );
  const [text, json] = [await call('inspect', forged), await call('inspect', forged, '--json')];
  expect((text.out + json.out).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(JSON.parse(json.out).release).toBe(release);
});
