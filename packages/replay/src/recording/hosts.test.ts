import { createRoom, field, ROOM_COMMANDS } from '@foi/ai';
import { concat } from '@foi/hash';
import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { blinker, blinking, match, steps, town } from '../../test/match';
import { rewritten } from '../../test/rewritten';
import { compareRecordings, openRecording, record, verifyRecording } from '../index';

const verified = (bytes, brain) => verifyRecording(bytes, { map: town, brains: brain && [brain] });

/** A brain that does one thing every tick. */
const doing = (act) => blinker({ modes: { off: (self, npc) => void act(self, npc), on: () => undefined } });

function recordingOf(brain, ticks) {
  const { room } = blinking(brain);
  const recorder = record(room);
  steps(room, ticks);
  return recorder.finish();
}

test('a write that throws stops the recording and not the match, and leaves a file that opens', () => {
  const { room } = blinking(blinker());
  const parts = [];
  let calls = 0;
  const write = (bytes) => {
    if (++calls === 3) throw new Error('no space left');
    parts.push(bytes);
  };
  const [failing, sound] = [record(room, { write, rollbackTicks: 0 }), record(room)];
  const early = room.snapshot();
  expect(steps(room, 1000)).toHaveLength(9);
  expect(verified(sound.finish(), blinker()).ok).toBe(true);
  failing.confirm();
  room.restore(early);
  expect(failing.error).toMatchObject({ code: 'blocked', cause: { message: 'no space left' } });
  expect(() => failing.finish()).toThrow(/stopped at tick 300: .*no space left/);
  expect(verified(concat(parts), blinker()).message).toMatch(/all 300 ticks, up to where it is cut short/);
});

test('a write that calls its own recorder is refused, and nothing is written after it', () => {
  const { room } = blinking(blinker());
  const parts = [];
  const write = (bytes) => parts.push(bytes) === 2 && recorder.finish();
  const recorder = record(room, { write, rollbackTicks: 10 });
  steps(room, 320);
  expect(recorder.error.message).toMatch(/write cannot call its own recorder/);
  expect(openRecording(concat(parts)).lastTick).toBe(300);
});

test('a snapshot that an earlier observer takes at each step can be restored', () => {
  const { room } = blinking(blinker());
  const snapshots = [];
  room.observe({ stepped: () => snapshots.push(room.snapshot()) });
  const recorder = record(room);
  steps(room, 10);
  room.restore(snapshots[4]);
  steps(room, 3);
  expect(verified(recorder.finish(), blinker()).message).toBe('all 8 ticks match');
});

const nested = (levels) => (levels > 0 ? { inner: nested(levels - 1) } : 1);

test('an event of an odd make comes back as JSON would give it, and verifies', () => {
  const factsAt = (tick) => ({
    prototype: tick,
    match: /b/.exec('ab'),
    holes: new Array(tick),
    heir: Object.create({ inherited: 1 }),
    named: { constructor: 'x', toJSON: 2 },
    nothing: { toJSON: () => undefined },
    date: new Date(0),
    deep: nested(28),
    last: 0.5,
  });
  const brain = doing((_, npc) => npc.emit({ type: 'odd', ...factsAt(npc.tick), toJSON: () => 0 }));
  const bytes = recordingOf(brain, 3);
  expect(openRecording(bytes).events()).toMatchObject(JSON.parse(JSON.stringify([0, 1, 2].map(factsAt))));
  expect(verified(bytes, brain).ok).toBe(true);
});

test.each([
  [{ type: 3 }, /type is not a string/],
  [{ type: 'deep', deep: nested(29) }, /more than 29 levels deep/],
])('an event that no reader would take stops the recording', (event, cause) => {
  const brain = doing((_, npc) => npc.emit(event));
  expect(() => recordingOf(brain, 1)).toThrow(cause);
});

test('a restore that one recorder refuses leaves another as it was', () => {
  const { room, play } = match();
  const [patient, hasty] = [record(room), record(room, { rollbackTicks: 2 })];
  const early = room.snapshot();
  play(20);
  expect(() => room.restore(early)).toThrow(/raise rollbackTicks/);
  play(20);
  expect(patient.finish()).toEqual(hasty.finish());
});

test('a snapshot whose memory another room has used since is taken for what it now holds', () => {
  const [ours, twin, other] = [match(), match(), match({ seed: 2 })];
  const recorder = record(ours.room);
  const shared = ours.room.snapshot();
  for (const { play } of [ours, twin, other]) play(10);
  ours.play(10);
  expect(() => ours.room.restore(other.room.snapshot(shared))).toThrow(/not in the match/);
  ours.room.restore(twin.room.snapshot(shared));
  ours.play(5);
  expect(verified(recorder.finish()).message).toBe('all 15 ticks match');
});

