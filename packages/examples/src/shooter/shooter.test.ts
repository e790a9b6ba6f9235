import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Game, TICK_MS } from './game';
import { addPolice } from './police';

const [EAST, SOUTH] = [Math.PI / 2, Math.PI];
let game, room, port, nowMs, clients;

beforeEach(async () => {
  game = new Game();
  room = addPolice(game);
  [port, nowMs, clients] = [await game.listen(0), 0, []];
});
afterEach(() => game.close());

/** A client, which knows only what comes down its socket. */
async function join() {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  const { you: id } = JSON.parse((await once(socket, 'message'))[0]);
  const client = {
    id,
    socket,
    news: [],
    mobs: [],
    heard: (type) => client.news.filter((news) => news.type === type && news.id === id),
    stars: () => client.heard('stars').at(-1)?.stars ?? 0,
    /** The pong shows that the server has read what came before the ping. */
    async press(keys) {
      socket.send(typeof keys === 'string' ? keys : JSON.stringify(keys));
      socket.ping();
      await once(socket, 'pong');
    },
  };
  socket.on('message', (data) => {
    const { players, mobs, news } = JSON.parse(data);
    Object.assign(client, { me: players.find((player) => player.id === id), mobs });
    client.news.push(...news);
  });
  clients.push(client);
  return client;
}

/** Plays for so many seconds of game time, or until `stop` says so, and returns whether it did. */
async function play(seconds, stop = () => false) {
  for (const end = nowMs + 1000 * seconds; nowMs < end;) {
    const received = clients.map(({ socket }) => once(socket, 'message'));
    game.tick((nowMs += TICK_MS));
    await Promise.all(received);
    if (await stop()) return true;
  }
  return false;
}

async function fireOnce(client, aim = SOUTH) {
  await client.press({ fire: true, aim });
  await play(0.05);
  await client.press({});
}

const playersInRoom = () => room.view().actors.filter(({ role }) => role === 'player');

test('the game knows nothing of foi, and the police take under 100 lines', () => {
  const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
  expect(read('game.ts')).not.toMatch(/foi|police/i);
  expect(read('police.ts').split('\n').length).toBeLessThan(100);
});

test('the game moves its players, stops them at its walls and ignores bad messages', async () => {
  const client = await join();
  await client.press({ z: 1 });
  await play(4);
  await client.press({ x: 1 });
  for (const junk of ['{', 'null', '{"x":99}', '{"aim":1e999}']) await client.press(junk);
  await play(4);
  expect(client.me).toMatchObject({ x: 159.5, z: 170 });
  expect(playersInRoom()).toMatchObject([{ x: 159.5, z: 170, hosted: true }]);
  expect(client.mobs).toEqual([]);
});

test("the game's own hits count once, and only the shooter is wanted", async () => {
  const [shooter, victim] = [await join(), await join()];
  await fireOnce(shooter, EAST);
  await play(1);
  expect([victim.me.health, shooter.stars(), victim.stars()]).toEqual([75, 1, 0]);
  expect(playersInRoom().map(({ health }) => health)).toEqual([100, 75]);
});

test('a shot brings the police, who arrest one who surrenders without hurting them', async () => {
  const client = await join();
  await fireOnce(client);
  await client.press({ handsUp: true });
  expect(await play(60, () => client.heard('arrest').length > 0)).toBe(true);
  expect(client.news.filter(({ type }) => type === 'shot')).toHaveLength(1);
  expect(client.stars()).toBe(0);
});

test('one who runs is brought down, cannot move, and is arrested', async () => {
  const client = await join();
  await fireOnce(client);
  await play(60, () => client.mobs.some(({ x, z }) => Math.hypot(x - client.me.x, z - client.me.z) < 30));
  await client.press({ z: 1 });
  expect(await play(30, () => client.me.frozen)).toBe(true);
  const { z, health } = client.me;
  await play(1);
  expect([client.me.z, health < 100]).toEqual([z, true]);
  expect(await play(30, () => client.heard('arrest').length > 0)).toBe(true);
  expect(client.me).toMatchObject({ health: 100, frozen: false });
});

test('one who shoots at the police is shot dead, and comes back clean under the same id', async () => {
  const client = await join();
  const [{ id }] = playersInRoom();
  const healths = new Set();
  let hitsOnPolice = 0;
  room.observe({
    stepped: (events) =>
      (hitsOnPolice += events.filter(({ type, by }) => type === 'hit' && by === id).length),
  });
  await fireOnce(client);
  const died = await play(90, async () => {
    const { x, z, health } = client.me;
    healths.add(health);
    const near = client.mobs.find((mob) => Math.hypot(mob.x - x, mob.z - z) < 40);
    await client.press(
      near && hitsOnPolice < 2 ? { fire: true, aim: Math.atan2(near.x - x, near.z - z) } : {},
    );
    return health === 0;
  });
  expect([died, hitsOnPolice, healths.size > 3]).toEqual([true, 2, true]);
  expect(playersInRoom()).toMatchObject([{ id, stance: 'dead' }]);
  await play(3.5);
  expect([client.me.health, client.heard('death').length, client.stars()]).toEqual([100, 1, 0]);
  expect(playersInRoom()).toMatchObject([{ id, stance: 'standing', health: 100 }]);
});

test('the police stand down when their suspect leaves', async () => {
  const [suspect, bystander] = [await join(), await join()];
  await fireOnce(suspect);
  expect(await play(10, () => bystander.mobs.length > 0)).toBe(true);
  clients = [bystander];
  suspect.socket.close();
  await once(game, 'leave');
  expect(await play(130, () => bystander.mobs.length === 0)).toBe(true);
  expect([room.view().wanted, playersInRoom().length, bystander.me.health]).toEqual([[], 1, 100]);
});
