import { joinMatch } from '@foi/colyseus/client';
import { Redis } from 'ioredis';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { bundle } from '../../../colyseus/test/bundle';
import { call, file, folder } from '../../test/call';

const REDIS = process.env.FOI_REDIS_URL;
const bounds = { minX: 0, minZ: 0, maxX: 200, maxZ: 200 };
const roads = [
  {
    points: [
      [0, 100],
      [200, 100],
    ],
    width: 10,
  },
];
const MAP = ['--map', file('served.json', JSON.stringify({ format: 'foi-map', version: 1, bounds, roads }))];
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });

// Inside the package, so that the bundle finds Colyseus.
const cache = join(import.meta.dirname, '../../node_modules/.cache');
mkdirSync(cache, { recursive: true });
const built = mkdtempSync(join(cache, 'serve-'));
const children = [];

beforeAll(() =>
  bundle('cli/src/main.ts', {
    platform: 'node',
    outfile: join(built, 'main.mjs'),
    external: ['@colyseus/*', 'ioredis'],
    banner: {
      js: "import { createRequire as make } from 'node:module'; const require = make(import.meta.url);",
    },
  }),
);
afterAll(() => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(built, { recursive: true });
});

async function serve(...args) {
  const child = spawn(process.execPath, [join(built, 'main.mjs'), 'serve', '--port', '0', ...MAP, ...args]);
  children.push(child);
  const closed = once(child, 'close');
  const server = { out: '', err: '', url: '', stop: (signal) => (child.kill(signal), closed) };
  child.stdout.on('data', (text) => (server.out += text));
  child.stderr.on('data', (text) => (server.err += text));
  await until(() => server.out.includes('\n') || child.exitCode !== null);
  expect(server.err).toBe('');
  server.url = /ws:\/\/[\d.:]+/.exec(server.out)[0];
  return server;
}

async function listening(onSocket) {
  const server = createServer(onSocket).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(server, { port: server.address().port });
}

test('it hosts on loopback, lets in only the pages it should, and on a signal closes a recording that verifies', async () => {
  const records = join(folder, 'matches');
  const server = await serve('--record', records, '--stars', '2', '--origin', 'https://game.example/play');
  expect(server.url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+$/);
  const post = (origin, body = '{}') =>
    fetch(`${server.url.replace('ws', 'http')}/matchmake/join/foi`, {
      method: 'POST',
      headers: { origin, 'content-type': 'application/json' },
      body,
    });

  const match = await joinMatch(server.url);
  match.setInput({ throttle: 1 });
  await until(() => match.view().actors.find(({ id }) => id === match.player).speed > 1);
  expect(match.view().wanted).toMatchObject([{ player: match.player, stars: 2 }]);
  expect((await match.map()).bounds).toEqual(bounds);

  for (const origin of ['http://127.0.0.1:5173', 'https://game.example']) {
    const { status, headers } = await post(origin);
    expect([status, headers.get('access-control-allow-origin')]).toEqual([200, origin]);
  }
  expect((await post('http://127.0.0.1.example')).status).toBe(403);
  expect((await post('http://localhost', JSON.stringify({ text: 'x'.repeat(20_000) }))).status).toBe(413);
  expect((await post('http://localhost', '{')).ok).toBe(false);

  expect(await server.stop('SIGINT')).toEqual([0, null]);
  await until(() => match.ending);
  expect([match.ending, server.err]).toEqual(['shutdown', '']);
  const recordings = readdirSync(records).map((name) => join(records, name));
  expect(server.out).toContain(`recording to ${recordings[0]}\n`);
  expect(await call('verify', ...recordings)).toMatchObject({ code: 0 });
});

test('a port in use is one line', async () => {
  const taken = await listening();
  const { code, err } = await call('serve', ...MAP, '--port', String(taken.port));
  taken.close();
  expect([code, err]).toEqual([
    1,
    `foi: cannot listen on 127.0.0.1:${taken.port}: the port is in use; stop what has it, or give another --port\n`,
  ]);
});

