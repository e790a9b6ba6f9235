import { expect, test } from 'vitest';
import { at, block, hunt, line, modesOf, roomWith, run } from '../../test/hunt';

const STILL = { reactionSeconds: 600 };
const wall = { walls: [{ points: line(-30, 10, 30, 10), height: 3 }] };
const sees = (scene) => (scene.run(0.3), scene.senses().inSight);

test('sight has a range', () => {
  expect(sees(hunt({ sightRange: 26 }))).toBe(true);
  expect(sees(hunt({ sightRange: 24 }))).toBe(false);
});

test('sight has a field of view', () => {
  expect(sees(hunt({ fieldOfView: 2 }, { at: at(14, 10) }))).toBe(true);
  expect(sees(hunt({ fieldOfView: 2 }, { at: at(17, 10) }))).toBe(false);
  expect(sees(hunt({}, { at: at(0, -3) }))).toBe(false);
});

test('sight is blocked by a wall', () => {
  expect(sees(hunt({}, {}, wall))).toBe(false);
});

test('sight is blocked by a door until it opens', () => {
  const shed = block(-5, 10, 5, 30, { height: 3, windows: [], doors: [{ at: [0, 10], name: 'front' }] });
  const scene = hunt(STILL, {}, { buildings: [shed] });
  expect(sees(scene)).toBe(false);
  scene.room.setDoor('front', 'open');
  expect(sees(scene)).toBe(true);
});

test('sight is blocked by smoke', () => {
  const scene = hunt(STILL, { hosted: false });
  scene.room.setInput(scene.prey, { aim: Math.PI, throw: 'smoke' });
  expect(sees(scene)).toBe(true);
  scene.run(4);
  expect(sees(scene)).toBe(false);
});

test('a noise is heard within its range, through a wall, and gives its place and no target', () => {
  for (const [z, source] of [
    [115, 'sound'],
    [125, 'none'],
  ]) {
    const scene = hunt(STILL, { at: at(0, z), weapon: 'pistol' }, wall);
    scene.run(0.1);
    scene.room.reportShot(scene.prey);
    scene.run(0.3);
    expect(scene.senses()).toMatchObject({ source, target: 0, z: source === 'sound' ? z : 0 });
  }
});

test('one with no hearing hears nothing', () => {
  const scene = hunt({ hearing: 0 }, { weapon: 'pistol' }, wall);
  scene.room.reportShot(scene.prey);
  expect(modesOf(scene.run(1), scene.id)).toEqual([]);
});

test('memory fades, and in the end the target is forgotten', () => {
  const scene = hunt({ ...STILL, memorySeconds: 3 });
  scene.run(1);
  scene.move(500, 500);
  scene.run(2.5);
  expect(scene.senses()).toMatchObject({ inSight: false, isFresh: true, target: scene.prey, z: 25 });
  scene.run(1);
  expect(scene.senses()).toMatchObject({ isFresh: false, target: scene.prey });
  scene.run(60);
  expect(scene.senses()).toMatchObject({ target: 0, source: 'none' });
});

test('a chaser moves the same wherever its unseen target has gone', () => {
  const [a, b] = [at(200, 25), at(-90, -300)].map(({ x, z }) => {
    const scene = hunt();
    scene.run(1);
    scene.move(x, z);
    const track = [];
    scene.run(25, () => void track.push(scene.body().x, scene.body().z));
    return track;
  });
  expect(Math.max(...a)).toBeGreaterThan(20);
  expect(a).toEqual(b);
});

test('factions say who targets whom', () => {
  const modes = (factions) => {
    const room = roomWith({}, { tuning: { factions } });
    const guard = room.addChaser({ at: at(0, 0), profile: { faction: 'guards', weapon: 'none' } });
    const rival = room.addChaser({
      at: at(0, 20),
      heading: Math.PI,
      profile: { faction: 'gang', weapon: 'none' },
    });
    run(room, 1);
    return [guard, rival].map((id) => room.scene.chasers.get(id).mode);
  };
  expect(modes({})).toEqual(['idle', 'idle']);
  expect(modes({ gang: ['guards'] })).toEqual(['idle', 'chase']);
});

test('a faction that does not exist is refused by name', () => {
  expect(() => roomWith({}, { tuning: { factions: { gang: ['elves'] } } })).toThrow(
    /factions.gang names "elves"/,
  );
  const room = roomWith();
  const hash = room.hash();
  expect(() => room.addChaser({ at: at(0, 0), profile: { faction: 'elves' } })).toThrow(
    /"elves", which is no faction/,
  );
  expect(room.hash()).toBe(hash);
});

test('an officer leaves a clean player alone, and goes after a wanted one', () => {
  const scene = hunt({ like: 'officer' });
  expect(modesOf(scene.run(2), scene.id)).toEqual([]);
  scene.room.setStars(scene.prey, 1);
  expect(modesOf(scene.run(1), scene.id)).toEqual(['alert', 'chase']);
});

test('among several it picks the nearest that it sees, and does not flit between two that are much alike', () => {
  const scene = hunt(STILL);
  const near = scene.room.addPlayer({ at: at(3, 22), hosted: true });
  scene.run(1);
  expect(scene.senses().target).toBe(near);
  scene.move(0, 20);
  scene.run(1);
  expect(scene.senses().target).toBe(near);
  scene.move(0, 6);
  scene.run(1);
  expect(scene.senses().target).toBe(scene.prey);
});

test('among several it picks one on their feet before one who is down, and one who shoots it before a nearer', () => {
  const scene = hunt(STILL, { at: at(0, 15) });
  const far = scene.room.addPlayer({ at: at(3, 22), hosted: true });
  scene.run(1);
  scene.room.setStatus(scene.prey, { down: true });
  scene.run(1);
  expect(scene.senses().target).toBe(far);
  scene.room.setStatus(scene.prey, { down: false });
  scene.room.damage(scene.id, 1, { by: scene.prey });
  scene.move(0, 30);
  scene.run(3);
  expect(scene.senses().target).toBe(scene.prey);
});

test('it fights back against anybody who attacks it, but for its own side', () => {
  const scene = hunt(STILL, { at: at(400, 400) });
  const friend = scene.add({ at: at(5, 5) });
  const stranger = scene.room.addPerson({ at: at(-5, 5) });
  scene.room.damage(scene.id, 1, { by: friend });
  scene.run(0.5);
  expect(scene.senses().target).toBe(0);
  scene.room.damage(scene.id, 1, { by: stranger });
  scene.run(0.5);
  expect(scene.senses().target).toBe(stranger);
});
