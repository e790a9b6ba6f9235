import '@foi/testing/vitest';
import { expect, test } from 'vitest';
import { sentry, yard } from '../../test/yard';
import { explain } from './explain';
import { parseSheet, printSheet } from './sheet';

const was = {
  events: ['30 retired id=4 reason=not needed', '90 died id=thief by=4'],
  counts: ['shot count=3'],
  poses: ['the thief role=player mode=none x=1 y=0 z=2', '4 role=officer mode=idle x=0 y=0 z=0'],
};

test('an event that comes later is told with both ticks, and with what came of it', () => {
  const now = {
    events: ['31 retired id=4 reason=left behind'],
    counts: ['shot count=5'],
    poses: ['the thief role=player mode=none x=7.5 y=0 z=2', '5 role=k9 mode=heel x=0 y=0 z=0'],
  };
  expect(explain(was, now).split('\n')).toEqual([
    'The story first differs in tick 30 (0.50 s):',
    '  was: 30 retired id=4 reason=not needed',
    '  now: 31 retired id=4 reason=left behind',
    '  tick: 30 → 31, reason: not needed → left behind',
    'Numbers of events:',
    '  shot: 3 → 5',
    '  died: 1 → none',
    'At the end:',
    '  the thief x: 1 → 7.5',
    '  4 is gone',
    '  5 is new',
  ]);
});

test('a story that stops short, or runs on, differs where the longer goes on', () => {
  const short = { ...was, events: was.events.slice(0, 1) };
  expect(explain(was, short)).toContain(
    'tick 90 (1.50 s):\n  was: 90 died id=thief by=4\n  now: no more events',
  );
  expect(explain(short, was)).toContain('tick 90 (1.50 s):\n  was: no more events\n  now: 90 died');
});

test('a golden stored with another pin says so', () => {
  expect(explain(was, { events: [], state: [] })).toBe('It was stored with another pin.');
});

test('a sheet reads back as it was stored, with an empty section too', () => {
  const sheet = { ...was, counts: [] };
  expect(parseSheet(`"${printSheet(sheet)}"`)).toEqual(sheet);
});

test('the matcher refuses a bare room, an unknown pin, and a brain that the room lacks', () => {
  const played = { room: yard(), events: [] };
  expect(() => expect(yard()).toMatchGolden()).toThrow(
    'needs what runScenario returned, or { room, events }',
  );
  expect(() => expect(played).toMatchGolden({ pin: 'hash' })).toThrow("must be 'all', 'story', a brain");
  expect(() => expect(played).toMatchGolden({ pin: sentry() })).toThrow('no brain named "sentry"');
});
