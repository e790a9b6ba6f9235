import { clearanceAt } from '@foi/sim';
import { expect, test } from 'vitest';
import { arena } from '../../test/arena';
import { block, launch, run } from '../../test/scene';

/** A roof 2 m up that ends at z = 0, with a taller building beyond a gap. */
const roofBefore = (gap) =>
  arena({ buildings: [block(-9, -20, 9, 0, { height: 2 }), block(-9, gap, 9, gap + 9)] });

test('a car that creeps off a roof comes down clear of its wall', () => {
  const { world, now } = roofBefore(50);
  const id = world.addCar({ at: { x: 0, y: 2, z: -0.3 } });
  world.setInput(launch(world, id, 1), { throttle: 0.2 });
  run(world, 4);
  expect([now(id).y, now(id).z > 2.3]).toEqual([0, true]);
});

test('a car that overhangs a gap too short for it rests on the edge, and can back away', () => {
  const { world, now } = roofBefore(3);
  const id = world.addCar({ at: { x: 0, y: 2, z: -1 } });
  world.setInput(id, { throttle: 0.3 });
  run(world, 3);
  expect(now(id).y).toBeGreaterThan(1.6);
  world.setInput(id, { throttle: -1 });
  run(world, 2);
  expect([now(id).y, now(id).z < -3]).toEqual([2, true]);
});

test('a person does not fall into a gap that is too narrow for them', () => {
  const { world, now } = roofBefore(0.45);
  const id = world.addPerson({ at: { x: 0, y: 2, z: -1 } });
  world.setInput(id, { moveZ: 1 });
  run(world, 3);
  expect(clearanceAt(world.state.space, now(id), { radius: 1, height: 1.8 })).toBeGreaterThan(0.27);
  expect(now(id).y).toBeGreaterThan(1.6);
});
