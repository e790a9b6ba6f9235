import { createRoom, field } from '@foi/ai';
import { concat } from '@foi/hash';
import { createRandom } from '@foi/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blinker, blinking, match, recorded, steps, town } from '../../test/match';
import { compareRecordings, openRecording, record, verifyRecording } from '../index';

const whole = recorded(1500);

test('a recording verifies, and holds its map, its commands, its events and a hash for every tick', () => {
  const recording = openRecording(whole.bytes);
  expect(verifyRecording(recording)).toMatchObject({
    ok: true,
    status: 'match',
    message: 'all 1500 ticks match',
  });
  expect(recording).toMatchObject({ firstTick: 0, lastTick: 1500, isComplete: true });
  expect(recording.keyframeTicks).toEqual([0, 300, 600, 900, 1200, 1500]);
  expect(recording.map.fingerprint).toBe(town.fingerprint);
  expect(recording.hashAt(1500)).toBe(whole.room.hash());
  expect(recording.commandsAt(600).map(({ type }) => type)).toEqual(['setInput', 'setInput']);
  expect(whole.events.length).toBeGreaterThan(50);
  expect(recording.events()).toEqual(JSON.parse(JSON.stringify(whole.events)));
});

test('a copy of the recording so far verifies, and leaves the finished file as it would have been', () => {
  const [copied, plain] = [true, false].map((isCopied) => {
    const room = createRoom({ map: town });
    const recorder = record(room);
    room.addPlayer();
    for (let tick = 1; tick <= 700; tick++) {
      room.step();
      if (isCopied && tick % 350 === 100)
        expect(verifyRecording(recorder.soFar()).message).toBe(`all ${tick} ticks match`);
    }
    return recorder.finish();
  });
  expect(copied).toEqual(plain);
});

test('a chunk is written once it is confirmed, with the bytes that a copy taken before had', () => {
  const { room, play } = match();
  const pieces = [];
  const recorder = record(room, { rollbackTicks: 2, write: (bytes) => pieces.push(bytes) });
  play(301);
  expect(pieces).toHaveLength(1);
  const file = Buffer.concat([...pieces, recorder.soFar()]);
  expect(verifyRecording(file, { map: town }).message).toBe('all 301 ticks match');
  play(1);
  expect(pieces).toHaveLength(2);
  expect(Buffer.from(pieces[1])).toEqual(file.subarray(pieces[0].length).subarray(0, pieces[1].length));
});

test('it holds the tracks at 10 Hz, to a centimetre', () => {
  const recording = openRecording(whole.bytes);
  expect(recording.trackTicks).toHaveLength(250);
  for (const tick of [6, 300, 306, 1500]) {
    const { actors } = recording.roomAt(tick, { map: town }).view();
    expect(recording.actorsAt(tick)).toMatchObject(
      actors.map(({ id, role, mode, x, z }) => ({
        id,
        role,
        mode,
        x: expect.closeTo(x, 1.9),
        z: expect.closeTo(z, 1.9),
      })),
    );
  }
});

test('a seek gives the room as it was at any tick', () => {
  const recording = openRecording(whole.bytes);
  for (const tick of [1, 299, 1200, 1201, 1500])
    expect(recording.roomAt(tick, { map: town }).hash()).toBe(recording.hashAt(tick));
});

test('a recording can start in the middle of a match, between two commands', () => {
  const { room, players, play } = match();
  play(401);
  room.damage(players[1], 5);
  const recorder = record(room);
  play(333);
  const recording = openRecording(recorder.finish());
  expect([recording.firstTick, recording.lastTick, recording.events()[0].type]).toEqual([401, 734, 'hit']);
  expect(verifyRecording(recording, { map: town }).ok).toBe(true);
  expect(recording.actorsAt(734)).not.toEqual([]);
});

test('a command is recorded as it ran: rounded, and without what it did not read', () => {
  const { room, players } = match();
  const recorder = record(room);
  room.walkTo(players[1], { x: 50.00049, z: 60, secret: 'x' });
  room.setInput(players[0], { steer: 0.12345678 });
  room.step();
  const [walk, input] = openRecording(recorder.finish()).commandsAt(0);
  expect([walk.to, input.controls]).toEqual([{ x: 50, z: 60 }, { steer: 0.123 }]);
});

