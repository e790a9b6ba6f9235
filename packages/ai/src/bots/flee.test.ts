import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { actor, block, city, modesOf, ofType, road, roomWith, run, stakeOut } from '../../test/scene';
import { createRoom } from '../index';

function metresDriven(room, player, seconds) {
  let metres = 0;
  const events = run(
    room,
    seconds,
    () =>
      void (metres += Math.hypot(room.state.bodies.get(player).vx, room.state.bodies.get(player).vz) / 60),
  );
  return { metres, crashes: ofType(events, 'crash') };
}

test.each([0, 1, 2])(
  'with no police about, the flee bot averages over 18 m/s and hits nothing (seed %i)',
  (seed) => {
    const room = createRoom({ map: city, seed });
    const { metres, crashes } = metresDriven(room, room.addPlayer({ car: 'sedan', bot: 'flee' }), 120);
    expect(metres / 120).toBeGreaterThan(18);
    expect(crashes).toEqual([]);
  },
);

test('the flee bot drives on a map with no roads', () => {
  const room = roomWith({ buildings: [block(-50, -50, 50, 50)] });
  const { metres, crashes } = metresDriven(room, room.addPlayer({ car: 'sedan', bot: 'flee' }), 60);
  expect([metres > 700, crashes]).toEqual([true, []]);
});

test('the flee bot keeps going round a map that is one ring road', () => {
  const roads = [road(-100, -100, 100, -100, 100, 100, -100, 100, -100, -100)];
  const room = roomWith({ roads, buildings: [block(-90, -90, 90, 90)] });
  const { metres, crashes } = metresDriven(room, room.addPlayer({ car: 'sedan', bot: 'flee' }), 120);
  expect([metres / 120 > 18, crashes]).toEqual([true, []]);
});

test('on foot it stands until it is wanted, and then runs from the police', () => {
  const { room, sendCruiser } = stakeOut();
  const runner = room.addPlayer({ at: { x: 50, z: 0 }, heading: -Math.PI / 2, bot: 'flee' });
  const { body } = sendCruiser(7, 0);
  run(room, 1);
  expect(actor(room, runner)).toMatchObject({ x: 50, mode: 'wait' });
  room.setStars(runner, 1);
  run(room, 5);
  expect(distance(actor(room, runner), body)).toBeGreaterThan(70);
});

test('it follows the seat that it is in', () => {
  const room = createRoom({ map: city });
  const player = room.addPlayer({ car: 'sedan', bot: 'flee' });
  const { car } = actor(room, player);
  const events = [car, 0, car].flatMap((seat) => (room.setSeat(player, seat), run(room, 1)));
  expect(modesOf(events, player)).toEqual(['drive', 'wait', 'drive']);
});
