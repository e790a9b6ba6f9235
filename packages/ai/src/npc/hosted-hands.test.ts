import { expect, test } from 'vitest';
import { house } from '../../../sim/test/arena';
import { officerAt, quiet } from '../../test/police/beat';
import { actor, ofType, ORIGIN, roomWith, run } from '../../test/scene';

/** Plays as the least of hosts, which walks one NPC where it wants and seats it if `grants`. */
function host(room, id, seconds, grants = true) {
  const events = [];
  for (let tick = 0; tick < seconds * 60; tick++) {
    const { x, z, car } = actor(room, id);
    if (!car) room.setPose(id, { x, z, ...room.wantedWalk(id) });
    for (const event of room.step()) {
      events.push(event);
      if (grants && event.type === 'wantsToBoard') room.setSeat(id, event.car, event.seat);
      if (!grants || event.type !== 'wantsToExit') continue;
      room.setSeat(id, 0);
      room.setPose(id, { ...event.at, heading: 0 });
    }
  }
  return events;
}

const hunter = (room, options = {}) =>
  room.addChaser({ at: ORIGIN, hosted: true, profile: { like: 'tracker', weapon: 'pistol' }, ...options });

test('a hosted NPC opens a door and shoots, at the rate of its weapon', () => {
  const room = roomWith({ buildings: [house()] });
  const player = room.addPlayer({ at: { x: 4, z: 20 }, hosted: true });
  const id = hunter(room);
  const events = host(room, id, 8);
  expect(ofType(events, 'door')).toMatchObject([{ name: 'front', state: 'open', by: id }]);
  expect(ofType(events, 'hit')[0]).toMatchObject({ target: player, by: id });
  const [first, second] = ofType(events, 'shot');
  expect(second.tick - first.tick).toBeGreaterThanOrEqual(20);
});

test('a hosted NPC asks to get out, at a door, and sits still until the host agrees', () => {
  const room = roomWith();
  room.addPlayer({ at: { x: 0, z: 7 }, hosted: true });
  const id = hunter(room, { car: 'sedan' });
  const { car } = actor(room, id);
  const asked = ofType(host(room, id, 3, false), 'wantsToExit');
  expect(asked[0]).toMatchObject({ id, car, mode: 'step', at: { x: expect.closeTo(1.3) } });
  expect(actor(room, id).car).toBe(car);
  host(room, id, 1);
  expect(actor(room, id).car).toBe(0);
});

test.each([true, false])('only a hosted NPC asks for the wheel of a hosted car (hosted: %s)', (hosted) => {
  const room = roomWith();
  const car = room.addCar({ at: { x: 8, z: 0 }, hosted: true });
  const id = room.addPlayer({ at: ORIGIN, bot: 'flee', hosted });
  room.setStars(id, 1);
  const events = hosted ? host(room, id, 5) : run(room, 5);
  expect(ofType(events, 'wantsToBoard')).toMatchObject(hosted ? [{ id, car, seat: 0 }] : []);
  expect(actor(room, id).car).toBe(hosted ? car : 0);
});

test('an officer keeps hold of a hosted player who is down for less time than an arrest takes', () => {
  const room = quiet();
  const player = room.addPlayer({ at: ORIGIN, hosted: true });
  room.setStars(player, 1);
  officerAt(room, 0, -1.5, { suspect: player });
  room.setStatus(player, { down: 1 });
  expect(ofType(run(room, 3), 'arrested')).toMatchObject([{ player }]);
});
