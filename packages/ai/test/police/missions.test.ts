import { fromGrid } from '@foi/maps';
import { compileMap, distance } from '@foi/sim';
import { describe, expect, test } from 'vitest';
import {
  actor,
  house,
  ladderOf,
  launch,
  mapWith,
  ofType,
  ORIGIN,
  policeIn,
  precinct,
  quiet,
  road,
  run,
  stakeOut,
  unitsOn,
  until,
} from './beat';

const STREET = { roads: [road(-390, 0, 390, 0)], buildings: [house()] };

describe('dispatch', () => {
  test('sends a unit at a player with no stars, who is arrested', () => {
    const room = quiet(STREET);
    const player = room.addPlayer({ at: ORIGIN });
    const id = room.dispatch({ unit: 'cruiser', target: player });
    const events = until(room, 'arrested', 40);
    expect(ofType(events, 'dispatched')).toMatchObject([{ id, player }]);
    expect(events.found).toMatchObject({ player, stars: 0 });
    expect(ofType(events, 'starsChanged')).toEqual([]);
  });

  test.each([
    ['a place', { x: 40, z: 0 }, { x: 40, z: 0 }],
    ['a door', { door: 'front' }, { x: 0, z: 20 }],
  ])('sends a unit to %s, where it stays until it is recalled', (_, target, place) => {
    const room = quiet(STREET);
    const player = room.addPlayer({ at: { x: 30, z: 10 } });
    const id = room.dispatch({ unit: 'cruiser', target });
    const events = run(room, 90);
    expect(distance(actor(room, id), place)).toBeLessThan(20);
    expect(events.filter((event) => event.player === player || event.type === 'shot')).toEqual([]);
    room.recall(id);
    expect(until(room, 'retired', 60).found).toMatchObject({ id, reason: 'recalled' });
    expect([policeIn(room), room.scene.records.rows]).toEqual([[], []]);
  });

  test('sends a unit on foot where no car fits', () => {
    const rows = Array.from({ length: 41 }, (_, z) => (z % 2 ? '.#'.repeat(20) + '.' : '.'.repeat(41)));
    const room = precinct({ map: compileMap(fromGrid(rows.join('\n'), { cellSize: 1.5 }).map) });
    const target = { x: 30.75, z: 30.75 };
    const id = room.dispatch({ unit: 'cruiser', target });
    run(room, 30);
    expect(actor(room, id).kind).toBe('person');
    expect(distance(actor(room, id), target)).toBeLessThan(3);
  });

  test('does not keep stars from clearing, and its unit searches on', () => {
    const room = quiet(STREET);
    const player = room.addPlayer({ at: ORIGIN, hosted: true });
    room.setStars(player, 1);
    const id = room.dispatch({ unit: 'cruiser', target: player });
    room.setPose(player, { x: 0, z: 2000, heading: 0 });
    until(room, 'evaded', 25);
    expect(ofType(run(room, 30), 'evaded')).toEqual([]);
    expect(room.view().wanted).toEqual([]);
    expect(unitsOn(room, player).map(({ callSign }) => callSign)).toEqual([id]);
  });
});

test('a unit of the ladder that is recalled is replaced', () => {
  const room = precinct();
  const player = room.addPlayer();
  room.setStars(player, 1);
  const { id } = until(room, 'dispatched', 1).found;
  room.recall(room.scene.chasers.ids[0]);
  const events = run(room, 2);
  expect(ofType(events, 'retired')).toMatchObject([{ id, reason: 'recalled' }]);
  expect(ofType(events, 'dispatched')).toMatchObject([{ player }]);
});

describe('assignCopCar', () => {
  function assigned() {
    const police = { ladder: ladderOf(() => ({ units: {} })), memorySeconds: 60 };
    const room = precinct({ map: mapWith(STREET, 400), police });
    const [first, second] = [-20, 20].map((x) => room.addPlayer({ at: { x, z: 0 } }));
    const id = room.dispatch({ unit: 'cruiser', target: first });
    return { room, first, second, id };
  }

  test('gives a cruiser another player to pursue', () => {
    const { room, second, id } = assigned();
    room.setStars(second, 1);
    room.assignCopCar(id, second);
    expect(room.inspect(id).cruiser.controller).toBe(second);
    expect(ofType(until(room, 'retired', 100), 'arrested')).toMatchObject([{ player: second }]);
  });

  test.each(['nobody', 'a clean player'])('has a cruiser with %s idle, even beside a suspect', (whom) => {
    const { room, first, second, id } = assigned();
    room.setStars(first, 1);
    run(room, 20, () => distance(actor(room, id), actor(room, first)) < 90);
    room.assignCopCar(id, whom === 'nobody' ? 0 : second);
    run(room, 6);
    const place = actor(room, id);
    expect(ofType(run(room, 20), 'exited')).toEqual([]);
    expect(actor(room, id)).toMatchObject({ mode: 'stop', siren: false, x: expect.closeTo(place.x, 0) });
  });

  test('does not keep the stars from clearing, and stands down with them', () => {
    const room = precinct();
    const player = room.addPlayer({ hosted: true });
    room.setStars(player, 1);
    room.assignCopCar(until(room, 'dispatched', 1).found.id, player);
    room.setPose(player, { x: -900, z: -900, heading: 0 });
    until(room, 'evaded', 25);
    run(room, 1);
    expect(policeIn(room)).toEqual([]);
  });
});

test.each([
  ['is solid by default', {}, 'own', false, true],
  ["passes through its own player's car under the switch", { passThrough: true }, 'own', false, false],
  ['is still solid to any other car', { passThrough: true }, 'other', false, true],
  ['is solid again when unassigned', { passThrough: true }, 'own', true, true],
])('an assigned cruiser %s', (_, police, whose, unassigns, crashes) => {
  const { room, sendCruiser } = stakeOut({}, { tuning: { police } });
  if (whose === 'other') room.addCar({ at: { x: 50, z: 0 } });
  const { id } = sendCruiser(whose === 'other' ? 50 : 0, -7);
  run(room, 0.2);
  if (unassigns) room.assignCopCar(id, 0);
  launch(room, id, 20);
  expect(ofType(run(room, 0.6), 'crash').length > 0).toBe(crashes);
});

test.each([
  [(room) => room.dispatch({ unit: 'tank', target: 1 }), '"tank" is no unit'],
  [(room) => room.dispatch({ unit: 'cruiser', target: 99 }), '99 is not the id of a player'],
  [(room) => room.dispatch({ unit: 'cruiser', target: { x: 1e4, z: 0 } }), 'outside the map'],
  [(room) => room.dispatch({ unit: 'cruiser', target: { door: 'vault' } }), 'no door named "vault"'],
  [(room) => room.dispatch({ unit: 'cruiser', target: 1 }), 'raise limits.police', { limits: { police: 2 } }],
  [(room) => room.dispatch({ unit: 'cruiser', target: 1 }), 'no free ground', { map: mapWith({}, 7) }],
  [(room) => room.recall(1), '1 is not the id of a police unit'],
  [(room) => room.assignCopCar(1, 1), '1 is not the id of a cruiser'],
  [(room) => room.setZone('docks', { noSpawn: true }), 'no zone named "docks"'],
])('a refused order changes nothing and says why (%#)', (call, message, options = {}) => {
  const room = precinct({ map: mapWith(STREET, 400), ...options });
  room.addPlayer({ at: ORIGIN });
  const hash = room.hash();
  expect(() => call(room)).toThrow(message);
  expect(room.hash()).toBe(hash);
});
