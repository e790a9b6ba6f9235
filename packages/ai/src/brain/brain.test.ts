import { createStore, field } from '@foi/hash';
import { BodyTable } from '@foi/sim';
import { expect, test } from 'vitest';
import { defineBrain, to } from './define-brain';
import { thinkAll } from './think';

const SPEC = {
  name: 'lamp',
  state: { thoughts: field.i32 },
  transitions: { off: ['on'], on: ['off'], broken: [] },
  thinkTicks: 3,
  modes: {
    off: (_, scene) => (scene.dark ? to('on', 'dark') : undefined),
    on: (_, scene) => (scene.dark ? undefined : to('off', 'light')),
    broken: () => undefined,
  },
  after: (self) => void self.thoughts++,
};

function lamps(spec, count = 1) {
  const brain = defineBrain(spec);
  const store = createStore([
    [BodyTable, count],
    [brain.table, count],
  ]);
  const minds = store.table(brain.table);
  for (let i = 0; i < count; i++) minds.add(store.table(BodyTable).add().id);
  const events = [];
  const scene = { tick: 0, dark: false, emit: (event) => events.push(event) };
  const step = (ticks) => {
    for (let i = 0; i < ticks; i++, scene.tick++) thinkAll(brain, minds, scene);
  };
  return { store, minds, events, scene, step };
}

test('a mind starts in the first mode, and each change is reported with its reason', () => {
  const { minds, events, scene, step } = lamps(SPEC);
  step(3);
  expect([minds.rows[0].mode, events]).toEqual(['off', []]);
  scene.dark = true;
  step(6);
  expect(events).toEqual([{ tick: 5, type: 'modeChanged', id: 1, from: 'off', to: 'on', reason: 'dark' }]);
  expect(minds.rows[0].modeTick).toBe(5);
});

test('thinking is staggered by id', () => {
  const { minds, step } = lamps(SPEC, 6);
  step(1);
  expect(minds.rows.map((mind) => mind.thoughts)).toEqual([0, 0, 1, 0, 0, 1]);
  step(2);
  expect(minds.rows.map((mind) => mind.thoughts)).toEqual([1, 1, 1, 1, 1, 1]);
});

test("a brain's mode and state are in the diff, under its name", () => {
  const { store, scene, step } = lamps(SPEC);
  const before = store.snapshot();
  scene.dark = true;
  step(3);
  expect(store.diff(before).map(({ table, field }) => `${table}.${field}`)).toEqual([
    'lamp.thoughts',
    'lamp.mode',
    'lamp.modeTick',
  ]);
});

test('a transition that is not declared is an error that names it', () => {
  const { step } = lamps({ ...SPEC, before: () => to('broken', 'dropped') });
  expect(() => step(3)).toThrow(
    'lamp 1 went from off to broken (dropped), which its transitions do not allow',
  );
});

test('two modes that hand over to each other do not hang the tick', () => {
  const { events, step } = lamps({
    ...SPEC,
    modes: { ...SPEC.modes, off: () => to('on', 'a'), on: () => to('off', 'b') },
  });
  step(3);
  expect(events).toHaveLength(3);
});

test('mistakes in a declaration are named', () => {
  expect(() => defineBrain({ ...SPEC, transitions: { off: ['dim'] } })).toThrow(
    'dim follows a mode but has no entry',
  );
  expect(() => defineBrain({ ...SPEC, modes: {} })).toThrow('off has no function in modes');
  expect(() => defineBrain({ ...SPEC, thinkTicks: 0 })).toThrow('thinkTicks');
  expect(() => defineBrain({ ...SPEC, state: { mode: field.u8 } })).toThrow('rename yours');
});
