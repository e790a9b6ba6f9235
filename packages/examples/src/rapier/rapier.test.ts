import { createRoom } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { house, ofType } from '../../../sim/test/arena';
import { actor, block, mapWith, ORIGIN, run } from '../../../sim/test/scene';
import { lengthOf, playChase } from './chase';
import { drawChase } from './draw';
import { RapierHost } from './host';

test('the police chase suspects by car and on foot, and arrest most', () => {
  const chases = [1, 2, 3].map((seed) => playChase(seed));
  const tracks = chases.flatMap((chase) => chase.tracks);
  const metres = (police, onFoot) =>
    lengthOf(tracks.filter((track) => track.police === police && track.onFoot === onFoot));
  expect(chases.filter(({ outcome }) => outcome === 'arrested').length).toBeGreaterThanOrEqual(2);
  expect(Math.min(metres(true, false), metres(false, false))).toBeGreaterThan(200);
  expect(Math.min(metres(true, true), metres(false, true))).toBeGreaterThan(10);
  expect(chases.flatMap(({ wallHits }) => wallHits).length).toBeLessThanOrEqual(1);
  expect(drawChase(chases[0]).match(/<path/g)).toHaveLength(chases[0].tracks.length + 1);
});

test('nobody goes anywhere while Rapier stands still, however hard they try', () => {
  const room = createRoom({ map: compileMap(generateCity({ blocks: 3 })) });
  room.setStars(room.addPlayer({ car: 'sedan', bot: 'flee' }), 2);
  const host = new RapierHost(room);
  host.physics.step = () => host.bodies.forEach(({ body }) => body.setLinvel({ x: 0, y: 0, z: 0 }, true));
  const sent = ofType(run(host, 5), 'dispatched');
  expect(sent).toHaveLength(2);
  for (const { id, at } of sent) {
    expect(actor(room, id)).toMatchObject({ x: expect.closeTo(at.x, 1), z: expect.closeTo(at.z, 1) });
    expect(room.controls(id).throttle).not.toBe(0);
  }
  expect(room.view().actors.filter(({ hosted }) => !hosted)).toEqual([]);
  host.free();
});

test("Rapier's walls stop a car, and the room hears of the crash", () => {
  const room = createRoom({ map: mapWith({ buildings: [block(-10, 20, 10, 30)] }, 100) });
  const id = room.addCar({ at: ORIGIN });
  const host = new RapierHost(room);
  room.setInput(id, { throttle: 1 });
  const [crash] = ofType(run(host, 5), 'crash');
  expect(crash).toMatchObject({ id, other: 0, speed: expect.closeTo(12.3, 0) });
  expect(actor(room, id).z).toBeCloseTo(20 - 2.3, 0);
  expect(actor(room, id).health).toBeLessThan(100);
  host.free();
});

test('two chasers who start on one spot open a door, climb the stairs and reach their target', () => {
  const room = createRoom({ map: mapWith({ buildings: [house({}, { height: 6, floors: 2 })] }, 100) });
  const target = room.addPlayer({ at: { x: 0, y: 3, z: 16 } });
  const profile = { like: 'tracker', weapon: 'fists' };
  const chasers = [1, 2].map(() => room.addChaser({ at: ORIGIN, profile, hosted: true }));
  const host = new RapierHost(room);
  const events = run(host, 9);
  expect(ofType(events, 'door')).toMatchObject([{ name: 'front', state: 'open' }]);
  expect(ofType(events, 'hit')[0]).toMatchObject({ target, cause: 'fists' });
  for (const id of [target, ...chasers]) expect(actor(room, id).y).toBeCloseTo(3, 0);
  host.free();
});
