import type { TableDefinition } from './define-table';
import { diffTables, type Difference } from './diff';
import { FoiError } from './error';
import { fingerprint } from './fingerprint';
import { createMemory } from './memory';
import type { RowView } from './row';
import { bytesOf, readTables } from './saved/plain';
import { shapeOf } from './saved/shape';
import { readSnapshot, writeSnapshot, type Snapshot } from './snapshot';
import { idWords, MAX_ROWS, StoredTable, type Table } from './table';
import { toHex } from './xxh32';

/** A table and the most rows that it may hold. An owner comes before the tables attached to it. */
export type TableSpec = readonly [definition: TableDefinition, capacity: number];

/**
 * Lays the tables out in one buffer. `context` is any plain data that the state only makes sense with, such as
 * a map's fingerprint or tuning: a snapshot restores only where it is the same.
 */
export function createStore(specs: readonly TableSpec[], context?: unknown): Store {
  const shape = specs.map(([{ name, columns, owner }, capacity]) => [name, columns, owner?.name, capacity]);
  return new Store(specs, fingerprint([shape, context]));
}

export class Store {
  private readonly stored: StoredTable[] = [];
  private readonly byName = new Map<string, StoredTable>();
  private readonly words: Int32Array;

  constructor(
    specs: readonly TableSpec[],
    /** Stands for the tables, their capacities and the context. */
    readonly fingerprint: string,
  ) {
    const sizes = specs.map(wordsFor);
    const memory = createMemory(4 * sizes.reduce((sum, size) => sum + size, 0));
    this.words = memory.i32;
    let at = 0;
    specs.forEach(([definition, capacity], i) => {
      if (this.byName.has(definition.name)) {
        throw new FoiError('bad-argument', `two tables are named ${definition.name}; rename one`);
      }
      const owner = definition.owner && this.find(definition.owner);
      // Whole numbers that were kept as fractions would have an engine work out every index in fractions.
      const table = new StoredTable(
        definition as TableDefinition<RowView>,
        capacity | 0,
        memory,
        at | 0,
        owner,
      );
      this.stored.push(table);
      this.byName.set(definition.name, table);
      at += sizes[i];
    });
    for (const table of this.stored) this.linkReferences(table);
  }

  /** Every table, in the order given. */
  get tables(): readonly Table<Record<string, unknown>>[] {
    return this.stored;
  }

  /** The size of the buffer. */
  get byteLength(): number {
    return this.words.byteLength;
  }

  table<Row>(definition: TableDefinition<Row>): Table<Row> {
    return this.find(definition) as unknown as Table<Row>;
  }

  /** Eight hex digits that stand for the given tables, or for all of them. */
  hash(tables: readonly Table<unknown>[] = this.stored): string {
    let hash = 0;
    for (const table of tables) hash = (table as StoredTable).hash(hash);
    return toHex(hash);
  }

  /** Copies the state. Give it an earlier snapshot to reuse that one's memory. */
  snapshot(into: Snapshot = { fingerprint: '', length: 0, words: new Int32Array(0) }): Snapshot {
    if (!(into?.words instanceof Int32Array)) throw notASnapshot();
    into.fingerprint = this.fingerprint;
    writeSnapshot(this.stored, this.words, into);
    return into;
  }

  restore(snapshot: Snapshot): void {
    readSnapshot(this.stored, this.words, this.mustFit(snapshot).words);
  }

  /** Returns the snapshot if it can be restored here. */
  mustFit(snapshot: Snapshot): Snapshot {
    if (!(snapshot?.words instanceof Int32Array) || snapshot.words.length < snapshot.length)
      throw notASnapshot();
    if (snapshot.fingerprint !== this.fingerprint) {
      const cause = `the snapshot was taken under other options (${snapshot.fingerprint}, not ${this.fingerprint})`;
      throw new FoiError(
        'mismatch',
        `${cause}; restore it where the map, tuning, limits and brains are the same`,
      );
    }
    return snapshot;
  }

  /** Every field that differs between two snapshots, or between one and the state now. */
  diff(before: Snapshot, after: Snapshot = this.snapshot()): Difference[] {
    const [a, b] = [before, after].map((snapshot) =>
      readTables(shapeOf(this.stored), bytesOf(this.mustFit(snapshot))),
    );
    return diffTables(a, b);
  }

  private find(definition: TableDefinition): StoredTable {
    const table = this.byName.get(definition.name);
    if (table?.definition === definition) return table;
    throw new FoiError(
      'bad-argument',
      table
        ? `two tables are named ${definition.name}; declare it once, and see that only one copy of foi is installed`
        : `the store has no ${definition.name} table; list it before it is used`,
    );
  }

  private linkReferences(table: StoredTable): void {
    for (const { name, field, offset } of table.definition.columns) {
      if (field.table === undefined) continue;
      const target = this.byName.get(field.table);
      if (!target) {
        const label = `${table.definition.name}.${name}`;
        throw new FoiError(
          'bad-argument',
          `${label} refers to ${field.table}, but the store has no such table`,
        );
      }
      const places = Array.from({ length: field.capacity ?? 1 }, (_, i) => (offset >> 2) + i);
      target.referrers.set(table, (target.referrers.get(table) ?? []).concat(places));
    }
  }
}

function wordsFor([{ name, stride }, capacity]: TableSpec): number {
  if (!Number.isInteger(capacity) || capacity < 0 || capacity > MAX_ROWS) {
    throw new FoiError('too-large', `the ${name} table can hold 0 to ${MAX_ROWS} rows, not ${capacity}`);
  }
  return idWords(capacity) + capacity * (stride >> 2);
}

function notASnapshot(): FoiError {
  return new FoiError('bad-argument', 'that is not a snapshot; pass what snapshot() returned');
}