test('recording changes nothing in the match, and a refused call is not recorded', () => {
  const { room, play } = match();
  const recorder = record(room);
  expect(() => room.remove(9999)).toThrow();
  play(1500);
  expect(recorder.finish()).toEqual(whole.bytes);
  const plain = match();
  plain.play(1500);
  expect(plain.room.hash()).toBe(room.hash());
});

test('a match whose inputs came late records the same as one whose inputs came on time', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const draw = createRandom(seed);
    const { room, players, press, play } = match();
    const recorder = record(room, { rollbackTicks: Infinity });
    const snapshot = room.snapshot();
    while (room.tick < 1500) {
      // The snapshot is taken before this tick's commands or after them, as a host likes.
      const isAfter = draw() < 0.5;
      if (isAfter) press();
      room.snapshot(snapshot);
      room.setInput(players[0], { steer: draw() });
      if (draw() < 0.3) room.addCar({ at: room.view().actors[0] });
      steps(room, Math.floor(draw() * 40));
      room.restore(snapshot);
      if (isAfter) room.step();
      play(Math.min(1 + Math.floor(draw() * 200), 1500 - room.tick));
      recorder.confirm();
    }
    expect(recorder.finish()).toEqual(whole.bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
});

test('only confirmed ticks are written', () => {
  const { room, play } = match();
  const parts = [];
  const recorder = record(room, { write: (bytes) => parts.push(bytes), rollbackTicks: Infinity });
  play(700);
  expect(openRecording(concat(parts)).lastTick).toBe(0);
  recorder.confirm(450);
  expect(openRecording(concat(parts))).toMatchObject({ lastTick: 300, isComplete: false });
  expect(recorder.finish()).toHaveLength(0);
  expect(openRecording(concat(parts))).toMatchObject({ lastTick: 450, isComplete: true });
  expect(() => recorder.finish()).toThrow(/is finished/);
});

test('a restore past what is confirmed, or from another match, is refused and changes nothing', () => {
  const { room, play } = match();
  const before = room.snapshot();
  const recorder = record(room, { rollbackTicks: 10 });
  play(5);
  room.restore(before);
  play(30);
  const other = match({ seed: 2 });
  other.play(25);
  const hash = room.hash();
  expect(() => room.restore(before)).toThrow(/confirmed every tick before 20; raise rollbackTicks/);
  expect(() => room.restore(other.room.snapshot())).toThrow(/not in the match being recorded/);
  expect(room.hash()).toBe(hash);
  expect(verifyRecording(recorder.finish(), { map: town }).ok).toBe(true);
  room.restore(before);
  expect(room.tick).toBe(0);
});

test('every event has a key of its own, which a resimulation repeats', () => {
  expect(new Set(whole.events.map(({ key }) => key)).size).toBe(whole.events.length);
  const { room, players, play } = match();
  const snapshot = room.snapshot();
  const first = play(200).map(({ key }) => key);
  room.restore(snapshot);
  room.damage(players[1], 1);
  const fresh = play(200).filter(({ key }) => !first.includes(key));
  expect(fresh).toMatchObject([{ type: 'hit', cause: 'host' }]);
});

test('a recording cut short anywhere opens up to its last whole chunk, or says that it has none', () => {
  const ends = new Set();
  for (let length = 0; length < whole.bytes.length; length += 397) {
    try {
      const recording = openRecording(whole.bytes.subarray(0, length));
      expect(recording.isComplete).toBe(false);
      ends.add(recording.lastTick);
    } catch (error) {
      expect([ends.size, error.code, /cut short|empty/.test(error.message)]).toEqual([0, 'bad-file', true]);
    }
  }
  expect([...ends].slice(0, 5)).toEqual([0, 300, 600, 900, 1200]);
  const crashed = concat([whole.bytes.subarray(0, -40)]);
  expect(verifyRecording(crashed, { map: town })).toMatchObject({
    ok: true,
    isComplete: false,
    message: expect.stringMatching(/cut short/),
  });
});

