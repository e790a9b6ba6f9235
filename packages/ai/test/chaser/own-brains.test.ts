import {
  createHarness,
  createRoom,
  defineBrain,
  DriveOrder,
  field,
  FoiError,
  hashAiState,
  PACE,
  SKIP,
  to,
} from '@foi/ai';
import { distance } from '@foi/sim';
import { expect, test } from 'vitest';
import { block, mapWith, run } from '../../../sim/test/scene';

const map = mapWith({ buildings: [block(-10, 40, 10, 50)] }, 200);
const at = (x, z) => ({ x, y: 0, z });
const actor = (room, id) => room.view().actors.find((each) => each.id === id);
const ofType = (events, type) => events.filter((event) => event.type === type);

/** Wanders, and stops to shoot at what it sees. */
const ROVER = {
  name: 'rover',
  state: { goalX: field.f32, goalZ: field.f32, legs: field.u16, foe: field.ref('body') },
  transitions: { roam: ['fight'], fight: ['roam'] },
  start(self) {
    self.goalX = self.body.x;
    self.goalZ = self.body.z;
  },
  modes: {
    roam(self, npc) {
      if (npc.senses.inSight) return to('fight', 'saw a foe');
      if (npc.walkTo(at(self.goalX, self.goalZ)) === 'walking') return;
      self.goalX = 10 * npc.random();
      self.goalZ = 10 * npc.random();
      self.legs++;
    },
    fight(self, npc) {
      if (!npc.senses.isFresh) return to('roam', 'foe gone');
      self.foe = npc.senses.target;
      npc.stop();
      npc.face(npc.senses);
      npc.shoot();
    },
  },
};
const rover = defineBrain(ROVER);

/** A brain of one mode. */
const simple = (act, rest = {}) =>
  defineBrain({ name: 'simple', state: {}, transitions: { act: [] }, modes: { act }, ...rest });

function roomOf(brain, npc = {}, options = {}) {
  const room = createRoom({ map, brains: [brain], ...options });
  return { room, id: room.addNpc({ brain, at: at(0, 0), ...npc }) };
}

test('a brain starts in its first mode, after start has run, and the view and inspect show it', () => {
  const { room, id } = roomOf(rover, { at: at(3, 4) });
  expect(actor(room, id)).toMatchObject({ role: 'npc', mode: 'roam' });
  expect(room.inspect(id)).toMatchObject({
    rover: { mode: 'roam', goalX: 3, goalZ: 4, legs: 0, foe: 0 },
    senses: { target: 0 },
    body: { x: 3, z: 4 },
  });
});

test('it perceives, changes mode with its reason, and shoots with the gear that it was given', () => {
  const { room, id } = roomOf(rover, { weapon: 'rifle' });
  const player = room.addPlayer({ at: at(0, 20) });
  const events = run(room, 8);
  expect(ofType(events, 'modeChanged').map(({ from, to, reason }) => [from, to, reason])[0]).toEqual([
    'roam',
    'fight',
    'saw a foe',
  ]);
  expect(ofType(events, 'died')).toMatchObject([{ id: player, by: id, cause: 'rifle' }]);
});

test.each([
  ['its senses', { senses: { sightRange: 5 } }],
  ['its faction', { faction: 'civilians' }],
])('%s decide what it notices', (_, npc) => {
  const { room } = roomOf(rover, npc);
  room.addPlayer({ at: at(0, 20) });
  expect(ofType(run(room, 2), 'modeChanged')).toEqual([]);
});

test('addNpc gives fields their first values, and refuses one that its field cannot hold', () => {
  const { room, id } = roomOf(rover, { state: { legs: 7 } });
  expect(room.inspect(id).rover.legs).toBe(7);
  for (const state of [{ legs: -1 }, { arms: 2 }, { foe: 99 }])
    expect(() => room.addNpc({ brain: rover, state })).toThrow(/addNpc\.state/);
});

test('a reference in its state is cleared when that body is removed', () => {
  const { room, id } = roomOf(rover);
  const player = room.addPlayer({ at: at(0, 20) });
  run(room, 1);
  expect(room.inspect(id).rover.foe).toBe(player);
  room.remove(player);
  expect(room.inspect(id).rover.foe).toBe(0);
});

