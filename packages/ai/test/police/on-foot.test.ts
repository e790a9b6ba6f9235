import { createRoom, LADDER } from '@foi/ai';
import { compileMap, distance, lineOfSight } from '@foi/sim';
import { watchInvariants } from '@foi/testing';
import { expect, test } from 'vitest';
import { block, line, linesIn, mapWith, ofType, policeIn, road, run, until } from './beat';
import { box, dungeon, indoors, oldTown, roadAt } from './levels';

const [maze, cellar, offices, town] = [dungeon(), dungeon(29, 1), indoors(), oldTown()].map((data) =>
  compileMap(data),
);
const LANE = { x: 60, z: 100 };
const FIRST_ROOM = { x: 8, z: 25 };

function hunt(map, stars, player = {}, options = {}) {
  const room = createRoom({ map, seed: 1, ...options });
  const id = room.addPlayer(player);
  room.setStars(id, stars);
  return { room, id, body: room.state.bodies.get(id) };
}
const hasCar = (room) => policeIn(room).some(({ kind }) => kind === 'car');

test.each([
  ['a maze', 1, maze],
  ['a cellar with 1 m corridors', 6, cellar],
  ['a level that is all indoors', 5, offices],
  ['lanes', 2, town],
])('in %s, at %i stars, police walk up, make the arrest and go unseen', (_, stars, map) => {
  const { room, body } = hunt(map, stars);
  const stop = watchInvariants(room);
  const starts = ofType(until(room, 'arrested', 40), 'dispatched');
  stop();
  expect(hasCar(room)).toBe(false);
  expect(new Set(starts.map(({ entry }) => entry))).toEqual(new Set([map === cellar ? 'edge' : 'hidden']));
  expect(starts.filter(({ at }) => !map.navigation.isReachable(at, body))).toEqual([]);

  const last = new Map();
  run(room, 45, () => {
    for (const { id, body } of room.scene.members.rows) last.set(id, { x: body.x, y: body.y, z: body.z });
    return room.scene.members.rows.length === 0;
  });
  expect(policeIn(room)).toEqual([]);
  expect([...last.values()].filter((at) => lineOfSight(map, body, at))).toEqual([]);
});

test('police start in the part of the map that the suspect is in, though another is larger', () => {
  const map = mapWith({ walls: [{ points: line(-200, -190, 200, -190) }] }, 200);
  const { room } = hunt(map, 2, { at: { x: 0, z: -195 } });
  const starts = ofType(until(room, 'arrested', 40), 'dispatched');
  expect(starts.map(({ at }) => at.z < -190)).toEqual([true, true]);
});

test.each([
  ['far off', roadAt(500)],
  ['across lanes too narrow for a car', roadAt(20)],
  ['behind a wall', roadAt(30, true)],
])('where the only road is %s, they come on foot', (_, data) => {
  const { room } = hunt(compileMap(data), 1, { at: LANE });
  until(room, 'arrested', 16);
  expect(hasCar(room)).toBe(false);
});

test('they still drive to a suspect by that road, and do not appear inside a small closed yard', () => {
  const yard = { points: line(-15, 20, 15, 20, 15, 50, -15, 50, -15, 20) };
  for (const [map, at] of [
    [compileMap(roadAt(20)), { x: 190, z: 100 }],
    [mapWith({ roads: [road(-190, 0, 190, 0)], walls: [yard] }, 200), { x: 0, z: 35 }],
  ]) {
    const { room } = hunt(map, 1, { at });
    until(room, 'dispatched', 2);
    expect(hasCar(room)).toBe(true);
  }
});

test('a crew on foot is relieved by a cruiser when the suspect drives off over open ground', () => {
  const { room, id } = hunt(mapWith({}, 600), 1, { at: { x: 0, z: 0 }, hosted: true });
  const car = room.addCar({ at: { x: 2, z: 0 }, hosted: true });
  run(room, 14);
  const [officer] = policeIn(room);
  expect(hasCar(room)).toBe(false);
  room.setSeat(id, car, 0);
  const vx = officer.x > 0 ? -20 : 20;
  let x = 2;
  const events = run(
    room,
    20,
    () => void room.setPose(car, { x: (x += vx / 60), z: 0, heading: 0, vx, vz: 0 }),
  );
  expect(ofType(events, 'retired').map(({ reason }) => reason)).toEqual(['lost']);
  expect(hasCar(room)).toBe(true);
});

test('units come from different sides, and nobody starts on top of a colleague', () => {
  const { room } = hunt(town, 6, { at: LANE });
  const starts = [];
  while (starts.length < 6)
    for (const { id, at } of ofType(room.step(), 'dispatched')) {
      starts.push(at);
      const { unit } = room.scene.members.get(id);
      const bodies = room.scene.members.rows.filter((each) => each.unit === unit).map(({ body }) => body);
      expect(bodies.filter((a) => bodies.some((b) => a !== b && distance(a, b) < 0.6))).toEqual([]);
    }
  const sides = new Set(starts.map(({ x, z }) => `${x > LANE.x} ${z > LANE.z}`));
  expect(sides.size).toBeGreaterThan(2);
});

