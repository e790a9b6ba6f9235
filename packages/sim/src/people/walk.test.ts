import { expect, test } from 'vitest';
import { actor, block, line, ORIGIN, run, worldWith } from '../../test/scene';

function walked(controls, seconds, parts = {}, at = ORIGIN) {
  const world = worldWith(parts);
  const id = world.addPerson({ at });
  world.setInput(id, controls);
  run(world, seconds);
  return { world, id, ...actor(world, id) };
}

test('a person walks at 3 m/s and sprints at a real 6 to 8 m/s, no faster on a diagonal', () => {
  expect(walked({ moveZ: 1 }, 1).speed).toBeCloseTo(3);
  expect(walked({ moveZ: 0.5 }, 1).speed).toBeCloseTo(1.5);
  expect(walked({ moveX: 1, moveZ: 1, sprint: true }, 1).speed).toBeCloseTo(7);
});

test('a person stops when the stick is let go', () => {
  const { world, id } = walked({ moveZ: 1, sprint: true }, 1);
  world.setInput(id, { moveZ: 0 });
  run(world, 0.5);
  expect(actor(world, id).speed).toBe(0);
});

test('a person faces the way they go, unless they aim', () => {
  expect(walked({ moveX: -1 }, 1).heading).toBeCloseTo(-Math.PI / 2);
  expect(walked({ moveZ: -1 }, 1).heading).toBeCloseTo(Math.PI);
  const { world, id, heading } = walked({ moveX: -1, aim: 1 }, 1);
  expect(heading).toBe(1);
  world.setInput(id, { aim: null });
  run(world, 1);
  expect(actor(world, id).aim).toBeCloseTo(-Math.PI / 2);
});

test('a person slides along a row of buildings without catching on the joints', () => {
  const buildings = [0, 1, 2, 3, 4].map((i) => block(-2 + 4 * i, 1, 2 + 4 * i, 9));
  const { x, z } = walked({ moveX: 1, moveZ: 1 }, 7, { buildings });
  expect(z).toBeCloseTo(0.7);
  expect(x).toBeCloseTo(walked({ moveX: 1, moveZ: 1 }, 7).x, -0.5);
});

test('a person steps over a kerb, walks under a canopy, and is stopped by a low wall', () => {
  const across = (z, height) => ({ points: line(-9, z, 9, z), height });
  const parts = { walls: [across(2, 0.2), across(12, 0.8)], buildings: [block(-9, 4, 9, 8, { base: 2.5 })] };
  expect(walked({ moveZ: 1 }, 8, parts)).toMatchObject({ y: 0, z: expect.closeTo(11.6) });
});

test('a person walks up a ramp, falls off its end, and can stand on a roof', () => {
  const ramps = [{ from: [0, 2], to: [0, 12], width: 3, height: 3 }];
  expect(walked({ moveZ: 1 }, 3, { ramps })).toMatchObject({ airborne: false, y: expect.closeTo(2.05, 1) });
  expect(walked({ moveZ: 1 }, 6, { ramps })).toMatchObject({ airborne: false, y: 0 });
  const buildings = [block(-5, 12, 5, 30, { height: 3 })];
  expect(walked({ moveZ: 1 }, 6, { ramps, buildings })).toMatchObject({ y: 3, z: expect.closeTo(17.8, 0) });
  expect(walked({}, 1, { buildings }, { x: 0, y: 2.5, z: 20 }).y).toBe(3);
});

test('the edge of the map stops a person', () => {
  expect(walked({ moveX: 1, sprint: true }, 3, {}, { x: 990, z: 0 }).x).toBeCloseTo(999.7);
});