test('what a host does to its events and commands afterwards reaches neither the file nor a resimulation', () => {
  const [tidy, messy] = [false, true].map((isMessy) => {
    const { room, players, play } = match();
    const recorder = record(room);
    const at = { x: 1, z: 2 };
    room.reportShot(players[1], { to: at });
    room.damage(players[1], 1);
    const snapshot = room.snapshot();
    for (let pass = 0; pass < 2; pass++) {
      room.restore(snapshot);
      const events = play(30);
      for (const event of isMessy ? events.splice(0) : []) Object.assign(event, { tick: 'soon', room });
    }
    if (isMessy) at.x = 50;
    return recorder.finish();
  });
  expect(messy).toEqual(tidy);
});

test("a brain's event gets its tick and a key of its own, even if it is frozen and emitted twice", () => {
  const hum = Object.freeze({ type: 'hum' });
  const brain = doing((_, npc) => [npc.emit(hum), npc.emit(hum)]);
  const bytes = recordingOf(brain, 2);
  expect(openRecording(bytes).events(1, 2)).toEqual([
    { type: 'hum', tick: 1, key: '1/hum' },
    { type: 'hum', tick: 1, key: '1/hum#1' },
  ]);
  expect(verified(bytes, brain).ok).toBe(true);
});

test('a resimulation gives a new key where something else happens to the same actor', () => {
  const room = createRoom({ map: town });
  const [player, car] = [room.addPlayer(), room.addCar({ at: { x: 0, z: 0 }, hosted: true })];
  const snapshot = room.snapshot();
  const keysOf = (stars, tyre) => {
    room.restore(snapshot);
    room.setStars(player, stars);
    room.burstTyre(car, tyre);
    const events = room.step().filter(({ type }) => ['starsChanged', 'tyreBurst'].includes(type));
    return events.map(({ key }) => key);
  };
  expect(new Set([...keysOf(1, 0), ...keysOf(2, 3), ...keysOf(1, 0)]).size).toBe(4);
});

const failsAt = (tick) =>
  doing((self, npc) => {
    self.count++;
    if (npc.tick === tick) throw new TypeError('no such thing');
  });

test('a recording finished after a brain threw holds the whole ticks, and no half of one', () => {
  const brain = failsAt(20);
  const { room } = blinking(brain);
  const recorder = record(room);
  expect(() => steps(room, 30)).toThrow('no such thing');
  const recording = openRecording(recorder.finish());
  expect(verified(recording, brain).message).toBe('all 20 ticks match');
  expect(recording.roomAt(20, { map: town, brains: [brain] }).hash()).toBe(recording.hashAt(20));
});

test('a brain that throws in a replay gives a verdict with the tick, and a seek a clear error', () => {
  const bytes = recordingOf(failsAt(-1), 30);
  expect(verified(bytes, failsAt(20))).toMatchObject({
    ok: false,
    message: 'the runs part at tick 21: the step throws here: no such thing',
  });
  expect(() => openRecording(bytes).roomAt(25, { map: town, brains: [failsAt(20)] })).toThrow(
    /cannot be replayed past tick 20: no such thing/,
  );
});

test('equal hashes do not pass when the events differ, unless an event has only gained a field', () => {
  const calling = (facts) => doing((_, npc) => npc.tick === 5 && npc.emit({ type: 'call', ...facts }));
  const bytes = recordingOf(calling({ loudness: 1 }), 10);
  expect(verified(bytes, calling({ loudness: 2 })).message).toMatch(/tick 6: event 5\/call loudness: 1 → 2/);
  expect(verified(bytes, calling({ type: 'shout' })).ok).toBe(false);
  expect(verified(bytes, calling({ loudness: 1, tune: 'low' })).ok).toBe(true);
  expect(compareRecordings(bytes, recordingOf(calling({ loudness: 2 }), 10)).tick).toBe(6);
});

test('a recording of no ticks opens and seeks, and differs from one of another state', () => {
  const [one, other] = [1, 2].map((seed) => record(match({ seed }).room).finish());
  const recording = openRecording(one);
  expect([recording.events(), recording.trackTicks, recording.actorsAt(0)]).toEqual([[], [], []]);
  expect(recording.roomAt(0, { map: town }).hash()).toBe(match().room.hash());
  expect(compareRecordings(one, one).isSame).toBe(true);
  expect(compareRecordings(one, other).message).toMatch(/^they part at tick 0: they start from different/);
});

