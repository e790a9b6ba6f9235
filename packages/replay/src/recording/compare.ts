import { readSave, type Manifest, type RoomEvent } from '@foi/ai';
import { describeDifference, diffTables, fingerprint, type Difference } from '@foi/hash';
import { asRecording, type Recording } from './recording';
import { TRACK_TICKS, type TrackedActor } from './tracks';

/** The most differences that a message lists. */
const SHOWN = 8;

/** Every field that differs between two saves. It needs no map and no brains. */
export function diffSaves(before: Uint8Array, after: Uint8Array): Difference[] {
  return diffTables(readSave(before).tables, readSave(after).tables);
}

/** A line for each of the first few, with changes of mode first, since they say the most. */
export function listDifferences(differences: readonly Difference[]): string[] {
  const isTelling = ({ field }: Difference): number =>
    Number(field === 'mode' || field === 'phase' || field === 'id');
  const lines = differences
    .toSorted((a, b) => isTelling(b) - isTelling(a))
    .slice(0, SHOWN)
    .map(describeDifference);
  return differences.length > SHOWN ? [...lines, `and ${differences.length - SHOWN} more`] : lines;
}

/** The lines of a message that give the fields at a keyframe. */
export function listAtKeyframe(tick: number | undefined, differences: readonly Difference[]): string[] {
  if (differences.length === 0) return [];
  return [`at the keyframe of tick ${tick}:`, ...listDifferences(differences).map((line) => `  ${line}`)];
}

/** Names from a file get no line of their own, and nothing that a terminal would obey. */
export function messageOf(lines: readonly string[]): string {
  return lines.map((line) => line.replace(/\p{Cc}+/gu, ' ')).join('\n');
}

/** A value from a file may be anything. */
function show(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The first field that differs, of those that both have, so that a release may add one. */
function compareFields(one: object, other: object): string | undefined {
  for (const [name, value] of Object.entries(one)) {
    const theirs: unknown = name === 'key' ? undefined : other[name as keyof object];
    if (value === undefined || theirs === undefined || value === theirs) continue;
    if (JSON.stringify(value) !== JSON.stringify(theirs)) return `${name}: ${show(value)} → ${show(theirs)}`;
  }
  return undefined;
}

/** How two casts first differ. */
export function compareActors(a: readonly TrackedActor[], b: readonly TrackedActor[]): string | undefined {
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    const [one, other] = [a.at(i), b.at(i)];
    const { role, id } = (one ?? other) as TrackedActor;
    const change = one && one.id === other?.id ? compareFields(one, other) : 'is in only one of them';
    if (change) return `${role} ${id} ${change}`;
  }
  return undefined;
}

/** How two ticks' events first differ. */
export function compareEvents(a: readonly RoomEvent[], b: readonly RoomEvent[]): string | undefined {
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    const [one, other] = [a.at(i), b.at(i)];
    if (!one || one.type !== other?.type) return `event ${one?.key ?? 'none'} → ${other?.key ?? 'none'}`;
    const change = compareFields(one, other);
    if (change) return `event ${one.key} ${change}`;
  }
  return undefined;
}

/** A line that says so, if two rooms were made with different things. */
function compareManifests(a: Manifest, b: Manifest): string[] {
  const unlike = (['map', 'tuning', 'limits', 'population', 'brains'] as const).filter(
    (key) => fingerprint(a[key] ?? null) !== fingerprint(b[key] ?? null),
  );
  return unlike.length > 0 ? [`they were made with different ${unlike.join(' and ')}`] : [];
}

/** Whether equal states give equal hashes in two recordings. */
export function hashesAlike(a: Pick<Recording, 'manifest'>, b: Pick<Recording, 'manifest'>): boolean {
  const [ours, theirs] = [a, b].map(({ manifest }) => [manifest.shape, manifest.bake]);
  // Equal text settles it sooner, but the order of keys makes no difference.
  return JSON.stringify(ours) === JSON.stringify(theirs) || fingerprint(ours) === fingerprint(theirs);
}

export interface Comparison {
  /** They cover the same ticks, and nothing in them differs. */
  isSame: boolean;
  /** The first tick at which they are known to differ. */
  tick?: number;
  /** The fields that differ at the first keyframe after that which both have, and its tick. */
  differences: Difference[];
  keyframeTick?: number;
  message: string;
}

/** Finds where two recordings part, from what they hold. It replays nothing, so it needs no brains. */
export function compareRecordings(one: Uint8Array | Recording, other: Uint8Array | Recording): Comparison {
  const [a, b] = [asRecording(one), asRecording(other)];
  const [from, to] = [Math.max(a.firstTick, b.firstTick), Math.min(a.lastTick, b.lastTick)];
  const spans = `ticks ${a.firstTick} to ${a.lastTick}, and ${b.firstTick} to ${b.lastTick}`;
  const notes = compareManifests(a.manifest, b.manifest);
  const byHash = hashesAlike(a, b);
  if (!byHash)
    notes.push('their states are laid out differently, so only commands, events and tracks are compared');
  if (from > to) return { isSame: false, differences: [], message: `they have no tick in common: ${spans}` };

  const shared = new Set(b.keyframeTicks);
  const keyframes = a.keyframeTicks.filter((tick) => shared.has(tick));
  const fieldsAt = (tick: number | undefined): Difference[] =>
    tick === undefined ? [] : diffTables(a.stateAt(tick).tables, b.stateAt(tick).tables);
  const partAt = (tick: number, cause: string): Comparison => {
    const keyframeTick = keyframes.find((each) => each >= tick);
    const differences = fieldsAt(keyframeTick);
    const lines = [
      `they part at tick ${tick}: ${cause}`,
      ...notes,
      ...listAtKeyframe(keyframeTick, differences),
    ];
    return { isSame: false, tick, differences, keyframeTick, message: messageOf(lines) };
  };
  if (byHash && keyframes[0] === from && fieldsAt(from).length > 0)
    return partAt(from, 'they start from different states');
  for (let tick = from + 1; tick <= to; tick++) {
    const cause = whyParted(a, b, tick, byHash);
    if (cause !== undefined) return partAt(tick, cause);
  }
  const isAligned = a.firstTick === b.firstTick && a.lastTick === b.lastTick;
  const verdict = isAligned
    ? `they agree at every tick from ${from} to ${to}`
    : `they agree where they overlap, but cover ${spans}`;
  return {
    isSame: isAligned && notes.length === 0,
    differences: [],
    message: [verdict, ...notes].join('\n'),
  };
}

function whyParted(a: Recording, b: Recording, tick: number, byHash: boolean): string | undefined {
  const events = compareEvents(a.events(tick - 1, tick), b.events(tick - 1, tick));
  if (byHash && a.hashAt(tick) === b.hashAt(tick)) return events;
  const [first, second] = [a, b].map((recording) =>
    recording.commandsAt(tick - 1).map((command) => JSON.stringify(command)),
  );
  const place = Array.from({ length: Math.max(first.length, second.length) }, (_, i) => i).find(
    (i) => first[i] !== second[i],
  );
  if (place !== undefined) return `command ${first[place] ?? 'none'} → ${second[place] ?? 'none'}`;
  return (
    events ??
    (tick % TRACK_TICKS === 0 ? compareActors(a.actorsAt(tick), b.actorsAt(tick)) : undefined) ??
    (byHash ? `hash ${a.hashAt(tick)} → ${b.hashAt(tick)}` : undefined)
  );
}
