import { expect, test } from 'vitest';
import { arena, ofType } from '../../test/arena';
import { block, launch, run } from '../../test/scene';

test('damage names its source, and enough of it kills', () => {
  const { world, person, now } = arena();
  const [victim, by] = [person(0, 0), person(5, 0)];
  world.damage(victim, 30, { by });
  world.damage(victim, 70, { by });
  world.damage(victim, 5, { by });
  world.setInput(victim, { moveZ: 1 });
  expect(run(world, 1)).toEqual([
    { tick: 0, type: 'hit', target: victim, by, damage: 30, effect: 'hurt', cause: 'host' },
    { tick: 0, type: 'hit', target: victim, by, damage: 70, effect: 'dead', cause: 'host' },
    { tick: 0, type: 'died', id: victim, by, cause: 'host' },
  ]);
  expect(now(victim)).toMatchObject({ health: 0, stance: 'dead', z: 0 });
});

test('somebody knocked down obeys no control until they get up', () => {
  const { world, person, now } = arena();
  const id = person(0, 0, { weapon: 'pistol' });
  world.setInput(id, { moveZ: 1, fire: true, aim: 1, throw: 'smoke' });
  world.damage(id, 500, { lethal: false, downSeconds: 2 });
  expect(run(world, 2).map(({ type }) => type)).toEqual(['hit']);
  expect(now(id)).toMatchObject({ health: 1, stance: 'down', z: 0, heading: 0 });
  expect(run(world, 0.2).map(({ type }) => type)).toEqual(['gotUp', 'shot', 'noise']);
  expect(now(id).z).toBeGreaterThan(0.2);
});

test('a car hurts a person by its speed, and its driver is to blame', () => {
  const outcomes = [2, 6, 12, 20].map((speed) => {
    const { world, person, car, crew, now } = arena();
    const [id, victim] = [car(0, 0), person(0, 2.8)];
    const [driver] = crew(id, 1);
    launch(world, id, speed);
    for (const hit of ofType(run(world, 0.5), 'hit')) expect(hit).toMatchObject({ by: driver, cause: 'car' });
    return [now(victim).stance, Math.round(now(victim).health / 10)];
  });
  expect(outcomes).toEqual([
    ['standing', 10],
    ['down', 9],
    ['down', 6],
    ['dead', 0],
  ]);
});

test('a short fall is safe, and a long one kills', () => {
  const healths = [3, 8, 20].map((height) => {
    const { world, now } = arena({ buildings: [block(-5, -5, 5, 1, { height })] });
    const id = world.addPerson({ at: { x: 0, y: height, z: 0 } });
    world.setInput(id, { moveZ: 1 });
    run(world, 4);
    return Math.round(now(id).health / 10);
  });
  expect(healths).toEqual([10, 6, 0]);
});

function crashAt(speed) {
  const scene = arena({ buildings: [block(-9, 2.6, 9, 9)] });
  const id = scene.car(0, 0);
  const [driver] = scene.crew(id, 1);
  launch(scene.world, id, speed);
  return { ...scene, id, driver, events: run(scene.world, 0.5) };
}

test('a crash damages a car by its speed, and a bump does not', () => {
  expect(
    [3, 8, 13].map((speed) => crashAt(speed)).map(({ now, id }) => Math.round(now(id).health / 10)),
  ).toEqual([10, 9, 8]);
});

test('a hard crash stalls the engine for a moment', () => {
  const { world, id, driver, now, events } = crashAt(16);
  expect(ofType(events, 'stalled')).toMatchObject([{ id, forGood: false }]);
  world.setInput(driver, { throttle: -1 });
  run(world, 1.4);
  expect(now(id).speed).toBeLessThan(2.5);
  run(world, 1.5);
  expect([now(id).stalled, now(id).speed > 5]).toEqual([false, true]);
});

test('a badly damaged car stalls for good, until the host mends it', () => {
  const { world, car, now } = arena();
  const id = car(0, 0);
  world.damage(id, 80);
  world.setInput(id, { throttle: 1 });
  expect(ofType(run(world, 30), 'stalled')).toMatchObject([{ id, forGood: true }]);
  expect(now(id)).toMatchObject({ z: 0, stalled: true, wrecked: false, burning: false });
  world.setStatus(id, { health: 100 });
  run(world, 1);
  expect(now(id).speed).toBeGreaterThan(4);
});

test('a very hard crash wrecks the car and kills in the seat', () => {
  const { id, driver, now, events } = crashAt(30);
  expect(ofType(events, 'wrecked')).toMatchObject([{ id, cause: 'crash' }]);
  expect(now(driver)).toMatchObject({ stance: 'dead', car: id });
  expect(crashAt(18).now(2)).toMatchObject({ stance: 'seated', health: expect.closeTo(65, -1) });
});

test('the lighter car comes off worse, and the rammer is to blame', () => {
  const { world, car, crew, now } = arena();
  const [truck, compact] = [car(0, 0, { model: 'truck' }), car(0, 7, { model: 'compact' })];
  const [driver] = crew(truck, 1);
  launch(world, truck, 15);
  expect(ofType(run(world, 0.5), 'hit')).toMatchObject([{ target: compact, by: driver, cause: 'crash' }]);
  expect(now(truck).health).toBe(100);
});

test("a dead driver's car coasts to a stop", () => {
  const { world, car, crew, now } = arena();
  const id = launch(world, car(0, 0), 15);
  const [driver] = crew(id, 1);
  world.setInput(driver, { throttle: 1 });
  world.damage(driver, 100);
  run(world, 5);
  expect(now(id).speed).toBe(0);
});

test('burst tyres cost a car speed and grip', () => {
  const [sound, flat] = [[], [0, 1]].map((tyres) => {
    const { world, car, now } = arena({}, { tuning: { carDamage: { rimWear: 0 } } });
    const [straight, turning] = [car(0, -900), launch(world, car(300, 0), 20)];
    for (const tyre of tyres) for (const id of [straight, turning]) world.burstTyre(id, tyre);
    world.setInput(straight, { throttle: 1 });
    world.setInput(turning, { steer: 1, throttle: 0.5 });
    run(world, 1.5);
    const turned = now(turning).heading;
    run(world, 25);
    return { speed: now(straight).speed, turned, flats: now(straight).flats };
  });
  expect(flat.flats).toBe(3);
  expect(flat.speed).toBeLessThan(0.6 * sound.speed);
  expect(flat.turned).toBeLessThan(0.7 * sound.turned);
});
