import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ofType } from '../../test/arena';
import { actor, block, launch, line, mapWith, ORIGIN, run, worldWith } from '../../test/scene';
import { contains, createWorld } from '../index';

const DEGREES = Array.from({ length: 35 }, (_, i) => ((5 * i - 85) * Math.PI) / 180);
const KINDS = {
  person: (world, at) => world.addPerson({ at }),
  car: (world, at, heading) => world.addCar({ at, heading }),
  'car sliding sideways': (world, at, heading) =>
    world.addCar({ at, heading: heading + Math.PI / 2, model: 'compact' }),
};

describe.each(Object.entries(KINDS))('a %s at 70 m/s', (_, add) => {
  function throwAt(map, target, check) {
    for (const heading of DEGREES) {
      for (const range of [30, 30.4, 30.8]) {
        const world = createWorld({ map });
        const at = { x: target.x - range * Math.sin(heading), z: target.z - 0.2 - range * Math.cos(heading) };
        const id = launch(world, add(world, at, heading), 70, heading);
        run(world, 1, () => void check(world.state.bodies.get(id)));
      }
    }
  }

  test('does not cross a thin wall from any angle', () => {
    const map = mapWith({ walls: [{ points: line(-300, 0, 300, 0), thickness: 0.01 }] }, 300);
    let nearest = -Infinity;
    throwAt(map, ORIGIN, ({ z }) => (nearest = Math.max(nearest, z)));
    expect(nearest).toBeLessThan(-0.28);
    expect(nearest).toBeGreaterThan(-1);
  });

  test('does not slip into the joint of two buildings', () => {
    const map = mapWith({ buildings: [block(-300, 0, 0, 20), block(0, 0, 300, 20)] }, 300);
    throwAt(map, ORIGIN, ({ z }) => z < -0.28 || expect.fail(`reached z = ${z}`));
  });

  test('does not squeeze out through the tip of a wedge', () => {
    const wedge = line(-12, -100, 0, 0, 12, -100);
    const world = worldWith({ walls: [{ points: wedge, thickness: 0.01 }] });
    const id = launch(world, add(world, { x: 0.7, z: -30 }, 0), 70, 0);
    world.setInput(id, { moveZ: 1, sprint: true, throttle: 1 });
    run(world, 5, () => void expect(contains([wedge], actor(world, id).x, actor(world, id).z)).toBe(true));
  });
});

test('a crash into a wall is reported once, with its speed and place', () => {
  const world = worldWith({ buildings: [block(-9, 10, 9, 20)] });
  const id = launch(world, world.addCar({ at: { x: 0, z: 7 } }), 20);
  const at = { x: expect.closeTo(0), y: 0, z: expect.closeTo(10) };
  expect(ofType(run(world, 2), 'crash')).toEqual([
    { tick: 2, type: 'crash', id, other: 0, speed: expect.closeTo(20, 0), at },
  ]);
  expect(actor(world, id).heading).toBeCloseTo(0);
});

test('a car that grazes a row of buildings slides along it and keeps most of its speed', () => {
  const world = worldWith({
    buildings: Array.from({ length: 30 }, (_, i) => block(2, 7 * i, 12, 7 * i + 7)),
  });
  const id = launch(world, world.addCar({ at: ORIGIN, heading: 0.1 }), 30);
  world.setInput(id, { throttle: 1, steer: 0.2 });
  for (const { speed } of ofType(run(world, 5), 'crash')) expect(speed).toBeLessThan(5);
  expect(actor(world, id).speed).toBeGreaterThan(27);
});

test('cars trade momentum by mass', () => {
  for (const [model, mass] of [
    ['compact', 1050],
    ['truck', 9000],
    [{ length: 4, width: 2, mass: 500 }, 500],
  ]) {
    const world = worldWith();
    const [rammer, struck] = [world.addCar({ at: ORIGIN, model }), world.addCar({ at: { x: 0, z: 8 } })];
    launch(world, rammer, 20);
    const [crash] = run(world, 1, (events) => events.length > 0);
    expect(crash).toMatchObject({ id: rammer, other: struck });
    expect(mass * actor(world, rammer).vz + 1450 * actor(world, struck).vz).toBeCloseTo(mass * crash.speed);
    expect(actor(world, struck).vz).toBeCloseTo((1.15 * crash.speed * mass) / (mass + 1450));
  }
});

