import { BUILT_IN_SCENARIOS } from '@foi/replay';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { call, file, folder } from '../../test/call';
import { planPlay, planView } from './plans';
import { servePage } from './show';

const page = join(folder, 'page');
mkdirSync(page);
writeFileSync(join(page, 'index.html'), '<title>foi</title>');
const yard = file('view-yard.txt', '....\n.##.\n....');

async function serving(plan, flags = { port: 0 }) {
  const { http, address } = await servePage(page, plan, flags);
  onTestFinished(() => void http.close());
  const { port } = http.address();
  const get = (path, options = {}) =>
    new Promise((resolve, reject) =>
      request({ host: '127.0.0.1', port, path, agent: false, ...options }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
      )
        .on('error', reject)
        .end(),
    );
  return { get, json: async (path) => JSON.parse((await get(path)).body), address, port };
}

test('the page is served on loopback, and may run no code but its own', async () => {
  const { get, address } = await serving(planPlay(undefined, {}));
  expect(address).toMatch(/^127\.0\.0\.1:/);
  const { body, headers } = await get('/?brains=other.js');
  expect(body).toBe('<title>foi</title>');
  expect(headers['content-type']).toMatch(/^text\/html/);
  expect(headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/);
  expect(headers['access-control-allow-origin']).toBeUndefined();
});

test('only the files that were named are served', async () => {
  const { get, json } = await serving(planView([file('named.foi', 'one')]));
  file('beside.foi', 'two');
  expect((await json('/launch.json')).opening).toEqual({ kind: 'files', names: ['named.foi'] });
  expect((await get('/files/0')).body).toBe('one');
  for (const path of ['/files/1', '/beside.foi', '/../beside.foi', '/%2e%2e/beside.foi', '/brains.js', '//'])
    expect((await get(path)).status, path).toBe(404);
});

test("another site's name and other methods are refused", async () => {
  const { get } = await serving(planPlay(undefined, {}));
  for (const host of ['game.example', 'localhost.game.example', '127.0.0.1.game.example:80'])
    expect((await get('/', { headers: { host } })).status, host).toBe(403);
  expect((await get('/', { headers: { host: 'localhost:8080' } })).status).toBe(200);
  for (const method of ['POST', 'PUT', 'OPTIONS']) expect((await get('/', { method })).status).toBe(405);
});

test('a busy default port gives way to a free one, and a busy --port is refused', async () => {
  const first = await serving(planPlay(undefined, {}), {});
  expect((await serving(planPlay(undefined, {}), {})).port).not.toBe(first.port);
  await expect(serving(planPlay(undefined, {}), { port: first.port })).rejects.toThrow(/port is in use/);
});

test("a map is imported with its flags, and a bad one's error goes to the page", async () => {
  const width = async (flags) => {
    const { minX, maxX } = (await (await serving(planPlay(yard, flags))).json('/map.json')).bounds;
    return maxX - minX;
  };
  expect(await width({ cellSize: 3 })).toBe(3 * (await width({})));
  const { get } = await serving(planPlay(file('torn.json', '{ "format'), {}));
  expect(await get('/map.json')).toMatchObject({ status: 422, body: expect.stringContaining('torn.json') });
});

test('a scenario comes with the map that it names, and later with no other', async () => {
  const naming = (map) =>
    file(
      'named.json',
      JSON.stringify({ format: 'foi-scenario', version: 1, map: { file: map }, seconds: 1 }),
    );
  const { get, json } = await serving(planView([naming('view-yard.txt')]));
  expect((await json('/scenario.json')).map.format).toBe('foi-map');
  naming('another.txt');
  expect((await get('/scenario.json')).body).toMatch(/names another map/);
  expect(() => planView([naming('another.txt')])).toThrow(/another.txt: no such file/);
});

test('a built-in scenario is found by its name', async () => {
  const { json } = await serving(planView(['box-in']));
  expect(await json('/scenario.json')).toEqual(BUILT_IN_SCENARIOS['box-in']);
});

test.each([
  [
    'esm.mjs',
    "import { mark } from '@foi/ai'; import size from './size.mjs'; export const made = [mark, size];",
  ],
  ['typed.ts', "import { mark } from 'foi/ai'; export const made: unknown[] = [mark, 3];"],
  ['common.cjs', "exports.made = [require('@foi/ai').mark, 3];"],
])("the brains in %s import the page's own packages", async (name, code) => {
  file('size.mjs', 'export default 3;');
  const { get } = await serving(planPlay(undefined, {}), { port: 0, brains: file(name, code) });
  file('ai.js', "export const mark = 'shared';");
  const bundle = file(`bundled-${name}.mjs`, (await get('/brains.js')).body);
  expect((await import(pathToFileURL(bundle).href)).default.made).toEqual(['shared', 3]);
});

test.each([
  [['view', 'nowhere.foi'], /cannot read nowhere.foi: no such file/],
  [['view', folder], /not a file/],
  [['play', 'nowhere.osm'], /cannot read nowhere.osm: no such file/],
  [['play', yard, '--blocks', '2'], /--blocks is for the generated city/],
  [['play', '--cell-size', '2'], /--cell-size is for a grid/],
  [['play', '--join', '127.0.0.1:2567'], /no server's address/],
  [['play', yard, '--join', 'ws://127.0.0.1:2567'], /the server chooses the map/],
  [['play', '--brains', 'nowhere.mjs'], /cannot load the brains in nowhere.mjs/],
  [['play', '--brains', file('torn.mjs', '\nexport const = 1;')], /torn.mjs:2: /],
])('%j is refused in one line', async (args, message) => {
  const { code, err } = await call(...args, '--no-open');
  expect(err).toMatch(message);
  expect(err).toMatch(/^foi: .*\n$/);
  expect(code).toBe(1);
});
