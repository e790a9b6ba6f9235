import { expect, test } from 'vitest';
import { block, ofType, road, run, stakeOut, until } from './beat';

/** A suspect who cruises up a road along z, with a cruiser behind them. */
function chase({ speed = 16, stars = 3, parts = {}, tuning } = {}) {
  const at = { x: 0, z: -300 };
  const roads = [road(0, -390, 0, 390)];
  const { room, player, sendCruiser } = stakeOut({ roads, ...parts }, { at, stars, tuning, hosted: false });
  const car = room.state.bodies.get(room.state.bodies.get(player).car);
  const follow = (x, behind) => {
    const sent = sendCruiser(x, at.z - behind);
    sent.body.vz = speed;
    return sent;
  };
  car.vz = speed;
  room.setInput(player, { throttle: 0.1 });
  return { room, player, car, follow, cruiser: follow(0.3, 14) };
}

const pitsIn = (events) => ofType(events, 'pitBegan');

test.each([11, 18, 26])('a car at %d m/s is spun by a nudge behind its rear wheel, and not hurt', (speed) => {
  const { room, car, cruiser } = chase({ speed });
  const { found } = until(room, 'pitBegan', 8);
  expect(found).toMatchObject({ car: cruiser.id, side: 'left' });
  expect(car.z - cruiser.body.z).toBeGreaterThan(3.5);
  expect(until(room, 'pitEnded', 3).found.result).toBe('spun');
  expect(car.heading).toBeGreaterThan(1);
  expect(car.health).toBeGreaterThan(95);
});

test('nothing but the contact turns the car: with the cruiser gone, it goes straight on', () => {
  const { room, car, cruiser } = chase();
  until(room, 'pitBegan', 8);
  room.remove(cruiser.id);
  expect(until(room, 'pitEnded', 3).found.result).toBe('missed');
  expect(car.heading).toBe(0);
});

test.each([
  ['at two stars', { stars: 2 }],
  ['above the safe speed', { speed: 22, tuning: { pit: { fastest: 18 } } }],
  ['between walls', { parts: { buildings: [block(3.8, -390, 9, 390), block(-9, -390, -3.8, 390)] } }],
  ['by a cruiser that would pass through them', { tuning: { police: { passThrough: true } } }],
])('nobody is spun %s', (_, options) => {
  const { room, car } = chase(options);
  expect(pitsIn(run(room, 8))).toEqual([]);
  expect(Math.abs(car.heading)).toBeLessThan(0.1);
});

test('with a wall on one side, it spins them toward the other', () => {
  const { room } = chase({ parts: { buildings: [block(3.8, -390, 9, 390)] } });
  expect(until(room, 'pitBegan', 8).found.side).toBe('right');
  expect(ofType(run(room, 4), 'crash').filter(({ other }) => other === 0)).toEqual([]);
});

test.each([
  ['people', (room, at) => room.addPlayer({ at })],
  ['parked cars', (room, at) => room.addCar({ at, heading: 0 })],
])('it waits until it is past the %s where the suspect would slide', (_, add) => {
  const { room } = chase();
  for (let z = -280; z <= -200; z += 20) add(room, { x: 6, z });
  expect(until(room, 'pitBegan', 12).found.at.z).toBeGreaterThan(-200);
});

test('of two cruisers, one at a time goes for it', () => {
  const { room, follow } = chase();
  follow(-2.5, 22);
  const counts = new Set();
  run(room, 8, () => void counts.add(room.view().actors.filter(({ mode }) => mode === 'pit').length));
  expect([...counts].sort()).toEqual([0, 1]);
});

test('on a rung without ramming, cruisers may push a car that they have spun, and only for a while', () => {
  const { room, player, cruiser } = chase({ tuning: { pit: { pinSeconds: 2, restSeconds: 60 } } });
  until(room, 'pitEnded', 10);
  run(room, 1.5);
  expect(cruiser.cruiser.safeDistance).toBe(false);
  room.setInput(player, { throttle: -1 });
  run(room, 1);
  expect(cruiser.cruiser.safeDistance).toBe(true);
});
