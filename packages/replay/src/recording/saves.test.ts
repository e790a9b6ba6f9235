import { createRoom, describeDifference, field, loadRoom, readSave } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { compileMap } from '@foi/sim';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blinker, blinking, match, steps, town } from '../../test/match';
import { rewritten } from '../../test/rewritten';
import { diffSaves, openRecording, verifyRecording } from '../index';

test('a loaded room has the same hash and the same future, with its tuning, limits and waiting events', () => {
  const { room, players, play } = match({
    tuning: { gravity: 5, cars: { tank: { mass: 9000 } } },
    limits: { people: 9 },
  });
  play(900);
  room.damage(players[0], 3);
  const loaded = loadRoom(room.save(), { map: town });
  expect(loaded.hash()).toBe(room.hash());
  expect(steps(loaded, 600)).toEqual(steps(room, 600));
  expect([loaded.hash(), loaded.state.store.fingerprint]).toEqual([
    room.hash(),
    room.state.store.fingerprint,
  ]);
  expect(loaded.save()).toEqual(room.save());
});

test('between two saves, the fields are named at once', () => {
  const { room, id } = blinking(blinker());
  const before = room.save();
  steps(room, 101);
  expect(diffSaves(before, room.save()).map(describeDifference)).toContain(`blinker ${id} mode: off → on`);
  expect(diffSaves(before, before)).toEqual([]);
});

test('a save is migrated by field name: fields may be added, dropped, moved and widened, and modes reordered', () => {
  const { room, id } = blinking(
    blinker({ state: { gone: field.f64, count: field.i32, marks: field.list(field.f32, 3) } }),
  );
  steps(room, 150);
  for (const mark of [1, 2, 3]) room.scene.casts.at(-1).minds.get(id).marks.push(mark);
  const later = blinker({
    state: { added: field.enum(['a', 'b']), marks: field.list(field.f64, 2), count: field.f64 },
    transitions: { on: ['off'], off: ['on'] },
  });
  const loaded = loadRoom(room.save(), { map: town, brains: [later] });
  expect(loaded.inspect(id).blinker).toEqual({
    id,
    added: 'a',
    marks: [1, 2],
    count: 50,
    mode: 'on',
    modeTick: 100,
  });
  expect(steps(loaded, 51)).toMatchObject([{ type: 'modeChanged', tick: 200, to: 'off' }]);
});

test('after the map is baked differently, doors keep their state and walkers find their way again', () => {
  const room = createRoom({ map: town });
  const gate = town.geometry.gates.find(({ outer, locked }) => outer && !locked);
  room.setDoor(gate.index, 'broken');
  const player = room.addPlayer();
  const goal = room.view().actors[0];
  const walker = room.addPlayer();
  room.walkTo(walker, goal, { sprint: true });
  room.remove(player);
  steps(room, 60);
  const loaded = loadRoom(room.save(), { map: compileMap(town.data, { walkerRadius: 0.32 }) });
  expect(loaded.view().doors).toEqual(room.view().doors);
  expect(steps(loaded, 4000)).toContainEqual(expect.objectContaining({ type: 'arrived', id: walker }));
});

test('a save is refused with the wrong map, or without its brains', () => {
  const bytes = blinking(blinker()).room.save();
  const moved = structuredClone(town.data);
  moved.buildings[0].height += 1;
  for (const data of [moved, generateCity({ seed: 'other', blocks: 3 })])
    expect(() => loadRoom(bytes, { map: compileMap(data), brains: [blinker()] })).toThrow(
      /saved on another map/,
    );
  expect(() => loadRoom(bytes, { map: town })).toThrow(/had the brains "blinker"/);
  expect(() => loadRoom(bytes, { map: town.data })).toThrow(/must be what compileMap returned/);
});

test('a map that has only gained a key is another map, unless another release made the save', () => {
  const data = { format: 'foi-map', version: 1, bounds: { minX: 0, minZ: 0, maxX: 50, maxZ: 50 } };
  const footprint = [
    [10, 10],
    [20, 10],
    [20, 20],
    [10, 20],
  ];
  const [plain, named] = [{}, { name: 'bank' }].map((more) =>
    compileMap({ ...data, buildings: [{ footprint, doors: [{ at: [15, 10], ...more }] }] }),
  );
  const bytes = createRoom({ map: plain }).save();
  expect(() => loadRoom(bytes, { map: named })).toThrow(/saved on another map/);
  const old = rewritten('save', bytes, ([head]) => (head.json.release = '0.0.0-old'));
  expect(loadRoom(old, { map: named }).tick).toBe(0);
});

test('settings that this release lacks are dropped, and one out of range is blamed on the file', () => {
  const bytes = createRoom({ map: town, tuning: { gravity: 5 } }).save();
  const loadWith = (change) =>
    loadRoom(
      rewritten('save', bytes, ([head]) => change(head.json)),
      { map: town },
    );
  const room = loadWith(({ tuning, limits }) => {
    tuning.wind = tuning.people.swimSpeed = tuning.cars.sedan.fins = limits.boats = 2;
  });
  expect(room.save()).toEqual(bytes);
  expect(() => loadWith(({ tuning }) => (tuning.gravity = -1))).toThrow(/the saved room.tuning.gravity must/);
});

// These files are never written again. A new format version gets a new folder beside them.
const stored = new URL('../../test/stored/', import.meta.url);

test.each(readdirSync(stored))('the files stored in format %s open whole', (version) => {
  const read = (name) => readFileSync(new URL(`${version}/${name}`, stored));
  const seen = JSON.parse(read('seen.json'));
  const recording = openRecording(read('match.foi'));
  expect([recording.lastTick, recording.events().length]).toEqual([seen.tick, seen.events]);
  expect(recording.actorsAt(seen.tick).map(({ id, role }) => ({ id, role }))).toEqual(
    seen.actors.map(({ id, role }) => ({ id, role })),
  );
  const verdict = verifyRecording(recording);
  expect(verdict.ok).toBe(recording.roomAt(0).hash() === seen.firstHash && verdict.tick === undefined);

  const room = loadRoom(read('room.foisave'), { map: recording.map });
  expect(readSave(read('room.foisave')).tick).toBe(seen.tick);
  expect(room.view()).toMatchObject({
    tick: seen.tick,
    actors: seen.actors,
    doors: seen.doors,
    wanted: seen.wanted,
  });
  expect(steps(room, 3600)).toContainEqual(expect.objectContaining({ type: 'arrested' }));
});
