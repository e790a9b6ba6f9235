import { createRoom, defineBrain, field, to } from '@foi/ai';
import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { actorIn } from '../stage/subject';
import { History, KEPT } from './history';
import { readSubject } from './subject';
import { summarise } from './summary';
import { timeOf, wordsFor } from './words';

const map = compileMap({
  format: 'foi-map',
  version: 1,
  bounds: { minX: -50, minZ: -50, maxX: 50, maxZ: 50 },
});
const sentry = defineBrain({
  name: 'sentry',
  state: { foe: field.ref('body') },
  transitions: { watch: ['stare'], stare: [] },
  modes: {
    watch: (_, npc) => (npc.senses.isFresh ? to('stare', 'spotted somebody') : undefined),
    stare() {},
  },
});

function watch() {
  const room = createRoom({ map, brains: [sentry] });
  const id = room.addNpc({ brain: sentry, at: { x: 0, z: 0 } });
  const player = room.addPlayer({ at: { x: 0, z: 10 } });
  const [history, source] = [new History(), {}];
  for (let i = 0; i < 30; i++) history.take(source, { events: room.step(), view: room.view() });
  const view = room.view();
  const read = (from) => readSubject(view, from, actorIn(view, id), history.of(view, id));
  return { room, player, read };
}

test("a user's brain is summed up with its mode, the reason for it, and what it sees", () => {
  const { room, player, read } = watch();
  const lines = Object.fromEntries(summarise(read(room)));
  expect(lines.Mode[0]).toEqual({ strong: 'stare' });
  expect(lines.Mode[1]).toMatch(/^ since 0:00\.\d: spotted somebody \(sentry brain\)$/);
  expect(lines.Perceives).toEqual(['sees ', { actor: player }, ', 10 m off']);
  expect(read(room).references).toContain('sentry.foe');
});

test('with no room, the mode and its reason come from the view and the events', () => {
  const lines = Object.fromEntries(summarise(watch().read(undefined)));
  expect(Object.keys(lines)).toEqual(['Mode', 'Body']);
  expect(lines.Mode).toEqual([{ strong: 'stare' }, expect.stringMatching(/^ since .*: spotted somebody$/)]);
});

const change = (tick, id) => ({ type: 'modeChanged', tick, id, from: 'a', to: 'b', reason: '' });
const view = { tick: 0, actors: [{ id: 2, car: 1, seat: 0 }], teams: [{ id: 1, van: 1, members: [3] }] };

test("a car's changes include its driver's and its team's, and nobody else's", () => {
  const events = [change(0, 1), change(1, 2), change(2, 3), { type: 'swatPhase', tick: 3, team: 1 }];
  const history = new History();
  history.take({ timeline: { lastTick: 9, events: () => events } }, { view, events: [] });
  expect(history.of(view, 1).map(({ tick }) => tick)).toEqual([0, 1, 3]);
  expect(history.of(view, 3).map(({ tick }) => tick)).toEqual([2, 3]);
});

test('changes from frames are bounded, and go with a jump back or another source', () => {
  const [history, source] = [new History(), {}];
  history.take(source, { view, events: Array.from({ length: 100 }, (_, tick) => change(tick, 1)) });
  expect(history.of(view, 1)).toHaveLength(KEPT.changes);
  history.take(source, { view: { tick: 90 }, events: [], hasJumped: true });
  expect(history.of(view, 1).at(-1).tick).toBe(89);
  history.take({}, { view, events: [] });
  expect(history.of(view, 1)).toEqual([]);
});

test('times read as minutes and seconds, and ids as links', () => {
  expect([timeOf(3599), timeOf(3606)]).toEqual(['0:59.9', '1:00.1']);
  expect(wordsFor([4, 0, 5], true)).toEqual([{ actor: 4 }, ', ', { actor: 5 }]);
  expect(wordsFor(1.2345, false)).toEqual(['1.23']);
});
