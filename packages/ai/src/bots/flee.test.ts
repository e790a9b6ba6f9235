import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { actor, block, city, mapWith, modesOf, ofType, road, run } from '../../test/scene';
import { createRoom } from '../index';
import { addOfficer, wantedBot } from '../../test/bots';

/** Where the police always know where it is, it never lies low. */
const WATCHED = { memorySeconds: 600 };

function drive(room, player, seconds) {
  const body = room.state.bodies.get(player);
  let metres = 0;
  const events = run(room, seconds, () => void (metres += Math.hypot(body.vx, body.vz) / 60));
  return { speed: metres / seconds, crashes: ofType(events, 'crash') };
}

test.each([0, 1, 2])('with no police about, it averages over 22 m/s and hits nothing (seed %i)', (seed) => {
  const { room, player } = wantedBot(city, { bot: 'flee', car: 'sedan' }, WATCHED, seed);
  const { speed, crashes } = drive(room, player, 120);
  expect(speed).toBeGreaterThan(22);
  expect(crashes).toEqual([]);
});

test('it drives at its ease while it is not wanted', () => {
  const room = createRoom({ map: city });
  const { speed, crashes } = drive(room, room.addPlayer({ car: 'sedan', bot: 'flee' }), 60);
  expect([speed > 9, speed < 14, crashes]).toEqual([true, true, []]);
});

test('it drives on a map with no roads', () => {
  const { room, player } = wantedBot(mapWith({ buildings: [block(-50, -50, 50, 50)] }), {
    bot: 'flee',
    car: 'sedan',
  });
  const { speed, crashes } = drive(room, player, 60);
  expect([speed > 11, crashes]).toEqual([true, []]);
});

test('it keeps going round a map that is one ring road', () => {
  const roads = [road(-100, -100, 100, -100, 100, 100, -100, 100, -100, -100)];
  const map = mapWith({ roads, buildings: [block(-90, -90, 90, 90)] });
  const { room, player } = wantedBot(map, { bot: 'flee', car: 'sedan' }, WATCHED);
  const { speed, crashes } = drive(room, player, 120);
  expect([speed > 18, crashes]).toEqual([true, []]);
});

test('once it has shaken the police off, it parks far from where they lost it', () => {
  const { room, player } = wantedBot(city, { bot: 'flee', car: 'sedan' });
  run(room, 70);
  expect(actor(room, player)).toMatchObject({ mode: 'lieLow', speed: 0 });
  expect(distance(actor(room, player), room.view().wanted[0].lastKnown)).toBeGreaterThan(220);
});

test('on foot it gets out of a yard whose way out is toward the police, and out of their sight', () => {
  const buildings = [
    block(-12, -20, -10, 5),
    block(10, -20, 12, 5),
    block(-12, -22, 12, -20),
    block(30, -60, 60, -10),
  ];
  const { room, player } = wantedBot(mapWith({ buildings }), { bot: 'flee', at: { x: 0, z: -15 } });
  const officer = addOfficer(room, { x: 0, z: 45 });
  run(room, 15);
  expect(distance(actor(room, player), officer)).toBeGreaterThan(70);
  expect(room.lineOfSight(officer, actor(room, player))).toBe(false);
});

test.each([false, true])('it takes a car near by (with a driver to pull out: %s)', (isDriven) => {
  const { room, player } = wantedBot(mapWith({}), { bot: 'flee', at: { x: 0, z: 0 } });
  const car = room.addCar({ at: { x: 25, z: 0 } });
  if (isDriven) room.setSeat(room.addPerson({ at: { x: 40, z: 0 } }), car);
  const events = run(room, 16);
  expect(ofType(events, 'carjacked').length).toBe(Number(isDriven));
  expect(actor(room, player)).toMatchObject({ car, mode: 'drive' });
  expect(distance(actor(room, player), { x: 25, z: 0 })).toBeGreaterThan(20);
});

test('it leaves alone a car that the police would get to first', () => {
  const { room, player } = wantedBot(mapWith({}), { bot: 'flee', at: { x: 0, z: 0 } });
  room.addCar({ at: { x: 25, z: 0 } });
  addOfficer(room, { x: 35, z: 0 });
  expect(modesOf(run(room, 5), player)).toEqual(['run']);
});

test.each([
  ['stalled', 20],
  ['burning', 10],
  ['wrecked', 0],
])('it leaves a %s car and runs', (_, health) => {
  const { room, player } = wantedBot(city, { bot: 'flee', car: 'sedan' }, WATCHED);
  run(room, 5);
  room.damage(actor(room, player).car, 100 - health);
  run(room, 12);
  expect(actor(room, player)).toMatchObject({ car: 0, mode: 'run' });
});

test('it breaks out past officers who stand round its car', () => {
  const { room, player } = wantedBot(mapWith({}), { bot: 'flee', car: 'sedan', at: { x: 0, z: 0 } }, WATCHED);
  for (const x of [-1.5, 0, 1.5]) for (const z of [-3.2, 3.2]) addOfficer(room, { x, z });
  run(room, 8);
  expect(actor(room, player).car).not.toBe(0);
  expect(distance(actor(room, player), { x: 0, z: 0 })).toBeGreaterThan(20);
});

test('it follows the seat that it is in', () => {
  const room = createRoom({ map: city });
  const player = room.addPlayer({ car: 'sedan', bot: 'flee' });
  const { car } = actor(room, player);
  const events = [car, 0, car].flatMap((seat) => (room.setSeat(player, seat), run(room, 1)));
  expect(modesOf(events, player)).toEqual(['drive', 'wait', 'drive']);
});
