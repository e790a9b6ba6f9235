import { STORAGE_BYTES, type Field, type Fields } from './field';

/** Where a field lies in its row, in bytes. */
export interface Column {
  readonly name: string;
  readonly field: Field;
  readonly offset: number;
  /** Where a list keeps its length. */
  readonly countOffset: number;
}

export interface Layout {
  /** In the order declared. */
  readonly columns: readonly Column[];
  /** Bytes in a row; a multiple of 8. */
  readonly stride: number;
  /** Where each field lies in a row, counted in numbers of its own storage. See `Table.startOf`. */
  readonly places: Readonly<Record<string, number>>;
}

/** Packs the widest fields first, which aligns every one without padding between them. */
export function layOut(fields: Fields): Layout {
  const columns = Object.entries(fields).map(([name, field]) => ({ name, field, offset: 0, countOffset: 0 }));
  let end = 0;
  for (const width of [8, 4, 2, 1]) {
    for (const column of columns) {
      const { storage, capacity } = column.field;
      if (STORAGE_BYTES[storage] === width) {
        column.offset = end;
        end += width * (capacity ?? 1);
      }
      if (width === 2 && capacity) {
        column.countOffset = end;
        end += width;
      }
    }
  }
  const places = columns.map(({ name, field, offset }) => [
    name,
    (offset / STORAGE_BYTES[field.storage]) | 0,
  ]);
  return { columns, stride: (end + 7) & ~7, places: Object.fromEntries(places) };
}