test.each([
  ['hangs up', (socket) => socket.destroy()],
  ['refuses the password', (socket) => socket.on('data', () => socket.write('-WRONGPASS no such user\r\n'))],
])('a Redis that %s is one line, without the password', async (_, onSocket) => {
  const redis = await listening((socket) => onSocket(socket.on('error', () => undefined)));
  const url = `redis://me:hunter2@127.0.0.1:${redis.port}`;
  const { code, err } = await call('serve', ...MAP, '--port', '0', '--redis', url);
  redis.close();
  expect(code).toBe(1);
  expect(err).toMatch(new RegExp(`^foi: cannot use Redis at 127.0.0.1:${redis.port}: [^\n]+\n$`));
  expect(err).not.toContain('hunter2');
});

test.each([
  [['--redis', 'me:hunter2@127.0.0.1'], '--redis is not a URL like'],
  [['--host', ''], '--host is empty'],
  [['--origin', 'example.com'], 'is no web address'],
  [['--public-address', 'ws://127.0.0.1:1'], 'takes no scheme'],
  [['--record', MAP[1]], 'cannot record into'],
  [['--npcs', '2'], '--npcs needs brains'],
])('%j is refused', async (args, message) => {
  const { code, err } = await call('serve', ...MAP, '--port', '0', ...args);
  expect([code, err]).toEqual([1, expect.stringContaining(message)]);
  expect(err).not.toContain('hunter2');
});

test.skipIf(!REDIS)(
  'two processes share rooms through Redis, and outlast it (needs FOI_REDIS_URL)',
  async () => {
    // The second reaches Redis through this, which the test can cut.
    const [target, links] = [new URL(REDIS), []];
    const relay = await listening((socket) => {
      const onward = connect(Number(target.port || 6379), target.hostname);
      links.push(...[socket, onward].map((link) => link.on('error', () => undefined)));
      socket.pipe(onward).pipe(socket);
    });
    const relayed = Object.assign(new URL(REDIS), { hostname: '127.0.0.1', port: relay.port }).href;
    const records = join(folder, 'shared');
    const flags = ['--players', '2', '--record', records];
    const servers = await Promise.all([REDIS, relayed].map((url) => serve(...flags, '--redis', url)));
    const hostOf = ({ room }) => servers.findIndex(({ out }) => out.includes(`room ${room.roomId} opened`));

    // Each pair comes in by both doors.
    const matches = [];
    for (const door of [0, 1]) matches.push(await joinMatch(servers[door].url));
    // A process publishes its count of rooms up to a second late.
    const redis = new Redis(REDIS);
    await until(async () => (await redis.hvals('roomcount')).some((counts) => counts.startsWith('1,')));
    redis.disconnect();
    for (const door of [0, 1]) matches.push(await joinMatch(servers[door].url));
    await until(() => matches.every((match) => match.seats.length === 2 && hostOf(match) >= 0));
    const [a, b, c, d] = matches.map(({ room }) => room.roomId);
    expect([b, d]).toEqual([a, c]);
    expect(matches.map(hostOf).sort()).toEqual([0, 0, 1, 1]);

    const survivor = matches.find((match) => hostOf(match) === 1);
    expect(await servers[0].stop('SIGTERM')).toEqual([0, null]);
    await until(() => matches.filter(({ ending }) => ending === 'shutdown').length === 2);
    expect((await joinMatch(servers[1].url)).view().actors).toHaveLength(2);

    relay.close();
    for (const link of links) link.destroy();
    await until(() => servers[1].err.includes('lost Redis'));
    const { tick } = survivor.view();
    await until(() => survivor.view().tick > tick + 6);
    expect(await servers[1].stop('SIGTERM')).toEqual([0, null]);
    expect(await call('verify', ...readdirSync(records).map((name) => join(records, name)))).toMatchObject({
      code: 0,
    });
  },
);
