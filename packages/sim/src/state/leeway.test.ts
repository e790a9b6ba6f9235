import { expect, test } from 'vitest';
import { actor, block, launch, line, mapWith, ORIGIN, run } from '../../test/scene';
import { createRandom, createWorld, stepWorld } from '../index';

test('a world that has been running moves exactly as a fresh one restored from it', () => {
  const map = mapWith(
    {
      buildings: [
        block(-20, -20, -8, -6),
        block(6, 8, 20, 20),
        block(-18, 8, -6, 16, { base: 2, height: 5 }),
      ],
      walls: [{ points: line(2, -22, 8, -12, 22, -10), height: 1 }],
      ramps: [{ from: [0, -4], to: [10, 0], width: 4, height: 1.5 }],
    },
    30,
  );
  const options = { map, limits: { people: 20, cars: 6 } };
  const world = createWorld(options);
  const draw = createRandom('leeway');
  const axis = () => 2 * draw() - 1;
  const addCar = (i, model) => world.addCar({ at: { x: -25, z: 8 * i - 20 }, model });
  const ids = Array.from({ length: 20 }, (_, i) => world.addPerson({ at: { x: -3, z: 2 * i - 20 } }));
  for (let i = 0; i < 6; i++) ids.unshift(addCar(i, 'sports'));

  let crashes = 0;
  for (let tick = 0; tick < 1500; tick++) {
    const controls = { moveX: axis(), moveZ: axis(), sprint: true, throttle: axis() + 0.5, steer: axis() };
    if (tick % 4 === 0) world.setInput(ids[(tick / 4) % ids.length], controls);
    if (tick % 200 === 199) {
      // A taller car takes over the row, and with it whatever was kept for the lower one.
      world.remove(ids[tick % 6]);
      ids[tick % 6] = addCar(tick % 6, 'van');
    }
    const fresh = createWorld(options);
    fresh.restore(world.snapshot());
    crashes += stepWorld(world).filter(({ type }) => type === 'crash').length;
    stepWorld(fresh);
    if (fresh.hash() !== world.hash()) expect(world.diff(fresh.snapshot())).toEqual([]);
  }
  expect(crashes).toBeGreaterThan(20);
});

test('a van that takes the place of a low car is stopped by the arch that the car fitted under', () => {
  const world = createWorld({ map: mapWith({ buildings: [block(-9, 4, 9, 20, { base: 2, height: 5 })] }) });
  const low = launch(world, world.addCar({ at: ORIGIN, model: 'sports' }), 1);
  run(world, 0.1);
  world.remove(low);
  const van = launch(world, world.addCar({ at: ORIGIN, model: 'van' }), 10);
  run(world, 1, () => void expect(actor(world, van).z).toBeLessThan(4 - 5.9 / 2 + 0.03));
});
