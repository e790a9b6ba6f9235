import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOM_COMMANDS, to } from '@foi/ai';
import { parseScenario, runScenario } from '@foi/replay';
import { compileMap } from '@foi/sim';
import { watchInvariants } from '@foi/testing';
import {
  defineMove,
  inputs,
  maps,
  MOVES,
  profiles,
  saveFailure,
  scenarios,
  spots,
} from '@foi/testing/fast-check';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { ground, sentry, thrownBy, yard } from '../../test/yard';

const folder = mkdtempSync(join(tmpdir(), 'foi-'));
afterAll(() => rmSync(folder, { recursive: true }));

const shrunk = (arbitrary, holds) => fc.check(fc.property(arbitrary, holds), { seed: 1 }).counterexample[0];

test('every map compiles, and a failure shrinks to the one thing that causes it', () => {
  fc.assert(
    fc.property(maps(), (map) => void compileMap(map)),
    { seed: 1, numRuns: 40 },
  );
  const least = shrunk(maps(), ({ ramps }) => !ramps);
  expect([Object.keys(least), least.ramps.length]).toEqual([['format', 'version', 'bounds', 'ramps'], 1]);
});

test('a room takes every input and profile, and each shrinks to the field that matters', () => {
  const room = yard();
  const player = room.addPlayer();
  const property = fc.property(inputs(), profiles(), (controls, profile) => {
    room.setInput(player, controls);
    room.remove(room.addChaser({ at: { x: 0, z: 0 }, profile }));
  });
  fc.assert(property, { seed: 1 });
  expect(shrunk(inputs(), ({ fire }) => !fire)).toEqual({ fire: true });
  expect(shrunk(profiles(), ({ pace = 0 }) => pace < 9)).toEqual({ pace: 9 });
});

test('scenarios are files that run with nothing refused, and between them use the commands', () => {
  const unused = new Set(Object.keys(ROOM_COMMANDS));
  const brains = [sentry()];
  for (const scenario of fc.sample(scenarios({ brains, maxMoves: 150, maxWaitSeconds: 0.02 }), {
    seed: 1,
    numRuns: 15,
  })) {
    runScenario(parseScenario(JSON.stringify(scenario)), { brains, onStart: watchInvariants });
    for (const { type } of scenario.commands) unused.delete(type);
  }
  expect([...unused]).toEqual(['setZone', 'reportCars', 'setConnected']);
});

test('a failure shrinks to a few commands on open ground, and is saved as a file that fails alike', () => {
  const brains = [sentry({ after: (self) => void (self.mood = self.body.health < 100 ? NaN : 0) })];
  const play = (scenario) => void runScenario(scenario, { brains, onStart: watchInvariants });
  const file = join(folder, 'found/failure.json');
  const moves = [MOVES.press, MOVES.damage, MOVES.addCar, MOVES.walk];
  const property = fc.property(scenarios({ brains, moves, maxMoves: 8, maxWaitSeconds: 0.5 }), play);
  const { message } = thrownBy(() => fc.assert(property, { seed: 1, reporter: saveFailure(file) }));
  expect(message).toMatch(/^noNaN broke in tick \d+: sentry \d mood is NaN\n/);
  expect(message).toContain(file);

  const saved = parseScenario(readFileSync(file, 'utf8'));
  expect(saved.commands.map(({ type, id }) => [type, id])).toEqual([
    ['addNpc', undefined],
    ['damage', 'npc1'],
  ]);
  expect(saved.seconds).toBe(0.3);
  expect(Object.keys(saved.map)).toEqual(['format', 'version', 'bounds']);
  expect(thrownBy(() => play(saved)).message).toBe(message.split('\n')[0]);
});

test('a brain that throws fails the property, and not the arbitrary, so the case is shrunk', () => {
  const brains = [sentry({ before: () => to('tired', 'a whim') })];
  const least = shrunk(
    scenarios({ brains, map: ground, maxMoves: 3 }),
    (each) => !!runScenario(each, { brains }),
  );
  expect(least.commands).toMatchObject([{ type: 'addNpc' }]);
  expect(() => runScenario(least, { brains })).toThrow('went from asleep to tired');
});

test("a move of a user's own is drawn inside the area, and what the room refuses is left out", () => {
  const drop = defineMove({ at: spots }, (stage, { at }) =>
    stage.apply({ type: 'addPerson', at: stage.place(at) }),
  );
  // Half of it is the solid block.
  const area = { minX: 10, minZ: 20, maxX: 30, maxZ: 30 };
  const options = { map: ground, area, opening: Array(20).fill(drop), maxMoves: 0, maxWaitSeconds: 0.1 };
  const [{ commands }] = fc.sample(scenarios(options), { seed: 1, numRuns: 1 });
  expect(commands.length).toBeGreaterThan(4);
  expect(commands.length).toBeLessThan(20);
  expect(commands.filter(({ at }) => at.x < 10 || at.z < 20 || at.z > 30)).toEqual([]);
});

test('saveFailure writes nothing for a property that holds, or that has no scenario', () => {
  const reporter = saveFailure(join(folder, 'none.json'));
  fc.assert(
    fc.property(fc.nat(), (n) => n >= 0),
    { reporter },
  );
  expect(() =>
    fc.assert(
      fc.property(fc.nat(), (n) => n < 5),
      { reporter },
    ),
  ).toThrow('Counterexample: [5]');
  expect(readdirSync(folder)).not.toContain('none.json');
});

test('bad options are refused', () => {
  expect(() => scenarios({ moves: [] })).toThrow('must list a move or more');
  expect(() => scenarios({ moves: ['press'] })).toThrow('must be a move');
  expect(() => scenarios({ seconds: 3 })).toThrow('seconds');
  expect(() => saveFailure()).toThrow('needs the path of a file');
});
