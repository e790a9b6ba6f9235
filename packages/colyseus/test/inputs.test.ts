import { expect, test, vi } from 'vitest';
import { defineFoiRoom, MESSAGE } from '../src';
import { field, heard, self, ticks, until, useHost } from './host';

const host = useHost();
const Field = defineFoiRoom({ map: field, player: { weapon: 'pistol' } });

test('a client moves its own player, and cannot name another', async () => {
  const { match, join, room } = await host.open(Field);
  const other = await join();
  const refusals = heard(match, 'refused');
  const [start, otherStart] = [self(match), self(other)];

  match.room.send(MESSAGE.input, { id: other.player, moveZ: 1 });
  match.setInput({ moveX: start.x > 0 ? -1 : 1 });
  await until(() => Math.abs(other.view().actors.find(({ id }) => id === match.player).x - start.x) > 0.2);

  expect(self(other)).toEqual(otherStart);
  expect(self(match).z).toBe(start.z);
  expect(refusals).toEqual(['input.id is not expected here; check its spelling or remove it']);
  expect(room.clientOf(other.player).sessionId).toBe(other.room.sessionId);
});

test('bad inputs change nothing, cost no seat, and are answered once', async () => {
  const { match, room } = await host.open(Field);
  const refusals = heard(match, 'refused');
  const before = room.game.controls(match.player);
  for (const input of [
    { moveX: NaN },
    { fire: 'yes' },
    null,
    undefined,
    7,
    [1],
    { type: 'remove' },
    { seat: 99 },
  ])
    match.room.send(MESSAGE.input, input);
  match.room.send(MESSAGE.input, { crouch: true, car: 2 ** 40 });
  await until(() => self(match).stance === 'crouching');

  expect(room.game.controls(match.player)).toEqual({ ...before, crouch: true });
  expect(refusals).toEqual(['input.moveX must be a finite number, not NaN']);
  expect(() => match.setInput({ steer: 'left' })).toThrow('setInput.steer must be');
});

test('a weapon that the room does not give is refused, and the rest of the input counts', async () => {
  const { match, room } = await host.open(Field);
  const refusals = heard(match, 'refused');
  match.setInput({ weapon: 'rifle', throw: 'firebomb', crouch: true });
  await until(() => self(match).stance === 'crouching');
  expect(room.game.controls(match.player)).toMatchObject({ weapon: 'pistol', throw: null });
  expect(match.view().items).toEqual([]);
  expect(refusals).toEqual(['this room gives players no rifle']);
});

test('six seconds of a 144 Hz mouse in one burst keep the seat, the click and the last aim', async () => {
  const { match, room } = await host.open(Field);
  const events = heard(match, 'update');
  const applied = [];
  room.game.observe({ applied: () => applied.push(room.game.tick) });
  for (let i = 1; i <= 864; i++) match.room.send(MESSAGE.input, { aim: i / 1000, fire: i === 400 });
  await until(() => self(match).aim === 0.864 && events.some(({ type }) => type === 'shot'));
  await until(() => !room.game.controls(match.player).fire);

  expect(new Set(applied).size).toBe(applied.length);
  expect(match.ending).toBeUndefined();
});

test('the client folds a burst into a few messages, and loses neither a click nor the end', async () => {
  const { match } = await host.open(Field);
  const events = heard(match, 'update');
  const send = vi.spyOn(match.room, 'send');
  for (let i = 1; i <= 1000; i++) match.setInput({ aim: i / 1000, fire: i === 400 });
  await until(() => self(match).aim === 1 && events.some(({ type }) => type === 'shot'));
  await until(() => send.mock.calls.length === 3);
  match.setInput({ aim: 1, fire: false });
  expect(send.mock.calls.map(([, input]) => input.fire)).toEqual([false, true, false]);
});

test('a flood disconnects its sender alone', async () => {
  const { match, join, room } = await host.open(defineFoiRoom({ map: field, maxMessagesPerSecond: 50 }));
  const other = await join();
  for (let i = 0; i < 500; i++) match.room.send(MESSAGE.input, { moveX: 1 });
  await until(() => match.ending);
  await ticks(room, 3);
  expect([match.ending, other.ending]).toEqual(['lost', undefined]);
  expect(room.game.controls(match.player).moveX).toBe(0);
});

test('options from a client choose nothing', async () => {
  const wishes = { map: { bounds: {} }, seed: 'mine', limits: { people: 1 }, record: 'x', maxClients: 99 };
  const { match, room } = await host.open(Field, {
    create: true,
    options: { ...wishes, player: { weapon: 'rifle' }, weapon: 'rifle', hosted: true, car: 'cruiser' },
  });
  expect(room.game.map).toBe(field);
  expect([room.maxClients, room.recordingPath, room.game.state.limits.people]).toEqual([4, undefined, 256]);
  expect(self(match)).toMatchObject({ weapon: 'pistol', hosted: false, car: 0 });
});

test('a spectator sees the match and controls nobody', async () => {
  const { match, join } = await host.open(Field);
  const watcher = await join({ spectate: true });
  const refusals = heard(watcher, 'refused');
  watcher.setInput({ moveX: 1 });
  await until(() => refusals.length > 0);
  expect(watcher.player).toBe(0);
  expect(watcher.view().actors.map(({ id }) => id)).toEqual([match.player]);
});