test('a blow on the rear quarter spins a car', () => {
  const world = worldWith();
  const target = launch(world, world.addCar({ at: ORIGIN }), 20);
  launch(world, world.addCar({ at: { x: -3.4, z: -3.6 }, heading: 0.45, model: 'cruiser' }), 24);
  world.setInput(target, { throttle: 1 });
  run(world, 1.5);
  expect(actor(world, target).heading).toBeLessThan(-0.5);
});

test('cars that meet head on at 70 m/s each do not pass through one another', () => {
  for (let gap = 20; gap < 22.4; gap += 0.2) {
    const world = worldWith();
    const north = launch(world, world.addCar({ at: ORIGIN }), 70);
    const south = launch(world, world.addCar({ at: { x: 0.6, z: gap }, heading: Math.PI }), 70);
    const [crash] = run(world, 0.2);
    expect(crash.speed).toBeGreaterThan(135);
    expect(actor(world, north).z).toBeLessThan(actor(world, south).z);
  }
});

test('a car throws a person ahead of it and barely slows, while a person cannot push a car', () => {
  const world = worldWith();
  const [car, person] = [world.addCar({ at: ORIGIN }), world.addPerson({ at: { x: 0.2, z: 6 } })];
  launch(world, car, 70);
  expect(run(world, 0.1)[0]).toMatchObject({ type: 'crash', id: car, other: person });
  expect(actor(world, car).speed).toBeGreaterThan(64);
  expect(actor(world, person).z).toBeGreaterThan(actor(world, car).z + 2.3);

  const parked = world.addCar({ at: { x: 50, z: 0 } });
  const pusher = world.addPerson({ at: { x: 50, z: -2.7 } });
  world.setInput(pusher, { moveZ: 1 });
  run(world, 5);
  expect(Math.abs(actor(world, parked).z)).toBeLessThan(0.1);
  expect(actor(world, pusher).z).toBeLessThan(-2.4);
});

test('people placed on one spot are eased apart', () => {
  const world = worldWith();
  for (let i = 0; i < 6; i++) world.addPerson({ at: ORIGIN });
  run(world, 2);
  const { actors } = world.view();
  for (const a of actors)
    for (const b of actors) if (a !== b) expect(Math.hypot(a.x - b.x, a.z - b.z)).toBeGreaterThan(0.58);
});

test('bodies on different floors do not touch', () => {
  const world = worldWith({ buildings: [block(-9, -9, 9, 9, { base: 3, height: 4 })] });
  const above = world.addPerson({ at: { x: 0, y: 4, z: 0 } });
  launch(world, world.addCar({ at: { x: 0, z: -15 } }), 20);
  expect(run(world, 2)).toEqual([]);
  expect(actor(world, above)).toMatchObject({ x: 0, y: 4, z: 0 });
});

test('in a scrum of random controls nobody leaves the yard, nothing is NaN, and a restore does not drift', () => {
  const pillar = block(-2, -2, 2, 2);
  const yard = {
    footprint: block(-30, -30, 30, 30).footprint,
    holes: [line(-14, -14, 14, -12, 16, 14, 0, 22, -14, 14)],
  };
  const map = mapWith(
    { buildings: [yard, pillar], ramps: [{ from: [8, -6], to: [8, 2], width: 3, height: 1.2 }] },
    40,
  );
  const axis = fc.integer({ min: -10, max: 10 }).map((n) => n / 10);
  const controls = fc.record({
    moveX: axis,
    moveZ: axis,
    throttle: axis,
    steer: axis,
    handbrake: fc.boolean(),
  });
  const presses = fc.array(fc.tuple(fc.nat(15), controls, fc.nat(60)), { minLength: 40, maxLength: 40 });

  function play(world, steps) {
    for (const [who, press, kick] of steps) {
      world.setInput(who + 1, press);
      if (kick > 40) launch(world, who + 1, kick);
      run(world, 0.2);
      for (const { x, y, z, heading } of world.view().actors) {
        expect(contains(yard.holes, x, z) && !contains([pillar.footprint], x, z) && y + heading < 9).toBe(
          true,
        );
      }
    }
    return world.hash();
  }

  const property = fc.property(presses, (steps) => {
    const [world, fresh] = [createWorld({ map }), createWorld({ map })];
    for (let i = 0; i < 6; i++)
      world.addCar({ at: { x: -10 + 3 * i, z: i % 2 ? 8 : -8 }, model: i ? 'sedan' : 'van' });
    for (let i = 0; i < 10; i++) world.addPerson({ at: { x: -6, z: i - 5 } });
    play(world, steps.slice(0, 20));
    fresh.restore(world.snapshot());
    expect(play(fresh, steps.slice(20))).toBe(play(world, steps.slice(20)));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
