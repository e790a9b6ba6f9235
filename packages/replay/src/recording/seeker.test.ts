import { createSeeker, openRecording, record } from '@foi/replay';
import { expect, test } from 'vitest';
import { blinker, blinking, recorded, steps, town } from '../../test/match';

const { bytes, room: played } = recorded(700);
const recording = openRecording(bytes);

function watched(options = {}) {
  const seeker = createSeeker(recording, { map: town, ...options });
  const count = { steps: 0 };
  seeker.room.observe({ stepped: () => void count.steps++ });
  const stepsTo = (tick) => {
    count.steps = 0;
    seeker.seek(tick);
    expect(seeker.room.hash()).toBe(recording.hashAt(tick));
    return count.steps;
  };
  return { seeker, stepsTo };
}

test('a seek starts from the nearest state that it knows, and a step back runs no tick', () => {
  const { seeker, stepsTo } = watched();
  expect([680, 679, 678, 681, 635, 20, 700].map(stepsTo)).toEqual([80, 0, 0, 2, 0, 20, 0]);
  expect(seeker.room.view()).toEqual(played.view());
});

test('preparing leaves the room where it was, and then no seek runs 30 ticks', () => {
  const { seeker, stepsTo } = watched();
  seeker.seek(40);
  while (seeker.prepare()) expect(seeker.room.hash()).toBe(recording.hashAt(40));
  expect(seeker.preparedTick).toBe(700);
  expect([599, 299, 451].map(stepsTo)).toEqual([29, 29, 1]);
});

test('with little memory or none it caches less, and gives the same states', () => {
  for (const cacheBytes of [0, 3 * played.snapshot().words.byteLength]) {
    const { stepsTo } = watched({ cacheBytes });
    stepsTo(280);
    expect(stepsTo(100)).toBeGreaterThan(30);
  }
});

test('a seek can be done in parts, and a tick outside the recording is refused', () => {
  const { seeker } = watched();
  expect([1, 2, 3].map(() => seeker.seek(625, 10))).toEqual([false, false, true]);
  expect(() => seeker.seek(701)).toThrow('the tick');
  expect(seeker.room.hash()).toBe(recording.hashAt(625));
});

test('it throws where a replay drifts, and refuses brains that are missing or laid out otherwise', () => {
  const { room } = blinking(blinker());
  const recorder = record(room);
  steps(room, 150);
  const blinks = openRecording(recorder.finish());
  const seeker = createSeeker(blinks, { map: town, brains: [blinker({}, 120)] });
  for (const tick of [140, 101])
    expect(() => seeker.seek(tick)).toThrow('parts from the recording at tick 101');
  seeker.seek(100);
  expect(seeker.room.hash()).toBe(blinks.hashAt(100));
  expect(() => createSeeker(blinks, { map: town })).toThrow('the brains "blinker"');
  expect(() => createSeeker(blinks, { map: town, brains: [blinker({ state: {} })] })).toThrow(
    'the rules differ',
  );
});
