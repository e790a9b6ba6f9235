import { describe, expect, test } from 'vitest';
import { arena, ofType } from '../../test/arena';
import { block, line, run } from '../../test/scene';

const wallAt = (x, height = 3) => ({ walls: [{ points: line(x, -50, x, 50), height }] });

/** Drops the item at the origin, from a thrower who is then taken away. */
function drop(world, item) {
  const id = world.addPerson({ at: { x: 0, z: 0 } });
  world.setInput(id, { throw: item, pitch: -Math.PI / 2 });
  run(world, 1 / 60);
  Object.assign(world.state.items.rows.at(-1), { vx: 0, vz: 0, vy: 0 });
  world.remove(id);
}

function thrown(item, parts = {}, controls = {}, setUp = () => undefined) {
  const scene = arena(parts);
  const by = scene.person(0, 0);
  setUp(scene);
  scene.world.setInput(by, { throw: item, aim: Math.PI / 2, pitch: 0.2, ...controls });
  const track = [];
  const events = run(scene.world, 3, () => void track.push(...scene.world.view().items));
  return { ...scene, by, track, events, at: ofType(events, 'detonated')[0].at };
}

describe('a throwable', () => {
  test('flies an arc, bounces on the ground, and is thrown once for each press', () => {
    const { track, events, by, world } = thrown('smoke');
    const lowest = track.findIndex(({ y }, i) => i > 5 && y < track[i + 2]?.y && y < 0.5);
    expect(Math.max(...track.map(({ y }) => y))).toBeCloseTo(2.6, 0);
    expect([track[lowest].x > 13, track.every(({ y }) => y > 0)]).toEqual([true, true]);
    expect(ofType(events, 'thrown')).toEqual([{ tick: 0, type: 'thrown', by, item: 'smoke' }]);
    expect(world.controls(by).throw).toBe(null);
  });

  test('bounces back off a wall and off a car, and clears a low wall', () => {
    expect(thrown('smoke', wallAt(6)).at.x).toBeLessThan(5);
    expect(thrown('smoke', {}, { pitch: -0.2 }, ({ car }) => car(4, 0)).at.x).toBeLessThan(3);
    expect(thrown('smoke', wallAt(6, 1)).at.x).toBeGreaterThan(12);
  });

  test('lands on a roof', () => {
    expect(thrown('smoke', { buildings: [block(6, -9, 40, 9, { height: 2 })] }).at.y).toBeGreaterThan(2);
  });
});

test('a flashbang goes off 1.5 s after the throw, and stuns those that it can reach', () => {
  expect(ofType(thrown('flashbang').events, 'detonated')).toMatchObject([{ tick: 90, item: 'flashbang' }]);
  const { world, person, now } = arena(wallAt(-2));
  const [close, far, walled] = [person(2, 0), person(12, 0), person(-3, 0)];
  drop(world, 'flashbang');
  expect(ofType(run(world, 1.6), 'hit')).toMatchObject([{ target: close, effect: 'stunned', damage: 0 }]);
  for (const id of [close, far, walled]) world.setInput(id, { moveZ: 1 });
  run(world, 2);
  expect([close, far, walled].map((id) => now(id).z > 1)).toEqual([false, true, true]);
  run(world, 3);
  expect(now(close).z).toBeGreaterThan(1);
});

test('tear gas hampers the unmasked, and stays on its side of a wall', () => {
  const { world, person, now } = arena(wallAt(-1));
  const [bare, masked, walled] = [
    person(1, 0, { weapon: 'rifle' }),
    person(2, 0, { mask: true }),
    person(-2, 0),
  ];
  drop(world, 'tear-gas');
  expect(ofType(run(world, 5), 'hit')).toMatchObject([{ target: bare, effect: 'gassed' }]);
  for (const id of [bare, masked, walled]) world.setInput(id, { moveZ: 1, fire: true });
  const strays = ofType(run(world, 1.5), 'shot').map(({ from, to }) =>
    Math.abs((to.x - from.x) / (to.z - from.z)),
  );
  expect([bare, masked, walled].map((id) => now(id).speed)).toEqual([1.5, 3, 3]);
  expect(Math.max(...strays)).toBeGreaterThan(0.02);
  run(world, 6);
  expect(now(bare)).toMatchObject({ speed: 3, gassed: false, health: 100 });
});

test('smoke spreads, blocks sight on its side of a wall, and fades', () => {
  const { world } = arena(wallAt(-1));
  const across = (x) => world.lineOfSight({ x, z: -20 }, { x, z: 20 });
  drop(world, 'smoke');
  const seen = [1.7, 3, 13, 3.6, 1].map(
    (seconds) => (run(world, seconds), [across(0), across(4.5), across(-2)]),
  );
  expect(seen).toEqual([
    [false, true, true],
    [false, false, true],
    [false, false, true],
    [false, true, true],
    [true, true, true],
  ]);
  expect(world.view().clouds).toEqual([]);
});

test('a firebomb leaves a patch of fire where it strikes, which hurts, spreads and burns out', () => {
  const { at, world, person, car, now, by } = thrown('firebomb');
  expect(world.view().fires).toMatchObject([{ x: expect.closeTo(at.x), y: 0, radius: 2.5 }]);
  const [caught, clear, parked] = [person(at.x - 1, 0), person(at.x - 40, 0), car(at.x + 2, 0)];
  const events = run(world, 1);
  expect(ofType(events, 'hit')).toContainEqual(
    expect.objectContaining({ target: caught, by, cause: 'fire' }),
  );
  world.setInput(caught, { moveX: -1, sprint: true });
  run(world, 4);
  expect([now(caught).burning, now(caught).health > 30, now(clear).health]).toEqual([false, true, 100]);
  run(world, 6);
  expect([now(parked).burning, world.view().fires]).toEqual([true, []]);
});

