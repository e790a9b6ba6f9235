import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStore, defineTable, describeDifference, field, slotOfId } from './index';

const Actor = defineTable('actor', {
  awake: field.flag,
  x: field.f64,
  mode: field.enum(['idle', 'chase', 'search']),
  size: field.f32,
  count: field.i32,
  short: field.u16,
  small: field.u8,
  target: field.ref('actor'),
  friends: field.list(field.ref('actor'), 3),
  trail: field.derived(field.list(field.f64, 2)),
});
const Hat = defineTable('hat', { brim: field.f64 }, Actor);
const Feather = defineTable('feather', { tint: field.u8 }, Hat);

function scene(capacity = 8, context = 'town') {
  const specs = [Actor, Hat, Feather].map((table) => [table, capacity]);
  const store = createStore(specs, context);
  return { store, actors: store.table(Actor), hats: store.table(Hat), feathers: store.table(Feather) };
}

const EDITS = {
  awake: (actor) => (actor.awake = true),
  x: (actor) => (actor.x = 0.1),
  mode: (actor) => (actor.mode = 'search'),
  size: (actor) => (actor.size = 1.5),
  count: (actor) => (actor.count = -7),
  short: (actor) => (actor.short = 65535),
  small: (actor) => (actor.small = 255),
  target: (actor) => (actor.target = actor.id),
  friends: (actor) => actor.friends.push(actor.id),
  trail: (actor) => actor.trail.push(0),
};

test('a row starts at zero, keeps what is written, and leaves its neighbours alone', () => {
  const { actors } = scene();
  const [before, actor, after] = [actors.add(), actors.add(), actors.add()];
  for (const edit of Object.values(EDITS)) edit(actor);
  const written = { awake: true, x: 0.1, mode: 'search', size: 1.5, count: -7, short: 65535, small: 255 };
  expect(actor.toJSON()).toEqual({ id: 2, ...written, target: 2, friends: [2], trail: [0] });
  const blank = { awake: false, x: 0, mode: 'idle', size: 0, count: 0, short: 0, small: 0, target: 0 };
  for (const row of [before, after])
    expect(row.toJSON()).toEqual({ id: row.id, ...blank, friends: [], trail: [] });
});

test.each(Object.keys(Actor.fields))('changing %s alone changes the hash, and the diff names it', (name) => {
  const { store, actors } = scene();
  const actor = actors.add();
  const [hash, snapshot] = [store.hash(), store.snapshot()];
  EDITS[name](actor);
  expect(store.hash()).not.toBe(hash);
  expect(store.diff(snapshot)).toMatchObject([{ table: 'actor', row: 0, id: 1, field: name }]);
});

test('flipping the signs of two numbers changes the hash', () => {
  const { store, actors } = scene();
  const rows = [actors.add(), actors.add()];
  for (const row of rows) row.x = 3;
  const hash = store.hash();
  for (const row of rows) row.x = -3;
  expect(store.hash()).not.toBe(hash);
});

test('a difference reads as table, id, field and both values', () => {
  const { store, actors } = scene();
  const [first, second] = [actors.add(), actors.add()];
  second.mode = 'chase';
  const before = store.snapshot();
  second.mode = 'search';
  second.x = -0;
  actors.remove(first.id);
  expect(store.diff(before).map(describeDifference)).toEqual([
    'actor row 0: id 1 → free after id 1',
    'actor 2 x: 0 → -0',
    'actor 2 mode: chase → search',
  ]);
});

test('a stale id never finds the row that took its place, and 0 finds nothing', () => {
  const { actors } = scene(1);
  const { id } = actors.add();
  actors.remove(id);
  const next = actors.add();
  expect(next.id).not.toBe(id);
  for (const bad of [id, 0, -1, 1.5, NaN, 9999]) expect(actors.get(bad)).toBeUndefined();
  expect(actors.get(next.id)).toBe(next);
});

test('removing a row removes what is attached to it and clears every reference to it', () => {
  const { actors, hats, feathers } = scene();
  const [gone, stays] = [actors.add(), actors.add()];
  hats.add(gone.id);
  expect(feathers.add(gone.id).hat.actor).toBe(gone);
  stays.target = gone.id;
  stays.friends.push(gone.id);
  stays.friends.push(stays.id);
  actors.remove(gone.id);
  expect([hats.rows.length, feathers.rows.length, stays.target]).toEqual([0, 0, 0]);
  expect(stays.friends.toJSON()).toEqual([0, stays.id]);
});

test('a full list refuses more, and a cleared one hashes as if never filled', () => {
  const { store, actors } = scene();
  const { trail } = actors.add();
  const hash = store.hash();
  expect([trail.push(1), trail.push(2), trail.push(3)]).toEqual([true, true, false]);
  expect(() => trail.set(2, 9)).toThrow('a list of 2 has no item 2');
  trail.clear();
  expect(store.hash()).toBe(hash);
});

test('the hash and the size of a snapshot follow the rows in use, not the capacity', () => {
  const [small, large] = [scene(4), scene(4000)];
  for (const { actors } of [small, large]) actors.add().x = 5;
  expect(large.store.hash()).toBe(small.store.hash());
  expect(large.store.snapshot().words.length).toBe(small.store.snapshot().words.length);
});

