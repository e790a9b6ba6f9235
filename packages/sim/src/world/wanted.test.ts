import { expect, test } from 'vitest';
import { arena, ofType } from '../../test/arena';
import { launch, run } from '../../test/scene';

test('wantedDrive gives the wheel angle and the push that the world gives its own car', () => {
  const { world, car, now } = arena();
  const id = launch(world, car(0, 0), 15);
  world.setInput(id, { steer: 0.25, throttle: 0.5 });
  run(world, 0.5);
  const { wheelAngle, acceleration, braking } = world.wantedDrive(id);
  expect([wheelAngle, acceleration, braking]).toEqual([expect.closeTo(now(id).wheelAngle, 3), 2.3, 0]);
});

test('wantedDrive turns throttle against the motion into braking, and then into reverse', () => {
  const { world, car } = arena();
  const id = car(0, 0, { hosted: true });
  world.setInput(id, { throttle: -1 });
  world.setPose(id, { x: 0, z: 0, heading: 0, vz: 10 });
  expect(world.wantedDrive(id)).toMatchObject({ acceleration: 0, braking: 8.2 });
  world.setPose(id, { x: 0, z: 0, heading: 0, vz: 0 });
  expect(world.wantedDrive(id)).toMatchObject({ acceleration: -4.6, braking: 0 });
});

test.each([{}, { sprint: true }, { crouch: true }, { surrender: true }, { aim: 2 }])(
  'wantedWalk gives the velocity and heading that the world gives its own person, with %o',
  (controls) => {
    const { world, person, now } = arena();
    const [own, hosted] = [person(0, 0), person(50, 0, { hosted: true })];
    for (const id of [own, hosted]) world.setInput(id, { moveX: 1, moveZ: -1, ...controls });
    run(world, 2);
    const [vx, vz, heading] = ['vx', 'vz', 'heading'].map((name) => expect.closeTo(now(own)[name]));
    expect(world.wantedWalk(hosted)).toEqual({ vx, vz, heading });
  },
);

test("a taser's hit says how long a hosted person would be down, and setStatus keeps them down that long", () => {
  const { world, person, now } = arena();
  const [id, by] = [person(0, 5, { hosted: true }), person(0, 0, { weapon: 'taser' })];
  world.setInput(by, { fire: true });
  const [hit] = ofType(run(world, 0.1), 'hit');
  world.remove(by);
  world.setStatus(id, { down: hit.downSeconds });
  expect([run(world, 3.9), now(id).stance]).toEqual([[], 'down']);
  expect(run(world, 0.2)).toMatchObject([{ type: 'gotUp', id }]);
});

test('a death that answers a hit is blamed on its maker, and a later one on nobody', () => {
  const { world, person } = arena();
  const by = person(0, 0);
  const blamed = [0.1, 2].map((seconds) => {
    const id = person(5, 0, { hosted: true });
    world.damage(id, 200, { by });
    run(world, seconds);
    world.setStatus(id, { health: 0 });
    return ofType(run(world, 0.1), 'died')[0].by;
  });
  expect(blamed).toEqual([by, 0]);
});

test("a crash in the host's physics is heard, and says whom it would have hurt", () => {
  const { world, person, car } = arena();
  const [id, other] = [car(0, 0, { hosted: true }), person(0, 3, { hosted: true })];
  world.reportCrash(id, { other, speed: 8 });
  expect(run(world, 0.1)).toMatchObject([
    { type: 'crash', id, other },
    { type: 'hit', target: other, by: id, cause: 'car', downSeconds: 2 },
    { type: 'noise', kind: 'crash' },
  ]);
  expect(() => world.reportCrash(id, { other: id, speed: 8 })).toThrow('cannot crash into itself');
  expect(() => world.reportCrash(other, { speed: 8 })).toThrow('a car');
});

test.each([0, 1])(
  'a reported crash does nothing if one of the two is removed before the step (%i)',
  (which) => {
    const { world, car } = arena();
    const ids = [car(0, 0), car(0, 9)];
    world.reportCrash(ids[0], { other: ids[1], speed: 20 });
    world.remove(ids[which]);
    expect(run(world, 0.1)).toMatchObject([{ type: 'crash' }]);
  },
);
