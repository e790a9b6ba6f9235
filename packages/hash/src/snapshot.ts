import type { StoredTable } from './table';

/** A store's rows in use, copied. It restores only into a store with the same fingerprint. */
export interface Snapshot {
  fingerprint: string;
  /** How many of `words` count; the rest is room to grow. */
  length: number;
  words: Int32Array;
}

/** Below this many words, a loop beats making a subarray. */
const SHORT_COPY = 48;

function copy(from: Int32Array, start: number, count: number, to: Int32Array, at: number): void {
  if (count >= SHORT_COPY) to.set(from.subarray(start, start + count), at);
  else for (let i = 0; i < count; i++) to[at + i] = from[start + i];
}

/** Writes, for each table, how much of its id column is used and those ids; then every table's rows in use. */
export function writeSnapshot(tables: readonly StoredTable[], words: Int32Array, into: Snapshot): void {
  let length = 0;
  for (const table of tables) length += 1 + table.used + table.rows.length * table.rowWords;
  if (into.words.length < length)
    into.words = new Int32Array(into.words.length ? length + (length >> 2) : length);
  into.length = length;

  let at = 0;
  for (const { used, idsAt } of tables) {
    into.words[at] = used;
    copy(words, idsAt, used, into.words, at + 1);
    at += 1 + used;
  }
  for (const { runs, rowsAt, rowWords } of tables) {
    for (let i = 0; i < runs.length; i += 2) {
      const count = (runs[i + 1] - runs[i]) * rowWords;
      copy(words, rowsAt + runs[i] * rowWords, count, into.words, at);
      at += count;
    }
  }
}

export function readSnapshot(tables: readonly StoredTable[], words: Int32Array, from: Int32Array): void {
  let at = 0;
  // Most rollbacks span no spawn and no removal, and then the indexes still hold.
  for (const table of tables) {
    const used = from[at++];
    if (!holdsIds(table, words, from, at, used)) {
      table.zero(0, table.used);
      words.fill(0, table.idsAt, table.idsAt + table.used);
      copy(from, at, used, words, table.idsAt);
      table.used = used;
      table.isStale = true;
    }
    if (table.isStale) table.reindex();
    at += used;
  }
  for (const { runs, rowsAt, rowWords } of tables) {
    for (let i = 0; i < runs.length; i += 2) {
      const count = (runs[i + 1] - runs[i]) * rowWords;
      copy(from, at, count, words, rowsAt + runs[i] * rowWords);
      at += count;
    }
  }
}

function holdsIds(
  table: StoredTable,
  words: Int32Array,
  from: Int32Array,
  at: number,
  used: number,
): boolean {
  if (table.used !== used) return false;
  const { idsAt } = table;
  for (let row = 0; row < used; row++) if (words[idsAt + row] !== from[at + row]) return false;
  return true;
}
