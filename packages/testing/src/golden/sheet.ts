import type { AnyBrain } from '@foi/ai';
import { golden, story, type Played, type Story } from '@foi/replay';
import { FoiError } from '@foi/sim';
import { allows } from '../machines';

/** A golden as it is stored: lines of text under headings. */
export interface Sheet {
  /** `tick type key=value …` */
  events?: string[];
  /** `name key=value …`, as in all that follow */
  counts?: string[];
  poses?: string[];
  state?: string[];
  hashes?: string[];
}

export type Pin = 'all' | 'story' | AnyBrain | readonly AnyBrain[];

export function sheetOf(played: Played, pin: Pin): Sheet {
  if (pin === 'story') return storySheet(story(played));
  if (pin !== 'all') return brainSheet(played, [pin].flat());
  const { hash, hashAiState, ...told } = golden(played);
  const { store } = played.room.state;
  const tables = store.tables
    .filter(({ rows }) => rows.length > 0)
    .map((table) => `${table.definition.name}=${store.hash([table])}`);
  return {
    ...storySheet(told),
    hashes: [`room hash=${hash} hashAiState=${hashAiState}`, `tables ${tables.join(' ')}`],
  };
}

function storySheet({ events, counts, poses }: Story): Sheet {
  return {
    events,
    counts: Object.keys(counts)
      .sort()
      .map((type) => `${type} count=${counts[type]}`),
    poses: poses.map((pose) =>
      pose.replace(/ (\S+) (\S+) (\S+) (\S+) (\S+)$/, ' role=$1 mode=$2 x=$3 y=$4 z=$5'),
    ),
  };
}

/** Only what the brains' own code wrote: their changes of mode, and their rows at the end. */
function brainSheet({ room, events, names = {} }: Played, brains: readonly AnyBrain[]): Sheet {
  const nameOf = (id: unknown): unknown => Object.keys(names).find((name) => names[name] === id) ?? id;
  const tables = brains.map(({ name }) => {
    const table = room.state.store.tables.find(({ definition }) => definition.name === name);
    if (table) return table;
    throw new FoiError('bad-argument', `the room has no brain named "${name}" to pin; pass it in brains`);
  });
  const changes = events.flatMap((event) => {
    if (event.type !== 'modeChanged') return [];
    const { tick, id, from, to, reason } = event;
    const isGone = !room.state.bodies.get(id);
    const isOurs = brains.some(
      ({ transitions }, i) => (isGone || tables[i].get(id)) && allows(transitions, event),
    );
    return isOurs ? [`${tick} modeChanged id=${nameOf(id)} from=${from} to=${to} reason=${reason}`] : [];
  });
  const state = tables.flatMap(({ definition: { name, fields }, rows }) =>
    rows.map((row) => {
      const plain = JSON.parse(JSON.stringify(row, keepInfinities)) as Record<string, unknown>;
      const told = Object.entries(fields).map(([key, { table }]) => {
        const values = [plain[key]].flat().map((value) => (table === 'body' ? nameOf(value) : value));
        return `${key}=${Array.isArray(plain[key]) ? `[${values}]` : values[0]}`;
      });
      return [name, nameOf(row.id), ...told].join(' ');
    }),
  );
  return { events: changes, state };
}

function keepInfinities(_: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

export function printSheet(sheet: Sheet): string {
  return Object.entries(sheet as Record<string, string[]>)
    .flatMap(([heading, lines]) => [heading, ...lines.map((line) => `  ${line.replace(/\s/g, ' ')}`)])
    .join('\n');
}

/** Vitest stores text between quotes. */
export function parseSheet(stored: string): Sheet {
  const sections = stored
    .replace(/^"|"$/g, '')
    .split(/\n(?! )/)
    .map((section) => section.split('\n'));
  return Object.fromEntries(
    sections.map(([heading, ...lines]) => [heading, lines.map((line) => line.slice(2))]),
  );
}
