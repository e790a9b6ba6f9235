import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { noOutsideData, readOutside } from '../../sim/test/outside-data';
import { foi } from './foi';

const folder = mkdtempSync(join(tmpdir(), 'foi-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function call(...args) {
  const result = { out: '', err: '', code: 0 };
  result.code = foi(args, { out: (text) => (result.out += text), err: (text) => (result.err += text) });
  return result;
}

const report = (...args) => JSON.parse(call('run', '--json', ...args).out);

const STREET = {
  format: 'foi-map',
  version: 1,
  bounds: { minX: 0, minZ: 0, maxX: 400, maxZ: 100 },
  roads: [
    {
      points: [
        [0, 50],
        [400, 50],
      ],
    },
  ],
};

test('a run tells what happened, the hash and the speed', () => {
  const { out, err, code } = call('run', '--seconds', '20', '--blocks', '4');
  expect([err, code]).toEqual(['', 0]);
  expect(out).toMatch(
    /cruiser 3 sets out[^]*Hash: [0-9a-f]{8} \(AI state [0-9a-f]{8}\)\nSpeed: [\d.]+ µs a tick/,
  );
  expect(out).toContain(report('--seconds', '20', '--blocks', '4').hash);
});

test('each flag changes the run, and the same flags repeat it', () => {
  const base = ['--blocks', '3', '--seconds', '5'];
  const runs = [[], ['--seed', '0'], ['--stars', '0'], ['--seconds', '6']].map((flags) =>
    report(...base, ...flags),
  );
  expect(new Set(runs.map(({ hash }) => hash)).size).toBe(4);
  expect(report(...base).hash).toBe(runs[0].hash);
  expect(runs.map(({ ticks, cruisers }) => [ticks, cruisers.cars])).toEqual([
    [300, 3],
    [300, 3],
    [300, 0],
    [360, 3],
  ]);
  expect(runs[2].outcome).toBe('not wanted');
});

test('a picture has the tracks coloured by state, and a cross for each crash', () => {
  const picture = join(folder, 'out.svg');
  const { events } = report('--blocks', '3', '--stars', '5', '--seconds', '60', '--picture', picture);
  const svg = readFileSync(picture, 'utf8');
  const crashes = events.filter(({ type }) => type === 'crash').length;
  expect(crashes).toBeGreaterThan(0);
  expect(svg.match(/class="crash"/g)).toHaveLength(crashes);
  for (const colour of ['#d1261f', '#1f5fd1', '#00a58a'])
    expect(svg).toMatch(new RegExp(`<path d="M[^"]+" stroke="${colour}"`));
});

test('text from a map or a flag stays text, in the picture and in the terminal', () => {
  const map = file('sly.json', JSON.stringify({ ...STREET, attribution: '</text><script>\u001b[2J\u0000' }));
  const picture = join(folder, 'sly.svg');
  const { out } = call('run', '--map', map, '--seconds', '1', '--seed', '<b>&', '--picture', picture);
  const svg = readFileSync(picture, 'utf8');
  expect(svg).toContain('&lt;/text&gt;&lt;script&gt;');
  expect(svg).toContain('&lt;b&gt;&amp;');
  for (const control of ['\u001b', '\u0000']) expect(svg + out).not.toContain(control);
});

test('a map saved with a byte-order mark, CRLF and an upper-case name runs the same', () => {
  const text = JSON.stringify(STREET, null, 2);
  const files = [file('clean.json', text), file('SAVED.JSON', `\ufeff${text.replaceAll('\n', '\r\n')}`)];
  const [clean, saved] = files.map((map) => report('--map', map, '--seconds', '3'));
  expect(saved.hash).toBe(clean.hash);
});

test('a map with no roads runs, and says that no cruiser can come', () => {
  const { out, code } = call(
    'run',
    '--map',
    file('yard.map', '....\n.#..\n....\n'),
    '--cell-size',
    '20',
    '--seconds',
    '20',
  );
  expect([code, out.match(/no cruiser can be sent/g).length]).toEqual([0, 1]);
});

test.skipIf(noOutsideData)('cruisers chase a fleeing car through Waterloo', () => {
  const map = file('waterloo.osm', readOutside('osm/waterloo.osm'));
  const { suspect, cruisers, events } = report('--map', map, '--stars', '3', '--seconds', '120');
  expect(suspect.metres).toBeGreaterThan(1000);
  expect(cruisers.metres).toBeGreaterThan(3000);
  expect(events.some(({ to }) => to === 'driveDirectly')).toBe(true);
});

test.each([
  [['run', '--stars', '7'], 'Give a whole number from 0 to 6'],
  [['run', '--stars', ''], 'Give a whole number'],
  [['run', '--seconds', 'long'], 'Give a number from'],
  [['run', '--secnods', '1'], 'Did you mean --seconds?'],
  [['run', 'extra'], 'too many arguments'],
  [['walk'], 'unknown command'],
  [['run', '--map', join(folder, 'absent.osm')], 'absent.osm: no such file or directory'],
  [['run', '--map', 'town.pbf'], 'cannot tell what kind of map'],
  [['run', '--map', file('cut.json', '{"format":\n')], 'cut.json: '],
  [['run', '--map', file('null.json', 'null')], 'null.json: map must be'],
  [
    ['run', '--map', file('bad.json', JSON.stringify({ ...STREET, roads: [{ points: [[1, 1]] }] }))],
    'roads[0] has no length',
  ],
  [['run', '--map', file('cut.osm', '<osm><node')], 'cut.osm: '],
  [['run', '--map', file('solid.map', '##\n##\n')], 'no free spot for a car'],
  [['run', '--picture', 'town.osm'], 'must end in .svg'],
  [['run', '--seconds', '1', '--blocks', '1', '--picture', join(folder, 'no', 'out.svg')], 'cannot write'],
])('bad input gives one clear line and a failing exit code (%#)', (args, message) => {
  const { err, code } = call(...args);
  expect(code).not.toBe(0);
  expect(err).toMatch(/^foi: [^\n]+\n$/);
  expect(err).toContain(message);
});