function blinkRecording(brain) {
  const { room, id } = blinking(brain);
  const recorder = record(room);
  steps(room, 340);
  return { id, bytes: recorder.finish() };
}

test('a mismatch names the first tick that differs, and the fields at the next keyframe', () => {
  const { id, bytes } = blinkRecording(blinker());
  const verdict = verifyRecording(bytes, { brains: [blinker({}, 120)] });
  expect(verdict).toMatchObject({ ok: false, status: 'mismatch', tick: 101, keyframeTick: 300 });
  expect(verdict.message).toContain(`the runs part at tick 101: event 100/modeChanged/${id}/on → none`);
  expect(verdict.message).toContain(`blinker ${id} count: 100 → 120`);
});

test('where the rules differ it says so, and where the runs part, and never passes', () => {
  const { bytes } = blinkRecording(blinker());
  const grown = { state: { count: field.i32, extra: field.f64 } };
  expect(verifyRecording(bytes, { brains: [blinker(grown)] })).toMatchObject({
    ok: false,
    status: 'rules-differ',
    tick: undefined,
  });
  const verdict = verifyRecording(bytes, { brains: [blinker(grown, 120)] });
  expect(verdict).toMatchObject({ ok: false, status: 'rules-differ', tick: 101 });
  expect(verdict.message).toMatch(/^the rules differ: .*\nthe runs part at tick 101/);
});

test("a recording with a user's brain shows without it, and asks for it by name to replay", () => {
  const { id, bytes } = blinkRecording(blinker());
  expect(openRecording(bytes).actorsAt(120)).toMatchObject([{ id, mode: 'on' }]);
  expect(() => verifyRecording(bytes)).toThrow(/had the brains "blinker"; pass them in brains/);
  expect(verifyRecording(bytes, { brains: [blinker({ name: 'other' }), blinker()] }).ok).toBe(true);
});

test('two recordings are compared without replaying either', () => {
  expect(compareRecordings(whole.bytes, whole.bytes).isSame).toBe(true);
  const { room, players, play } = match();
  const recorder = record(room);
  play(701);
  room.setInput(players[1], { crouch: true });
  play(799);
  const comparison = compareRecordings(whole.bytes, recorder.finish());
  expect(comparison).toMatchObject({ isSame: false, tick: 702, keyframeTick: 900 });
  expect(comparison.message).toMatch(/part at tick 702: command none → .*crouch/);
  expect(comparison.differences).toContainEqual(
    expect.objectContaining({ id: players[1], field: 'crouch', to: true }),
  );
  expect(compareRecordings(whole.bytes, recorded(600).bytes)).toMatchObject({
    isSame: false,
    message: expect.stringMatching(/agree where they overlap/),
  });
});

test('a minute of four wanted players who change their controls ten times a second takes under 400 kB', () => {
  const room = createRoom({ map: town });
  const parts = [];
  const players = [0, 1, 2, 3].map(() => room.addPlayer({ car: 'sedan', weapon: 'smg' }));
  const recorder = record(room, { write: (bytes) => parts.push(bytes.length) });
  const draw = createRandom(0);
  let police = 0;
  while (room.tick < 3600) {
    for (const player of room.tick % 6 ? [] : players) {
      room.setInput(player, {
        throttle: 1.5 * draw() - 0.5,
        steer: 2 * draw() - 1,
        moveX: draw() - 0.5,
        moveZ: draw() - 0.5,
        aim: 6 * draw(),
        fire: draw() < 0.05,
      });
      if (room.tick % 600 > 0) continue;
      if (room.state.bodies.get(player).stance === 'dead') room.respawn(player);
      room.setStars(player, 4);
    }
    room.step();
    police += room.scene.members.rows.length / 3600;
  }
  recorder.finish();
  expect(police).toBeGreaterThan(30);
  expect(parts.slice(1).reduce((sum, length) => sum + length)).toBeLessThan(4e5);
});
