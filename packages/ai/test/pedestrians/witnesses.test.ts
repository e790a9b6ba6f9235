import { createRoom, loadRoom } from '@foi/ai';
import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { actor, block, crimesIn, crossroads, fireOnce, launch, officerAt, ofType } from './street';
import { pedestrianAt, run, street, until, wantedOf } from './street';

const SCENE = { x: 60, z: 20 };

/** A player fires into the air, in sight of so many pedestrians. */
function shooting(count = 1, options = {}) {
  const { room, player } = street({ at: SCENE, weapon: 'pistol', ...options });
  const ids = Array.from({ length: count }, (_, i) => pedestrianAt(room, 66 + 6 * i, 6.4).id);
  return { room, player, ids, events: fireOnce(room, player) };
}

const outcomesIn = (events) => ofType(events, 'callEnded').map(({ outcome }) => outcome);

test('a witness phones after a delay, and says where it happened and not where the player is', () => {
  const { room, player, ids, events } = shooting();
  expect(ofType(events, 'witnessed')).toMatchObject([{ id: ids[0], player, crime: 'shooting', at: SCENE }]);
  room.setInput(player, { moveZ: 1, sprint: true });
  const began = until(room, 'callBegan', 4).found;
  expect(began.tick).toBeGreaterThan(2 * 60);
  expect(actor(room, ids[0]).mode).toBe('phone');
  expect(wantedOf(room, player)).toBeUndefined();
  expect(until(room, 'crime', 7).found.tick - began.tick).toBe(6 * 60);
  expect(wantedOf(room, player)).toMatchObject({ stars: 1, identified: false, lastKnown: SCENE });
  expect(distance(actor(room, player), SCENE)).toBeGreaterThan(50);
  expect(actor(room, ids[0]).mode).not.toBe('phone');
});

test.each([
  ['killed', (room, id) => room.damage(id, 100)],
  ['knocked down', (room, id) => room.setStatus(id, { down: 1 })],
  ['gassed', (room, id) => (room.state.people.get(id).gassedUntil = room.tick + 60)],
  ['stunned', (room, id) => Object.assign(room.state.bodies.get(id), { stance: 'stunned', busy: true })],
])('a witness who is %s on the phone tells nobody', (_, stop) => {
  const { room, ids } = shooting();
  until(room, 'callBegan', 4);
  stop(room, ids[0]);
  const events = run(room, 15);
  expect(outcomesIn(events)).toEqual(['stopped']);
  expect(crimesIn(events)).toEqual([]);
});

test('a crime that many see is booked once, and stopping one of them is not enough', () => {
  const { room, ids } = shooting(3);
  room.damage(ids[0], 100);
  const events = run(room, 15);
  expect(outcomesIn(events)).toEqual(['stopped', 'reported', 'needless']);
  expect(crimesIn(events)).toEqual(['shooting']);
});

test('nobody phones about a shot behind a wall, out of range, or with witnesses switched off', () => {
  const map = crossroads({ buildings: [block(40, 10, 90, 16)] });
  for (const options of [{ map }, { witnesses: { range: 10 } }, { witnesses: { enabled: false } }]) {
    const { room, events } = shooting(1, options);
    expect(ofType([...events, ...run(room, 12)], 'witnessed')).toEqual([]);
    expect(room.view().wanted).toEqual([]);
  }
});

test('nobody phones about a crime that an officer saw', () => {
  const { room, player } = street({ at: SCENE, weapon: 'pistol' });
  pedestrianAt(room, 66, 6.4);
  officerAt(room, 30, 20, { heading: Math.PI / 2 });
  const events = [...fireOnce(room, player), ...run(room, 12)];
  expect(crimesIn(events)).toEqual(['shooting']);
  expect(ofType(events, 'witnessed')).toEqual([]);
});

test('a call adds to the score, and does not replace later news of where the player is', () => {
  const { room, player } = shooting();
  run(room, 1);
  room.reportCrime(player, 'assault', { x: -50, z: 0 });
  until(room, 'callEnded', 12);
  expect(wantedOf(room, player)).toMatchObject({ score: 25, lastKnown: { x: -50, z: 0 } });
});

test.each([
  ['dies', (room, player) => room.damage(player, 100)],
  ['has their record cleared', (room, player) => room.setStars(player, 0)],
  ['leaves', (room, player) => room.remove(player)],
])('a call is dropped when the player %s', (_, end) => {
  const { room, player } = shooting();
  end(room, player);
  const events = run(room, 12);
  expect(outcomesIn(events)).toEqual(['needless']);
  expect(crimesIn(events)).toEqual([]);
});

test('running a pedestrian down is a crime that the others report, at the spot', () => {
  const { room, player } = street({ at: { x: 56, z: 6.4 }, heading: Math.PI / 2, car: 'sedan' });
  pedestrianAt(room, 60, 6.4);
  pedestrianAt(room, 70, -6.4, -1);
  launch(room, actor(room, player).car, 25);
  expect(crimesIn(until(room, 'crime', 12))).toEqual(['killing']);
  expect(distance(wantedOf(room, player).lastKnown, { x: 60, z: 6.4 })).toBeLessThan(2);
  expect(wantedOf(room, player).car).toBe(actor(room, player).car);
});

test('a call goes on in a room that was saved in the middle of it', () => {
  const { room } = shooting();
  until(room, 'callBegan', 4);
  const loaded = loadRoom(room.save(), { map: room.map });
  expect(until(loaded, 'crime', 7).found).toEqual(until(room, 'crime', 7).found);
});

test('a bad setting is refused by name', () => {
  const population = { witnesses: { callSeconds: -1 } };
  expect(() => createRoom({ map: crossroads(), population })).toThrow(/witnesses\.callSeconds/);
});
