import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { at, block, crew, hunt, launch, line, modesOf, ofType, shotsBy } from '../../test/hunt';

const IN_CAR = { car: 'sedan' };
const BOXER = { tactic: 'box-in', sightRange: 100 };
const speedOf = ({ vx, vz }) => Math.hypot(vx, vz);

function sideOf(scene, driver) {
  const { x, z } = scene.body(scene.body(driver).car);
  const target = scene.body(scene.body(scene.prey).car);
  const [ahead, left] = [z - target.z, x - target.x];
  if (Math.hypot(ahead, left) > 8) return 'none';
  if (Math.abs(ahead) > Math.abs(left)) return ahead > 0 ? 'ahead' : 'behind';
  return left > 0 ? 'left' : 'right';
}

test('the chase keeps the approach distance as a gap behind the target', () => {
  const scene = crew({ approachDistance: 15, sightRange: 200 });
  scene.move(0, 40, 0, 15);
  const events = scene.run(25);
  expect(Math.abs(scene.gap(scene.car, scene.theirs) - 4.6 - 15)).toBeLessThan(3);
  expect([ofType(events, 'crash'), ofType(events, 'shot')]).toEqual([[], []]);
});

test('it rams when the profile says so', () => {
  const scene = crew({ tactic: 'ram' }, { ...IN_CAR, at: at(0, 30), hosted: false });
  scene.room.setInput(scene.prey, { throttle: 0.2 });
  const crashes = ofType(scene.run(20), 'crash');
  expect(crashes.filter(({ id, other }) => id + other === scene.car + scene.theirs).length).toBeGreaterThan(
    0,
  );
});

test.each([1, 2, 3, 4, 5])(
  '%i drivers box in a stopped car: ahead, behind, left, right, one to a side',
  (count) => {
    const scene = hunt(BOXER, { ...IN_CAR, at: at(0, 45) }, {}, IN_CAR);
    const others = Array.from({ length: count - 1 }, (_, i) =>
      scene.add({ ...IN_CAR, at: at((i & 1 ? -3 : 3) * (i + 2), -5 * i) }),
    );
    const events = scene.run(25);
    const sides = [scene.id, ...others].map((id) => sideOf(scene, id));
    expect(sides.sort()).toEqual(['ahead', 'behind', 'left', 'right', 'none'].slice(0, count).sort());
    expect(ofType(events, 'crash').filter(({ speed }) => speed > 4)).toEqual([]);
  },
);

test('a box-in skips a side that a wall takes', () => {
  const walls = [{ points: line(-10, 48.5, 10, 48.5), height: 3 }];
  const scene = hunt(BOXER, { ...IN_CAR, at: at(0, 45) }, { walls }, IN_CAR);
  const other = scene.add({ ...IN_CAR, at: at(6, 0) });
  scene.run(20);
  expect([scene.id, other].map((id) => sideOf(scene, id)).sort()).toEqual(['behind', 'left']);
});

test('it boxes in only once the car has stopped, and lets go of its side when that drives on', () => {
  const scene = crew(BOXER);
  scene.move(0, 40, 0, 10);
  scene.run(8);
  expect(scene.mind().side).toBe('none');
  scene.move(0, 120);
  scene.run(1);
  expect(scene.mind().side).toBe('ahead');
  scene.move(0, 120, 0, 10);
  scene.run(1);
  expect(scene.mind().side).toBe('none');
});

test('the crew fires pistols from the windows when it boxes in, and not before', () => {
  const scene = crew({ ...BOXER, weapon: 'rifle' });
  expect(
    ofType(
      scene.run(20, () => scene.mind().boxing),
      'shot',
    ).filter(({ tick }) => tick < scene.room.tick - 1),
  ).toEqual([]);
  const events = scene.run(6);
  for (const id of [scene.id, scene.mate]) {
    expect(new Set(shotsBy(events, id).map(({ weapon }) => weapon))).toEqual(new Set(['pistol']));
    expect(scene.body(id).car).toBe(scene.car);
  }
});

