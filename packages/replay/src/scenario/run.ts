import { createRoom, type Command, type Room, type RoomEvent, type RoomOptions } from '@foi/ai';
import { generateCity } from '@foi/maps';
import { check, compileMap, FoiError, toTicks, type CompiledMap, type MapData, type Seed } from '@foi/sim';
import * as v from 'valibot';
import type { ExpectationResult } from '../expect/expectation';
import { judge } from '../expect/judge';
import { CAR_SUFFIX, Names } from '../names';
import { checkScenario } from './parse';
import type { MapFile, Scenario } from './scenario';
import { commandSchema, expectationSchema, scenarioSchema } from './schema';
import { ANY_NAME, quote, substitute, type Lookup } from './substitute';
import { timelineOf, type Cue } from './timeline';

export interface RunOptions extends Pick<RoomOptions, 'brains'> {
  /** Reads the map of a scenario that names a file. */
  loadMap?(file: string, options: Omit<MapFile, 'file'>): MapData | CompiledMap;
  /** Called with the empty room, before any command. */
  onStart?(room: Room): void;
  /** Called after each step, with its events. */
  onTick?(room: Room, events: readonly RoomEvent[]): void;
  /** In place of the scenario's own. Commands that a shorter run does not reach are left out. */
  seed?: Seed;
  seconds?: number;
}

export interface ScenarioRun {
  /** As the run left it. */
  room: Room;
  map: CompiledMap;
  events: RoomEvent[];
  /** The id that each name stands for. */
  names: Record<string, number>;
  /** One for each expectation, in order. */
  results: ExpectationResult[];
  /** A line for each expectation that failed. */
  failures: string[];
}

const callback = v.optional(v.function());
const optionsSchema = v.strictObject({
  brains: v.optional(v.unknown()),
  loadMap: callback,
  onStart: callback,
  onTick: callback,
  seed: scenarioSchema.entries.seed,
  seconds: v.optional(scenarioSchema.entries.seconds),
});

/** Runs a scenario to its end. A failed expectation is a result; a bad scenario or a refused command throws. */
export function runScenario(scenario: Scenario, options: RunOptions = {}): ScenarioRun {
  const steps = stepScenario(scenario, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same run, for a caller that must not block. It yields the share done, from 0 to 1, after each tick. */
export function* stepScenario(scenario: Scenario, options: RunOptions = {}): Generator<number, ScenarioRun> {
  const { tuning, limits, population, expect = [] } = checkScenario(scenario);
  check(optionsSchema, options, 'runScenario options');
  const { brains, seed = scenario.seed ?? 0, seconds = scenario.seconds } = options;
  const map = mapOf(scenario, seed, options);
  const room = createRoom({ map, seed, tuning, limits, population, brains });
  const names = new Names(room);
  const events: RoomEvent[] = [];
  const cues = timelineOf(scenario);

  options.onStart?.(room);
  for (let tick = 0, next = 0, end = toTicks(seconds); tick < end; tick++) {
    while (next < cues.length && cues[next].tick === tick) apply(cues[next++], room, names);
    const happened = room.step();
    for (let i = 0; i < happened.length; i++) events.push(happened[i]);
    options.onTick?.(room, happened);
    yield (tick + 1) / end;
  }

  const results = expect.map((expectation, i) => {
    substitute(expectationSchema, expectation, `scenario.expect[${i}]`, carsMustExist(names));
    return judge(expectation, { room, events, names });
  });
  const failures = results.flatMap(({ passed, description, message }) =>
    passed ? [] : [`${description}: ${message}`],
  );
  return { room, map, events, names: Object.fromEntries(names.ids), results, failures };
}

function mapOf({ map }: Scenario, seed: Seed, { loadMap }: RunOptions): CompiledMap {
  if ('city' in map) return compileMap(generateCity({ ...map.city, seed: map.city.seed ?? seed }));
  if (!('file' in map)) return compileMap(map);
  const { file, ...options } = map;
  if (!loadMap)
    throw new FoiError('bad-argument', `scenario.map is the file ${quote(file)}; give runScenario a loadMap`);
  const loaded = loadMap(file, options);
  return (loaded as CompiledMap | undefined)?.fingerprint
    ? (loaded as CompiledMap)
    : compileMap(loaded as MapData);
}

function apply({ command, path }: Cue, room: Room, names: Names): void {
  const lookup: Lookup = {
    id: (name, path) => names.ids.get(name) ?? refuseCar(name, path),
    point: (name, path) => {
      lookup.id(name, path);
      const place = names.placeOf(name);
      if (place) return place;
      throw new FoiError('unknown-id', `${path} is ${quote(name)}, which has left the room; give a point`);
    },
  };
  const plain = Object.entries(substitute(commandSchema, command, path, lookup) as object).filter(
    ([key]) => key !== 'time' && key !== 'tick' && key !== 'as',
  );
  let id: number;
  try {
    id = room.apply(Object.fromEntries(plain) as Command);
  } catch (error) {
    if (!(error instanceof FoiError)) throw error;
    throw new FoiError(error.code, `${path} (${command.type}) was refused: ${error.message}`);
  }
  if (command.as === undefined) return;
  if (!id) throw new FoiError('bad-argument', `${path}.as names nothing, as ${command.type} added nothing`);
  // A strip's id may also be a body's.
  if (command.type === 'layStrip') names.ids.set(command.as, id);
  else names.add(command.as, id);
}

/** Whether somebody starts in a car is known only once they are added. */
function carsMustExist({ ids }: Names): Lookup {
  const id = (name: string, path: string): number =>
    !ids.has(name) && name.endsWith(CAR_SUFFIX) && ids.has(name.slice(0, -CAR_SUFFIX.length))
      ? refuseCar(name, path)
      : 0;
  return { id, point: (name, path) => (id(name, path), ANY_NAME.point(name, path)) };
}

function refuseCar(name: string, path: string): never {
  const cure = 'add the car by itself, and name it';
  throw new FoiError('unknown-id', `${path} is ${quote(name)}, but they were added with no car; ${cure}`);
}
