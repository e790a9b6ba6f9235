import { expect, test } from 'vitest';
import { at, block, hunt, line, modesOf, ofType, shotsBy } from '../hunt';

const hitsOn = (events, id) => ofType(events, 'hit').filter(({ target }) => target === id);

test('it does not keep firing into a wall over which it sees only a head', () => {
  const scene = hunt({}, {}, { walls: [{ points: line(-6, 24, 6, 24), height: 1.45 }] });
  expect(hitsOn(scene.run(30), scene.prey).length).toBeGreaterThan(0);
});

test('it does not keep firing into the sill of an upstairs window', () => {
  const house = block(-6, 30, 6, 40, {
    floors: 2,
    height: 6,
    doors: [{ at: [0, 40] }],
    windows: [{ at: [0, 30] }],
  });
  const scene = hunt({}, { at: at(0, 31.5, 3) }, { buildings: [house] }, { at: at(0, 18) });
  const events = scene.run(40);
  expect(hitsOn(events, scene.prey).length).toBeGreaterThan(shotsBy(events, scene.id).length / 5);
});

test('a swing spares a friend who stands just beside its line', () => {
  const scene = hunt({ like: 'brawler', approachDistance: 1.3 }, { at: at(0, 1.2) });
  const friend = scene.add(
    { at: at(0.55, 0.5), hosted: true },
    { weapon: 'none', sightRange: 0, hearing: 0 },
  );
  expect(hitsOn(scene.run(5), friend)).toEqual([]);
});

test("it spares a friend's shield, which is wider than the friend", () => {
  const scene = hunt({ aimError: 0, approachDistance: 30, fireRange: 30 });
  const friend = scene.add({ at: at(0.56, 1), heading: Math.PI }, { sightRange: 0, hearing: 0 });
  scene.room.setStatus(friend, { shield: true });
  const events = scene.run(4);
  expect(shotsBy(events, scene.id).length).toBeGreaterThan(0);
  expect(hitsOn(events, friend)).toEqual([]);
});

test("it spares a friend who sits in its target's car", () => {
  const scene = hunt({}, { at: at(0, 12), heading: -Math.PI / 2, car: 'sedan' });
  const friend = scene.add(
    { car: scene.body(scene.prey).car, hosted: true },
    { weapon: 'none', getsOut: false },
  );
  expect(hitsOn(scene.run(20), friend)).toEqual([]);
});

test('a crew whose target is removed gives up once', () => {
  const scene = hunt({ reactionSeconds: 0 }, { at: at(0, 40), car: 'sedan' }, {}, { car: 'sedan' });
  scene.add({ car: scene.body().car });
  scene.run(2);
  scene.room.remove(scene.prey);
  expect(modesOf(scene.run(4), scene.id)).not.toContain('alert');
});

test('a chaser that the host disarms does not shoot', () => {
  const scene = hunt();
  scene.room.setStatus(scene.id, { weapon: 'none' });
  expect(shotsBy(scene.run(5), scene.id)).toEqual([]);
});

test("it spares a friend behind its target's car, over whose roof pellets fly", () => {
  const target = { at: at(0, 12), heading: Math.PI / 2, car: 'sports' };
  const scene = hunt({ weapon: 'shotgun', approachDistance: 11 }, target);
  const friend = scene.add({ at: at(0, 14), hosted: true }, { weapon: 'none', sightRange: 0, hearing: 0 });
  expect(hitsOn(scene.run(60), friend)).toEqual([]);
});