test('the search and the return park at their spot', () => {
  const scene = crew({ searchSeconds: 3 }, { ...IN_CAR, at: at(10, 45) });
  scene.run(1);
  scene.move(600, 600);
  scene.run(30, () => scene.mind().reached);
  expect(distance(scene.body(scene.car), at(10, 45))).toBeLessThan(6);
  expect(speedOf(scene.body(scene.car))).toBeLessThan(1);
  expect(modesOf(scene.until('idle'), scene.id)).toEqual(['return', 'idle']);
  scene.run(2);
  expect(distance(scene.body(scene.car), at(0, 0))).toBeLessThan(3);
  expect([speedOf(scene.body(scene.car)), scene.body().car]).toEqual([0, scene.car]);
});

test('the driver gets out of a car that has stalled for good, if the profile lets it', () => {
  for (const getsOut of [true, false]) {
    const scene = crew({ getsOut });
    scene.room.setStatus(scene.car, { health: 20 });
    scene.run(3);
    expect([scene.body().car, scene.body(scene.mate).car]).toEqual(getsOut ? [0, 0] : [scene.car, scene.car]);
  }
});

test('the driver gets out of a wreck that does not burn, if the profile lets it', () => {
  for (const getsOut of [true, false]) {
    const scene = hunt({ getsOut }, {}, {}, IN_CAR, { tuning: { fire: { igniteHealth: -1 } } });
    scene.room.setStatus(scene.body().car, { health: 0 });
    scene.run(1);
    expect(scene.body().car === 0).toBe(getsOut);
  }
});

test('the driver gets out when parked as near as the car can go to a target on foot', () => {
  const fence = (...flat) => ({ points: line(...flat), height: 1 });
  const walls = [fence(-0.6, 20, -40, 20, -40, 90, 40, 90, 40, 20, 0.6, 20)];
  const scene = crew({ sightRange: 100, weapon: 'none' }, { at: at(0, 55) }, { walls });
  const [exit] = ofType(
    scene.run(20, () => scene.body().car === 0),
    'exited',
  );
  expect([exit.mode, distance(scene.body(), at(0, 55)) > 30]).toEqual(['step', true]);
  scene.run(20);
  expect(scene.gap()).toBeLessThan(12);
});

test('the driver gets out when its target is on foot and near, if the profile lets it', () => {
  for (const getsOut of [true, false]) {
    const scene = crew({ getsOut }, { at: at(0, 48) });
    scene.run(15);
    expect(scene.body().car === 0).toBe(getsOut);
    expect(scene.gap()).toBeLessThan(16);
  }
});

test('one that dismounts gets out as soon as it has pulled up near its target', () => {
  for (const dismounts of [true, false]) {
    const scene = crew({ dismounts });
    scene.run(7);
    expect(scene.body().car === 0).toBe(dismounts);
    expect(scene.gap(scene.car, scene.theirs)).toBeLessThan(20);
  }
});

test('passengers follow their driver out and fight on foot', () => {
  const scene = crew({}, { at: at(0, 48) });
  const stayer = scene.add({ car: scene.car }, { getsOut: false });
  const events = scene.run(15);
  expect(
    ofType(events, 'exited')
      .map(({ id }) => id)
      .sort(),
  ).toEqual([scene.id, scene.mate, stayer].sort());
  expect(shotsBy(events, scene.mate).length).toBeGreaterThan(0);
});

test.each([
  ['burning', 12],
  ['cold', -1],
])(
  "a %s wreck's crew presses to leave at once, stays in while it is too fast, then bails out",
  (_, igniteHealth) => {
    const scene = crew({}, undefined, {}, { tuning: { fire: { igniteHealth } } });
    launch(scene.room, scene.car, 22);
    scene.move(300, 300);
    scene.room.setStatus(scene.car, { health: 0 });
    scene.run(0.15);
    expect([scene.body(), scene.body(scene.mate)]).toMatchObject(
      [0, 0].map(() => ({ interact: true, car: scene.car })),
    );
    const exits = ofType(
      scene.run(7, () => !scene.body().car && !scene.body(scene.mate).car),
      'exited',
    );
    expect(exits.map(({ mode }) => mode)).toEqual(['bail', 'bail']);
    expect(speedOf(scene.body(scene.car))).toBeGreaterThan(12);
  },
);

test('any other crew waits for a crawl and steps out at its doors', () => {
  const scene = crew({}, { at: at(300, 300) });
  launch(scene.room, scene.car, 12);
  scene.room.setStatus(scene.car, { health: 20 });
  const exits = ofType(scene.run(6), 'exited');
  expect(exits.map(({ mode }) => mode)).toEqual(['step', 'step']);
  expect([scene.body().x > 1, scene.body(scene.mate).x < -1]).toEqual([true, true]);
});

