import { distance } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actor, block, city, mapWith, precinct, run } from '../../test/police/beat';
import { createRoom, hashAiState, NPVCore } from '../index';

function pursuit(seed, stars = 4, players = 2) {
  const room = precinct({ seed });
  for (let i = 0; i < players; i++) room.setStars(room.addPlayer({ car: 'sedan', bot: 'flee' }), stars);
  return room;
}

const future = (room, ticks) =>
  Array.from({ length: ticks }, () => [room.step(), room.hash(), hashAiState(room)]);

test('restoring into a fresh room at any tick gives the same future', () => {
  const property = fc.property(
    fc.nat(),
    fc.nat(1500),
    fc.integer({ min: 1, max: 6 }),
    (seed, tick, stars) => {
      const room = pursuit(seed, stars);
      run(room, tick / 60);
      const fresh = precinct({ seed });
      fresh.restore(room.snapshot());
      expect(fresh.view()).toEqual(room.view());
      expect(future(fresh, 600)).toEqual(future(room, 600));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 10, examples: [[0, 0, 3]] });
});

test('a room that rolls back and replays at every tick stays with one that never does', () => {
  const [steady, rolling] = [pursuit('roll', 5), pursuit('roll', 5)];
  const snapshot = rolling.snapshot();
  for (let tick = 0; tick < 900; tick++) {
    rolling.snapshot(snapshot);
    rolling.setStars(1, tick % 7);
    run(rolling, 5 / 60);
    rolling.restore(snapshot);
    expect(rolling.step()).toEqual(steady.step());
    expect(rolling.hash()).toBe(steady.hash());
  }
});

test('rooms stepped in turn on one map equal their solo runs', () => {
  const seeds = [0, '', 'b'];
  const rooms = seeds.map((seed) => pursuit(seed));
  for (let tick = 0; tick < 1200; tick++) for (const room of rooms) room.step();
  const solo = seeds.map((seed) => future(pursuit(seed), 1200).at(-1)[1]);
  expect(rooms.map((room) => room.hash())).toEqual(solo);
  expect(new Set(solo).size).toBe(3);
});

test('changing any one field of any table changes the hash, and hashAiState follows the AI alone', () => {
  const room = pursuit('fields');
  run(room, 10);
  const [snapshot, hash, aiHash] = [room.snapshot(), room.hash(), hashAiState(room)];
  for (const table of room.state.store.tables.filter(({ rows }) => rows.length > 0)) {
    for (const { name, field } of table.definition.columns) {
      const [row] = table.rows;
      const value = row[name];
      if (field.capacity) value[value.length ? 'clear' : 'push'](1);
      else
        row[name] = field.names
          ? field.names.find((other) => other !== value)
          : field.kind === 'flag'
            ? !value
            : value + 1;
      expect(room.hash(), name).not.toBe(hash);
      expect(hashAiState(room) !== aiHash, name).toBe(room.scene.tables.includes(table));
      room.restore(snapshot);
    }
  }
});

test('only declared transitions happen, and mode changes stay under one a second', () => {
  const room = pursuit('modes', 5);
  const changes = run(room, 60).filter(({ type }) => type === 'modeChanged');
  const brains = [NPVCore, ...room.scene.casts.map(({ brain }) => brain)];
  for (const { from, to } of changes)
    expect(brains.flatMap(({ transitions }) => transitions[from] ?? [])).toContain(to);
  expect(changes.length).toBeGreaterThan(50);
  expect(changes.length / 60 / new Set(changes.map(({ id }) => id)).size).toBeLessThan(1);
});

