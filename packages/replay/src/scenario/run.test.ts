import { createRoom, defineBrain } from '@foi/ai';
import { compileMap } from '@foi/sim';
import { expect, test } from 'vitest';
import { scenario } from '../../test/yard';
import { BUILT_IN_SCENARIOS, golden, runScenario, story } from '../index';

const ann = { type: 'addPlayer', as: 'ann', at: { x: 10, z: 10 } };
const bob = { type: 'addPlayer', as: 'bob', at: { x: 30, z: 10 }, car: 'sedan' };

test.each(Object.entries(BUILT_IN_SCENARIOS))('the built-in %s does what it expects', (_, builtIn) => {
  const { results, failures } = runScenario(builtIn);
  expect(failures).toEqual([]);
  expect(results.length).toBeGreaterThan(0);
});

test('a scenario gives the same room as the calls that it stands for', () => {
  const options = { seed: 'x', tuning: { people: { walkSpeed: 2 } }, limits: { people: 5 } };
  const commands = [
    ann,
    bob,
    { time: 0.5, type: 'setInput', id: 'bob', controls: { throttle: 1 } },
    { type: 'damage', id: 'bob.car', amount: 5, by: 'ann' },
    { tick: 10, type: 'walkTo', id: 'ann', to: 'bob.car' },
  ];
  const run = runScenario(scenario({ ...options, commands }));

  const room = createRoom({ map: compileMap(scenario().map), ...options });
  const [first, second] = [room.addPlayer({ at: ann.at }), room.addPlayer({ at: bob.at, car: 'sedan' })];
  const car = room.view().actors.find(({ kind }) => kind === 'car').id;
  while (room.tick < 60) {
    if (room.tick === 10) room.walkTo(first, { x: 30, y: 0, z: 10 });
    if (room.tick === 30) room.setInput(second, { throttle: 1 });
    if (room.tick === 30) room.apply({ type: 'damage', id: car, amount: 5, by: first });
    room.step();
  }
  expect(run.names).toEqual({ ann: first, bob: second, 'bob.car': car });
  expect(run.room.hash()).toBe(room.hash());
});

test('the caller sees the empty room and every tick, and may change the seed and the length', () => {
  const seen = [];
  const run = runScenario(scenario({ commands: [ann, { ...bob, time: 0.5 }] }), {
    seconds: 0.05,
    seed: 'other',
    onStart: (room) => seen.push(room.view().actors.length),
    onTick: (room) => seen.push(room.tick),
  });
  expect([seen, Object.keys(run.names)]).toEqual([[0, 1, 2, 3], ['ann']]);
  expect(run.room.hash()).toBe(
    runScenario(scenario({ commands: [ann], seconds: 0.05, seed: 'other' })).room.hash(),
  );
});

test("a city takes the scenario's seed unless it has its own", () => {
  const print = (seed, city) =>
    runScenario(scenario({ seed, map: { city: { blocks: 1, ...city } } })).map.fingerprint;
  expect(print('a')).not.toBe(print('b'));
  expect(print('a', { seed: 0 })).toBe(print(0));
});

test("a map file is read by the caller's loader, compiled or not", () => {
  const filed = scenario({ map: { file: 'yard.map', cellSize: 2 } });
  const map = compileMap(scenario().map);
  const asked = [];
  expect(runScenario(filed, { loadMap: (...args) => (asked.push(args), map) }).map).toBe(map);
  expect(asked).toEqual([['yard.map', { cellSize: 2 }]]);
  expect(runScenario(filed, { loadMap: () => scenario().map }).map.fingerprint).toBe(map.fingerprint);
  expect(() => runScenario(filed)).toThrow('give runScenario a loadMap');
});

test("a user's brain runs, and its own events can be expected", () => {
  const crier = defineBrain({
    name: 'crier',
    state: {},
    transitions: { cry: [] },
    modes: { cry: (mind, scene) => void scene.emit({ tick: scene.tick, type: 'cried', id: mind.id }) },
  });
  const commands = [{ type: 'addNpc', as: 'tom', brain: 'crier', at: ann.at }];
  const expected = [
    { customEvent: 'cried', where: { id: 'tom' } },
    { actor: 'tom', has: { mode: 'cry' } },
  ];
  expect(runScenario(scenario({ commands, expect: expected }), { brains: [crier] }).failures).toEqual([]);
});

