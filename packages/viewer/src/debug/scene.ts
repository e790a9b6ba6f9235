import { createRoom, roomFrom, type AnyBrain, type ProfileChoice, type Room, type RoomEvent } from '@foi/ai';
import {
  openRecording,
  record,
  stepScenario,
  type Recorder,
  type Recording,
  type Scenario,
} from '@foi/replay';
import { FoiError, TICKS_PER_SECOND, type CompiledMap } from '@foi/sim';
import { editCommand, profileIn, type Edits } from './edits';
import type { Take } from './replay-source';

/** What can be run again under other tuning. */
export type Scene = ({ scenario: Scenario } | { recording: Recording }) & {
  /** That of each chaser that it adds. */
  profiles: ProfileChoice[];
};

/** Slow work, which yields the share done whenever it may be put off. */
export type Work<Result> = Generator<number, Result>;

/** How long a save is run on for, to have something to show. */
const SAVE_SECONDS = 60;
const READ_TICKS = 300;

/** Reads a recording through, so that a damaged chunk is refused now and not half way through watching. */
export function* readTake(title: string, bytes: Uint8Array, known: Partial<Take> = {}): Work<Take> {
  const recording = openRecording(bytes);
  const { firstTick, lastTick, isComplete } = recording;
  const map = known.map ?? recording.map;
  const events: RoomEvent[] = [];
  const profiles: ProfileChoice[] = [];
  for (let from = firstTick; from < lastTick; from += READ_TICKS) {
    const to = Math.min(from + READ_TICKS, lastTick);
    for (const event of recording.events(from, to)) events.push(event);
    for (let tick = from; tick < to; tick++)
      for (const command of recording.commandsAt(tick)) {
        const profile = profileIn(command);
        if (profile) profiles.push(profile);
      }
    // After a run, this is the last moment of the work.
    yield known.map ? 1 : (to - firstTick) / (lastTick - firstTick);
  }
  const notes = isComplete ? [] : [`This recording is cut short. It is whole up to tick ${lastTick}.`];
  return {
    title,
    bytes,
    recording,
    map,
    events,
    scene: { recording, profiles },
    results: [],
    notes,
    ...known,
  };
}

export interface Setting {
  brains: readonly AnyBrain[];
  /** In place of the scenario's own. */
  map?: CompiledMap;
  edits?: Edits;
}

export function editScenario(scenario: Scenario, edits: Edits): Scenario {
  const commands = scenario.commands?.map((command) => editCommand(command, edits));
  return { ...scenario, tuning: edits.tuning, commands };
}

export function* runTake(title: string, scenario: Scenario, { brains, map, edits }: Setting): Work<Take> {
  let recorder!: Recorder;
  const run = yield* stepScenario(
    { ...(edits ? editScenario(scenario, edits) : scenario), ...(map && { map: { file: title } }) },
    { brains, loadMap: map && (() => map), onStart: (room) => (recorder = record(room)) },
  );
  const scene = { scenario, profiles: (scenario.commands ?? []).flatMap((each) => profileIn(each) ?? []) };
  return yield* readTake(title, recorder.finish(), { map: run.map, results: run.results, scene, edits });
}

export function* runOn(title: string, room: Room): Work<Take> {
  const recorder = record(room);
  const ticks = SAVE_SECONDS * TICKS_PER_SECOND;
  for (let tick = 0; tick < ticks; tick++) {
    room.step();
    yield tick / ticks;
  }
  const notes = [`A save is one moment, so it has been run on for ${SAVE_SECONDS} s with no new commands.`];
  return yield* readTake(title, recorder.finish(), { map: room.map, notes });
}

/** Runs a take's scene again from its start. */
export function* rerun({ title, scene, map }: Take, edits: Edits, brains: readonly AnyBrain[]): Work<Take> {
  if ('scenario' in scene) return yield* runTake(title, scene.scenario, { brains, map, edits });
  const { recording } = scene;
  const { firstTick, lastTick, manifest } = recording;
  const { tuning } = createRoom({ map, tuning: edits.tuning }).scene;
  const start = { ...recording.stateAt(firstTick), manifest: { ...manifest, tuning } };
  const room = roomFrom(start, { map, brains: brains.filter(({ name }) => manifest.brains.includes(name)) });
  const recorder = record(room);
  const refusals: string[] = [];
  while (room.tick < lastTick) {
    for (const command of recording.commandsAt(room.tick)) {
      try {
        room.apply(editCommand(command, edits));
      } catch (error) {
        // The match has gone another way, so a command may name who is no longer there. A bad edit is the user's to mend.
        if (!(error instanceof FoiError) || (profileIn(command) && error.code === 'bad-argument'))
          throw error;
        refusals.push(`${command.type} at tick ${room.tick}: ${error.message}`);
      }
    }
    room.step();
    yield (room.tick - firstTick) / (lastTick - firstTick);
  }
  const notes = refusals
    .slice(0, 1)
    .map((first) => `Commands left out: ${refusals.length}. The first is ${first}`);
  return yield* readTake(title, recorder.finish(), { map, scene, edits, notes });
}
