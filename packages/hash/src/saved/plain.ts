import { FoiError } from '../error';
import type { Snapshot } from '../snapshot';
import type { Store } from '../store';
import { isOwnId, MAX_ROWS, type Table } from '../table';
import { FieldCodec, refuse, type PlainValue } from './field-codec';
import { FILE_LIMITS } from './file';
import { shapeOf, type TableShape } from './shape';

/** A table by name, apart from any layout. */
export interface PlainTable {
  name: string;
  /** For each place: the id that is there, 0, or the negated id that was last there. */
  ids: number[];
  /** The fields of the row at each place in use. */
  rows: (Map<string, PlainValue> | undefined)[];
}

export function bytesOf({ words, length }: Snapshot): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset, 4 * length);
}

/** Reads the bytes of a snapshot by the shape that its tables had. */
export function readTables(shape: readonly TableShape[], bytes: Uint8Array): PlainTable[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = 0;
  const take = (count: number): number => {
    if (at + count > bytes.length) refuse('it ends too soon');
    return (at += count) - count;
  };
  const columns = shape.map(({ name }) => {
    const used = view.getUint32(take(4), true);
    if (used > MAX_ROWS) refuse(`${name} has ${used} rows`);
    return Array.from({ length: used }, () => view.getInt32(take(4), true));
  });
  const count = columns.reduce((sum, ids, i) => sum + ids.length * (1 + shape[i].fields.length), 0);
  if (count > FILE_LIMITS.fields)
    throw new FoiError('too-large', `the state has ${count} fields, over the limit of ${FILE_LIMITS.fields}`);
  const tables = shape.map(({ name, stride, fields }, i) => {
    const codecs = fields.map((field) => new FieldCodec(view, name, field));
    const readRow = (start: number): Map<string, PlainValue> => {
      const row = new Map<string, PlainValue>();
      for (const codec of codecs) row.set(codec.name, codec.read(start));
      return row;
    };
    return {
      name,
      ids: columns[i],
      rows: columns[i].map((id) => (id > 0 ? readRow(take(stride)) : undefined)),
    };
  });
  if (at < bytes.length) refuse('it goes on after its last table');
  return tables;
}

/**
 * A snapshot for a store, with what the tables hold under the same names. A field that they lack, or hold as
 * another kind, starts as it does in a new row; a table that they lack stays as it is in the store now.
 */
export function snapshotOf(store: Store, saved: readonly PlainTable[]): Snapshot {
  const shape = shapeOf(store.tables);
  const now = readTables(shape, bytesOf(store.snapshot()));
  const tables = now.map((table) => saved.find(({ name }) => name === table.name) ?? table);
  tables.forEach((table, i) => checkIds(table, store.tables[i], tables));

  const words = tables.flatMap(({ ids }) => [ids.length, ...ids]);
  const size = tables.reduce(
    (sum, { ids }, i) => sum + ids.filter((id) => id > 0).length * shape[i].stride,
    0,
  );
  const snapshot = new Int32Array(words.length + size / 4);
  snapshot.set(words);
  const view = new DataView(snapshot.buffer);
  let at = 4 * words.length;
  tables.forEach(({ name, rows }, i) => {
    const codecs = shape[i].fields.map((field) => new FieldCodec(view, name, field));
    for (const row of rows) {
      if (!row) continue;
      for (const codec of codecs) codec.write(at, row.get(codec.name));
      at += shape[i].stride;
    }
  });
  return { fingerprint: store.fingerprint, length: snapshot.length, words: snapshot };
}

function checkIds(
  { name, ids }: PlainTable,
  { capacity, definition }: Table<unknown>,
  tables: readonly PlainTable[],
): void {
  if (ids.length > capacity)
    throw new FoiError('full', `the saved ${name} table has ${ids.length} rows, and holds ${capacity} here`);
  const owners =
    definition.owner && new Set(tables.find((table) => table.name === definition.owner?.name)?.ids);
  const isSound = (id: number, row: number): boolean =>
    owners ? id === 0 || (id > 0 && owners.delete(id)) : isOwnId(Math.abs(id), row);
  if (!ids.every(isSound) || ids.at(-1) === 0) refuse(`${name} has ids that it cannot have`);
}
