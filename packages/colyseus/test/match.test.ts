import { t } from '@colyseus/schema';
import { defineBrain } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { openRecording, verifyRecording } from '@foi/replay';
import { compileMap, THROWABLES } from '@foi/sim';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { defineFoiRoom, FoiState, MESSAGE } from '../src';
import { driveCars } from '../src/client';
import { field, heard, hurry, self, ticks, until, useHost } from './host';

const host = useHost();
const city = compileMap(generateCity({ seed: 'bay', blocks: 3 }));
const folder = mkdtempSync(joinPath(tmpdir(), 'foi-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A view with its lists in order, as paths and values. */
function flatten(value, path = '', into = {}) {
  if (typeof value !== 'object') return Object.assign(into, { [path]: value });
  for (const [key, each] of Object.entries(value))
    flatten(
      each,
      `${path}.${Array.isArray(value) ? (each.id ?? each.door ?? each.player ?? key) : key}`,
      into,
    );
  return into;
}

function differences(ours, theirs) {
  const [a, b] = [flatten(ours), flatten(theirs)];
  const isSame = (path) => a[path] === b[path] || Math.abs(a[path] - b[path]) < 0.008;
  return Object.keys({ ...a, ...b }).filter((path) => !isSame(path));
}

test('a six-star match looks the same to its clients as to the server, and verifies from its recording', async () => {
  const [views, happened] = [new Map(), []];
  const settings = { map: city, seed: 1, record: joinPath(folder, 'new'), throwables: THROWABLES };
  class Hunt extends defineFoiRoom({ ...settings, respawnSeconds: 1 }) {
    onTick = (events) => happened.push(...events);
    onBeforePatch = () => views.set(this.game.tick, this.game.view());
  }
  const { match, join, room } = await host.open(Hunt);
  const [seen, events] = [[], heard(match, 'update')];
  match.on('update', () => seen.push(match.view()));
  const [thrower, leaver] = [await join(), await join()];
  const since = room.game.tick;

  room.game.setDoor(0, 'broken');
  room.game.setStars(match.player, 6);
  room.game.dispatch({ unit: 'swat', target: match.player });
  for (const item of ['smoke', 'firebomb']) {
    thrower.setInput({ throw: item, pitch: 0.3 });
    hurry(room, () => events.some((event) => event.type === 'detonated' && event.item === item));
    await until(() => events.some((event) => event.type === 'detonated' && event.item === item));
  }
  await leaver.leave();
  match.setInput({ weapon: 'pistol', fire: true, moveX: 0.5 });
  hurry(room, () => room.game.tick > 900);
  await until(() => match.view().tick > 900);

  // What a crash would leave.
  const cutShort = readFileSync(room.recordingPath);
  const late = await join();
  const joinedAt = late.view().tick;
  await until(() => late.view().tick > joinedAt);
  expect(differences(views.get(late.view().tick), late.view())).toEqual([]);
  await room.disconnect();

  for (const view of seen) expect(differences(views.get(view.tick), view)).toEqual([]);
  for (const list of ['doors', 'items', 'clouds', 'fires', 'wanted', 'teams', 'helicopters'])
    expect(
      seen.some((view) => view[list].length > 0),
      list,
    ).toBe(true);
  expect(seen.some(({ actors }) => actors.some(({ sonic }) => sonic))).toBe(true);
  const span = ({ tick }) => tick >= since && tick < seen.at(-1).tick;
  expect(events.filter(span)).toEqual(happened.filter(span));

  const recording = openRecording(readFileSync(room.recordingPath));
  expect(verifyRecording(recording)).toMatchObject({ ok: true });
  expect([recording.isComplete, recording.lastTick]).toEqual([true, room.game.tick]);
  expect([...recording.events()].some(({ type, by }) => type === 'shot' && by === match.player)).toBe(true);
  expect(openRecording(cutShort)).toMatchObject({ isComplete: false, lastTick: 900 });
});

test('a client that asks drives its pursuers, nobody else can, and a drop gives them back', async () => {
  const settings = { map: city, seed: 1, record: folder, player: { car: 'sedan' } };
  const { match, join, room } = await host.open(
    defineFoiRoom({ ...settings, tuning: { clientCars: { enabled: true } } }),
  );
  const other = await join();
  const [events, reporters] = [heard(other, 'update'), []];
  room.game.observe({ applied: ({ type, player }) => type === 'reportCars' && reporters.push(player) });
  const [driver, idler] = [await driveCars(match), await driveCars(other, { map: city })];
  const send = match.room.send.bind(match.room);
  match.room.send = (type, report) => {
    if (type === MESSAGE.poses) other.room.send(type, report);
    send(type, report);
  };
  // By the server's ticks, so that a busy machine does not make the client late.
  let driven = [];
  room.onTick = () => (driven = driver.step());
  room.game.setStars(match.player, 2);
  await until(() => reporters.length >= 10 && driven.length > 0);

  expect(new Set(reporters)).toEqual(new Set([match.player]));
  expect(idler.step()).toEqual([]);
  const [{ id, x, z }] = driven;
  const car = room.game.state.bodies.get(id);
  expect(Math.hypot(car.x - x, car.z - z)).toBeLessThan(5);

  room.clientOf(match.player).ref.terminate();
  const typesOf = () => events.filter((event) => event.car === id).map(({ type, reason }) => reason ?? type);
  await until(() => typesOf().filter((type) => type === 'carHandedOver').length === 2);
  expect(typesOf()).toEqual(['carHandedOver', 'disconnected', 'carHandedOver']);
  await room.disconnect();
  expect(verifyRecording(readFileSync(room.recordingPath))).toMatchObject({ ok: true });
});

test('a client gets the map, once, and compiles it to the same fingerprint', async () => {
  const { match } = await host.open(defineFoiRoom({ map: city }));
  expect(compileMap(await match.map()).fingerprint).toBe(match.room.state.mapFingerprint);
  expect(await match.map()).toEqual(city.data);
  await expect(match.room.request(MESSAGE.map)).rejects.toThrow();
  await expect(driveCars(match)).rejects.toThrow('this room drives its own cars');
});

test('patches that queue on a slow link arrive whole', async () => {
  const { match, room } = await host.open(defineFoiRoom({ map: field }));
  const seen = [];
  match.on('update', () => seen.push(match.view().tick));
  const socket = room.clientOf(match.player).ref._socket;
  socket.cork();
  await ticks(room, 3);
  const car = room.game.addCar({ model: 'sedan', at: { x: 190, z: 190 } });
  await ticks(room, 12);
  socket.uncork();
  await until(() => match.view().tick >= room.game.tick - 3);
  expect(new Set(seen).size).toBe(seen.length);
  expect(match.view().actors.map(({ id }) => id)).toContain(car);
});

test('after a stall a room makes up a bounded number of ticks', async () => {
  const { room } = await host.open(defineFoiRoom({ map: field, maxCatchUp: 4 }));
  await ticks(room, 1);
  const [before, patched] = [room.game.tick, []];
  room.onBeforePatch = () => patched.push(room.game.tick);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250);
  await until(() => patched.length > 0);
  expect(patched[0] - before).toBe(4);
  expect(room.ticker.dropped).toBeGreaterThanOrEqual(10);
});

const boom = () => {
  throw new Error('boom');
};
const faulty = defineBrain({ name: 'faulty', state: {}, transitions: { only: [] }, modes: { only: boom } });

test.each([
  ['a brain', (room) => room.game.addNpc({ brain: faulty })],
  ['an async hook', (room) => (room.onTick = async () => boom())],
  ['a timer', (room) => room.clock.setTimeout(boom, 1)],
])('%s that throws ends its own room alone, and the clients are told', async (_, plant) => {
  const { match, join, room } = await host.open(
    defineFoiRoom({ map: field, brains: [faulty], record: folder }),
  );
  const other = await join({ create: true });
  plant(room);
  await until(() => match.ending);
  const { tick } = other.view();
  await until(() => other.view().tick > tick);

  expect([match.ending, other.ending]).toEqual(['failed', undefined]);
  expect(host.errors).toEqual([expect.stringMatching(`room ${room.roomId} failed at tick \\d+:.*boom`)]);
  expect(openRecording(readFileSync(room.recordingPath)).isComplete).toBe(true);
});

test('a folder that cannot be written costs the recording, and not the match', async () => {
  writeFileSync(joinPath(folder, 'file'), '');
  const { match } = await host.open(defineFoiRoom({ map: field, record: joinPath(folder, 'file') }));
  expect(self(match).health).toBe(100);
  expect(host.errors).toEqual([expect.stringContaining('is not recorded: EEXIST')]);
});

test('a game adds its own state and messages, keeps events back, and outlives a handler that throws', async () => {
  const State = FoiState.extend({ loot: t.number().default(0) }, 'Heist');
  class Heist extends defineFoiRoom({ map: field, player: { weapon: 'pistol' } }) {
    messages = { grab: () => this.state.loot++, trip: boom };
    state = new State();
    maxClients = 9;
    isPublic = ({ type }) => type !== 'noise';
  }
  const { match, room } = await host.open(Heist);
  expect(room.maxClients).toBe(9);
  const events = heard(match, 'update');
  match.room.send('trip');
  match.room.send('grab');
  match.setInput({ fire: true });
  await until(() => match.room.state.loot === 1 && events.some(({ type }) => type === 'shot'));
  expect(events.map(({ type }) => type)).not.toContain('noise');
  expect(host.errors).toEqual([expect.stringContaining('threw in onMessage')]);
});
