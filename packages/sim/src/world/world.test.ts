import { stepWorld } from '@foi/sim';
import { expect, test } from 'vitest';
import { actor, block, mapWith, ORIGIN, run, worldWith } from '../../test/scene';
import { createWorld, FoiError } from '../index';

function crewed(parts = {}, options = {}) {
  const world = worldWith(parts, options);
  const car = world.addCar({ at: ORIGIN, model: 'sports' });
  const crew = [0, 1, 2].map((i) => world.addPerson({ at: { x: -20, z: i } }));
  world.setSeat(crew[0], car);
  world.setSeat(crew[1], car);
  return { world, car, crew };
}

test('seats fill in order; the driver drives and passengers ride along', () => {
  const { world, car, crew } = crewed();
  world.setInput(crew[0], { throttle: 1 });
  world.setInput(crew[1], { throttle: -1, moveX: 1 });
  run(world, 2);
  expect(world.controls(car).throttle).toBe(1);
  const { z, speed } = actor(world, car);
  expect(z).toBeGreaterThan(10);
  for (const seat of [0, 1])
    expect(actor(world, crew[seat])).toMatchObject({ car, seat, speed, z: expect.closeTo(z, 0) });
});

test('a person gets out at their own door, or at another when a wall is in the way', () => {
  for (const [buildings, side] of [
    [[], 1],
    [[block(1, -9, 9, 9)], -1],
  ]) {
    const { world, crew } = crewed({ buildings });
    world.setSeat(crew[0], 0);
    expect(actor(world, crew[0])).toMatchObject({ car: 0, x: expect.closeTo(1.35 * side) });
  }
});

test('removing a car leaves its crew on foot, and removing a driver frees the seat', () => {
  const { world, car, crew } = crewed();
  world.remove(crew[0]);
  world.setSeat(crew[2], car);
  expect(actor(world, crew[2]).seat).toBe(0);
  world.remove(car);
  expect(world.view().actors.map((each) => [each.id, each.car])).toEqual([
    [crew[1], 0],
    [crew[2], 0],
  ]);
});

test('controls are clamped and rounded, and -0 leaves no trace', () => {
  const { world, crew } = crewed();
  const hash = world.hash();
  world.setInput(crew[2], { moveX: -0, steer: -1e-9, brake: -3 });
  expect(world.hash()).toBe(hash);
  world.setInput(crew[2], { moveX: 7, moveZ: 0.30004, brake: true });
  expect(world.controls(crew[2])).toMatchObject({ moveX: 1, moveZ: 0.3, brake: 1 });
});

test.each([
  [
    (w) => w.addPerson({ at: { x: NaN, z: 0 } }),
    'bad-argument',
    'addPerson.at.x must be a finite number, not NaN',
  ],
  [(w) => w.addPerson({ at: { x: 55, z: 55 } }), 'blocked', 'a person there would be inside a wall'],
  [(w) => w.addPerson({ at: { x: 5000, z: 0 } }), 'blocked', 'that is outside the map'],
  [(w) => w.addCar({ at: { x: 60.5, z: 55 } }), 'blocked', 'a car there would be inside a wall'],
  [(w) => w.addCar({ at: ORIGIN, model: 'tank' }), 'bad-argument', 'there is no car model "tank"; use sedan'],
  [
    (w) => w.addCar({ at: ORIGIN, model: { length: 4, width: 9, mass: 1 } }),
    'bad-argument',
    'model.width must be from 1 to 4',
  ],
  [(w) => w.setInput(2, { trottle: 1 }), 'bad-argument', 'setInput.controls.trottle is not expected here'],
  [(w) => w.setInput(2, { moveX: 1, steer: Infinity }), 'bad-argument', 'steer must be a finite number'],
  [(w) => w.setInput(0, {}), 'unknown-id', '0 is not the id of anything here'],
  [(w) => w.setPose(2, { ...ORIGIN, heading: 0 }), 'bad-argument', '2 is not hosted'],
  [(w) => w.setSeat(4, 1), 'full', 'car 1 has no free seat'],
  [(w) => w.setSeat(3, 1, 0), 'full', 'seat 0 of car 1 is taken by 2'],
  [(w) => w.setSeat(4, 2), 'unknown-id', '2 is not the id of a car'],
  [(w) => w.apply({ type: 'constructor' }), 'bad-argument', 'there is no command of type "constructor"'],
  [(w) => w.apply(null), 'bad-argument', 'there is no command'],
  [(w) => w.restore(worldWith().snapshot()), 'mismatch', 'taken under other options'],
  [() => createWorld({ map: {} }), 'bad-argument', 'createWorld.map must be what compileMap returned'],
  [
    (w) => createWorld({ map: w.map, tuning: { gravity: -1 } }),
    'bad-argument',
    'tuning.gravity must be from 0.1',
  ],
])('a refused call changes nothing and says why (%#)', (call, code, message) => {
  const { world } = crewed({ buildings: [block(50, 50, 60, 60), block(61, 50, 70, 60)] });
  const hash = world.hash();
  expect(() => call(world)).toThrow(FoiError);
  expect(() => call(world)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
  expect(world.hash()).toBe(hash);
});

test('a world refuses bodies past its limits, and takes one again once one has gone', () => {
  const { world, crew } = crewed({}, { limits: { people: 3, cars: 1 } });
  expect(() => world.addCar({ at: ORIGIN })).toThrow('remove one or raise limits.cars');
  expect(() => world.addPerson({ at: ORIGIN })).toThrow('remove one or raise limits.people');
  world.remove(crew[2]);
  expect(world.addPerson({ at: ORIGIN })).not.toBe(crew[2]);
  expect(() => world.setInput(crew[2], {})).toThrow('it may have been removed');
});

test('a view is plain JSON, and can be limited to what is near', () => {
  const { world, car, crew } = crewed();
  world.setInput(crew[0], { throttle: -1, steer: -1 });
  run(world, 0.5);
  expect(JSON.parse(JSON.stringify(world.view()))).toStrictEqual(world.view());
  expect(world.view({ near: ORIGIN, radius: 5 }).actors.map(({ id }) => id)).toEqual([car, crew[0], crew[1]]);
});

test('changing the tuning object after the world is made has no effect', () => {
  const tuning = { people: { walkSpeed: 2 } };
  const world = createWorld({ map: mapWith(), tuning });
  tuning.people.walkSpeed = 9;
  world.setInput(world.addPerson({ at: ORIGIN }), { moveX: 1 });
  run(world, 1);
  expect(world.view().actors[0].speed).toBe(2);
});

test.each([undefined, null, 3, {}])('stepWorld refuses %j, and says what to pass', (given) => {
  expect(() => stepWorld(given)).toThrow(expect.objectContaining({ name: 'FoiError', code: 'bad-argument' }));
  expect(() => stepWorld(given)).toThrow(/createWorld/);
});