test('its random stream follows the seed', () => {
  const [one, same, other] = [1, 1, 2].map((seed) => {
    const { room, id } = roomOf(rover, {}, { seed });
    run(room, 10);
    return [room.hash(), room.inspect(id).rover.goalX];
  });
  expect(same).toEqual(one);
  expect(other[1]).not.toBe(one[1]);
});

test('its state alone changes both hashes, and a diff names the field', () => {
  const [one, other] = [1, 2].map((count) => {
    const { room } = roomOf(simple((self) => void (self.count = count), { state: { count: field.u8 } }));
    run(room, 1);
    return room;
  });
  expect(one.hash()).not.toBe(other.hash());
  expect(hashAiState(one)).not.toBe(hashAiState(other));
  expect(one.diff(other.snapshot())).toMatchObject([{ table: 'simple', field: 'count' }]);
});

test('a snapshot gives the same future after a rollback, and in a fresh room with the brain defined anew', () => {
  const { room, id } = roomOf(rover);
  run(room, 5);
  const snapshot = room.snapshot();
  const future = (each) => [run(each, 15), each.hash(), each.inspect(id).rover.legs];
  const first = future(room);
  expect(first[2]).toBeGreaterThan(3);
  for (const each of [room, createRoom({ map, brains: [defineBrain(ROVER)] })]) {
    each.restore(snapshot);
    expect(future(each)).toEqual(first);
  }
});

test.each([
  ['no brains', undefined],
  ['another name', { name: 'ranger' }],
  ['another field', { state: { ...ROVER.state, legs: field.i32 } }],
  ['other transitions', { transitions: { roam: ['fight'], fight: [] } }],
  ['another rate of thought', { thinkTicks: 4 }],
])('a room with %s refuses the snapshot, and stays as it was', (_, changes) => {
  const snapshot = roomOf(rover).room.snapshot();
  const room = createRoom({ map, brains: changes ? [defineBrain({ ...ROVER, ...changes })] : [] });
  const hash = room.hash();
  expect(() => room.restore(snapshot)).toThrow(FoiError);
  expect(room.hash()).toBe(hash);
});

test('before, the mode and after run in that order once in thinkTicks, and SKIP ends a thought', () => {
  const calls = [];
  const { room } = roomOf(
    simple(() => void calls.push('mode'), {
      thinkTicks: 30,
      before: (_, npc) => (calls.push('before'), npc.tick < 30 ? SKIP : undefined),
      after: () => calls.push('after'),
    }),
  );
  run(room, 1);
  expect(calls).toEqual(['before', 'before', 'mode', 'after']);
});

test("its own events come out of the room's step", () => {
  const { room, id } = roomOf(
    simple((self, npc) => npc.emit({ tick: npc.tick, type: 'whistled', id: self.id })),
  );
  expect(ofType(run(room, 1), 'whistled')[0]).toMatchObject({ id });
});

test('two brains and a chaser share a room, and a command names a brain by name', () => {
  const room = createRoom({ map, brains: [rover, simple(() => undefined)] });
  room.apply({ type: 'addNpc', brain: 'rover' });
  room.addNpc({ brain: 'simple' });
  room.addChaser({ profile: 'guard' });
  run(room, 1);
  expect(room.view().actors.map(({ mode }) => mode)).toEqual(['roam', 'act', 'idle']);
});

test('a brain walks to a car, boards, drives round a building, and gets out', () => {
  const order = Object.assign(new DriveOrder(), { x: 0, z: 90 });
  const valet = defineBrain({
    name: 'valet',
    state: {},
    transitions: { fetch: ['drive'], drive: ['leave'], leave: ['done'], done: [] },
    modes: {
      fetch(_, npc) {
        if (npc.driver) return to('drive', 'at the wheel');
        npc.board(npc.world.cars.rows[0], 0, PACE.run);
      },
      drive(_, npc) {
        npc.letGo();
        if (npc.drive(order) === 'arrived') return to('leave', 'parked');
      },
      leave(_, npc) {
        if (!npc.car) return to('done', 'on foot');
        npc.stop();
        if (npc.exitMode === 'step') npc.getOut();
      },
      done: (_, npc) => npc.letGo(),
    },
  });
  const { room, id } = roomOf(valet);
  const car = room.addCar({ at: at(12, 0) });
  const events = run(room, 40);
  expect(events.filter(({ type }) => ['boarded', 'exited', 'crash'].includes(type))).toMatchObject([
    { type: 'boarded', id, car, seat: 0 },
    { type: 'exited', id, car, mode: 'step' },
  ]);
  expect(distance(actor(room, car), order)).toBeLessThan(2);
  expect(actor(room, id)).toMatchObject({ mode: 'done', car: 0 });
});