test.each([
  [[{ ...ann, at: { x: -50, z: 0 } }], 'scenario.commands[0] (addPlayer) was refused: '],
  [[ann, { type: 'remove', id: 'ann.car' }], 'commands[1].id is "ann.car", but they were added with no car'],
  [[ann, { type: 'remove', id: 'ann', as: 'it' }], 'commands[1].as names nothing'],
  [
    [ann, { type: 'remove', id: 'ann' }, { ...bob, at: 'ann' }],
    'commands[2].at is "ann", which has left the room',
  ],
])('a command that cannot apply is named by its place (%#)', (commands, message) => {
  expect(() => runScenario(scenario({ commands }))).toThrow(message);
});

const hurt = (time, amount) => ({ time, type: 'damage', id: 'ann', by: 'bob', amount });
const fight = [ann, bob, { type: 'setStars', player: 'bob', stars: 2 }, hurt(0.25, 10), hurt(0.5, 20)];

test.each([
  [{ event: 'hit', where: { target: 'ann', by: ['bob', 99] }, count: 2 }, ''],
  [{ event: 'hit', where: { damage: { min: 15 } }, time: { min: 0.5, max: 0.5 }, count: 1 }, ''],
  [{ event: 'hit', where: { by: { not: 'bob' } }, count: 0 }, ''],
  [{ event: 'hit', count: 0 }, 'hit never happens: it happened 2 times, at 0.25, 0.5 s'],
  [{ event: 'hit', count: { min: 3 } }, 'hit happens at least 3 times: it happened 2 times, at 0.25, 0.5 s'],
  [
    { event: 'hit', time: { max: 0.2 } },
    'hit happens by 0.2 s: it happened only at other times, at 0.25, 0.5 s',
  ],
  [{ event: 'died', description: 'somebody dies' }, 'somebody dies: there was no died event'],
  [
    { event: 'hit', where: { by: 'ann', damage: 20 } },
    'hit (by ann, damage 20) happens: no hit event matched; in the closest of 2, at 0.5 s, by is bob',
  ],
  [{ actor: 'ann', has: { health: 70, car: 0, at: { near: 'bob.car', within: 21, beyond: 19 } } }, ''],
  [{ actor: 'ann', has: { health: { max: 50 } } }, 'ann ends with health at most 50: health is 70'],
  [
    { actor: 'ann', has: { at: { near: { x: 10, y: 3, z: 10 }, within: 1 } } },
    'ann ends with place at most 1 m from (10, 3, 10): place is (10, 10), 3 m away',
  ],
  [{ actor: 'ann', has: { wrecked: false } }, 'ann ends with wrecked false: wrecked is absent'],
  [{ actor: 99, has: {} }, '99 ends with anything: 99 is not in the room'],
  [{ actors: { role: 'player' }, count: 2 }, ''],
  [{ actors: { burning: true } }, 'actors that end with burning true: at least 1: found 0'],
  [{ wanted: 'bob', has: { stars: 2, lastKnown: { near: 'bob', within: 1 } } }, ''],
  [{ wanted: 'bob', has: { stars: 0 } }, 'bob ends with stars 0: stars is 2'],
  [{ wanted: 99, has: { stars: 0 } }, '99 ends with stars 0: 99 is not in the room'],
])('%j gives "%s"', (expectation, failure) => {
  const { failures } = runScenario(scenario({ commands: fight, expect: [expectation] }));
  expect(failures.join()).toBe(failure);
});

test('a player with no record has no stars', () => {
  const expected = [{ wanted: 'ann', has: { stars: 0, identified: false } }];
  expect(runScenario(scenario({ commands: [ann], expect: expected })).failures).toEqual([]);
});

test('an expectation about a car that never was is refused, and not passed', () => {
  const expected = [{ event: 'wrecked', where: { id: 'ann.car' }, count: 0 }];
  expect(() => runScenario(scenario({ commands: [ann], expect: expected }))).toThrow('added with no car');
});

test('hashes can be expected', () => {
  const { hash, hashAiState } = golden(runScenario(scenario({ commands: fight })));
  const expected = [{ hash }, { hashAiState }, { hash: '00000000' }];
  const { failures } = runScenario(scenario({ commands: fight, expect: expected }));
  expect(failures).toEqual([`hash is 00000000: it is ${hash}`]);
});

test('a story names its actors, and state that nobody could see changes only the hashes', () => {
  const [one, other] = [1, 2].map((seed) =>
    runScenario(scenario({ commands: fight, seed, limits: { police: 0 } })),
  );
  expect(story(one).events).toContain('15 hit target=ann by=bob damage=10 effect=hurt cause=host');
  expect(story(one).poses).toContain('ann player none 10 0 10');
  expect(story(other)).toEqual(story(one));
  expect(golden(other).hash).not.toBe(golden(one).hash);
});
