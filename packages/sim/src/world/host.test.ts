import { describe, expect, test } from 'vitest';
import { arena, ofType } from '../../test/arena';
import { block, launch, run } from '../../test/scene';
import { createWorld } from '../index';

describe('setHosted', () => {
  test('takes a moving car over and gives it back, with no change of speed', () => {
    const { world, car, now } = arena();
    const id = car(0, 0);
    launch(world, id, 10);
    world.setHosted(id, true);
    run(world, 1);
    expect(now(id)).toMatchObject({ hosted: true, z: expect.closeTo(10), speed: expect.closeTo(10) });
    world.setPose(id, { x: 5, y: 2, z: 10, heading: 0, vz: 4 });
    world.setHosted(id, false);
    expect(now(id)).toMatchObject({ hosted: false, airborne: true, vz: 4 });
    run(world, 3);
    expect(now(id)).toMatchObject({ x: 5, y: 0, speed: 0 });
    expect(() => world.setPose(id, { x: 0, z: 0, heading: 0 })).toThrow('setHosted');
  });

  test('will not give back a body that is off the map, and changes nothing', () => {
    const { world, person } = arena();
    const id = person(1e5, 0, { hosted: true });
    const before = world.hash();
    expect(() => world.setHosted(id, false)).toThrow('outside the map');
    expect(world.hash()).toBe(before);
  });
});

describe('a hosted body', () => {
  test('is told of what hits it, and is never hurt, moved or made to act', () => {
    const { world, person, car, now } = arena();
    const [hosted, hostedCar] = [
      person(0, 6, { hosted: true, weapon: 'pistol' }),
      car(20, 6, { hosted: true }),
    ];
    const shooters = [person(0, 0, { weapon: 'taser' }), person(20, 0, { weapon: 'rifle' })];
    for (const id of [hosted, ...shooters]) world.setInput(id, { fire: true, moveX: Number(id === hosted) });
    launch(world, car(-8, 6, { heading: Math.PI / 2 }), 25);
    const events = run(world, 8);
    const causes = (id) =>
      new Set(
        ofType(events, 'hit')
          .filter(({ target }) => target === id)
          .map(({ cause }) => cause),
      );
    expect([causes(hosted), causes(hostedCar).has('rifle')]).toEqual([new Set(['taser', 'car']), true]);
    expect(ofType(events, 'shot').some(({ by }) => by === hosted)).toBe(false);
    expect([now(hosted), now(hostedCar)]).toMatchObject([
      { health: 100, stance: 'standing', x: 0 },
      { health: 100, burning: false },
    ]);
  });

  test('has the health, stance and weapon that the host says', () => {
    const { world, person, now } = arena();
    const id = person(0, 0, { hosted: true });
    const after = (status) => (world.setStatus(id, status), run(world, 5), now(id));
    expect(after({ health: 40, down: true, weapon: 'rifle' })).toMatchObject({
      health: 40,
      stance: 'down',
      weapon: 'rifle',
    });
    expect(after({ down: false }).stance).toBe('standing');
    expect(after({ health: -3 })).toMatchObject({ health: 0, stance: 'dead' });
    expect(after({ health: 100 }).stance).toBe('standing');
    world.setInput(id, { surrender: true });
    expect(now(id).stance).toBe('surrendering');
  });

  test('fires by reportShot, which is seen and heard and hurts nobody', () => {
    const { world, person, now } = arena();
    const [id, target] = [person(0, 0, { hosted: true, weapon: 'smg' }), person(0, 5)];
    world.reportShot(id, { to: { x: 0, z: 5 } });
    expect(run(world, 1)).toMatchObject([
      { type: 'shot', by: id, weapon: 'smg', lethal: true, to: { z: 5 } },
      { type: 'noise', kind: 'shot' },
    ]);
    expect(now(target).health).toBe(100);
  });
});

test('respawn brings a person back whole, on foot and under the same id', () => {
  const { world, car, crew, now } = arena();
  const [id] = crew(car(0, 0), 1, { weapon: 'rifle' });
  world.damage(id, 100);
  world.respawn(id, { at: { x: 30, z: 0 }, heading: 1 });
  expect(now(id)).toMatchObject({
    health: 100,
    stance: 'standing',
    car: 0,
    x: 30,
    heading: 1,
    weapon: 'rifle',
  });
  expect(ofType(run(world, 1), 'respawned')).toMatchObject([{ id }]);
});

