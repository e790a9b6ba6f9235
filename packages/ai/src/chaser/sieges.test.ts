import { expect, test } from 'vitest';
import { at, block, hunt, line, modesOf, ofType, shotsBy } from '../../test/hunt';

const hitsOn = (events, id) => ofType(events, 'hit').filter(({ target }) => target === id);

test('it aims at a head that shows over a wall, and wastes few shots', () => {
  const scene = hunt({ aimError: 0 }, {}, { walls: [{ points: line(-6, 24, 6, 24), height: 1.45 }] });
  const events = scene.run(20);
  expect(hitsOn(events, scene.prey).length).toBeGreaterThan(shotsBy(events, scene.id).length / 2);
});

test('it goes round a wall that it sees over but cannot shoot over', () => {
  const walls = [{ points: line(-6, 1, 6, 1), height: 1.5 }];
  const scene = hunt({ approachDistance: 10 }, { at: at(0, 9) }, { walls });
  const events = scene.run(15);
  expect(hitsOn(events, scene.prey).length).toBeGreaterThan(3);
  for (const { to } of shotsBy(events, scene.id)) expect(Math.abs(to.z - 1)).toBeGreaterThan(0.3);
});

test('a search that begins in a house goes through its rooms, and upstairs', () => {
  const house = block(-6, 20, 6, 32, { floors: 2, height: 6, doors: [{ at: [0, 20] }], windows: [] });
  const scene = hunt({ sightRange: 8 }, { at: at(0, 22), weapon: 'pistol' }, { buildings: [house] });
  scene.run(0.5);
  scene.room.reportShot(scene.prey);
  scene.room.setPose(scene.prey, { x: 3, y: 3, z: 29, heading: 0 });
  scene.until('chase');
  expect(scene.senses()).toMatchObject({ inSight: true, y: 3 });
});

test('a search takes no nook that is a long walk away', () => {
  const walls = [{ points: line(-45, 27, 45, 27), height: 3 }];
  const scene = hunt({ searchSeconds: 30 }, {}, { walls });
  scene.run(1);
  scene.move(400, 400);
  let widest = 0;
  scene.run(40, () => void (widest = Math.max(widest, Math.abs(scene.body().x))));
  expect(widest).toBeLessThan(13);
});

test('where it has lost its target, it looks around while its memory lasts', () => {
  const scene = hunt({ memorySeconds: 20 });
  scene.run(1);
  scene.move(400, 400);
  scene.run(6);
  const quarters = new Set();
  scene.run(3, () => void quarters.add(Math.floor(scene.body().heading / (Math.PI / 2))));
  expect([scene.mind().mode, quarters.size]).toEqual(['chase', 4]);
});

test('it comes within the range of its weapon, whatever its approach distance', () => {
  const scene = hunt();
  scene.room.setStatus(scene.id, { weapon: 'fists' });
  expect(hitsOn(scene.run(10), scene.prey)[0]).toMatchObject({ cause: 'fists' });
});

test('a friend nearby joins the chase, and one further off does not', () => {
  const scene = hunt();
  const [near, far] = [3, 20].map((x) => scene.add({ at: at(x, 0), heading: Math.PI }, { hearing: 0.01 }));
  const events = scene.run(2);
  expect([modesOf(events, near), modesOf(events, far)]).toEqual([['alert', 'chase'], []]);
});

test('word from a friend is not passed on', () => {
  const scene = hunt();
  const [told, next] = [6, 12].map((x) => scene.add({ at: at(x, 0) }, { hearing: 0.01, sightRange: 1 }));
  const events = scene.run(2);
  expect([modesOf(events, told), modesOf(events, next)]).toEqual([['alert', 'chase'], []]);
});

test('it looks into the death of a friend beside it', () => {
  const scene = hunt({}, { at: at(400, 400) });
  scene.room.damage(scene.add({ at: at(3, 0) }), 100);
  expect(modesOf(scene.run(2), scene.id)).toEqual(['alert', 'search']);
});

test('it watches the body of one that it has killed for 20 s, and then leaves', () => {
  const scene = hunt({ weapon: 'rifle' }, { hosted: false });
  scene.run(30, () => scene.body(scene.prey).stance === 'dead');
  expect(modesOf(scene.run(19), scene.id)).toEqual([]);
  expect(modesOf(scene.run(2), scene.id)).toEqual(['return']);
  expect(modesOf(scene.run(19), scene.id)).toEqual(['idle']);
});

test('with no memory, it still chases what it tracks', () => {
  const scene = hunt({ memorySeconds: 0, tracks: true, sightRange: 0 });
  expect(modesOf(scene.run(3), scene.id)).toEqual(['alert', 'chase']);
});

test("the host's walkTo moves its home, and is answered once, even after a chase", () => {
  const scene = hunt({ searchRadius: 0 }, { at: at(400, 400) });
  scene.room.walkTo(scene.id, at(30, 0));
  const events = scene.run(2);
  scene.move(20, 10);
  events.push(...scene.run(2));
  scene.move(400, 400);
  events.push(...scene.run(40));
  expect(modesOf(events, scene.id)).toEqual(['return', 'alert', 'chase', 'search', 'return', 'idle']);
  expect(ofType(events, 'arrived')).toMatchObject([{ id: scene.id }]);
  expect(scene.body().x).toBeCloseTo(30, 0);
});

test("the host's walkTo to a sealed place ends in gaveUp", () => {
  const walls = [{ points: line(10, 10, 14, 10, 14, 14, 10, 14, 10, 10), height: 3 }];
  const scene = hunt({}, { at: at(400, 400) }, { walls });
  scene.room.walkTo(scene.id, at(12, 12));
  expect(ofType(scene.run(20), 'gaveUp')).toMatchObject([{ id: scene.id, reason: 'unreachable' }]);
});