test('the cap holds on foot, and a crew that is killed is replaced', () => {
  const { room } = hunt(town, 5, { at: LANE }, { limits: { police: 7 } });
  watchInvariants(room);
  run(room, 3);
  expect(policeIn(room)).toHaveLength(6);
  for (const { id } of policeIn(room)) room.damage(id, 1000);
  until(room, 'retired', 2, { reason: 'lost' });
  until(room, 'dispatched', 8);
});

test('one who slips away in a maze is searched for along many corridors, and gets away', () => {
  const { room, id } = hunt(maze, 2, { at: { x: 45.7, z: 45.7 }, hosted: true });
  run(room, 0.1);
  room.setPose(id, { x: -500, z: -500, heading: 0 });
  const visited = new Set();
  const events = run(room, 31, () => {
    if (room.tick < 18 * 60) return false;
    for (const { body } of room.scene.members.rows) visited.add(`${(body.x / 6) | 0} ${(body.z / 6) | 0}`);
    return false;
  });
  expect(visited.size).toBeGreaterThan(15);
  expect(ofType(events, 'evaded')).toHaveLength(1);
});

test('the search of a level that is all indoors goes upstairs too', () => {
  const { room, id } = hunt(offices, 5, { at: FIRST_ROOM, hosted: true });
  run(room, 3);
  const below = room.scene.members.rows.filter(({ body }) => body.y < 1).map(({ body }) => body);
  room.setPose(id, { x: -500, z: -500, heading: 0 });
  const hasClimbed = () =>
    room.tick > 15 * 60 && below.some((body) => body.kind === 'person' && body.y > 2.5);
  run(room, 44, hasClimbed);
  expect(hasClimbed()).toBe(true);
});

test('on a map of one small tower, they start on another floor', () => {
  const tower = block(-5, -5, 5, 5, { floors: 6, height: 18, doors: [{ at: [0, 5] }] });
  const { room } = hunt(mapWith({ buildings: [tower] }, 5), 1, { at: { x: 0, z: 0 } });
  expect(until(room, 'dispatched', 2).found.at.y).toBeGreaterThan(8);
  until(room, 'arrested', 40);
});

test('a dog that came on foot tracks a suspect through a maze', () => {
  // Officers who reason would get there first.
  const ladder = LADDER.map((rung) => ({ ...rung, search: false }));
  const { room } = hunt(maze, 3, { bot: 'hide' }, { seed: 2, tuning: { police: { ladder } } });
  expect(linesIn(until(room, 'arrested', 90))).toEqual(expect.arrayContaining(['dogReleased', 'dogFound']));
});

test('a negotiator and a team walk to a house, talk, and breach it', () => {
  const { room } = hunt(town, 6, { at: { x: 97, z: 97 } });
  const events = until(room, 'arrested', 90);
  expect(hasCar(room)).toBe(false);
  expect(linesIn(events)).toEqual(expect.arrayContaining(['perimeter', 'talkOpens', 'breach']));
  expect(ofType(events, 'swatPhase')[0].phase).toBe('stacking');
});

const besideRoad = (depth) =>
  mapWith(
    {
      roads: [{ points: line(-190, -180, 190, -180) }],
      buildings: [{ footprint: box(-50, -160, 50, depth - 160), doors: [{ at: [0, -160], name: 'front' }] }],
    },
    200,
  );

test('a suspect deep in a large building beside a road gets cruisers', () => {
  const { room } = hunt(besideRoad(300), 1, { at: { x: 0, z: 100 } });
  until(room, 'dispatched', 2);
  expect(hasCar(room)).toBe(true);
});

test('police drive up to a door that cannot be forced, and do not start behind it', () => {
  const room = createRoom({ map: besideRoad(20) });
  room.addPlayer({ at: { x: 150, z: -170 } });
  room.setDoor('front', 'locked', { rammable: false });
  room.dispatch({ unit: 'cruiser', target: { door: 'front' } });
  expect(hasCar(room)).toBe(true);
});

test('nobody on foot starts beyond a zone that they may not cross', () => {
  const zones = [{ name: 'river', outline: box(70, 0, 71, 200), noEntry: true }];
  const { room } = hunt(compileMap(oldTown({ zones })), 4, { at: LANE });
  const starts = ofType(run(room, 4), 'dispatched');
  expect(starts.length).toBeGreaterThan(3);
  expect(starts.filter(({ at }) => at.x > 70)).toEqual([]);
});

test.each([2, 4])('on foot, a cap of %i is filled with officers', (police) => {
  const { room } = hunt(town, 3, { at: LANE }, { limits: { police } });
  run(room, 3);
  expect(policeIn(room)).toHaveLength(police);
});

test('a mission on foot needs no room for a car, and one by car is refused without it', () => {
  const send = (map) =>
    createRoom({ map, limits: { police: 2 } }).dispatch({ unit: 'cruiser', target: { door: 'front' } });
  expect(send(town)).toBeGreaterThan(0);
  expect(() => send(besideRoad(20))).toThrow('the cap has room for 2');
});