test('a burning car is left by its whole crew, whatever the profile, and never taken again', () => {
  const scene = crew({ getsOut: false, takesCars: true, sightRange: 300 });
  scene.run(0.7);
  scene.room.setStatus(scene.car, { health: 10 });
  scene.move(0, 40, 0, 8);
  const events = scene.run(25);
  expect(ofType(events, 'exited')).toHaveLength(2);
  expect(ofType(events, 'boarded')).toEqual([]);
});

test('a crew that leaves a burning car gets clear of the blast', () => {
  const scene = crew({ respawns: false }, { at: at(300, 300) });
  scene.room.setStatus(scene.car, { health: 10 });
  expect(ofType(scene.run(25), 'detonated')).toHaveLength(1);
  expect(Math.min(scene.body().health, scene.body(scene.mate).health)).toBeGreaterThan(50);
});

test("killed in its seat by a wreck's crash, a chaser does nothing more", () => {
  const scene = crew({ respawns: false }, { at: at(-300, 300) }, { buildings: [block(-20, 8, 20, 20)] });
  launch(scene.room, scene.car, 45);
  const events = scene.run(6);
  expect(modesOf(events, scene.id).at(-1)).toBe('dead');
  expect(ofType(events, 'exited')).toEqual([]);
  expect(scene.body()).toMatchObject({ car: scene.car, interact: false, fire: false, throttle: 0 });
});

test('on foot, with its target driving off, it takes a free car nearby if the profile lets it', () => {
  for (const takesCars of [true, false]) {
    const scene = hunt({ takesCars, sightRange: 300 }, { ...IN_CAR });
    const free = scene.room.addCar({ at: at(10, 0) });
    scene.room.addPerson({ at: at(-5, 0) });
    scene.room.setSeat(scene.room.addPerson({ at: at(-5, 0) }), scene.room.addCar({ at: at(-5, 5) }));
    scene.move(0, 25, 0, 9);
    scene.run(30);
    expect([scene.body().car, scene.gap() < 25]).toEqual([takesCars ? free : 0, takesCars]);
  }
});

test("it goes 30 m for anybody's car, and 80 m for its own", () => {
  const goesFor = (metres, isOwn) => {
    const scene = hunt({ takesCars: true }, { ...IN_CAR, at: at(0, 400) }, {}, IN_CAR);
    scene.run(0.3);
    const own = scene.body().car;
    scene.room.setSeat(scene.id, 0);
    scene.body(own).x = isOwn ? metres : 400;
    const car = isOwn ? own : scene.room.addCar({ at: at(metres, 0) });
    scene.move(0, 25, 0, 9);
    scene.run(1.5);
    return scene.mind().claimCar === car;
  };
  expect([goesFor(27, false), goesFor(35, false)]).toEqual([true, false]);
  expect([goesFor(77, true), goesFor(85, true)]).toEqual([true, false]);
});

test('the driver of a car that it has taken waits 4 s for the rest, and no longer', () => {
  const scene = hunt({ takesCars: true, sightRange: 300 }, IN_CAR);
  scene.add({ at: at(-20, 0) }, { pace: 1.5, reactionSeconds: 1 });
  const car = scene.body(scene.room.addCar({ at: at(4, 0) }));
  scene.move(0, 25, 0, 9);
  scene.run(10, () => scene.body().car === car.id);
  const boarded = scene.room.tick;
  scene.run(8, () => speedOf(car) > 0.5);
  expect((scene.room.tick - boarded) / 60).toBeCloseTo(4.3, 0);
});

test('two do not race for one seat', () => {
  const scene = hunt({ takesCars: true, sightRange: 300 }, { ...IN_CAR });
  const others = [scene.add({ at: at(1, 0) }), scene.add({ at: at(2, 0) })];
  scene.room.addCar({ at: at(12, 0), model: 'sports' });
  scene.move(0, 25, 0, 9);
  scene.run(1.5);
  const claims = [scene.id, ...others].map((id) => scene.mind(id)).filter(({ claimCar }) => claimCar);
  expect(claims.map(({ claimSeat }) => claimSeat).sort()).toEqual([0, 1]);
  const events = scene.run(10);
  expect([ofType(events, 'boarded').length, ofType(events, 'carjacked')]).toEqual([2, []]);
});
