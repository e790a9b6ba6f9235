import { describe, expect, test } from 'vitest';
import { arena, house, ofType } from '../../test/arena';
import { launch, line, run } from '../../test/scene';
import { spreadOf } from './shoot';

/** A shooter at the origin with the trigger held, aiming along +z. */
function range(weapon, parts = {}, options = {}) {
  const scene = arena(parts, options);
  const shooter = scene.person(0, 0, { weapon });
  scene.world.setInput(shooter, { fire: true, aim: 0 });
  return { ...scene, shooter, spec: scene.world.state.tuning.weapons[weapon] };
}

describe.each(['pistol', 'smg', 'shotgun', 'rifle'])('a %s', (weapon) => {
  test('fires at its rate, empties its magazine, and reloads', () => {
    const { world, spec, now, shooter } = range(weapon);
    const events = run(world, 60, (all) => ofType(all, 'shot').length > spec.magazine);
    const ticks = ofType(events, 'shot').map(({ tick }) => tick);
    expect(ticks[1] - ticks[0]).toBe(Math.round(60 / spec.rate));
    expect(ticks.at(-1) - ticks.at(-2)).toBe(Math.round(60 * spec.reloadSeconds));
    expect(ofType(events, 'reloading')).toEqual([
      { tick: ticks.at(-2), type: 'reloading', id: shooter, weapon },
    ]);
    expect(now(shooter).rounds).toBe(spec.magazine - 1);
  });

  test('strays within its spread, and reaches its range and no further', () => {
    const { world, spec, person, now } = range(weapon);
    const beyond = person(0, spec.range + 1);
    const shots = ofType(run(world, 30), 'shot');
    const strays = shots.map(({ to }) => Math.abs(Math.atan2(to.x, to.z)));
    expect(Math.max(...strays)).toBeLessThan(spec.spread);
    expect(Math.max(...strays)).toBeGreaterThan(spec.spread / 3);
    expect(Math.max(...shots.map(({ to }) => to.z))).toBeCloseTo(spec.range, 0);
    expect(now(beyond).health).toBe(100);
  });

  test('kills', () => {
    const { world, person, shooter } = range(weapon);
    const id = person(0, 6);
    const events = run(world, 4);
    expect(ofType(events, 'shot')[0]).toMatchObject({ by: shooter, weapon, lethal: true });
    expect(ofType(events, 'died')).toMatchObject([{ id, by: shooter, cause: weapon }]);
  });
});

test.each(['taser', 'beanbag', 'baton'])(
  'a %s brings a person down and never kills, nor harms a car',
  (weapon) => {
    const { world, person, car, now, shooter } = range(weapon);
    const id = person(0, 1.2);
    world.setStatus(id, { health: 3 });
    const events = run(world, 30);
    expect(ofType(events, 'shot')[0].lethal).toBe(false);
    expect(ofType(events, 'hit').filter(({ effect }) => effect === 'down').length).toBeGreaterThan(2);
    expect(now(id).health).toBe(1);
    const parked = car(-2, 0);
    world.setInput(shooter, { aim: -Math.PI / 2 });
    run(world, 5);
    expect(now(parked).health).toBe(100);
  },
);

test("spread grows by a fifth for each m/s that the shooter moves at, up to a sprint's speed", () => {
  const { world, shooter, spec } = range('pistol');
  const person = world.state.people.get(shooter);
  const growthAt = (speed) => {
    person.body.vz = speed;
    return spreadOf(world.state, person, spec) / spec.spread;
  };
  expect([growthAt(0), growthAt(5)]).toEqual([1, expect.closeTo(2)]);
  expect(growthAt(30)).toBeCloseTo(1 + world.state.tuning.people.sprintSpeed / 5);
});

test('swapping weapons skips no reload', () => {
  const { world, shooter } = range('taser');
  run(world, 0.1);
  world.setInput(shooter, { weapon: 'smg' });
  expect(ofType(run(world, 2.5), 'shot')).toEqual([]);
});

test('bullets stop on the first person, on a wall and on a car', () => {
  for (const stop of ['person', 'wall', 'car']) {
    const { world, person, car, now } = range(
      'rifle',
      stop === 'wall' ? { walls: [{ points: line(-5, 8, 5, 8) }] } : {},
    );
    const cover = {
      person: () => person(0, 8),
      wall: () => 0,
      car: () => car(0, 8, { heading: Math.PI / 2 }),
    }[stop]();
    const behind = person(0, 12);
    const [{ to }] = ofType(run(world, 0.4), 'shot');
    expect([to.z < 8, now(behind).health]).toEqual([true, 100]);
    if (cover) expect(now(cover).health).toBeLessThan(100);
  }
});

test('a low wall covers one who crouches, and not one who stands', () => {
  const healths = [true, false].map((crouch) => {
    const { world, person, now, shooter } = range('rifle', {
      walls: [{ points: line(-5, 9, 5, 9), height: 1.1 }],
    });
    const id = person(0, 10);
    world.setInput(id, { crouch });
    for (const pitch of [0, -0.02, -0.04, -0.06]) {
      world.setInput(shooter, { pitch });
      run(world, 0.2);
    }
    return now(id).health;
  });
  expect(healths[0]).toBe(100);
  expect(healths[1]).toBeLessThan(100);
});