test('events that a command raised roll back with the snapshot', () => {
  const { world, person } = arena();
  const id = person(0, 0);
  const before = world.snapshot();
  world.damage(id, 5);
  const fresh = createWorld({ map: world.map });
  fresh.restore(world.snapshot());
  world.restore(before);
  expect([run(world, 1).length, run(fresh, 1).length]).toEqual([0, 1]);
});

describe('cleaning up', () => {
  const clearedAt = (world, seconds) =>
    ofType(run(world, seconds), 'cleared').map(({ id, tick }) => [id, Math.round(tick / 600) * 10]);

  test('corpses and cold wrecks go in time, and later where a player can see them', () => {
    const { world, person, car } = arena({ buildings: [block(5, -50, 9, 50)] });
    person(0, 0, { watcher: true });
    const [seen, hidden, wreck] = [person(-10, 0), person(20, 0), car(40, 0)];
    for (const id of [seen, hidden, wreck]) world.damage(id, 100);
    expect(clearedAt(world, 200)).toEqual([
      [hidden, 30],
      [wreck, 60],
      [seen, 150],
    ]);
  });

  test("players' corpses and the host's stay", () => {
    const { world, person } = arena();
    for (const id of [person(0, 0, { watcher: true }), person(900, 0, { hosted: true })])
      world.setStatus(id, { health: 0 });
    expect(clearedAt(world, 200)).toEqual([]);
  });

  test('a small world in which somebody dies every few seconds never fills', () => {
    const { world, person } = arena({}, { limits: { people: 10 } });
    person(0, 0, { watcher: true });
    for (let i = 0; i < 100; i++) {
      world.damage(person(5, 0), 100);
      run(world, 2);
    }
    expect(world.view().actors.length).toBeLessThan(10);
  });
});

test.each([
  [(w) => w.damage(1, NaN), 'bad-argument', 'damage.amount must be'],
  [(w) => w.damage(1, -5), 'bad-argument', 'damage.amount must be from 0'],
  [(w) => w.damage(1, 5, { by: 99 }), 'unknown-id', '99 is not the id'],
  [
    (w) => w.setStatus(1, { weapon: 'rifle', health: Infinity }),
    'bad-argument',
    'health must be a finite number',
  ],
  [(w) => w.setStatus(2, { health: 5, down: true }), 'bad-argument', '2 is a car, which has no down'],
  [(w) => w.setInput(1, { moveX: 1, weapon: 'sword' }), 'bad-argument', 'controls.weapon must be'],
  [(w) => w.setInput(1, { moveX: 1, car: 1 }), 'unknown-id', '1 is not the id of a car'],
  [(w) => w.reportShot(2), 'unknown-id', '2 is not the id of a person'],
  [(w) => w.respawn(1, { at: { x: 55, z: 55 } }), 'blocked', 'inside a wall'],
  [(w) => w.burstTyre(2, 4), 'bad-argument', 'tyre must be from 0 to 3'],
  [(w) => w.setDoor('cellar', 'open'), 'unknown-id', 'the map has no door "cellar"'],
  [(w) => w.setWall(0, false), 'unknown-id', 'the map has no breakable wall 0'],
])('a refused call changes nothing, raises nothing, and says why (%#)', (call, code, message) => {
  const { world, person, car } = arena({ buildings: [block(50, 50, 60, 60)] });
  person(0, 0);
  car(9, 0);
  const hash = world.hash();
  expect(() => call(world)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
  expect([world.hash(), run(world, 0.1)]).toEqual([hash, []]);
});

test('a wreck is not cleared away from under a hosted person', () => {
  const { world, car, crew, now } = arena({}, { tuning: { cleanUp: { wreckSeconds: 0 } } });
  const wreck = car(0, 0);
  const [id] = crew(wreck, 1, { hosted: true });
  world.damage(wreck, 100);
  run(world, 25);
  expect(now(id).car).toBe(wreck);
  world.setSeat(id, 0);
  expect(ofType(run(world, 2), 'cleared')).toMatchObject([{ id: wreck }]);
});

test.each([
  ['in a building', 12, 9.65],
  ['off the map', -5000, -999.65],
])('somebody put out of a hosted car that is %s stands on the nearest open ground', (_, z, nearest) => {
  const { world, car, crew, now } = arena({ buildings: [block(-20, 10, 20, 40)] });
  const hosted = car(0, z, { hosted: true, heading: Math.PI / 2 });
  const [id] = crew(hosted, 1);
  world.setSeat(id, 0);
  expect(now(id).z).toBeCloseTo(nearest, 1);
});
