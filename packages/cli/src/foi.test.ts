import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noOutsideData, readOutside } from '../../sim/test/outside-data';
import { call, file, folder, report } from '../test/call';

/** A picture without its legend. */
const action = (svg) => svg.split('id="legend"')[0];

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

function scenarioFile(name, parts) {
  return file(
    name,
    JSON.stringify({ format: 'foi-scenario', version: 1, map: STREET, seconds: 1, ...parts }),
  );
}

async function picture(...args) {
  await call('run', ...args, '--picture', join(folder, 'drawn.svg'));
  return readFileSync(join(folder, 'drawn.svg'), 'utf8');
}

test('--population adds traffic to a scenario that has none', async () => {
  const quiet = scenarioFile('quiet.json', {
    seconds: 10,
    commands: [{ type: 'addPlayer', at: { x: 200, z: 20 } }],
  });
  expect((await report(quiet)).driving.others.cars).toBe(0);
  expect((await report(quiet, '--population')).driving.others.cars).toBeGreaterThan(0);
});

test('the built-in scenarios are listed, and one printed as a file runs the same', async () => {
  expect((await call('scenarios')).out).toMatch(/^pursuit +The police chase[^]*^break-in +A burglar/m);
  const copy = file('copy.json', (await call('scenarios', 'break-in')).out);
  expect(await report(copy)).toMatchObject({ passed: true, hash: (await report('break-in')).hash });
  expect(await report(copy, '--seed', 'other', '--seconds', '2')).toMatchObject({
    seed: 'other',
    ticks: 120,
  });
});

test('a failed expectation is told, and fails the command, also with --json', async () => {
  const path = scenarioFile('fails.json', { expect: [{ event: 'died', count: 0 }, { event: 'died' }] });
  const { out, code } = await call('run', path);
  expect(out).toContain('pass  died never happens\nFAIL  died happens: there was no died event\n');
  expect([code, (await call('run', path, '--json')).code, (await report(path)).passed]).toEqual([
    1,
    1,
    false,
  ]);
});

test("a scenario's map is found beside it", async () => {
  file('beside.map', '....\n.#..\n....\n');
  const { map } = await report(scenarioFile('beside.json', { map: { file: 'beside.map', cellSize: 5 } }));
  expect(map).toMatchObject({ name: 'beside.map', buildings: 1 });
});

test('the story sums up shots, and tells of wrecks, fires, carjackings, doors and deaths', async () => {
  const { out } = await call('run', 'street-fight');
  expect(out.match(/gunman attacks \d+ times \(rifle\), and hits van/g)).toHaveLength(1);
  for (const line of ['van is wrecked by gunman', 'van catches fire', 'gunman takes taxi from driver'])
    expect(out).toContain(line);
  expect((await call('run', 'break-in')).out).toContain('burglar rams the door "front"');
  const commands = [
    { type: 'addPlayer', as: 'ann' },
    { type: 'damage', id: 'ann', amount: 500 },
  ];
  expect((await call('run', scenarioFile('death.json', { commands }))).out).toContain('0:00  ann is killed');
});

