import type { PlainTable } from './saved/plain';

/** One field that differs between two states. A row that only one of them has is a difference in `id`. */
export interface Difference {
  table: string;
  /** The row's place in its table. */
  row: number;
  id: number;
  field: string;
  from: unknown;
  to: unknown;
}

/** Compares two states by name. A field that only one of them declares is left out. */
export function diffTables(before: readonly PlainTable[], after: readonly PlainTable[]): Difference[] {
  const differences: Difference[] = [];
  for (const table of new Set([...before, ...after].map(({ name }) => name))) {
    const [a, b] = [before, after].map(
      (tables) => tables.find(({ name }) => name === table) ?? { ids: [], rows: [] },
    );
    for (let row = 0; row < Math.max(a.ids.length, b.ids.length); row++) {
      const [was, is] = [a.ids[row] ?? 0, b.ids[row] ?? 0];
      const id = Math.max(was, is, 0);
      if (was !== is) differences.push({ table, row, id, field: 'id', from: was, to: is });
      for (const [field, from] of (was === is && a.rows[row]) || []) {
        const to = b.rows[row]?.get(field) ?? from;
        if (!Object.is(from, to) && show(from) !== show(to))
          differences.push({ table, row, id, field, from, to });
      }
    }
  }
  return differences;
}

/** A line such as `chaser 17 mode: chase → search`. */
export function describeDifference({ table, row, id, field, from, to }: Difference): string {
  if (field !== 'id') return `${table} ${id} ${field}: ${show(from)} → ${show(to)}`;
  return `${table} row ${row}: ${showHolder(from as number)} → ${showHolder(to as number)}`;
}

function showHolder(id: number): string {
  return id > 0 ? `id ${id}` : id < 0 ? `free after id ${-id}` : 'free';
}

function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  return Object.is(value, -0) ? '-0' : String(value);
}
