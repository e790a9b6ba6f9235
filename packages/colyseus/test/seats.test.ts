import { matchMaker } from '@colyseus/core';
import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { defineFoiRoom } from '../src';
import { field, heard, hurry, self, ticks, until, useHost } from './host';

const host = useHost();
const Field = defineFoiRoom({ map: field });
const cut = (room, match) => room.clientOf(match.player).ref.terminate();

test('a room fills, a leaver takes their car with them, and an empty room closes', async () => {
  const calls = [];
  class Small extends defineFoiRoom({ map: field, maxClients: 2, player: { car: 'sedan' } }) {
    onPlayerJoin = (player) => calls.push(['join', player]);
    onPlayerLeave = (player) => calls.push(['leave', this.game.inspect(player).actor.role]);
  }
  const { match, join, room } = await host.open(Small);
  const second = await join();
  expect(second.view().actors).toHaveLength(4);
  expect(calls).toEqual([
    ['join', match.player],
    ['join', second.player],
  ]);
  expect((await join()).room.roomId).not.toBe(room.roomId);

  await second.leave();
  await until(() => match.seats.length === 1 && match.view().actors.length === 2);
  expect([second.ending, calls.at(-1)]).toEqual(['left', ['leave', 'player']]);
  await match.leave();
  await until(() => !matchMaker.getLocalRoomById(room.roomId));
});

test('a dropped player lets go, and comes back to the same body, the keys held and the room as it now is', async () => {
  const { match, room } = await host.open(Field);
  const { player } = match;
  const car = room.game.addCar({ model: 'sedan', at: { x: 190, z: 190 } });
  match.setInput({ moveX: 0.1, sprint: true });
  await until(() => room.game.controls(player).sprint && match.view().actors.length === 2);

  let whileAway;
  match.on('drop', () => room.game.remove(car));
  const { onReconnect } = room;
  room.onReconnect = (client) => {
    whileAway = [room.game.controls(player), room.state.seats.get(client.sessionId).connected];
    return onReconnect(client);
  };
  const returns = heard(match, 'reconnect');
  cut(room, match);
  await until(() => returns.length === 1 && room.game.controls(player).sprint);
  await until(() => match.view().actors.length === 1 && self(match).speed > 0);

  expect(whileAway).toMatchObject([{ moveX: 0, sprint: false, brake: 1 }, false]);
  expect(room.game.controls(player)).toMatchObject({ moveX: 0.1, brake: 0 });
  expect(match.seats).toMatchObject([{ player, connected: true }]);
});

test('a reloaded page takes its seat back with the token, and nobody else can', async () => {
  const { match, join, room } = await host.open(Field);
  const { reconnectionToken } = match.room;
  await expect(join({ reconnectionToken: `${room.roomId}:guess` })).rejects.toThrow('invalid or expired');
  match.room.reconnection.enabled = false;
  cut(room, match);
  await until(() => match.ending);
  expect((await join({ reconnectionToken })).player).toBe(match.player);
});

test('a player who stays away is removed', async () => {
  const { match, join, room } = await host.open(defineFoiRoom({ map: field, reconnectSeconds: 0.1 }));
  const other = await join();
  match.room.reconnection.enabled = false;
  cut(room, match);
  await until(() => other.seats.length === 1);
  expect(other.view().actors.map(({ id }) => id)).toEqual([other.player]);
});

test('the dead come back under the same id, in a new car, with their keys still down', async () => {
  const settings = { map: field, respawnSeconds: 0.2, player: { car: 'sedan' } };
  const { match, room } = await host.open(defineFoiRoom(settings));
  const { player } = match;
  const oldCar = self(match).car;
  const events = heard(match, 'update');
  match.setInput({ steer: 0.5 });
  await until(() => room.game.controls(player).steer === 0.5);
  room.game.setStars(player, 2);
  room.game.setStatus(player, { health: 0 });
  await until(() => events.some(({ type }) => type === 'respawned'));

  const tickOf = (type) => events.find((event) => event.type === type).tick;
  expect(tickOf('respawned') - tickOf('died')).toBe(13);
  expect(self(match)).toMatchObject({ id: player, health: 100, stance: 'seated' });
  expect(match.view().actors.map(({ id }) => id)).not.toContain(oldCar);
  expect(match.view().wanted).toEqual([]);
  expect(room.game.controls(player)).toMatchObject({ steer: 0.5, handbrake: false });
});

test('an arrested player is held, whatever they press, and then starts again elsewhere', async () => {
  const roads = [
    {
      points: [
        [-200, 0],
        [200, 0],
      ],
      width: 10,
    },
    {
      points: [
        [0, -200],
        [0, 200],
      ],
      width: 10,
    },
  ];
  const buildings = [
    {
      footprint: [
        [10, 10],
        [150, 10],
        [150, 150],
        [10, 150],
      ],
      height: 9,
    },
  ];
  const map = compileMap({ ...field.data, roads, buildings });
  const { match, room } = await host.open(defineFoiRoom({ map, seed: 1, respawnSeconds: 0.5 }));
  const events = heard(match, 'update');
  match.setInput({ surrender: true });
  await until(() => self(match).stance === 'surrendering');
  room.game.setStars(match.player, 1);
  hurry(room, () => room.state.seats.get(match.room.sessionId).respawnTick > 0, 8);
  const held = [];
  match.on('update', () => {
    if (!match.seats[0].respawnTick) return;
    held.push(self(match));
    match.setInput({ surrender: false, crouch: true });
  });
  await until(() => events.some(({ type }) => type === 'respawned') && self(match).stance === 'crouching');
  expect(events.some(({ type }) => type === 'arrested')).toBe(true);
  expect(held.map(({ stance }) => stance)).not.toContain('crouching');
  const [{ x, z }] = held;
  expect(Math.hypot(self(match).x - x, self(match).z - z)).toBeGreaterThan(1);
});

test('with respawning off the dead stay dead, and a player whom the game removes leaves a spectator', async () => {
  const { match, room } = await host.open(defineFoiRoom({ map: field, respawnSeconds: null }));
  room.game.setStatus(match.player, { health: 0 });
  await ticks(room, 6);
  expect(room.state.seats.get(match.room.sessionId).respawnTick).toBe(0);
  match.setInput({ moveX: 1 });
  room.game.remove(match.player);
  await until(() => match.player === 0);
  await match.leave();
  expect(host.errors).toEqual([]);
});

test('a client is refused, and the rest play on, when there is no room for its player or for a room', async () => {
  const { match, join, room } = await host.open(
    defineFoiRoom({ map: field, limits: { people: 1 }, maxRooms: 1 }),
  );
  await expect(join()).rejects.toThrow('limits.people');
  await expect(join({ create: true })).rejects.toThrow('no space for another room');
  await ticks(room, 3);
  expect([match.ending, match.seats.length]).toEqual([undefined, 1]);
});

test.each([
  [{ maxClient: 4 }, 'settings.maxClient is not expected here'],
  [{ patchTicks: 0 }, 'settings.patchTicks must be from 1 to 60'],
  [{ map: field.data }, 'createRoom.map'],
  [{ player: { weapon: 'laser' } }, 'addPlayer.weapon'],
])('bad settings are refused when the room is defined: %#', (settings, message) => {
  expect(() => defineFoiRoom({ map: field, ...settings })).toThrow(message);
});

test('a room that cannot start tells the client so, and the log why', async () => {
  class Broken extends Field {
    onStart = () => this.game.remove(99);
  }
  await expect(host.open(Broken)).rejects.toThrow('the room could not start');
  expect(host.errors).toEqual([expect.stringContaining('99')]);
});
