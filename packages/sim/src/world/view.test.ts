import { expect, test } from 'vitest';
import { run, worldWith } from '../../test/scene';

test('a view that reuses a spent one equals a fresh one, whoever has come, gone or changed seats', () => {
  const world = worldWith();
  const [first, second] = [0, 5].map((x) => world.addPerson({ at: { x, z: 0 }, weapon: 'pistol' }));
  const car = world.addCar({ at: { x: 0, z: 9 }, sonic: true });
  const changes = [
    () => world.setSeat(first, car),
    () => world.setInput(first, { throttle: 1, fire: true }),
    () => world.setSeat(first, 0),
    () => world.remove(second),
    () => world.addCar({ at: { x: 9, z: 0 } }),
  ];
  let view = world.view();
  const [reused] = world.view(undefined, view).actors;
  expect(reused).toBe(view.actors[0]);
  for (const change of changes) {
    change();
    run(world, 0.5);
    expect((view = world.view(undefined, view))).toStrictEqual(world.view());
  }
});