test('the hash of some tables ignores the others', () => {
  const { store, actors, hats } = scene();
  const hat = hats.add(actors.add().id);
  const hash = store.hash([hats]);
  hat.actor.x = 1;
  expect(store.hash([hats])).toBe(hash);
  hat.brim = 1;
  expect(store.hash([hats])).not.toBe(hash);
});

test('restore refuses a snapshot from another context or capacity, and changes nothing', () => {
  const { store, actors } = scene();
  actors.add();
  const hash = store.hash();
  for (const other of [scene(8, 'city'), scene(9)]) {
    expect(() => store.restore(other.store.snapshot())).toThrow(/taken under other options/);
  }
  expect(() => store.restore(undefined)).toThrow(/not a snapshot/);
  expect(store.hash()).toBe(hash);
});

test('mistakes in a declaration or a call are named', () => {
  const { actors, hats } = scene(1);
  const actor = actors.add();
  expect(() => actors.add()).toThrow('the actor table is full at 1 rows');
  expect(() => hats.add(99)).toThrow(/no actor 99 is free to take a row in hat/);
  expect(() => (actor.mode = 'nap')).toThrow('actor.mode cannot be "nap"; use idle, chase, search');
  expect(() => defineTable('bad', { id: field.i32 })).toThrow(/bad.id is a name that rows already use/);
  expect(() => createStore([[Hat, 1]])).toThrow(/no actor table/);
  expect(() => createStore([[Actor, 1e6]])).toThrow(/0 to 16383 rows/);
});

test('any history restores into a store with any other history, and both go on alike', () => {
  const history = fc.array(fc.tuple(fc.nat(5), fc.nat(7)), { maxLength: 40 });
  function play({ actors, hats, feathers }, steps) {
    for (const [action, n] of steps) {
      const actor = actors.rows[n % actors.rows.length];
      if (!actor || (action < 2 && actors.free)) actors.add().x = n;
      else if (action < 3) actors.remove(actor.id);
      else if (!hats.get(actor.id)) hats.add(actor.id).brim = n;
      else if (action === 3) hats.remove(actor.id);
      else if (!feathers.get(actor.id)) feathers.add(actor.id);
      else actor.friends.push(actors.rows[0].id);
    }
  }
  const property = fc.property(history, history, history, (past, other, future) => {
    const [a, b] = [scene(), scene()];
    play(a, past);
    play(b, other);
    b.store.restore(a.store.snapshot(b.store.snapshot()));
    for (const feather of b.feathers.rows) expect(feather.hat.actor.id).toBe(feather.id);
    play(a, future);
    play(b, future);
    expect(b.store.hash()).toBe(a.store.hash());
    expect(JSON.stringify(b.actors.rows)).toBe(JSON.stringify(a.actors.rows));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('rows and ids kept up through adds and removals are those that a restore rebuilds', () => {
  const property = fc.property(fc.array(fc.integer({ min: -8, max: 7 }), { size: 'medium' }), (steps) => {
    const live = scene();
    for (const step of steps) {
      const held = live.actors.ids;
      const before = [...held];
      if (step >= 0) live.actors.remove(held[step] ?? 0);
      else if (step === -1) live.hats.remove(held[0] ?? 0);
      else if (live.actors.free > 0) live.hats.add(live.actors.add().id);
      const fresh = scene();
      fresh.store.restore(live.store.snapshot());
      expect(held).toEqual(before);
      expect(live.store.hash()).toBe(fresh.store.hash());
      for (const table of ['actors', 'hats']) {
        expect(live[table].ids).toEqual(fresh[table].ids);
        expect(live[table].rows.map(({ id }) => id)).toEqual(live[table].ids);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test('the buffer holds each field at its place in every slot, with zero in the free ones', () => {
  const { actors } = scene();
  const [, second, third] = [1, 2, 3].map((n) => Object.assign(actors.add(), { x: n / 2, small: n }));
  actors.remove(second.id);
  const { x, small } = actors.definition.places;
  const slots = Array.from({ length: actors.used }, (_, slot) => slot);
  expect(slots.map((slot) => actors.memory.f64[actors.startOf(slot) + x])).toEqual([0.5, 0, 1.5]);
  expect(slots.map((slot) => actors.memory.u8[8 * actors.startOf(slot) + small])).toEqual([1, 0, 3]);
  expect(slots.map((slot) => actors.inSlot(slot)?.small)).toEqual([1, undefined, 3]);
  expect(slotOfId(third.id)).toBe(2);
});

test('a table attached to a twin of its owner, as from a second copy of foi, is refused with that cause', () => {
  const [ours, theirs] = [defineTable('body', { x: field.f32 }), defineTable('body', { x: field.f32 })];
  const mind = defineTable('mind', { alarms: field.u8 }, theirs);
  expect(() =>
    createStore([
      [ours, 4],
      [mind, 4],
    ]),
  ).toThrow('only one copy of foi');
});