test('a transition that is not declared throws, naming the brain, the modes and the reason', () => {
  const { room } = roomOf(defineBrain({ ...ROVER, transitions: { roam: [], fight: [] } }));
  room.addPlayer({ at: at(0, 20) });
  expect(() => run(room, 1)).toThrow(/rover 1 went from roam to fight \(saw a foe\)/);
});

test.each([
  [{ thinkTicks: 0 }, /thinkTicks/],
  [{ state: { mode: field.u8 } }, /mode and modeTick/],
  [{ state: { body: field.u8 } }, /rover\.body/],
  [{ transitions: { roam: ['nap'], fight: [] } }, /nap/],
  [{ modes: { roam: ROVER.modes.roam } }, /fight has no function/],
  [{ state: { foe: field.ref('bodies') } }, /refers to bodies/],
  [{ name: 'chaser' }, /named chaser/],
])('the bad spec %j is refused', (changes, message) => {
  const make = () => createRoom({ map, brains: [defineBrain({ ...ROVER, ...changes })] });
  expect(make).toThrow(FoiError);
  expect(make).toThrow(message);
});

test.each([
  ['no name', { name: undefined }],
  ['no modes', { modes: undefined }],
  ['a plain value for a field', { state: { legs: 0 } }],
  ['a misspelt key', { befor() {} }],
])('a spec with %s is refused', (_, changes) => {
  expect(() => defineBrain({ ...ROVER, ...changes })).toThrow(FoiError);
});

test('a control that is not a number does not reach the world', () => {
  const { room, id } = roomOf(simple((self) => void (self.body.moveX = NaN)));
  expect(() => run(room, 1)).toThrow(/simple 1 set moveX to NaN/);
  expect(room.controls(id).moveX).toBe(0);
});

test('a room refuses a bare spec, and two brains of one name', () => {
  expect(() => createRoom({ map, brains: [ROVER] })).toThrow(/what defineBrain returned/);
  expect(() => createRoom({ map, brains: [rover, defineBrain(ROVER)] })).toThrow(/named rover/);
});

test.each([
  [{ brain: 'ranger' }, /no brain named "ranger"/],
  [{ faction: 'pirates' }, /"pirates", which is no faction/],
  [{ senses: { sightRange: -1 } }, /sightRange/],
  [{ at: at(0, 45) }, /addNpc|wall|building|fit/],
])('addNpc refuses %j, and changes nothing', (options, message) => {
  const { room } = roomOf(rover);
  const hash = room.hash();
  expect(() => room.addNpc({ brain: rover, ...options })).toThrow(message);
  expect(room.hash()).toBe(hash);
});

test('the harness steps a brain on made-up perceptions, and lets its memory fade', () => {
  const harness = createHarness(rover, { senses: { memorySeconds: 1 } });
  expect(harness.step({ hears: at(5, 5) })).toEqual([]);
  expect(harness.step({ sees: at(0, -300) })).toMatchObject([{ id: harness.id, from: 'roam', to: 'fight' }]);
  expect(harness.self.foe).toBe(harness.target);
  expect(harness.step({}, 40)).toEqual([]);
  expect(harness.step({}, 40)).toMatchObject([{ to: 'roam', reason: 'foe gone' }]);
});

test('in the harness its legs work, and it perceives nothing by itself', () => {
  const harness = createHarness(rover);
  harness.room.setPose(harness.target, { x: 0, z: 15, heading: 0 });
  expect(harness.step({}, 600)).toEqual([]);
  expect(harness.self.legs).toBeGreaterThan(1);
});
