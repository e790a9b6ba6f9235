import { distance, TAU } from '@foi/sim';
import { expect, test } from 'vitest';
import { house, officerAt, precinct, quiet, run } from '../../test/police/beat';

test('looking at a pursuit gives plain JSON, and changes neither the hash nor the future', () => {
  const [watched, left] = [0, 1].map(() => {
    const room = precinct({ seed: 1 });
    room.setStars(room.addPlayer({ car: 'sedan', bot: 'flee' }), 3);
    return room;
  });
  const kinds = new Set();
  for (let i = 0; i < 60; i++) {
    for (const room of [watched, left]) run(room, 0.25);
    for (const { kind } of watched.debugView().paths) kinds.add(kind);
    expect(watched.hash()).toBe(left.hash());
  }
  const view = watched.debugView();
  expect(kinds).toContain('drive');
  expect(view.units.map(({ kind }) => kind)).toEqual(['cruiser', 'cruiser', 'cruiser']);
  expect(JSON.stringify(structuredClone(view))).toBe(JSON.stringify(view));
});

test('a sight cone ends at a wall, and elsewhere at its range', () => {
  const room = quiet({ buildings: [house()] });
  const id = officerAt(room, 3, 0);
  const [{ at, edge, range, fieldOfView }] = room.debugView(['sights']).sights;
  expect(range).toBe(room.inspect(id).senses.sightRange);
  expect(Math.cos(fieldOfView / 2)).toBeCloseTo(room.inspect(id).senses.viewCos);
  expect(edge[edge.length >> 1].z).toBeCloseTo(20, 0);
  expect(distance(at, edge[0])).toBeCloseTo(range);
  room.scene.senses.get(id).wary = true;
  expect(room.debugView(['sights']).sights[0].fieldOfView).toBe(TAU);
});

test("a walker's path goes round a house to its goal", () => {
  const room = quiet({ buildings: [house({ locked: true })] });
  const id = room.addPlayer({ at: { x: 1, z: 10 } });
  room.walkTo(id, { x: 1, z: 40 });
  run(room, 0.5);
  const [{ points, goal }] = room.debugView(['paths']).paths;
  expect(Math.max(...points.map(({ x }) => x))).toBeGreaterThan(8);
  expect([points.at(-1), goal]).toMatchObject([{ z: 40 }, { z: 40 }]);
});

test('a suspect who walks off unseen leaves a fading trail, and a search area where they were', () => {
  const room = quiet();
  const suspect = room.addPlayer({ at: { x: 0, z: 0 } });
  room.setStars(suspect, 3);
  room.walkTo(suspect, { x: 40, z: 0 });
  run(room, 8);
  const { scents, searches } = room.debugView();
  expect(searches).toMatchObject([{ suspect, identified: false, lastKnown: { x: 0, z: 0 } }]);
  expect(searches[0].radius).toBeGreaterThan(0);
  expect(scents).toHaveLength(1);
  const [first, last] = [scents[0].marks[0], scents[0].marks.at(-1)];
  expect(last.x - first.x).toBeGreaterThan(15);
  expect(first.strength).toBeLessThan(last.strength);
});

test('cruisers round a parked car have sides of their own', () => {
  const room = precinct({ seed: 1 });
  const player = room.addPlayer({ car: 'sedan' });
  room.setStars(player, 2);
  const sides = () => room.debugView(['slots']).slots.filter(({ kind }) => kind === 'box');
  for (let i = 0; i < 80 && sides().length < 2; i++) run(room, 0.5);
  const [a, b] = sides();
  expect(distance(a.at, b.at)).toBeGreaterThan(2);
  for (const { at } of [a, b]) expect(distance(at, room.inspect(player).body)).toBeLessThan(7);
});

test("a parking car's path follows its arcs to its spot", () => {
  const room = precinct({ seed: 1 });
  room.setStars(room.addPlayer({ car: 'sedan' }), 2);
  const parking = () =>
    room.scene.drivers.rows.find((each) => each.manoeuvre === 'parking' && each.movesLeft > 0);
  for (let i = 0; i < 400 && !parking(); i++) run(room, 0.1);
  const { points, goal } = room.debugView(['paths']).paths.find(({ id }) => id === parking().id);
  expect(distance(points.at(-1), goal)).toBeLessThan(1.5);
  for (let i = 1; i < points.length; i++) expect(distance(points[i - 1], points[i])).toBeLessThan(2);
});

test('it gives only the lists that are named, and refuses a name that is none', () => {
  expect(quiet().debugView(['paths'])).toEqual({ paths: [] });
  expect(() => quiet().debugView(['cones'])).toThrow(/debugView\[0\].*sights/);
});