describe('a badly damaged car', () => {
  test('catches fire, burns, explodes, stays as a wreck, and cannot be taken again', () => {
    const { world, car, person, now } = arena();
    const [id, by] = [car(0, 0), person(50, 0)];
    world.damage(id, 90, { by });
    const told = run(world, 25).filter(({ type }) => !['hit', 'noise', 'stalled'].includes(type));
    expect(told.map(({ type, tick }) => [type, Math.round(tick / 60)])).toEqual([
      ['ignited', 0],
      ['wrecked', 8],
      ['detonated', 8],
      ['burntOut', 19],
    ]);
    expect(told[2]).toMatchObject({ item: 'car', by });
    expect(now(id)).toMatchObject({ wrecked: true, burnt: true, burning: false });
    const walker = person(3, 0);
    world.setInput(walker, { interact: true });
    expect(run(world, 5)).toEqual([]);
    expect(() => world.setSeat(walker, id)).toThrow('has burnt');
  });

  test("does 40% of a fire's damage to those inside while it burns", () => {
    const { world, car, crew, now } = arena();
    const id = car(0, 0);
    const [driver] = crew(id, 1);
    world.damage(id, 90);
    run(world, 5);
    expect(100 - now(driver).health).toBeCloseTo(0.4 * world.state.tuning.fire.damage * 5, 0);
  });

  test('kills those inside with its blast, hurts those near, and spares those behind a wall', () => {
    const { world, car, person, crew, now } = arena(wallAt(-3));
    const id = car(0, 0);
    const people = [...crew(id, 1), person(5, 0), person(-4, 0), person(15, 0)];
    world.damage(id, 90);
    run(world, 8.5);
    expect(people.map((each) => [now(each).stance, now(each).health < 100])).toEqual([
      ['dead', true],
      ['down', true],
      ['standing', false],
      ['standing', false],
    ]);
    expect(now(people[1]).x).toBeGreaterThan(5.3);
  });

  test('sets fire to the car beside it, and not to one across the street', () => {
    const { world, car } = arena();
    const cars = [car(0, 0), car(2.5, 0), car(-12, 0)];
    world.damage(cars[0], 90);
    expect(ofType(run(world, 7.5), 'ignited').map(({ id }) => id)).toEqual(cars.slice(0, 2));
  });
});

describe('a sonic cannon', () => {
  function cannon(parts = {}, aim = 0) {
    const scene = arena(parts);
    const van = scene.car(0, 0, { model: 'van', sonic: true });
    const [driver] = scene.crew(van, 1, { weapon: 'pistol' });
    scene.world.setInput(driver, { fire: true, aim });
    return { ...scene, van, driver };
  }

  test("turns toward its driver's aim at its turn rate", () => {
    const { world, now, van } = cannon({}, 2);
    const headings = [1, 1].map((seconds) => (run(world, seconds), now(van).sonic.heading));
    expect(headings).toEqual([expect.closeTo(1.2), expect.closeTo(2)]);
  });

  test('has a beam 30° to 60° wide, which walls stop', () => {
    const { world, person, now } = cannon({ walls: [{ points: line(-1, 25, 1, 25) }] });
    const at = (degrees, metres) =>
      person(metres * Math.sin((degrees * Math.PI) / 180), metres * Math.cos((degrees * Math.PI) / 180));
    const people = [at(15, 20), at(-15, 20), at(30, 20), at(0, 27), at(10, 50)];
    run(world, 0.5);
    expect(people.map((id) => now(id).dazed)).toEqual([true, true, false, false, false]);
  });

  test('pushes and slows, less with distance', () => {
    const { world, person, now } = cannon();
    const [close, far, runner] = [person(1, 8), person(-1, 35), person(0, 20)];
    world.setInput(runner, { moveZ: -1 });
    run(world, 1);
    expect(now(close).vz).toBeGreaterThan(2 * now(far).vz);
    expect(now(far).vz).toBeGreaterThan(0.2);
    expect(now(runner).speed).toBeLessThan(1);
  });

  test('spoils aim', () => {
    const { world, person } = cannon();
    world.setInput(person(0, 10, { weapon: 'rifle' }), { fire: true, aim: 0 });
    const strays = ofType(run(world, 3), 'shot').map(({ to }) => Math.abs(to.x / to.z));
    expect(Math.max(...strays)).toBeGreaterThan(0.05);
  });

  test('must rest after a burst, never kills, and takes the place of the gun', () => {
    const { world, person, now, driver } = cannon({ walls: [{ points: line(-9, 7, 9, 7) }] });
    const id = person(0, 6);
    world.setStatus(id, { health: 1 });
    const events = run(world, 15);
    expect(ofType(events, 'sonic').map(({ on, tick }) => [on, Math.round(tick / 60)])).toEqual([
      [true, 0],
      [false, 4],
      [true, 7],
      [false, 11],
      [true, 14],
    ]);
    expect(ofType(events, 'hit')[0]).toMatchObject({
      target: id,
      by: driver,
      effect: 'dazed',
      cause: 'sonic',
    });
    expect([now(id).health, ofType(events, 'shot')]).toEqual([1, []]);
  });
});

test('more throws than the tables hold push out the oldest, and nothing throws', () => {
  const { world, person } = arena();
  const people = Array.from({ length: 100 }, (_, i) => person(10 * i - 500, 0));
  people.forEach((id, i) => world.setInput(id, { throw: i % 4 ? 'smoke' : 'firebomb', pitch: 0.5 }));
  run(world, 0.5);
  expect(world.view().items).toHaveLength(64);

  run(world, 4);
  expect(world.view().clouds).toHaveLength(32);
  run(world, 30);
  expect(world.view()).toMatchObject({ items: [], clouds: [], fires: [] });
});
