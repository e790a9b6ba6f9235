import * as v from 'valibot';
import { STORAGE_BYTES, type Storage } from '../field';
import type { Table } from '../table';

/** Where a field lay in its row, and how to read it, for a release that may lay it out differently. */
export interface FieldShape {
  name: string;
  storage: Storage;
  offset: number;
  flag?: boolean;
  names?: readonly string[];
  /** A list's, and where it keeps its length. */
  capacity?: number;
  countOffset?: number;
}

export interface TableShape {
  name: string;
  /** The table that its rows are attached to. */
  owner?: string;
  /** Bytes in a row. */
  stride: number;
  fields: FieldShape[];
}

/** All that is needed to read a snapshot of these tables, as plain data. */
export function shapeOf(tables: readonly Table<unknown>[]): TableShape[] {
  return tables.map(({ definition: { name, owner, stride, columns } }) => ({
    name,
    owner: owner?.name,
    stride,
    fields: columns.map(({ name, offset, countOffset, field: { storage, kind, names, capacity } }) => ({
      name,
      storage,
      offset,
      ...(kind === 'flag' && { flag: true }),
      ...(names && { names }),
      ...(capacity && { capacity, countOffset }),
    })),
  }));
}

const size = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1 << 24));

function fitsIn(stride: number, { storage, offset, capacity, countOffset = 0 }: FieldShape): boolean {
  return (
    offset + STORAGE_BYTES[storage] * (capacity ?? 1) <= stride && (!capacity || countOffset + 2 <= stride)
  );
}

export const shapeSchema: v.GenericSchema<TableShape[]> = v.pipe(
  v.array(
    v.pipe(
      v.object({
        name: v.string(),
        owner: v.optional(v.string()),
        stride: v.pipe(size, v.multipleOf(8)),
        fields: v.array(
          v.object({
            name: v.string(),
            storage: v.picklist(Object.keys(STORAGE_BYTES) as Storage[]),
            offset: size,
            flag: v.optional(v.boolean()),
            names: v.optional(v.array(v.string())),
            capacity: v.optional(v.pipe(size, v.minValue(1))),
            countOffset: v.optional(size),
          }),
        ),
      }),
      v.check(({ stride, fields }) => {
        const bytes = fields.reduce(
          (sum, { storage, capacity }) => sum + STORAGE_BYTES[storage] * (capacity ?? 1),
          0,
        );
        return bytes <= stride && fields.every((field) => fitsIn(stride, field));
      }, 'must have fields that fit its rows'),
    ),
  ),
  v.maxLength(4096),
);
