import type { Room } from '@foi/ai';
import { generateCity, importMap, type CityOptions } from '@foi/maps';
import {
  BUILT_IN_SCENARIOS,
  golden,
  record,
  runScenario,
  verifyRecording,
  type Recorder,
  type RunOptions,
  type Scenario,
  type ScenarioRun,
} from '@foi/replay';
import { compileMap, TICKS_PER_SECOND, type MapData } from '@foi/sim';
import { digest, digestParts, type Digests } from './digest';

export type MapSource = { city: CityOptions } | { text: string };

/** A built-in scenario by name, or another with the map that its `file` stands for. */
export type Script = string | { scenario: Scenario; map: MapSource };

export interface Play {
  /** After each tick. */
  hashes: string[];
  map: Digests;
  /** Of every event and of the golden, which the hash does not cover. */
  story: string;
  recording: number[];
  save: number[];
}

/** What an engine can be asked. Questions and answers travel as JSON. */
export const JOBS = {
  compile: (source: MapSource): Digests => digestParts(compileMap(mapOf(source))),

  play(script: Script): Play {
    const hashes: string[] = [];
    let map: Digests = {};
    let recorder: Recorder | undefined;
    const played = run(script, {
      onStart(room: Room) {
        map = digestParts(room.map);
        recorder = record(room);
      },
      onTick: (room) => void hashes.push(room.hash()),
    });
    return {
      hashes,
      map,
      story: digest([played.events, golden(played)]),
      recording: [...(recorder as Recorder).finish()],
      save: [...played.room.save()],
    };
  },

  saveAt: ({ script, tick }: { script: Script; tick: number }): number[] => [
    ...run(script, { seconds: tick / TICKS_PER_SECOND }).room.save(),
  ],

  verify(recording: number[]): { ok: boolean; message: string } {
    const { ok, isComplete, message } = verifyRecording(Uint8Array.from(recording));
    return { ok: ok && isComplete, message };
  },
};

export type JobName = keyof typeof JOBS;
export type Question<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

function mapOf(source: MapSource): MapData {
  return 'city' in source ? generateCity(source.city) : importMap('sample', source.text).map;
}

function run(script: Script, options: RunOptions): ScenarioRun {
  if (typeof script === 'string')
    return runScenario(BUILT_IN_SCENARIOS[script as keyof typeof BUILT_IN_SCENARIOS], options);
  return runScenario(script.scenario, { ...options, loadMap: () => mapOf(script.map) });
}
