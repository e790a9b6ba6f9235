import { expect, test } from 'vitest';
import { actor, block, launch, ORIGIN, run, worldWith } from '../../test/scene';

test('a hosted body takes any finite pose, in a wall or off the map, and stays there', () => {
  const world = worldWith({ buildings: [block(10, 10, 20, 20)] });
  const id = world.addPerson({ at: ORIGIN, hosted: true });
  world.setInput(id, { moveX: 1 });
  for (const pose of [
    { x: 10, y: 0, z: 15, heading: 1 },
    { x: -5e6, y: 70, z: 0.125, heading: -2 },
  ]) {
    world.setPose(id, pose);
    run(world, 1);
    expect(actor(world, id)).toMatchObject({ ...pose, speed: 0 });
  }
  world.setPose(id, { x: 1e308, z: -1e308, heading: 1e308, vx: 1e308 });
  run(world, 1);
  expect(Number.isFinite(actor(world, id).x)).toBe(true);
});

test('a hosted body is carried on by the velocity that came with its pose, through walls too', () => {
  const world = worldWith({ buildings: [block(5, -5, 8, 5)] });
  const id = world.addCar({ at: ORIGIN, hosted: true });
  world.setPose(id, { ...ORIGIN, heading: 0, vx: 12, vy: 1 });
  expect(run(world, 1)).toEqual([]);
  expect(actor(world, id)).toMatchObject({ x: expect.closeTo(12), y: expect.closeTo(1), z: 0 });
});

test('poses without a velocity imply one for a moment, which does not move the body', () => {
  const world = worldWith();
  const id = world.addCar({ at: ORIGIN, hosted: true });
  for (let z = 0; z < 5; z++) {
    world.setPose(id, { x: 0, z, heading: 0 });
    run(world, 0.05);
  }
  expect(actor(world, id)).toMatchObject({ z: 4, speed: expect.closeTo(20) });
  run(world, 1);
  expect(actor(world, id)).toMatchObject({ z: 4, speed: 0 });
});

test('a hosted car rams others and is not moved by them', () => {
  const world = worldWith();
  const [id, struck] = [world.addCar({ at: ORIGIN, hosted: true }), world.addCar({ at: { x: 0, z: 10 } })];
  world.setPose(id, { ...ORIGIN, heading: 0, vz: 15 });
  expect(run(world, 0.5)[0]).toMatchObject({ type: 'crash', id, other: struck, speed: expect.closeTo(15) });
  expect(actor(world, id)).toMatchObject({ z: expect.closeTo(7.5), vz: 15 });
  expect(actor(world, struck).vz).toBeGreaterThan(14);
});

test('a teleport rams nobody, and those it lands on are eased aside', () => {
  const world = worldWith();
  const [id, other] = [world.addCar({ at: ORIGIN, hosted: true }), world.addCar({ at: { x: 300, z: 4 } })];
  run(world, 0.05);
  world.setPose(id, { x: 300, z: 0, heading: 0, vz: 20 });
  expect(run(world, 0.05)).toEqual([]);
  expect(actor(world, other).speed).toBe(0);
  expect(actor(world, other).z).toBeGreaterThan(5);
});

test('a car that hits a hosted person reports it, and is not stopped dead', () => {
  const world = worldWith();
  const person = world.addPerson({ at: { x: 0, z: 6 }, hosted: true });
  const car = launch(world, world.addCar({ at: ORIGIN }), 20);
  expect(run(world, 0.5)[0]).toMatchObject({ type: 'crash', id: car, other: person });
  expect(actor(world, person)).toMatchObject({ x: 0, z: 6 });
  expect(actor(world, car).speed).toBeGreaterThan(8);
});

test('the pose of a hosted driver moves their hosted car', () => {
  const world = worldWith();
  const [car, driver] = [
    world.addCar({ at: ORIGIN, hosted: true }),
    world.addPerson({ at: ORIGIN, hosted: true }),
  ];
  world.setSeat(driver, car);
  world.setPose(driver, { x: 40, z: 0, heading: 0 });
  run(world, 0.1);
  expect(actor(world, car).x).toBe(40);
  expect(actor(world, driver)).toMatchObject({ car, x: expect.closeTo(40, 0) });
});