test("bullets through a car's windows hit its occupants, and low ones burst a tyre", () => {
  const { world, car, crew, now, shooter } = range('rifle');
  const id = car(-0.345, 8, { heading: Math.PI / 2 });
  const [driver] = crew(id, 1);
  run(world, 2);
  expect(now(driver).stance).toBe('dead');
  world.setInput(shooter, { aim: Math.atan2(1, 7.1), pitch: -0.14 });
  expect(ofType(run(world, 0.5), 'tyreBurst')).toMatchObject([{ id, tyre: 0, by: shooter }]);
});

test("a passenger fires from a moving car's window, and hits neither it nor its driver", () => {
  const { world, car, crew, person, now } = arena();
  const id = launch(world, car(0, 0), 1);
  const [driver, passenger] = crew(id, 2, { weapon: 'smg' });
  const target = person(6, 0.4);
  world.setInput(passenger, { fire: true, aim: Math.PI / 2 });
  run(world, 0.3);
  expect([now(id).health, now(driver).health, now(target).health < 100]).toEqual([100, 100, true]);
});

test('nobody fires while surrendering', () => {
  const { world, shooter, now } = range('pistol');
  world.setInput(shooter, { surrender: true, moveX: 1 });
  expect(run(world, 1)).toEqual([]);
  expect(now(shooter)).toMatchObject({ stance: 'surrendering', x: 0 });
});

test('shots, sirens, crashes and blasts make noises that carry, and die away', () => {
  const { world, car, shooter } = range('pistol', { walls: [{ points: line(90, 20, 110, 20) }] });
  world.setInput(car(-50, 0), { siren: true });
  launch(world, car(100, 10), 15);
  world.damage(car(300, 0), 100);
  const heard = new Map();
  const live = () => world.state.noises.rows.filter(({ untilTick }) => untilTick > world.tick);
  const events = run(world, 9, () => live().forEach(({ kind, range }) => heard.set(kind, range)));
  expect(Object.fromEntries(heard)).toEqual({
    shot: 120,
    siren: 150,
    crash: expect.closeTo(80, -2),
    blast: 300,
  });
  expect(ofType(events, 'noise')[0]).toMatchObject({ kind: 'shot', by: shooter, at: { x: 0, z: 0 } });
  world.setInput(shooter, { fire: false });
  world.setInput(2, { siren: false });
  run(world, 1);
  expect(live()).toEqual([]);
});

describe('a shield', () => {
  function underFire(heading) {
    const scene = range('rifle');
    const [bearer, behind] = [scene.person(0, 10, { shield: true, heading }), scene.person(0.2, 11)];
    return { ...scene, bearer, behind, hits: ofType(run(scene.world, 0.4), 'hit') };
  }

  test.each([Math.PI, Math.PI - 1])(
    'stops bullets from the front, for its bearer and whoever is behind (%f)',
    (heading) => {
      const { now, bearer, behind, hits } = underFire(heading);
      expect([now(bearer).health, now(behind).health]).toEqual([100, 100]);
      expect(hits[0]).toMatchObject({ target: bearer, effect: 'blocked', damage: 0 });
    },
  );

  test.each([0, Math.PI / 2, -Math.PI / 2])(
    'does not stop those from the back or the side (%f)',
    (heading) => {
      const { now, bearer } = underFire(heading);
      expect(now(bearer).health).toBeLessThan(100);
    },
  );

  test('slows its bearer, drops when they go down, and can be picked up', () => {
    const { world, person, now } = arena();
    const id = person(0, 0, { shield: true });
    world.setInput(id, { moveZ: 1 });
    run(world, 1);
    expect(now(id).speed).toBeCloseTo(3 * 0.65);
    world.setInput(id, { moveZ: 0 });
    world.damage(id, 1, { downSeconds: 1 });
    expect(ofType(run(world, 2), 'shieldDropped')).toHaveLength(1);
    expect([now(id).shield, world.view().items]).toMatchObject([false, [{ item: 'shield' }]]);
    world.setInput(id, { interact: true });
    run(world, 0.1);
    expect([now(id).shield, world.view().items]).toEqual([true, []]);
  });
});

test('a car covers somebody who crouches behind it, until the shooter comes round it', () => {
  const { world, person, car, now } = arena();
  const [cover, target] = [car(0, 10, { heading: Math.PI / 2 }), person(0, 11.5)];
  world.setInput(target, { crouch: true });
  world.setInput(person(0, 0, { weapon: 'rifle' }), { fire: true, pitch: -0.06 });
  run(world, 1);
  expect([now(target).health, now(cover).health < 100]).toEqual([100, true]);
  world.setInput(person(-10, 11.5, { weapon: 'rifle' }), { fire: true, aim: Math.PI / 2, pitch: -0.06 });
  run(world, 0.5);
  expect(now(target).health).toBeLessThan(100);
});

test.each([0, 3, 3.3])('a shield that is dropped %d m up lies on that floor', (y) => {
  const { world } = arena({ buildings: [house({}, { floors: 2, height: 2 * (y || 3) })] });
  world.damage(world.addPerson({ at: { x: 0, y, z: 16 }, shield: true }), 100);
  run(world, 2);
  expect(world.view().items[0].y).toBeCloseTo(y, 0);
});
