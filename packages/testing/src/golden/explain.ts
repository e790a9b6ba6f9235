import { TICKS_PER_SECOND } from '@foi/sim';
import { list } from '../list';
import type { Sheet } from './sheet';

/** A line's leading words, and its `key=value` pairs. */
function split(line: string): [string, Map<string, string>] {
  const [name, ...pairs] = line.split(/ (?=\w+=)/);
  return [name, new Map(pairs.map((pair) => pair.split(/=(.*)/, 2) as [string, string]))];
}

/** Such as `damage: 18 → 20`, for each key whose value differs. */
function changesBetween<Value>(was: Map<string, Value>, now: Map<string, Value>): string[] {
  return [...new Set([...was.keys(), ...now.keys()])]
    .filter((key) => was.get(key) !== now.get(key))
    .map((key) => `${key}: ${was.get(key) ?? 'none'} → ${now.get(key) ?? 'none'}`);
}

/** Rows are matched by their leading words. */
function changedRows(was: readonly string[] = [], now: readonly string[] = []): string[] {
  const [before, after] = [new Map(was.map(split)), new Map(now.map(split))];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [a, b] = [before.get(name), after.get(name)];
    if (!a || !b) return [`${name} is ${a ? 'gone' : 'new'}`];
    const changes = changesBetween(a, b);
    return changes.length > 0 ? [`${name} ${changes.join(', ')}`] : [];
  });
}

function tally({ events = [], counts = [] }: Sheet): Map<string, number> {
  const counted = new Map(counts.map(split).map(([type, fields]) => [type, Number(fields.get('count'))]));
  for (const [, type] of events.map((line) => line.split(' ')))
    counted.set(type, (counted.get(type) ?? 0) + 1);
  return counted;
}

/** An event's tick is one more of its fields. */
function fieldsOfEvent(line: string): Map<string, string> {
  const [words, fields] = split(line);
  const [tick, type] = words.split(' ');
  return new Map([['type', type], ['tick', tick], ...fields]);
}

function firstChange(was: readonly string[] = [], now: readonly string[] = []): string | undefined {
  const at = [...was, undefined].findIndex((line, i) => line !== now[i]);
  if (at < 0) return undefined;
  const lines = [was.at(at), now.at(at)];
  const tick = Math.min(...lines.map((line) => (line ? parseInt(line) : Infinity)));
  const [a, b] = lines.map((line) => (line ? fieldsOfEvent(line) : undefined));
  const fields = a && b && a.get('type') === b.get('type') ? [changesBetween(a, b).join(', ')] : [];
  const [before, after] = lines.map((line) => line ?? 'no more events');
  const seconds = (tick / TICKS_PER_SECOND).toFixed(2);
  return `The story first differs in tick ${tick} (${seconds} s):${list([`was: ${before}`, `now: ${after}`, ...fields])}`;
}

function changedTables(was: Sheet, now: Sheet): string[] {
  const [a, b] = [was, now].map(({ hashes }) => split(hashes?.[1] ?? '')[1]);
  return changesBetween(a, b).map((change) => change.split(':')[0]);
}

/** Says in words how a run differs from its golden. */
export function explain(was: Sheet, now: Sheet): string {
  if (Object.keys(was).join() !== Object.keys(now).join()) return 'It was stored with another pin.';
  const section = (title: string, lines: string[]): string | undefined =>
    lines.length > 0 ? title + list(lines) : undefined;
  const told = [
    firstChange(was.events, now.events),
    section('Numbers of events:', changesBetween(tally(was), tally(now))),
    section('At the end:', [...changedRows(was.poses, now.poses), ...changedRows(was.state, now.state)]),
  ].filter((part) => part !== undefined);
  if (told.length > 0) return told.join('\n');
  if (!now.hashes) return 'The same lines come in another order.';
  const tables = changedTables(was, now).join(', ') || 'one with no rows left';
  return `The story is the same, but the state differs in these tables: ${tables}.\nTo let that pass, use { pin: 'story' }.`;
}
