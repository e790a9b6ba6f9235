import { ChaserBrain, createHarness, defineBrain, DriveOrder, field, FoiError } from '@foi/ai';
import { expect, test } from 'vitest';
import { at, roomWith, run } from '../../test/hunt';

const SPEC = {
  name: 'minder',
  state: {
    route: field.list(field.f32, 4),
    client: field.ref('body'),
    mood: field.enum(['calm', 'edgy']),
    laps: field.u8,
    seen: field.u8,
  },
  transitions: { mind: [] },
  start: (self) => void (self.seen = self.laps),
  modes: { mind() {} },
};

function roomOf(changes = {}) {
  const brain = defineBrain({ ...SPEC, ...changes });
  const room = roomWith({}, { brains: [brain] });
  return { room, add: (options = {}) => room.addNpc({ brain, at: at(0, 0), ...options }) };
}

test('addNpc gives fields their first values, before start runs', () => {
  const { room, add } = roomOf();
  const state = { route: [1, 2.5], client: room.addPlayer(), mood: 'edgy', laps: 3 };
  expect(room.inspect(add({ state })).minder).toMatchObject({ ...state, seen: 3 });
});

test.each([
  [{ lapse: 1 }, /state.lapse is not expected/],
  [{ laps: 256 }, /state.laps must be from 0 to 255/],
  [{ mood: 'sad' }, /state.mood/],
  [{ client: 77 }, /state.client must be 0 or the id of a body/],
  [{ route: [1, 2, 3, 4, 5] }, /at most 4/],
  [{ route: [Infinity] }, /state.route\[0\]/],
])('addNpc refuses the state %j, and changes nothing', (state, message) => {
  const { room, add } = roomOf();
  const hash = room.hash();
  expect(() => add({ state })).toThrow(message);
  expect(room.hash()).toBe(hash);
});

test('a start that throws leaves nobody and no car behind', () => {
  const { room, add } = roomOf({ start: () => JSON.parse('{') });
  expect(() => add({ car: 'sedan' })).toThrow(SyntaxError);
  expect(room.view().actors).toEqual([]);
});

test.each([
  [{ name: '' }, /name/],
  [{ state: undefined }, /state is missing/],
  [{ transitions: {} }, /a mode or more/],
  [{ modes: { mind() {}, nap() {} } }, /nap is in modes/],
])('the spec %j is refused', (changes, message) => {
  expect(() => roomOf(changes)).toThrow(message);
});

test.each([
  ['returns a walk status', (npc) => npc.walkTo(at(0, 9)), /returned "walking" in mind; return to/],
  ['faces no point', (npc) => npc.face({}), /minder 1 set aim to NaN/],
  ['shoots with no aim', (npc) => npc.shoot(NaN), /aimError/],
  ['drives to no point', (npc) => void npc.drive({ ...new DriveOrder(), x: NaN }), /DriveOrder/],
  ['respawns at no point', (npc) => void npc.respawnAt({}), /respawnAt/],
])('a brain that %s is told so, and the world is unharmed', (_, act, message) => {
  const { room, add } = roomOf({ modes: { mind: (_, npc) => act(npc) } });
  const id = add();
  expect(() => run(room, 1)).toThrow(FoiError);
  expect(() => run(room, 1)).toThrow(message);
  expect(room.inspect(id).body).toMatchObject({ x: 0, z: 0, heading: 0, aim: 0 });
});

test('a brain walks to a point that has no height', () => {
  const { room, add } = roomOf({ modes: { mind: (_, npc) => void npc.walkTo(at(0, 9)) } });
  const id = add();
  run(room, 5);
  expect(room.inspect(id).body.z).toBeGreaterThan(8.4);
});

test('the harness shows a brain a target in a car, and then on foot', () => {
  const harness = createHarness(ChaserBrain, { profile: 'escort', car: 'sedan' });
  harness.step({ sees: { x: 0, z: 40, inCar: true } }, 900);
  expect(harness.self.boxing).toBe(true);
  harness.step({ sees: at(0, 70) }, 16);
  expect([harness.self.boxing, harness.room.inspect(harness.id).senses.car]).toEqual([false, 0]);
});

test('the harness carjacks a brain', () => {
  const harness = createHarness(ChaserBrain, { car: 'sedan' });
  const changes = [...harness.step({ carjackedBy: at(0, 0) }), ...harness.step({}, 270)];
  expect(changes.map(({ to }) => to)).toEqual(['flee', 'chase']);
  expect(harness.self.body.car).toBe(0);
});
