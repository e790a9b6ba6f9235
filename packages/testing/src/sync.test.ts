import { BUILT_IN_SCENARIOS, golden, record, runScenario } from '@foi/replay';
import { Desync, watchInvariants, watchSync } from '@foi/testing';
import { expect, test } from 'vitest';
import { sentry, steps, thrownBy, visit, yard } from '../test/yard';

const desyncOf = (changes, options = {}) =>
  thrownBy(() =>
    runScenario(visit, { brains: [sentry(changes)], onStart: (room) => watchSync(room, options) }),
  );

test('a counter in a closure is caught, with its tick and its field', () => {
  let count = 0;
  const error = desyncOf({ after: (self) => void (self.alarms = ++count) });
  expect(error).toBeInstanceOf(Desync);
  expect(error.tick).toBe(7);
  expect(error.differences).toMatchObject([{ table: 'sentry', id: 1, field: 'alarms', from: 1, to: 2 }]);
  expect(error.message).toContain('tick 7 came out differently after a rollback:\n  sentry 1 alarms: 1 → 2');
});

test('with `every`, it rolls back seldom, and still catches the first tick that differs', () => {
  let count = 0;
  const error = desyncOf({ after: (self) => void (self.alarms = ++count) }, { every: 60 });
  expect([error.tick, error.differences.length, count > 4]).toEqual([7, 1, true]);
  expect(() =>
    runScenario(visit, { brains: [sentry()], onStart: (room) => watchSync(room, { every: 25 }) }),
  ).not.toThrow();
});

test('a stray Math.random is caught in a thought', () => {
  expect(desyncOf({ after: (self) => void (self.mood = Math.random()) }).message).toMatch(
    /^tick 7 .*\n {2}sentry 1 mood: /,
  );
});

test('a stray Math.random is caught in start, which runs in a command', () => {
  expect(desyncOf({ start: (self) => void (self.mood = Math.random()) }).message).toMatch(
    /^addNpc in tick 0 .*\n {2}sentry 1 mood: /,
  );
});

test('a flag in a closure, which is set once and replays alike within a tick, is caught by the deeper rollback', () => {
  const latched = () => {
    let hasSeen = false;
    return { after: (self, npc) => void (self.alarms = Number((hasSeen ||= npc.senses.inSight))) };
  };
  expect(desyncOf(latched()).message).toContain('sentry 1 alarms: 0 → 1');
  expect(() => desyncOf(latched(), { ticks: 1 })).toThrow('nothing was thrown');
});

test('hidden state that reaches only an event is caught, and the event is quoted', () => {
  let count = 0;
  const error = desyncOf({ after: (_, npc) => npc.emit({ tick: npc.tick, type: 'bark', count: ++count }) });
  expect(error.differences).toEqual([]);
  expect(error.message).toContain('only in the replay: {"tick":7,"type":"bark","count":2}');
});

test.each(['break-in', 'carjacking'])('%s passes, and ends as it does unwatched', (name) => {
  const play = (onStart) => golden(runScenario(BUILT_IN_SCENARIOS[name], { seconds: 12, onStart }));
  expect(play(watchSync)).toEqual(play(undefined));
});

test("the host's own rollbacks raise no alarm, and other watchers see each tick once", () => {
  const room = yard({ brains: [sentry()] });
  const ticks = [];
  watchSync(room);
  watchInvariants(room, [{ name: 'counting', check: () => void ticks.push(room.tick) }]);
  room.addNpc({ brain: 'sentry', at: { x: 0, z: 0 } });
  const early = room.snapshot();
  steps(room, 2);
  room.restore(early);
  room.addPlayer({ at: { x: 0, z: 8 } });
  steps(room, 3);
  expect(ticks).toEqual([1, 2, 1, 2, 3]);
});

test('a watch that has been ended does nothing more', () => {
  let thoughts = 0;
  const room = yard({ brains: [sentry({ after: (self) => void (self.alarms = ++thoughts) })] });
  watchSync(room)();
  room.addNpc({ brain: 'sentry' });
  steps(room, 16);
  expect(thoughts).toBe(2);
});

test('something other than a room, or a bad depth, is refused', () => {
  expect(() => watchSync({})).toThrow('watchSync needs a room');
  expect(() => watchSync(yard(), { ticks: 0 })).toThrow('ticks');
});

test('a match that is being recorded gives the same file with the watch as without', () => {
  const recorded = (watch) => {
    let recorder;
    runScenario(visit, { brains: [sentry()], onStart: (room) => [(recorder = record(room)), watch?.(room)] });
    return recorder.finish();
  };
  expect(recorded(watchSync)).toEqual(recorded(undefined));
});
