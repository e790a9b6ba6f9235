import { RADIO_LINES } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { verifyRecording } from '@foi/replay';
import { compileMap, distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { LiveSource } from './live-source';
import { News } from './news';
import { Pad } from './pad';
import { Patches } from './patches';
import { promptsFor } from './reach';
import { voice, type RadioEvent } from './voice';

const city = compileMap(generateCity({ seed: 'bay', blocks: 2 }));

/** A player at the keys of a live match, with north up on the screen. */
function sit(map = city) {
  const source = new LiveSource({ title: 'test', map, brains: [] });
  const { player, room } = source;
  const [pad, news] = [new Pad(), new News()];
  const sent: object[] = [];
  const me = () => room.view().actors.filter(({ id }) => id === player)[0];
  function play(seconds: number, frameMs = 1000 / 60) {
    const events = [];
    for (let ms = 0; ms < 1000 * seconds; ms += frameMs) {
      const frame = source.advance(frameMs);
      const changes = pad.read({ map, frame, player, up: Math.PI, pointer: undefined });
      if (changes) source.press(changes);
      if (changes) sent.push(changes);
      news.take(frame, player);
      events.push(...frame.events);
    }
    return events;
  }
  function tap(code: string) {
    pad.keys.press(code);
    pad.keys.release(code);
  }
  return { source, room, player, keys: pad.keys, news, sent, me, play, tap };
}

test('walking follows the screen, and a held key is sent once', () => {
  const { keys, sent, play } = sit();
  keys.press('KeyW');
  play(0.2);
  keys.release('KeyW');
  keys.press('KeyD');
  play(0.2);
  keys.releaseAll();
  play(0.2);
  expect(sent).toEqual([{ moveZ: -1 }, { moveX: 1, moveZ: 0 }, { moveX: 0 }]);
});

test('a tap between two ticks fires one shot, which an officer reports', () => {
  const { room, news, play, tap } = sit();
  tap('Space');
  expect(play(0.2, 4).filter(({ type }) => type === 'shot')).toHaveLength(1);
  expect(room.view().wanted).toMatchObject([{ stars: 1 }]);
  expect(news.lines.value).not.toEqual([]);
});

test('a player gets into the car beside them and drives off, and saving leaves the match going', () => {
  const { source, room, keys, me, play, tap } = sit();
  const start = me();
  expect(promptsFor(city, room.view(), start)).toContainEqual(['F', 'Get into the sedan']);
  tap('KeyF');
  play(2);
  const first = source.recording();
  keys.press('KeyW');
  play(1.2);
  expect(me().car).not.toBe(0);
  expect(distance(me(), start)).toBeGreaterThan(3);
  expect(verifyRecording(first).ok).toBe(true);
  expect(verifyRecording(source.recording()).message).toBe(`all ${room.tick} ticks match`);
});

test('a handbrake that is still held on getting out fires no shot', () => {
  const { keys, me, play, tap } = sit();
  tap('KeyF');
  play(2);
  keys.press('Space');
  tap('KeyF');
  expect(play(0.5).map(({ type }) => type)).toEqual(['exited']);
  expect(me().rounds).toBe(12);
});

test('the dead come back whole, with no stars and a car at hand', () => {
  const { source, room, player, news, me, play } = sit();
  source.setStars(1);
  room.damage(player, 1000);
  play(1);
  expect(news.outcome.value).toBe('dead');
  play(3.5);
  expect([news.outcome.value, me().health, room.view().wanted]).toEqual([undefined, 100, []]);
  expect(promptsFor(city, room.view(), me())).toHaveLength(1);
});

test('a map too small for a car can still be played', () => {
  const bounds = { minX: 0, minZ: 0, maxX: 4, maxZ: 3 };
  const { room } = sit(compileMap({ format: 'foi-map', version: 1, bounds }));
  expect(room.view().actors).toMatchObject([{ role: 'player' }]);
});

test('each radio line has words of its own, made from its facts', () => {
  const say = (line: string, heading = 0) =>
    voice({ line, heading, by: 0, car: 7, model: 'van' } as RadioEvent).text;
  expect(new Set(RADIO_LINES.map((line) => say(line))).size).toBe(RADIO_LINES.length);
  expect(say('suspectLost', -2.4)).toBe('Lost them. Last seen in a van, heading north-west.');
});

test('patches that come unevenly are drawn at an even pace, with each event once', () => {
  const view = sit().room.view();
  const patches = new Patches(view);
  const [paces, ticks] = [[] as number[], [] as number[]];
  let [next, last] = [3, 0];
  for (let now = 1; now <= 300; now++) {
    // Every other patch is two ticks late.
    for (; next + (next % 2) * 2 <= now && next <= 270; next += 3)
      patches.add({ ...view, tick: next }, [{ type: 'gotUp', id: 1, tick: next, key: `${next}` }]);
    const { seconds, events } = patches.advance(1000 / 60);
    if (now > 90 && now < 270) paces.push(60 * (seconds - last));
    last = seconds;
    ticks.push(...events.map(({ tick }) => tick));
  }
  expect(Math.min(...paces)).toBeGreaterThan(0.85);
  expect(Math.max(...paces)).toBeLessThan(1.15);
  expect(ticks).toEqual(Array.from({ length: 90 }, (_, i) => 3 + 3 * i));
});

test('after a seek, the radio has the lines of the last few seconds', () => {
  const said = (tick, line) => ({ tick, type: 'radio', line, heading: 0 });
  const all = [said(100, 'shotsFired'), said(900, 'officerDown'), said(1100, 'suspectArrested')];
  const news = new News({ events: (from, to) => all.filter(({ tick }) => tick >= from && tick < to) });
  news.take({ view: { tick: 1000 }, events: [], seconds: 1000 / 60, hasJumped: true }, 1);
  expect(news.lines.value.map(({ text }) => text)).toEqual([voice(all[1]).text]);
});