test('removing a player, a cruiser or an officer at any time leaves no id dangling', () => {
  const property = fc.property(fc.nat(), fc.nat(900), fc.nat(), (seed, tick, pick) => {
    const room = pursuit(seed);
    run(room, tick / 60);
    const { actors } = room.view();
    room.remove(actors[pick % actors.length].id);
    run(room, 3);
    for (const { rows, definition } of room.state.store.tables) {
      for (const { name } of definition.columns.filter(({ field }) => field.kind === 'ref')) {
        const ids = rows.flatMap((row) => row.toJSON()[name]).filter(Boolean);
        const table = name === 'unit' ? room.scene.units : room.state.bodies;
        for (const id of ids) expect(table.get(id), `${definition.name}.${name}`).toBeDefined();
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a player goes with their own car, unless somebody is left in it', () => {
  const room = createRoom({ map: city });
  const [alone, giving] = [room.addPlayer({ car: 'van' }), room.addPlayer({ car: 'van' })];
  const { car } = actor(room, giving);
  const passenger = room.addPlayer();
  room.setSeat(passenger, car);
  room.remove(alone);
  room.remove(giving);
  expect(room.view().actors.map(({ id }) => id)).toEqual([car, passenger]);
});

test('without a place, players get seeded free spots: on a road, or on open ground where there is none', () => {
  const room = createRoom({ map: city });
  const spots = Array.from({ length: 30 }, () =>
    actor(room, actor(room, room.addPlayer({ car: 'sedan' })).car),
  );
  for (const spot of spots) {
    expect(
      city.roads.links.some((link) => link.stations.some((station) => distance(station, spot) < 1)),
    ).toBe(true);
    expect(spots.filter((other) => distance(other, spot) < 6)).toHaveLength(1);
  }
  const walled = createRoom({ map: mapWith({ buildings: [block(-50, -50, 40, 50)] }, 50) });
  expect(actor(walled, walled.addPlayer()).x).toBeGreaterThan(40);
});

test('a call and its command do the same, also after a trip through JSON', () => {
  const [called, commanded] = [pursuit(1, 2, 1), precinct({ seed: 1 })];
  called.setInput(1, { aim: 2 });
  const commands = [
    { type: 'addPlayer', car: 'sedan', bot: 'flee' },
    { type: 'setStars', player: 1, stars: 2 },
    { type: 'setInput', id: 1, controls: { aim: 2 } },
  ];
  expect(JSON.parse(JSON.stringify(commands)).map((command) => commanded.apply(command))).toEqual([1, 0, 0]);
  expect(commanded.hash()).toBe(called.hash());
});

test('a view names roles, modes and the wanted, as plain JSON', () => {
  const room = pursuit('view', 1, 1);
  run(room, 1);
  const view = room.view();
  expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
  expect(view).toMatchObject({
    tick: 60,
    actors: [
      { id: 1, kind: 'person', role: 'player', police: false, mode: 'drive', car: 2, health: 100 },
      { id: 2, kind: 'car', role: 'civilian', model: 'sedan', car: 0 },
      { id: 3, kind: 'car', role: 'cruiser', police: true, mode: expect.stringMatching(/^drive/) },
      { id: 4, kind: 'person', role: 'officer', police: true, mode: 'chase', car: 3, seat: 0 },
      { id: 5, kind: 'person', role: 'officer', police: true, mode: 'chase', car: 3, seat: 1 },
    ],
    wanted: [{ player: 1, stars: 1, score: 10, identified: true }],
    teams: [],
  });
});

test.each([
  [(room) => room.setStars(1, 7), 'setStars.stars must be from 0 to 6, not 7'],
  [(room) => room.setStars(2, 1), '2 is not the id of a player'],
  [(room) => room.addPlayer({ bot: 'dance' }), 'addPlayer.bot must be'],
  [(room) => room.addPlayer({ car: 'sedan' }), 'raise limits.cars'],
  [(room) => room.addPlayer({ at: { x: -1e4, z: 0 } }), 'outside the map'],
  [(room) => room.remove('1'), 'remove.id must be'],
  [(room) => room.restore(pursuit(0).snapshot()), 'taken under other options'],
  [() => createRoom({ map: city, limit: {} }), 'createRoom.limit is not expected here'],
  [() => createRoom({ map: city, tuning: { police: { ladder: [] } } }), 'must have 6 rungs'],
])('a refused call changes nothing and says why (%#)', (call, message) => {
  const room = createRoom({ map: city, limits: { cars: 1 } });
  room.addPlayer({ car: 'sedan' });
  const hash = room.hash();
  expect(() => call(room)).toThrow(message);
  expect(room.hash()).toBe(hash);
});
