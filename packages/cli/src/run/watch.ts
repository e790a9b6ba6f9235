import { runScenario, type RunOptions, type ScenarioRun } from '@foi/replay';
import { basename, isAbsolute, join } from 'node:path';
import { explaining } from '../files';
import { loadMap } from '../load-map';
import type { Chosen } from './choose';
import { Tracker } from './tracks';

export interface Watched extends ScenarioRun {
  mapName: string;
  notes: string[];
  tracker: Tracker;
  /** Spent in commands and steps alone. */
  milliseconds: number;
  /** What to call an id: its name in the scenario, or else its role and a number. */
  nameOf(id: number): string;
}

const SAMPLE_TICKS = 6;

export function watch({ name, scenario, folder, loaded: ready }: Chosen, options: RunOptions): Watched {
  const tracker = new Tracker();
  let mapName = 'city' in scenario.map ? 'a generated city' : "the scenario's own";
  let notes: string[] = [];
  let [milliseconds, start] = [0, 0];
  const play = (): ScenarioRun =>
    runScenario(scenario, {
      ...options,
      loadMap(file, grid) {
        const loaded =
          ready ?? loadMap(folder === undefined || isAbsolute(file) ? file : join(folder, file), grid);
        [mapName, notes] = [basename(file), loaded.notes];
        return loaded.map;
      },
      onStart(room) {
        options.onStart?.(room);
        start = performance.now();
      },
      onTick(room) {
        milliseconds += performance.now() - start;
        if (room.tick % SAMPLE_TICKS === 1) {
          tracker.sample(room.view());
          tracker.noteBystanders(room);
        }
        start = performance.now();
      },
    });
  const run = folder === undefined ? play() : explaining(name, play);
  tracker.sample(run.room.view());
  return { ...run, mapName, notes, tracker, milliseconds, nameOf: namer(run, tracker) };
}

function namer({ names }: ScenarioRun, { tracks }: Tracker): (id: number) => string {
  const called = new Map<number, string>();
  for (const [name, id] of Object.entries(names))
    if (!called.has(id)) called.set(id, name.replace(/\.car$/, "'s car"));
  const counts = new Map<string, number>();
  for (const [id, { actor }] of tracks) {
    if (called.has(id)) continue;
    const noun = actor.role === 'civilian' ? actor.kind : actor.role;
    counts.set(noun, (counts.get(noun) ?? 0) + 1);
    called.set(id, `${noun} ${counts.get(noun)}`);
  }
  return (id) => called.get(id) ?? `#${id}`;
}
