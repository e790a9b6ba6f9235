import { plainValue } from './row';
import type { StoredTable } from './table';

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

export function diffTables(before: StoredTable, after: StoredTable): Difference[] {
  const { name: table, columns } = before.definition;
  const differences: Difference[] = [];
  for (let row = 0; row < Math.max(before.used, after.used); row++) {
    const [a, b] = [before.viewAt(row), after.viewAt(row)];
    const id = Math.max(a.id as number, b.id as number, 0);
    for (const field of a.id === b.id ? columns.map((column) => column.name) : ['id']) {
      const [from, to] = [plainValue(a, field), plainValue(b, field)];
      if (show(from) !== show(to)) differences.push({ table, row, id, field, from, to });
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
