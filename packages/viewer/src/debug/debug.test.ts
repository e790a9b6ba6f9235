import { createRoom, defineBrain, PROFILES, to } from '@foi/ai';
import { importMap } from '@foi/maps';
import { record, runScenario } from '@foi/replay';
import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { editsOf, refusalOf, subjectsOf } from './draft';
import { fieldsOf } from './edits';
import { marksOf } from './marks';
import { readFiles } from './read-files';
import { ReplaySource } from './replay-source';
import { editScenario, rerun } from './scene';

const grid = Array.from({ length: 12 }, () => '.'.repeat(40)).join('\n');
const map = compileMap(importMap('yard.map', grid).map);
const scenario = {
  format: 'foi-scenario',
  version: 1,
  map: { file: 'maps/yard.map' },
  seconds: 6,
  commands: [
    { type: 'addPlayer', as: 'thief', at: { x: 30, z: 6 } },
    { type: 'addChaser', at: { x: 5, z: 6 }, heading: 1.57, profile: { like: 'guard', weapon: 'none' } },
  ],
  expect: [{ event: 'modeChanged' }, { event: 'died' }],
};
const file = (name, content) => ({
  name,
  bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
});
const [yard, scene] = [file('yard.map', grid), file('scene', JSON.stringify(scenario))];

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
const open = (...files) => finish(readFiles(files, { brains: [] }));
const { take } = open(yard, scene);
const stock = createRoom({ map }).scene.tuning;
const draft = { tuning: stock, profiles: {} };

test('a scenario is run into a recording with its results, and ends as it does elsewhere', () => {
  expect(take.results.map(({ passed }) => passed)).toEqual([true, false]);
  const source = new ReplaySource(take, []);
  source.seek(1e6);
  while (!source.room) source.advance(0);
  expect(source.room.hash()).toBe(runScenario(scenario, { loadMap: () => map }).room.hash());
});

test('files are told by their content, and a bad one is named', () => {
  const save = file('b', take.recording.roomAt(10, { map }).save());
  expect(open(file('a.foi', grid)).map.fingerprint).toBe(map.fingerprint);
  expect(open(file('a', take.bytes), file('b', take.bytes)).ghost.comparison.isSame).toBe(true);
  expect(open(save, file('a', take.bytes)).take.recording.firstTick).toBe(10);
  expect(open(file('a', take.bytes.subarray(0, -40))).take.notes[0]).toContain('cut short');
  expect(() => open(save)).toThrow('b: a save holds no map');
  expect(() => open(scene)).toThrow('scene: its map is the file "maps/yard.map"');
  expect(() => open(file('c', JSON.stringify(scenario).slice(0, -9)))).toThrow('c: the scenario is not JSON');
  expect(() => open(file('d', 'hello'))).toThrow('d: cannot tell what kind of map');
});

test('playing gives each event once, and a seek gives none', () => {
  const source = new ReplaySource(take, []);
  expect(Array.from({ length: 200 }, () => source.advance(37).events).flat()).toEqual(take.events);
  source.seek(5);
  expect(source.advance(0)).toMatchObject({ events: [], hasJumped: true, view: { tick: 5 } });
});

test('a recording whose brain is missing or has changed is shown from its tracks, and says why', () => {
  const napper = (ticks) =>
    defineBrain({
      name: 'napper',
      state: {},
      transitions: { asleep: ['awake'], awake: [] },
      thinkTicks: 1,
      modes: {
        asleep: (_, npc) => (npc.tick > ticks ? to('awake', 'time') : undefined),
        awake: () => undefined,
      },
    });
  const room = createRoom({ map, brains: [napper(20)] });
  room.addNpc({ brain: 'napper' });
  const recorder = record(room);
  for (let tick = 0; tick < 60; tick++) room.step();
  const naps = open(file('naps', recorder.finish())).take;
  for (const [brains, why] of [
    [[], 'the brains "napper"'],
    [[napper(50)], 'parts from the recording at tick 22'],
  ]) {
    const source = new ReplaySource(naps, brains);
    const { view } = source.advance(600);
    expect(view.actors).toMatchObject([{ mode: 'awake' }]);
    expect(source.room).toBeUndefined();
    expect(source.whyTracks.value).toContain(why);
  }
});

test('a scenario and its recording rerun alike, and as the exported scenario runs', () => {
  const guard = subjectsOf(take.scene.profiles).find(({ name }) => name.endsWith(': guard'));
  const edits = editsOf({ ...guard.write(draft, ['pace'], 1), tuning: { ...stock, gravity: 5 } }, stock);
  const exported = JSON.parse(JSON.stringify(editScenario(scenario, edits)));
  expect(exported.tuning).toEqual({ gravity: 5 });
  expect(exported.commands[1].profile).toEqual({ like: 'guard', pace: 1, weapon: 'none' });
  const hash = runScenario(exported, { loadMap: () => map }).room.hash();
  expect(hash).not.toBe(take.recording.hashAt(360));
  for (const each of [take, open(file('a', take.bytes)).take])
    expect(finish(rerun(each, edits, [])).recording.hashAt(360)).toBe(hash);
});

test('a value that a room would refuse is refused in its words', () => {
  const [profile, , ladder] = subjectsOf(take.scene.profiles);
  expect(refusalOf(ladder.write(draft, ['0', 'units', 'swat'], 1), map)).toBeUndefined();
  expect(refusalOf(ladder.write(draft, ['1', 'score'], 1), map)).toContain('must have rising scores');
  expect(refusalOf(profile.write(draft, ['pace'], 99), map)).toContain('profile.pace');
});

test('a profile that is like no other is shown with the values that its chaser gets', () => {
  const hashes = [{}, fieldsOf({})].map((profile) => {
    const room = createRoom({ map });
    room.addChaser({ profile });
    return room.hash();
  });
  expect(hashes[0]).toBe(hashes[1]);
  expect(fieldsOf('gang')).toEqual(PROFILES.gang);
});

test('events on one spot of the timeline make one mark, which goes to the one that matters most', () => {
  const events = [
    { type: 'dispatched', tick: 5999, id: 4, unit: 'k9' },
    { type: 'crash', tick: 6000, id: 4 },
    { type: 'arrested', tick: 6029, player: 1 },
  ];
  expect(marksOf(events, 0, 36_000)).toEqual([
    { tick: 6030, tone: 'danger', lines: ['1:40.50 Player 1 is arrested', '1:40.00 Dispatched: k9 4'] },
  ]);
});

test('a file that Windows wrote in UTF-16 opens as it does in UTF-8', () => {
  const wide = file('scene', Buffer.from(`\ufeff${JSON.stringify(scenario)}`, 'utf16le'));
  expect(open(yard, wide).take.events).toEqual(take.events);
});