test('a recording from a release with other names for its events, commands and settings shows whole', () => {
  const { room, play } = match();
  const recorder = record(room);
  const events = play(60);
  const old = rewritten('recording', recorder.finish(), ([head, , , { json }]) => {
    head.json.release = '0.0.0-old';
    head.json.tuning.police.whistles = 3;
    for (const shape of [...json.events.shapes, ...json.commands.shapes]) shape.type += 'Old';
  });
  const recording = openRecording(old);
  expect([recording.events().length, recording.actorsAt(60).length]).toEqual([
    events.length,
    room.view().actors.length,
  ]);
  expect(verified(old)).toMatchObject({
    status: 'rules-differ',
    tick: 1,
    message: expect.stringMatching(/setInputOld/),
  });
});

test('a minus zero in a command replays as itself', () => {
  const brain = blinker({ state: { count: field.i32, side: field.f64, sign: field.enum(['+0', '-0']) } });
  const room = createRoom({ map: town, brains: [brain] });
  const recorder = record(room);
  room.addNpc({ brain, state: { side: -0, sign: '-0' } });
  room.step();
  expect(verified(recorder.finish(), brain).ok).toBe(true);
});

test('every type of command replays as it ran, with values that get rounded and hosted bodies too', () => {
  const square = (x, z, side) => [
    [x, z],
    [x + side, z],
    [x + side, z + side],
    [x, z + side],
  ];
  const map = compileMap({
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 300, maxZ: 100 },
    roads: [
      {
        points: [
          [5, 20],
          [295, 20],
        ],
        width: 10,
      },
    ],
    buildings: [{ footprint: square(40, 40, 20), doors: [{ at: [50, 40], name: 'front' }] }],
    walls: [
      {
        points: [
          [80, 40],
          [90, 40],
        ],
        breakable: true,
        name: 'fence',
      },
    ],
    zones: [{ name: 'park', outline: square(100, 60, 20) }],
  });
  const brain = blinker();
  const room = createRoom({ map, brains: [brain] });
  const recorder = record(room);
  const at = (x) => ({ x: x + 1 / 3, z: 30 + 1 / 7 });
  const player = room.addPlayer({ at: at(10), heading: 7, weapon: 'pistol' });
  const ghost = room.addPerson({ at: at(20), hosted: true, heading: -Math.PI });
  const car = room.addCar({ at: at(30), model: { length: 4.1, width: 1.8, mass: 1e3 / 0.7 } });
  room.remove(room.addChaser({ at: at(60), profile: { like: 'gang', pace: 10 / 3, faction: undefined } }));
  room.addNpc({ at: at(70), brain, state: { count: 4 }, senses: { sightRange: 10 / 3 } });
  room.setInput(player, {
    aim: Math.PI,
    pitch: 9,
    moveX: -0,
    moveZ: 1 / 3,
    brake: true,
    throw: null,
    fire: undefined,
  });
  room.setStatus(player, { health: 200 / 3 });
  room.damage(player, 1 / 3, { by: ghost, downSeconds: 0.1 });
  room.reportShot(ghost, { to: at(0) });
  room.burstTyre(car, 1);
  room.reportCrash(car, { speed: 20 / 3 });
  room.setDoor('front', 'locked', { rammable: false });
  room.setWall('fence', false);
  room.removeStrip(room.layStrip({ from: at(40), to: at(45), by: player }));
  room.setZone('park', { noEntry: true });
  room.setStars(player, 1);
  room.reportCrime(player, Object.keys(room.scene.police.crimes)[0], at(5));
  const cruiser = room.dispatch({ unit: 'cruiser', target: { door: 'front' } });
  room.assignCopCar(cruiser, player);
  room.setHosted(cruiser, true);
  room.setConnected(player, false);
  room.apply({ type: 'reportCars', player, sent: 1, poses: [] });
  for (let tick = 0; tick < 30; tick++) {
    room.setPose(ghost, { ...at(20 + tick / 9), heading: tick / 3, vx: tick % 2 ? 20 / 3 : undefined });
    room.step();
  }
  room.recall(cruiser);
  room.respawn(player, { at: at(12) });
  room.walkTo(player, at(25), { sprint: true });
  room.setSeat(ghost, car);
  steps(room, 30);
  const recording = openRecording(recorder.finish());
  const types = [0, 30].flatMap((tick) => recording.commandsAt(tick).map(({ type }) => type));
  expect(new Set(types)).toEqual(new Set(Object.keys(ROOM_COMMANDS)));
  expect(verifyRecording(recording, { brains: [brain] }).message).toBe('all 60 ticks match');
});