test('a picture shows interiors, shots and fires, and its legend has only what is in it', async () => {
  const [house, street] = [await picture('break-in'), await picture('street-fight')];
  for (const part of ['solid', 'door', 'broken door', 'stairs', 'window', 'person'])
    expect(action(house)).toContain(`class="${part}"`);
  for (const part of ['shot', 'fire', 'crash', 'car']) expect(action(street)).toContain(`class="${part}"`);
  expect([house, street].map((svg) => [svg.includes('>upstairs<'), svg.includes('>fire<')])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a picture is framed on the action, and names from the file stay text', async () => {
  const commands = [{ type: 'addPlayer', as: '<i>&\u001b', at: { x: 300, z: 50 } }];
  const svg = await picture(scenarioFile('framed.json', { commands }));
  expect(Number(/scale\(([\d.]+)\)/.exec(svg)[1])).toBeGreaterThan(20);
  expect(svg).toMatch(/class="person" cx="600" cy="600"/);
  expect(svg).toContain('>&lt;i&gt;&amp;</text>');
});

test('a run tells what happened, the hash and the speed', async () => {
  const { out, err, code } = await call('run', '--seconds', '20', '--blocks', '4');
  expect([err, code]).toEqual(['', 0]);
  expect(out).toMatch(
    /cruiser 3 sets out[^]*Hash: [0-9a-f]{8} \(AI state [0-9a-f]{8}\)\nSpeed: [\d.]+ µs a tick/,
  );
  expect(out).toContain((await report('--seconds', '20', '--blocks', '4')).hash);
});

test('each flag changes the run, and the same flags repeat it', async () => {
  const base = ['--blocks', '3', '--seconds', '5'];
  const runs = await Promise.all(
    [[], ['--seed', '0'], ['--stars', '0'], ['--seconds', '6']].map((flags) => report(...base, ...flags)),
  );
  expect(new Set(runs.map(({ hash }) => hash)).size).toBe(4);
  expect((await report(...base)).hash).toBe(runs[0].hash);
  expect(runs.map(({ ticks, driving }) => [ticks, driving.police.cars])).toEqual([
    [300, 3],
    [300, 3],
    [300, 0],
    [360, 3],
  ]);
  expect(runs.map(({ suspects }) => suspects.length)).toEqual([1, 1, 0, 1]);
});

test('a picture has the tracks coloured by state, and a cross for each crash', async () => {
  const picture = join(folder, 'out.svg');
  const { events } = await report('--blocks', '3', '--stars', '5', '--seconds', '60', '--picture', picture);
  const svg = readFileSync(picture, 'utf8');
  const crashes = events.filter(({ type }) => type === 'crash').length;
  expect(crashes).toBeGreaterThan(0);
  expect(action(svg).match(/class="crash"/g)).toHaveLength(crashes);
  const colours = new Set(
    [...action(svg).matchAll(/<path d="M[^"]+" stroke="(#\w+)"/g)].map((match) => match[1]),
  );
  expect([colours.has('#d1261f'), colours.size > 2]).toEqual([true, true]);
});

test('text from a map or a flag stays text, in the picture and in the terminal', async () => {
  const map = file('sly.json', JSON.stringify({ ...STREET, attribution: '</text><script>\u001b[2J\u0000' }));
  const picture = join(folder, 'sly.svg');
  const { out } = await call('run', '--map', map, '--seconds', '1', '--seed', '<b>&', '--picture', picture);
  const svg = readFileSync(picture, 'utf8');
  expect(svg).toContain('&lt;/text&gt;&lt;script&gt;');
  expect(svg).toContain('&lt;b&gt;&amp;');
  for (const control of ['\u001b', '\u0000']) expect(svg + out).not.toContain(control);
});

test('a map saved with a byte-order mark, CRLF and an upper-case name runs the same', async () => {
  const text = JSON.stringify(STREET, null, 2);
  const files = [file('clean.json', text), file('SAVED.JSON', `\ufeff${text.replaceAll('\n', '\r\n')}`)];
  const [clean, saved] = await Promise.all(files.map((map) => report('--map', map, '--seconds', '3')));
  expect(saved.hash).toBe(clean.hash);
});

test('police come on a map with no roads, and where there is no ground for them, the story says so', async () => {
  const run = (size) =>
    call('run', '--map', file('yard.map', '....\n.#..\n....\n'), '--cell-size', size, '--seconds', '8');
  expect((await run('40')).out).not.toMatch(/can be sent|no police came/);
  const { out, code } = await run('3');
  expect([code, out.match(/no cruiser can be sent/g).length]).toEqual([0, 1]);
  expect(out).toContain('suspect is wanted, but no police came');
});

test.skipIf(noOutsideData)('cruisers chase a fleeing car through Waterloo', async () => {
  const map = file('waterloo.osm', readOutside('osm/waterloo.osm'));
  const { driving, events } = await report('--map', map, '--stars', '3', '--seconds', '120');
  expect(driving.others.metres).toBeGreaterThan(1000);
  expect(driving.police.metres).toBeGreaterThan(3000);
  expect(events.some(({ to }) => to === 'driveDirectly')).toBe(true);
});

test.each([
  [['run', '--stars', '7'], 'Give a whole number from 0 to 6'],
  [['run', '--stars', ''], 'Give a whole number'],
  [['run', '--seconds', 'long'], 'Give a number from'],
  [['run', '--secnods', '1'], 'Did you mean --seconds?'],
  [['run', 'one', 'two'], 'too many arguments'],
  [['run', 'persuit'], 'no file or built-in scenario "persuit"; give a scenario file or one of pursuit'],
  [['run', folder], 'cannot read'],
  [['scenarios', 'constructor'], 'no built-in scenario'],
  [['run', '--map', 'town.osm', '--blocks', '2'], "'--blocks <count>' cannot be used with option '--map"],
  [['run', '--cell-size', '2'], '--cell-size is for a grid'],
  [['run', '--map', file('sized.osm', '<osm/>'), '--cell-size', '2'], 'cellSize option is for a Tiled map'],
  [['run', 'break-in', '--stars', '0'], '--stars is for the pursuit only'],
  [['run', file('map.json', JSON.stringify(STREET))], 'map.json: this is not a scenario'],
  [['run', scenarioFile('lost.json', { map: { file: 'absent.map' } })], 'lost.json: cannot read'],
  [['run', scenarioFile('flat.json', { map: { ...STREET, roads: 1 } })], 'flat.json: map.roads must be'],
  [['walk'], 'unknown command'],
  [['run', '--map', join(folder, 'absent.osm')], 'absent.osm: no such file or directory'],
  [['run', '--map', file('town.doc', 'Dear town')], 'cannot tell what kind of map'],
  [['run', '--map', file('cut.json', '{"format":\n')], 'cut.json: '],
  [['run', '--map', file('null.json', 'null')], 'null.json: map must be'],
  [
    ['run', '--map', file('bad.json', JSON.stringify({ ...STREET, roads: [{ points: [[1, 1]] }] }))],
    'roads[0] has no length',
  ],
  [['run', '--map', file('cut.osm', '<osm><node')], 'cut.osm: '],
  [['run', '--map', file('solid.map', '##\n##\n')], 'no free spot for a person'],
  [['run', '--picture', 'town.osm'], 'must end in .svg'],
  [['run', '--seconds', '1', '--blocks', '1', '--picture', join(folder, 'no', 'out.svg')], 'cannot write'],
])('bad input gives one clear line and a failing exit code (%#)', async (args, message) => {
  const { err, code } = await call(...args);
  expect(code).not.toBe(0);
  expect(err).toMatch(/^foi: [^\n]+\n$/);
  expect(err).toContain(message);
});
