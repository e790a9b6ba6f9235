import { manifestOf, type Room, type RoomEvent } from '@foi/ai';
import { bytesOf, diffTables, readTables, shapeOf, type Difference } from '@foi/hash';
import { compareActors, compareEvents, hashesAlike, listAtKeyframe, messageOf } from './compare';
import { CHUNK_TICKS } from './format';
import { asRecording, causeOf, type Recording, type ReplayOptions } from './recording';
import { actorsOf, frameOf, TRACK_TICKS } from './tracks';

export interface VerifyOptions extends ReplayOptions {
  /** Called now and then with the share done, from 0 to 1. */
  onProgress?(share: number): void;
}

export interface Verdict {
  /** Every tick gave the hash and the events that were recorded. */
  ok: boolean;
  /** `rules-differ`: another release or other brains made it, and it does not give the same hashes here. */
  status: 'match' | 'mismatch' | 'rules-differ';
  /** The first tick at which the replay is known to differ. */
  tick?: number;
  /** From the recording to the replay, at the next keyframe. */
  differences: Difference[];
  keyframeTick?: number;
  /** False if the recording was cut short. The verdict is then on the part that there is. */
  isComplete: boolean;
  message: string;
}

/** Replays a recording, and checks every tick against it. */
export function verifyRecording(source: Uint8Array | Recording, options: VerifyOptions = {}): Verdict {
  const recording = asRecording(source);
  const { firstTick, lastTick, isComplete, manifest } = recording;
  const room = recording.roomAt(firstTick, options);
  const here = { manifest: manifestOf(room.scene) };
  const byHash = hashesAlike(recording, here);
  const keyframes = recording.keyframeTicks;
  let parting: { tick: number; cause: string } | undefined;
  let differences: Difference[] = [];
  let keyframeTick: number | undefined;

  while (room.tick < lastTick && keyframeTick === undefined) {
    const tick = room.tick + 1;
    const { events, refusal } = replayTick(recording, room);
    if (!events) {
      parting ??= { tick, cause: refusal };
      break;
    }
    const cause = parting ? undefined : (refusal ?? whyParted(recording, room, events, byHash));
    if (cause !== undefined) parting = { tick, cause };
    if (parting && keyframes.includes(tick)) keyframeTick = tick;
    if ((tick - firstTick) % CHUNK_TICKS === 0)
      options.onProgress?.((tick - firstTick) / (lastTick - firstTick));
    if (parting && tick >= keyframes[keyframes.length - 1]) break;
  }
  if (keyframeTick !== undefined) {
    const { store } = room.state;
    differences = diffTables(
      recording.stateAt(keyframeTick).tables,
      readTables(shapeOf(store.tables), bytesOf(store.snapshot())),
    );
  }

  const isForeign = !byHash || manifest.release !== here.manifest.release;
  const status = byHash && !parting ? 'match' : isForeign ? 'rules-differ' : 'mismatch';
  const ticks = `${lastTick - firstTick} ticks${isComplete ? '' : ', up to where it is cut short,'}`;
  const lines = status === 'match' ? [`all ${ticks} match`] : [];
  if (status === 'rules-differ')
    lines.push(`the rules differ: ${whyForeign(manifest.release, here.manifest.release)}`);
  if (parting) lines.push(`the runs part at tick ${parting.tick}: ${parting.cause}`);
  else if (!byHash)
    lines.push(
      `the events and tracks of all ${ticks} agree, but the hashes cannot be compared; record it again`,
    );
  lines.push(...listAtKeyframe(keyframeTick, differences));
  return {
    ok: status === 'match',
    status,
    tick: parting?.tick,
    differences,
    keyframeTick,
    isComplete,
    message: messageOf(lines),
  };
}

export function whyForeign(theirs: string, ours: string): string {
  return theirs === ours
    ? 'its state has other fields, or its map was baked differently'
    : `foi ${theirs} recorded it, and this is ${ours}`;
}

type Replayed = { events: readonly RoomEvent[]; refusal?: string } | { events?: undefined; refusal: string };

/** A command may name what is not there, or be one that this release lacks. After a step throws, none can follow. */
function replayTick(recording: Recording, room: Room): Replayed {
  let refusal: string | undefined;
  for (const command of recording.commandsAt(room.tick)) {
    try {
      room.apply(command);
    } catch (error) {
      refusal ??= `a command is refused here: ${causeOf(error)}`;
    }
  }
  try {
    return { events: room.step(), refusal };
  } catch (error) {
    return { refusal: refusal ?? `the step throws here: ${causeOf(error)}` };
  }
}

function whyParted(
  recording: Recording,
  room: Room,
  events: readonly RoomEvent[],
  byHash: boolean,
): string | undefined {
  const { tick } = room;
  const inEvents = compareEvents(recording.events(tick - 1, tick), events);
  if (byHash && room.hash() === recording.hashAt(tick)) return inEvents;
  return (
    inEvents ??
    (tick % TRACK_TICKS === 0
      ? compareActors(recording.actorsAt(tick), actorsOf(frameOf(room)))
      : undefined) ??
    (byHash ? `hash ${recording.hashAt(tick)} → ${room.hash()}` : undefined)
  );
}
