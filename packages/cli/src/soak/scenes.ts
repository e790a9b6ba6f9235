import { BOTS, MAX_STARS } from '@foi/ai';
import { runScenario, type Scenario } from '@foi/replay';
import { random, randomInt, type Bounds, type CompiledMap, type RandomStream } from '@foi/sim';
import { defineMove, MOVES, scenarios, spots } from '@foi/testing/fast-check';
import fc from 'fast-check';
import { relative, sep } from 'node:path';
import { messageOf, streamFor, watchAll, writeFailure, type Kit, type Plan } from './plan';

export interface Played {
  ticks: number;
  /** The kind of map. */
  ground: string;
  failure?: { message: string; file: string };
}

const HALF_AREA = 50;

const addSuspect = defineMove(
  {
    spot: spots,
    bot: fc.constantFrom(...BOTS),
    car: fc.constantFrom(undefined, 'sedan', 'sedan', 'van'),
    weapon: fc.constantFrom(undefined, 'pistol'),
    stars: fc.noBias(fc.integer({ min: 1, max: MAX_STARS })),
  },
  (stage, { spot, stars, ...rest }) => {
    const command = { type: 'addPlayer', ...rest } as const;
    const player = stage.apply({ ...command, at: stage.place(spot) }) ?? stage.apply(command);
    if (player) stage.apply({ type: 'setStars', player, stars });
  },
);

/** Some ground round a junction, since the middle of a real town may be a lake. */
function areaOf({ roads: { junctions } }: CompiledMap, stream: RandomStream): Bounds | undefined {
  if (junctions.length === 0) return undefined;
  const { x, z } = junctions[randomInt(stream, junctions.length)];
  return { minX: x - HALF_AREA, minZ: z - HALF_AREA, maxX: x + HALF_AREA, maxZ: z + HALF_AREA };
}

/** Scenes take turns: crowded brawls in tiny random towns, then a long hunt in a city or on one of the maps. */
function sceneOf(
  plan: Plan,
  kit: Kit,
  number: number,
  stream: RandomStream,
): [string, fc.Arbitrary<Scenario>] {
  const population = random(stream) < 0.25 || undefined;
  if (number % 4 > 0)
    return ['tiny towns', scenarios({ ...kit, population, maxMoves: 40, maxWaitSeconds: 8 })];
  const others = random(stream) < 0.4 ? [addSuspect, MOVES.addPlayer] : [];
  const opening = [addSuspect, ...others, ...kit.brains.flatMap(() => [MOVES.addNpc, MOVES.addNpc])];
  const hunt = { ...kit, population, opening, maxMoves: 12, maxWaitSeconds: 40 };
  const files = plan.map ?? [];
  const given = files[(number / 4) % (files.length + 1)] as string | undefined;
  if (given === undefined) {
    const city = { seed: randomInt(stream, 1e6), blocks: 2 + randomInt(stream, 4) };
    return ['cities', scenarios({ ...hunt, map: { city } })];
  }
  const file = relative(plan.out, given).replaceAll(sep, '/');
  return [given, scenarios({ ...hunt, map: { file }, area: areaOf(kit.loadMap(file), stream) })];
}

/** Plays the scene with a number. If it fails, it is shrunk and written to a file. */
export function playScene(plan: Plan, kit: Kit, number: number): Played {
  const stream = streamFor(`${plan.seed} ${number}`);
  const [ground, scenes] = sceneOf(plan, kit, number, stream);
  let [ticks, runs] = [0, 0];
  const property = fc.property(scenes, (scenario) => {
    const isFirst = runs++ === 0;
    runScenario(scenario, { ...kit, onStart: watchAll, onTick: () => void (isFirst && ticks++) });
  });
  const settings = { seed: randomInt(stream, 2 ** 31), numRuns: 1 };
  let result = fc.check(property, { ...settings, endOnFailure: true });
  if (!result.failed) return { ticks, ground };
  if (plan.shrinkSeconds > 0) {
    const shrunk = fc.check(property, { ...settings, interruptAfterTimeLimit: 1000 * plan.shrinkSeconds });
    // A fault that hangs on something outside the room need not come again.
    if (shrunk.counterexample) result = shrunk;
  }
  const message = messageOf(result.errorInstance);
  const scenario = { ...result.counterexample?.[0], description: message.slice(0, 1000) };
  const file = writeFailure(plan, `${number}.json`, `${JSON.stringify(scenario, undefined, 2)}\n`);
  return { ticks, ground, failure: { message, file } };
}
