import { readSave, type RoomEvent } from '@foi/ai';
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

/** How two casts first differ, in the fields that both have. */
export function compareActors(a: readonly TrackedActor[], b: readonly TrackedActor[]): string | undefined {
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    const [one, other] = [a.at(i), b.at(i)];
    if (!one || one.id !== other?.id)
      return `${nameOf((one ?? other) as TrackedActor)} is in only one of them`;
    const key = (Object.keys(one) as (keyof TrackedActor)[]).find(
      (key) => (one[key] ?? other[key]) !== (other[key] ?? one[key]),
    );
    if (key) return `${nameOf(one)} ${key}: ${one[key]} → ${other[key]}`;
  }
  return undefined;
}

function nameOf({ role, id }: TrackedActor): string {
  return `${role} ${id}`;
}

/** How two ticks' events first differ. */
export function compareEvents(a: readonly RoomEvent[], b: readonly RoomEvent[]): string | undefined {
  for (let i = 0; i < Math.max(a.length, b.length); i++)
    if (a.at(i)?.key !== b.at(i)?.key) return `event ${a.at(i)?.key ?? 'none'} → ${b.at(i)?.key ?? 'none'}`;
  return undefined;
}

/** Whether equal states give equal hashes in two recordings. */
export function hashesAlike(a: Pick<Recording, 'manifest'>, b: Pick<Recording, 'manifest'>): boolean {
  return (
    fingerprint([a.manifest.shape, a.manifest.bake]) === fingerprint([b.manifest.shape, b.manifest.bake])
  );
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
  const unlike = (['map', 'tuning', 'limits', 'brains'] as const).filter(
    (key) => fingerprint(a.manifest[key]) !== fingerprint(b.manifest[key]),
  );
  const notes = unlike.length > 0 ? [`they were made with different ${unlike.join(' and ')}`] : [];
  const byHash = hashesAlike(a, b);
  if (!byHash)
    notes.push('their states are laid out differently, so only commands, events and tracks are compared');
  if (from > to) return { isSame: false, differences: [], message: `they have no tick in common: ${spans}` };

  for (let tick = from + 1; tick <= to; tick++) {
    const cause = whyParted(a, b, tick, byHash);
    if (cause === undefined) continue;
    const keyframeTick = a.keyframeTicks.find((each) => each >= tick && b.keyframeTicks.includes(each));
    const differences =
      keyframeTick === undefined
        ? []
        : diffTables(a.stateAt(keyframeTick).tables, b.stateAt(keyframeTick).tables);
    const fields =
      differences.length > 0
        ? [
            `at the keyframe of tick ${keyframeTick}:`,
            ...listDifferences(differences).map((line) => `  ${line}`),
          ]
        : [];
    return {
      isSame: false,
      tick,
      differences,
      keyframeTick,
      message: [`they part at tick ${tick}: ${cause}`, ...notes, ...fields].join('\n'),
    };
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
  if (byHash && a.hashAt(tick) === b.hashAt(tick)) return undefined;
  const [first, second] = [a, b].map((recording) =>
    recording.commandsAt(tick - 1).map((command) => JSON.stringify(command)),
  );
  const place = Array.from({ length: Math.max(first.length, second.length) }, (_, i) => i).find(
    (i) => first[i] !== second[i],
  );
  if (place !== undefined) return `command ${first[place] ?? 'none'} → ${second[place] ?? 'none'}`;
  return (
    compareEvents(a.events(tick - 1, tick), b.events(tick - 1, tick)) ??
    (tick % TRACK_TICKS === 0 ? compareActors(a.actorsAt(tick), b.actorsAt(tick)) : undefined) ??
    (byHash ? `hash ${a.hashAt(tick)} → ${b.hashAt(tick)}` : undefined)
  );
}
