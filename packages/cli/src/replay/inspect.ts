import { readSave, type AnyBrain, type Manifest, type SavedRoom } from '@foi/ai';
import { kindOfFile } from '@foi/hash';
import { openRecording, type Recording } from '@foi/replay';
import { check, FoiError, TICKS_PER_SECOND, whole } from '@foi/sim';
import { explaining, readBytes } from '../files';
import { printLines, type Terminal } from '../terminal';
import { printJson } from './print-json';

export interface InspectFlags {
  json?: boolean;
  tick?: number;
  actor?: number;
  events?: boolean;
}

type Facts = Record<string, unknown>;

/** Says what a recording or a save holds, or shows one part of it. */
export function inspect(file: string, flags: InspectFlags, brains: AnyBrain[], terminal: Terminal): void {
  const bytes = readBytes(file);
  const facts = explaining(file, () =>
    kindOfFile(bytes) === 'save'
      ? ofSave(readSave(bytes), flags)
      : ofRecording(openRecording(bytes), flags, brains),
  );
  if (flags.json) printJson(terminal, facts);
  else
    printLines(
      terminal,
      Array.isArray(facts)
        ? facts.map(inline)
        : Object.entries(facts).map(([name, value]) => `${name}: ${inline(value)}`),
    );
}

function inline(value: unknown): string {
  if (typeof value === 'number') return String(+value.toFixed(3));
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  const pairs = Object.entries(value).filter(([key, member]) => key !== 'key' && member !== undefined);
  return pairs
    .map(([key, member]) =>
      typeof member === 'object' && member && !Array.isArray(member)
        ? `${key} (${inline(member)})`
        : `${key} ${inline(member)}`,
    )
    .join(', ');
}

function ofManifest({ release, map, brains, limits }: Manifest): Facts {
  return { release, map: map.digest, limits, brains };
}

function ofSave(saved: SavedRoom, { tick, actor, events }: InspectFlags): Facts {
  if (tick !== undefined || events)
    throw new FoiError('bad-argument', 'a save is one moment; leave out --tick and --events');
  if (actor !== undefined) return ofActor(saved, actor);
  const counts = saved.tables.map(({ name, rows }) => [name, rows.filter(Boolean).length] as const);
  const ids = saved.tables.find(({ name }) => name === 'body')?.ids.filter((id) => id > 0);
  return {
    format: 'save',
    ...ofManifest(saved.manifest),
    tick: saved.tick,
    actors: ids,
    rows: Object.fromEntries(counts.filter(([, count]) => count > 0)),
  };
}

/** A table that is not attached to bodies may use the same number for something else. */
function ofActor({ tables, manifest }: SavedRoom, id: number): Facts {
  const isOfBodies = (name: string | undefined, depth = 0): boolean =>
    name === 'body' ||
    (name !== undefined &&
      depth < 8 &&
      isOfBodies(manifest.shape.find((each) => each.name === name)?.owner, depth + 1));
  const rows = tables.flatMap(({ name, ids, rows }) => {
    const row = isOfBodies(name) && rows[ids.indexOf(id)];
    return row ? [[name, Object.fromEntries(row)] as const] : [];
  });
  if (rows.length === 0) throw new FoiError('unknown-id', `there is no actor ${id} at that moment`);
  return Object.fromEntries(rows);
}

/** A keyframe needs no rules. Between two, a replay counts only if it gives the state that was recorded. */
function ofActorAt(recording: Recording, tick: number, id: number, brains: AnyBrain[]): Facts {
  const { keyframeTicks } = recording;
  if (keyframeTicks.includes(tick)) return ofActor(recording.stateAt(tick), id);
  const room = recording.roomAt(tick, { brains });
  if (room.hash() === recording.hashAt(tick)) return room.inspect(id);
  const cure = `ask for a keyframe, such as --tick ${keyframeTicks.findLast((each) => each < tick)}`;
  throw new FoiError('mismatch', `tick ${tick} does not replay here as it was recorded; ${cure}`);
}

function ofRecording(
  recording: Recording,
  { tick, actor, events }: InspectFlags,
  brains: AnyBrain[],
): Facts | unknown[] {
  const { firstTick, lastTick, isComplete, manifest } = recording;
  if (tick !== undefined) check(whole(firstTick, lastTick), tick, 'the tick');
  if (events) {
    const all = tick === undefined ? recording.events() : recording.events(tick, tick + 1);
    const about = ['id', 'by', 'player', 'target', 'other', 'car', 'team'];
    return all.filter(
      (event) =>
        actor === undefined || Object.entries(event).some(([key, id]) => id === actor && about.includes(key)),
    );
  }
  if (actor !== undefined) return ofActorAt(recording, tick ?? lastTick, actor, brains);
  if (tick !== undefined) return recording.actorsAt(tick);

  const counts = new Map<string, number>();
  let commands = 0;
  for (let at = firstTick; at < lastTick; at++) commands += recording.commandsAt(at).length;
  for (const { type } of recording.events()) counts.set(type, (counts.get(type) ?? 0) + 1);
  return {
    format: 'recording',
    ...ofManifest(manifest),
    ...{ firstTick, lastTick, seconds: (lastTick - firstTick) / TICKS_PER_SECOND, isComplete },
    ...{ keyframes: recording.keyframeTicks.length, commands, events: Object.fromEntries(counts) },
    hash: lastTick > firstTick ? recording.hashAt(lastTick) : null,
  };
}
