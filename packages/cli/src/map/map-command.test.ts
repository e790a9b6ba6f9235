import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, file, folder, report } from '../../test/call';

const NAME = '</text><script>&"\u001b[2J\u009b\n\uffff';
// prettier-ignore
const SOUND = {
  format: 'foi-map',
  version: 1,
  attribution: NAME,
  bounds: { minX: 0, minZ: 0, maxX: 400, maxZ: 60 },
  roads: [{ points: [[5, 10], [395, 10]] }, { points: [[100, 10], [100, 50], [150, 50], [150, 10]], oneWay: true }],
  buildings: [{
    footprint: [[20, 20], [40, 20], [40, 40], [20, 40]],
    floors: 2,
    walls: [{ points: [[30, 20], [30, 40]], floor: 1 }],
    doors: [{ at: [25, 20], name: NAME, locked: true }, { at: [30, 30], floor: 1, name: 'attic' }],
  }],
  zones: [{ name: `zone${NAME}`, outline: [[200, 20], [240, 20], [240, 50]], noSpawn: true }],
};
// prettier-ignore
const walledIn = { ...SOUND, walls: [{ points: [[15, 17], [45, 17], [45, 45], [15, 45], [15, 17]] }] };
const [sound, broken] = [
  file('sound.json', JSON.stringify(SOUND)),
  file('broken.json', JSON.stringify(walledIn)),
];
const grid = file('yard.map', '....\n.#..\n....\n');
const read = (name) => readFileSync(join(folder, name), 'utf8');
const picture = async (...args) => {
  expect(await call('map', 'draw', '-o', join(folder, 'out.svg'), ...args)).toMatchObject({
    code: 0,
    err: '',
  });
  return read('out.svg');
};

test('import writes tidy JSON beside the file, which runs as the file does, and is not written over unasked', async () => {
  const { out, code } = await call('map', 'import', grid, '--cell-size', '20');
  expect([code, out]).toEqual([0, expect.stringContaining('80 × 60 m, with 0 roads, 1 building')]);
  expect(read('yard.foi.json')).toContain('\n  "bounds": {"minX": 0, "minZ": 0, "maxX": 80, "maxZ": 60},\n');
  const imported = await report('--map', join(folder, 'yard.foi.json'), '--seconds', '1');
  expect(imported.hash).toBe((await report('--map', grid, '--cell-size', '20', '--seconds', '1')).hash);
  expect((await call('map', 'import', grid)).err).toContain('is there already');
});

test('import prints the notes, and passes on the options of the importer', async () => {
  const osm = `<osm><node id="1" lat="50" lon="8"/><node id="2" lat="50.002" lon="8"/>
    <way id="3"><nd ref="1"/><nd ref="2"/><nd ref="9"/><tag k="highway" v="residential"/></way></osm>`;
  const { out } = await call('map', 'import', file('town.osm', osm), '--bounds', '7.999,50,8.001,50.001');
  expect(out).toMatch(/^Note: .*way 3[^]*Credit: .*OpenStreetMap[^]*143 × 111 m, with 1 road/);
});

test('import never writes over its input, by any name', async () => {
  symlinkSync(sound, join(folder, 'soft.json'));
  linkSync(sound, join(folder, 'hard.json'));
  for (const output of [
    sound,
    `${folder}/./sound.json`,
    join(folder, 'soft.json'),
    join(folder, 'hard.json'),
  ])
    expect((await call('map', 'import', sound, '-o', output)).err).toContain('is the map that is being read');
  expect(read('sound.json')).toBe(JSON.stringify(SOUND));
});

test('check passes a sound map, fails on an error, and on a warning only if strict', async () => {
  expect(await call('map', 'check', sound)).toEqual({ code: 0, err: '', out: 'sound.json: nothing found\n' });
  const { code, out } = await call('map', 'check', broken);
  expect([code, out]).toEqual([
    1,
    expect.stringMatching(/^error: buildings\[0]\.doors\[0] at \(25, 20.1\).*\n {2}open/),
  ]);
  const small = (...flags) => call('map', 'check', grid, '--cell-size', '10', ...flags);
  expect([(await small()).code, (await small('--strict')).code]).toEqual([0, 1]);
  expect((await small('--strict', '--spawn-distance', '10', '--unseen-within', '0')).code).toBe(0);
});

test('check prints JSON, and takes a generated city', async () => {
  const json = async (...args) => JSON.parse((await call('map', 'check', '--json', ...args)).out);
  expect(await json(broken)).toMatchObject({ passed: false, findings: [{ kind: 'door-unreachable' }] });
  expect(await json('--blocks', '2', '--seed', 'bay')).toMatchObject({ passed: true, findings: [] });
});

test('draw shows arrows, locks, stairs, zones and findings, and on request a storey and the mesh', async () => {
  const svg = await picture(broken);
  for (const part of ['one way', 'locked door', 'stairs', 'zone', 'beat'])
    expect(svg).toContain(`class="${part}"`);
  expect(svg).toContain('error: buildings[0].doors[0]');
  expect(svg).not.toMatch(/attic|walkable/);
  const upstairs = await picture(sound, '--floor', '1', '--mesh', '--near', '30,30', '--radius', '15');
  expect(upstairs).toMatch(/walkable[^]*>attic</);
  expect(upstairs).not.toMatch(/locked door|noSpawn/);
});

test('text from a map stays text, in the picture and in the terminal', async () => {
  const svg = await picture(broken);
  expect(svg).toContain('zone&lt;/text&gt;&lt;script&gt;&amp;');
  expect(svg).not.toMatch(/<script|\uffff/);
  const said = [
    await call('map', 'check', broken),
    await call('map', 'check', broken, '--json'),
    await call('map', 'import', broken),
  ];
  for (const text of [svg, ...said.map(({ out }) => out)]) expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  expect(JSON.parse(read('broken.foi.json')).attribution).toBe(NAME);
});

test('on a map with no roads, the pursuit is on foot', async () => {
  const { driving, suspects } = await report('--map', grid, '--cell-size', '10', '--seconds', '20');
  expect([driving.police.cars, driving.others.cars, suspects[0].outcome]).toEqual([0, 0, 'arrested']);
});

test.each([
  [['check'], 'give either a map file'],
  [['check', sound, '--blocks', '2'], 'give either a map file'],
  [['check', '--blocks', '2', '--units', 'metres'], '--units is for a map file'],
  [['check', join(folder, 'absent.json')], 'no such file'],
  [['check', folder], 'cannot read'],
  [['import', file('cut.json', '{"format":\n')], 'cut.json: '],
  [['import', file('odd.json', JSON.stringify({ ...SOUND, roads: 1 }))], 'odd.json: map.roads must be'],
  [['import', grid, '-o', 'yard.map'], 'must end in .json'],
  [['import', grid, '-o', join(folder, 'absent', 'yard.json')], 'cannot write'],
  [['import', grid, '--bounds', '1,2,3'], 'Give 4 numbers'],
  [['draw', sound, '--floor', '2'], 'no floor 2; its top one is 1'],
  [['draw', sound, '--near', '-5,0'], '--near is outside the map'],
  [['draw', sound, '--radius', '5'], 'give one with --near'],
])('foi map %j is refused in one line, and writes nothing', async (args, message) => {
  const { code, out, err } = await call('map', ...args);
  expect([code, out, err.split('\n').length]).toEqual([1, '', 2]);
  expect(err).toContain(message);
  expect(['odd.foi.json', 'sound.foi.svg'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});
