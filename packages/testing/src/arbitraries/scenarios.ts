import type { AnyBrain, Room } from '@foi/ai';
import { runScenario, type RunOptions, type Scenario } from '@foi/replay';
import { check, finite, TICKS_PER_SECOND, toTicks, whole, within, type Bounds } from '@foi/sim';
import fc from 'fast-check';
import * as v from 'valibot';
import { maps, OPEN_GROUND } from './maps';
import { MOVES, picks, type Move } from './moves';
import { Stage, type Turn } from './stage';

export interface ScenarioOptions
  extends Pick<Scenario, 'tuning' | 'limits' | 'population'>, Pick<RunOptions, 'brains' | 'loadMap'> {
  /** As in a scenario, or an arbitrary of that. Default `maps()`. */
  map?: Scenario['map'] | fc.Arbitrary<Scenario['map']>;
  /** Where things are put and sent. Default: 60 m square, in the middle of the map. */
  area?: Bounds;
  /** Each is made before the first tick. Default: two players, and NPCs with your brains, or else chasers. */
  opening?: readonly Move[];
  /** Drawn evenly, so list one twice to have it twice as often. Default: all of `MOVES`, and more of `press`. */
  moves?: readonly Move[];
  /** Default 24. */
  maxMoves?: number;
  /** The longest wait after a move. Default 3. */
  maxWaitSeconds?: number;
}

const arbitrary = v.custom(
  (value) => typeof (value as Move | undefined)?.generate === 'function',
  'must be a move',
);
const unchecked = v.optional(v.unknown());
const optionsSchema = v.strictObject({
  // runScenario checks these.
  ...{ map: unchecked, tuning: unchecked, limits: unchecked, brains: unchecked, loadMap: unchecked },
  population: unchecked,
  area: v.optional(v.strictObject({ minX: finite, minZ: finite, maxX: finite, maxZ: finite })),
  opening: v.optional(v.array(arbitrary)),
  moves: v.optional(v.pipe(v.array(arbitrary), v.nonEmpty('must list a move or more'))),
  maxMoves: v.optional(whole(0, 1000)),
  maxWaitSeconds: v.optional(within(0.02, 60, 's')),
});

const HALF_AREA = 30;
/** Time for a thought or two after the last command, so that a fault does not hang on whose turn it is. */
const LAST_TICKS = 18;
const STOCK_MOVES = [...Object.values(MOVES), ...Array<Move>(5).fill(MOVES.press), MOVES.walk, MOVES.walk];

function stockOpening(brains: readonly AnyBrain[] = []): Move[] {
  const npc = brains.length > 0 ? MOVES.addNpc : MOVES.addChaser;
  return [MOVES.addPlayer, MOVES.addPlayer, ...Array<Move>(2 + brains.length).fill(npc)];
}

function middleOf({ map }: Room): Bounds {
  const { minX, minZ, maxX, maxZ } = map.data.bounds;
  const [x, z] = [(minX + maxX) / 2, (minZ + maxZ) / 2];
  const half = Math.min(HALF_AREA, maxX - x, maxZ - z);
  return { minX: x - half, minZ: z - half, maxX: x + half, maxZ: z + half };
}

/** All but always the value at first. It shrinks to none. */
function droppable<Value>(arbitrary: fc.Arbitrary<Value>): fc.Arbitrary<Value | null> {
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(null), weight: 1 },
    { arbitrary, weight: 9999 },
  );
}

/**
 * Whole scenarios, as plain JSON. Each has been played once, to learn whom its moves fall on and to leave out what the
 * room refused. They shrink toward open ground, few commands and a short run.
 */
export function scenarios(options: ScenarioOptions = {}): fc.Arbitrary<Scenario> {
  check(optionsSchema, options, 'scenarios options');
  const { map = maps(), moves = STOCK_MOVES, maxMoves = 24, maxWaitSeconds = 3, tuning, limits } = options;
  const { opening = stockOpening(options.brains) } = options;
  const wait = fc.nat(toTicks(maxWaitSeconds));
  const turn = fc.record({
    act: droppable(fc.oneof(...moves)),
    tag: picks,
    wait: fc.oneof({ withCrossShrink: true }, fc.nat(1), wait, wait, wait),
  });
  // Shrinking goes in this order, and each try is quicker once the map is bare and the run is short.
  const plans = fc.record({
    hasTown: droppable(fc.constant(true)),
    turns: fc.array(turn, { maxLength: maxMoves, size: 'max' }),
    opening: fc.tuple(
      ...opening.map((move) => fc.record({ act: droppable(move), tag: picks, wait: fc.constant(0) })),
    ),
    map: map instanceof fc.Arbitrary ? map : fc.constant(map),
    wait,
    seed: fc.noShrink(fc.nat(9999)),
  });
  return fc.noBias(plans).map(({ hasTown, turns, opening, map: drawn, wait, seed }) => {
    const map = hasTown || options.map ? drawn : OPEN_GROUND;
    const head = {
      format: 'foi-scenario',
      version: 1,
      map,
      seed,
      ...(tuning && { tuning }),
      ...(limits && { limits }),
      ...(options.population && { population: options.population }),
    } as const;
    const all = [...opening, { act: null, tag: 0, wait }, ...turns];
    return rehearse({ ...head, seconds: 1 / TICKS_PER_SECOND }, all, options);
  });
}

function emptyRoom(scenario: Scenario, { brains, loadMap }: ScenarioOptions): Room {
  let start: ReturnType<Room['snapshot']> | undefined;
  const { room } = runScenario(scenario, {
    brains,
    loadMap,
    onStart: (room) => void (start = room.snapshot()),
  });
  if (start) room.restore(start);
  return room;
}

function rehearse(empty: Scenario, turns: readonly Turn[], options: ScenarioOptions): Scenario {
  const room = emptyRoom(empty, options);
  const stage = new Stage(room, options.area ?? middleOf(room));
  for (const turn of turns) stage.take(turn);
  stage.take({ act: null, tag: 0, wait: LAST_TICKS - 1 });
  // One more, so that a crash comes before the end.
  const seconds = Math.round((1000 * (stage.tick + 1)) / TICKS_PER_SECOND) / 1000;
  return { ...empty, seconds, commands: stage.commands };
}
