import { distance, gapTo } from '@foi/sim';
import { expect, test } from 'vitest';
import { at, block, hunt, modesOf, noUnits, ofType, roomWith, run, shotsBy } from '../../test/hunt';

const DRIVER = { car: 'sedan' };
const PARKED = { at: at(0, 30), car: 'sedan' };

test('a driver who follows gets out once the car ahead has stood for a while', () => {
  const scene = hunt({}, PARKED, {}, DRIVER);
  expect(ofType(scene.run(5), 'exited')).toEqual([]);
  expect(shotsBy(scene.run(10), scene.id).length).toBeGreaterThan(0);
  expect(scene.body().car).toBe(0);
});

test('one that stays in its car fires from the window once it has parked', () => {
  const scene = hunt({ like: 'escort' }, {}, {}, DRIVER);
  expect(shotsBy(scene.run(15), scene.id).length).toBeGreaterThan(0);
  expect(scene.body().car).not.toBe(0);
});

test('a passenger who stays in its car fires on when its driver is dead', () => {
  const scene = hunt({ like: 'escort' }, PARKED, {}, DRIVER);
  const mate = scene.add({ car: scene.body().car });
  scene.room.setStatus(scene.id, { health: 0 });
  expect(shotsBy(scene.run(10), mate).length).toBeGreaterThan(0);
});

test.each([
  ['on foot', {}],
  ['after ramming it', DRIVER],
])('a brawler drags its target out of a parked car, %s', (_, start) => {
  const scene = hunt({ like: 'brawler' }, { ...PARKED, hosted: false }, {}, start);
  const events = scene.run(40);
  expect(ofType(events, 'carjacked')).toMatchObject([{ by: scene.id, victims: [scene.prey] }]);
  expect(ofType(events, 'hit').at(-1)).toMatchObject({ target: scene.prey, cause: 'fists' });
});

test('nobody rams one who has surrendered', () => {
  const scene = hunt({ like: 'brawler', getsOut: false }, { hosted: false }, {}, DRIVER);
  scene.room.setInput(scene.prey, { surrender: true });
  scene.run(15);
  expect(scene.body(scene.prey)).toMatchObject({ health: 100, x: 0, z: 25 });
});

test('one that came in a car drives it home', () => {
  const scene = hunt({}, { at: at(0, 48) }, {}, DRIVER);
  const { car } = scene.body();
  scene.run(10);
  expect(scene.body().car).toBe(0);
  scene.room.remove(scene.prey);
  scene.until('idle');
  expect(scene.body().car).toBe(car);
  expect(distance(scene.body(car), at(0, 0))).toBeLessThan(2);
});

test('cars that make for one kerb leave room between them, and every driver gets to the target', () => {
  const house = block(-8, 80, 8, 100, { doors: [{ at: [0, 80] }], windows: [] });
  const profile = { like: 'tracker', weapon: 'none', exitDistance: 0 };
  const scene = hunt(profile, { at: at(0, 95) }, { buildings: [house] }, DRIVER);
  const ids = [scene.id, ...[-4, 4].map((x) => scene.add({ ...DRIVER, at: at(x, -6) }))];
  const cars = ids.map((id) => scene.body(id).car);
  scene.run(40);
  for (const id of ids) expect(scene.senses(id).inSight).toBe(true);
  for (const [i, car] of cars.entries()) expect(scene.gap(car, cars[(i + 1) % 3])).toBeGreaterThan(3.2);
});

test('a driver who has lost a car that was getting away drives on to look for it', () => {
  const scene = hunt({}, PARKED, {}, DRIVER);
  const theirs = scene.body(scene.prey).car;
  scene.room.setPose(theirs, { x: 0, z: 30, heading: 0, vz: 10 });
  scene.run(1);
  scene.room.setPose(theirs, { x: 900, z: 900, heading: 0 });
  scene.run(30, () => scene.mind().reached);
  const { x, z } = scene.body();
  expect(z).toBeGreaterThan(55);
  scene.run(6);
  expect(distance(scene.body(), at(x, z))).toBeGreaterThan(15);
});

test("one who comes to lay hands on a driver goes to the driver's door, and not between two bumpers", () => {
  const profile = { weapon: 'none', approachDistance: 0.9 };
  const scene = hunt(profile, PARKED, {}, { at: at(-2, 22) });
  scene.room.addCar({ at: at(0, 24.5) });
  let squeezed = false;
  scene.run(10, () => void (squeezed ||= Math.abs(scene.body().x) < 0.8 && scene.body().z < 30));
  expect(squeezed).toBe(false);
  expect(distance(scene.body(), at(1.5, 30.3))).toBeLessThan(0.5);
});

test('of two who come from either side of a car, each takes the door on its own', () => {
  const scene = hunt({ weapon: 'none', approachDistance: 0.9 }, PARKED, {}, { at: at(-2, 24) });
  const ids = [scene.id, scene.add({ at: at(2, 24) })];
  scene.run(6);
  const car = scene.room.state.cars.get(scene.body(scene.prey).car);
  expect(ids.map((id) => Math.sign(scene.body(id).x))).toEqual([-1, 1]);
  for (const id of ids) expect(gapTo(car, scene.body(id))).toBeLessThan(0.9);
});

test('an officer flees from a carjacker whom the police have not identified', () => {
  const room = roomWith({}, { tuning: noUnits() });
  const player = room.addPlayer({ at: at(2, 0) });
  const officer = room.addChaser({ at: at(0, 0), car: 'cruiser', profile: 'officer' });
  room.setInput(player, { interact: true });
  expect(modesOf(run(room, 3), officer)).toContain('flee');
});

test('it runs from a point without passing close by it', () => {
  const scene = hunt({}, { at: at(400, 400) }, {}, { at: at(1.5, -2) });
  const npc = scene.room.scene.npc.become(scene.id);
  npc.runFrom(at(0, 0));
  expect(npc.body.moveX * -1.5 + npc.body.moveZ * 2).toBeLessThan(0.5);
});
