import { describe, expect, test } from 'vitest';
import { arena, ofType } from '../../test/arena';
import { block, launch, run } from '../../test/scene';

function press(world, id, seconds, controls = {}) {
  world.setInput(id, { interact: true, ...controls });
  const events = run(world, seconds);
  world.setInput(id, { interact: false });
  return [...events, ...run(world, 1 / 60)];
}

test.each([
  [3, 0],
  [-3, 0],
  [0, 4.5],
  [0, -5],
  [-2, -4],
  [-1.25, 0.3],
])('one walks to the door from (%f, %f), and getting in takes time', (x, z) => {
  const { world, car, person, now } = arena();
  const [id, walker] = [car(0, 0), person(x, z)];
  world.setInput(walker, { interact: true });
  let waited = 0;
  const events = run(
    world,
    7,
    () => void (waited += Number(Math.hypot(now(walker).x - 1.3, now(walker).z - 0.35) < 0.5)),
  );
  expect(events).toMatchObject([{ type: 'boarded', id: walker, car: id, seat: 0 }]);
  expect(waited / 60).toBeGreaterThan(0.65);
  expect(now(walker)).toMatchObject({ car: id, stance: 'seated' });
});

test('seats fill in a fixed order, and two do not go for one', () => {
  const { world, car, person, now } = arena();
  const id = car(0, 0);
  const people = [
    [2.5, 0],
    [-2.5, 0],
    [2.5, -2],
    [-2.5, -2],
    [0, -4],
  ].map(([x, z]) => person(x, z));
  for (const each of people) world.setInput(each, { interact: true });
  run(world, 5);
  expect(people.map((each) => [now(each).car, now(each).seat])).toEqual([
    [id, 0],
    [id, 1],
    [id, 2],
    [id, 3],
    [0, undefined],
  ]);
});

test('a person can name the car and the seat, and a second press calls it off', () => {
  const { world, car, person, now } = arena();
  const [, far, walker] = [car(0, 0), car(6, 0), person(2, 0)];
  press(world, walker, 0.1, { car: far, seat: 3 });
  press(world, walker, 4);
  expect(now(walker)).toMatchObject({ car: 0, stance: 'standing' });
  press(world, walker, 4);
  expect(now(walker)).toMatchObject({ car: far, seat: 3 });
});

test('a car that drives off, or is behind a wall, is not boarded', () => {
  const { world, car, person, now } = arena({ buildings: [block(48, -9, 48.5, 9)] });
  const [id, late] = [car(0, 0), person(4, 0)];
  const walled = person(47, 0);
  car(50, 0);
  press(world, late, 0.1);
  world.setInput(id, { throttle: 1 });
  expect(press(world, walled, 5)).toEqual([]);
  expect([now(late).stance, now(walled).stance]).toEqual(['standing', 'standing']);
});

test('boarding is called off after 6 s without reaching the door', () => {
  const { world, car, person, now } = arena();
  car(0, 0);
  const walker = person(4, 0);
  press(world, walker, 0.1);
  const heldBack = (seconds) => {
    run(world, seconds, () => void (world.state.bodies.get(walker).x = 4));
    return now(walker).stance;
  };
  expect([heldBack(5.7), heldBack(0.4)]).toEqual(['boarding', 'standing']);
});

test.each(['wall', 'car'])('a door blocked by a %s means another door, in and out', (blocker) => {
  const { world, car, person, now } = arena(blocker === 'wall' ? { buildings: [block(1, -9, 9, 9)] } : {});
  const [id, walker] = [car(0, 0), person(-3, 0)];
  if (blocker === 'car') car(2, 0);
  press(world, walker, 3);
  expect(now(walker)).toMatchObject({ car: id, seat: 0 });
  press(world, walker, 0.1);
  expect(now(walker)).toMatchObject({ car: 0, x: expect.closeTo(-1.3, 1) });
});

describe('exitMode', () => {
  function leaving(speed) {
    const scene = arena();
    const id = launch(scene.world, scene.car(0, 0), speed);
    const [driver] = scene.crew(id, 1);
    const mode = scene.world.exitMode(id);
    scene.world.setInput(driver, { interact: true });
    return { ...scene, id, driver, mode, events: run(scene.world, 0.1) };
  }

  test('is to step out at a crawl, unhurt, and the held press does not board again', () => {
    const { world, now, driver, mode, events } = leaving(1.5);
    expect([mode, events]).toMatchObject(['step', [{ type: 'exited', id: driver, mode: 'step' }]]);
    run(world, 3);
    expect(now(driver)).toMatchObject({ car: 0, stance: 'standing', health: 100 });
  });

  test('is to bail out rolling below the bail-out limit', () => {
    const { world, now, driver, mode } = leaving(10);
    expect([mode, now(driver).stance, now(driver).speed > 8]).toEqual(['bail', 'down', true]);
    run(world, 2);
    expect(now(driver)).toMatchObject({ stance: 'standing', health: 94 });
  });

  test('a bail never takes the last of their health', () => {
    const { world, car, crew, now } = arena();
    const [driver] = crew(launch(world, car(0, 0), 10), 1);
    world.setStatus(driver, { health: 3 });
    press(world, driver, 0.1);
    expect(now(driver)).toMatchObject({ car: 0, stance: 'down', health: 1 });
  });

  test('is to stay in above it, until the car has slowed', () => {
    const { world, now, id, driver, mode } = leaving(25);
    expect([mode, now(driver).car]).toEqual(['stay', id]);
    world.setInput(driver, { brake: 1 });
    run(world, 5, (events) => events.length > 0);
    expect([now(driver).car, now(id).speed]).toEqual([0, expect.closeTo(14, 0)]);
  });
});

test('carjacking pulls the driver out and puts the passengers out', () => {
  const { world, car, person, crew, now } = arena();
  const id = car(0, 0);
  const victims = crew(id, 3);
  const thief = person(3, 0, { party: 1 });
  world.setInput(thief, { interact: true });
  const events = run(world, 5, (all) => all.length > 0);
  expect(ofType(events, 'carjacked')).toMatchObject([{ car: id, by: thief, victims }]);
  expect(victims.map((each) => [now(each).car, now(each).stance])).toEqual([
    [0, 'down'],
    [0, 'standing'],
    [0, 'standing'],
  ]);
  expect(now(thief)).toMatchObject({ car: id, seat: 0 });
});

test("a carjacker's own party keep their seats, unless the driver is of it too", () => {
  const staysIn = [0, 1].map((party) => {
    const { world, car, person, crew, now } = arena();
    const id = car(0, 0);
    crew(id, 1, { party });
    const [friend] = crew(id, 1, { party: 1 });
    expect(ofType(press(world, person(3, 0, { party: 1 }), 4, { seat: 0 }), 'carjacked')).toHaveLength(1);
    return now(friend).car === id;
  });
  expect(staysIn).toEqual([true, false]);
});

test("one of the driver's party rides along, unless they ask for the wheel", () => {
  const seats = [null, 0].map((seat) => {
    const { world, car, person, crew, now } = arena();
    crew(car(0, 0), 1);
    const friend = person(3, 0);
    press(world, friend, 6, { seat });
    return now(friend).seat;
  });
  expect(seats).toEqual([1, 0]);
});

test('a hosted driver is never pulled out', () => {
  const { world, car, person, crew, now } = arena();
  const id = car(0, 0);
  const [driver] = crew(id, 1, { hosted: true });
  expect(press(world, person(3, 0, { party: 1 }), 5, { seat: 0 })).toEqual([]);
  expect(now(driver).car).toBe(id);
});
