import { FoiError } from './error';
import type { List } from './list';

export type Storage = 'f64' | 'f32' | 'i32' | 'u16' | 'u8';

export const STORAGE_BYTES: Readonly<Record<Storage, number>> = { f64: 8, f32: 4, i32: 4, u16: 2, u8: 1 };

/** One column of a table, as plain data. `Value` is the type that a row gives for it. */
export interface Field<Value = unknown, Kept extends Storage = Storage> {
  readonly kind: 'number' | 'flag' | 'enum' | 'ref';
  readonly storage: Kept;
  /** An enum's names. */
  readonly names?: readonly string[];
  /** The table that a reference points into. */
  readonly table?: string;
  /** Makes this a list of at most so many. */
  readonly capacity?: number;
  /** The value indexes something baked, such as a map, and means nothing to another baking. */
  readonly derived?: boolean;
  /** Carries the type only; never set. */
  readonly value?: Value;
}

export type Fields = Readonly<Record<string, Field>>;

function numberField<Kept extends Storage>(storage: Kept): Field<number, Kept> {
  return Object.freeze({ kind: 'number', storage });
}

/** The kinds of field. Each starts as 0, `false`, its first name or empty. */
export const field = {
  f64: numberField('f64'),
  f32: numberField('f32'),
  i32: numberField('i32'),
  u16: numberField('u16'),
  u8: numberField('u8'),
  flag: Object.freeze({ kind: 'flag', storage: 'u8' }) as Field<boolean, 'u8'>,

  /** One of up to 256 names. */
  enum<const Name extends string>(names: readonly Name[]): Field<Name, 'u8'> {
    if (names.length < 1 || names.length > 256 || new Set(names).size < names.length) {
      throw new FoiError('bad-argument', `an enum needs 1 to 256 different names, not [${names.join(', ')}]`);
    }
    return { kind: 'enum', storage: 'u8', names: Object.freeze([...names]) };
  },

  /** The id of a row in the named table, or 0. It becomes 0 when that row is removed. */
  ref(table: string): Field<number, 'i32'> {
    return { kind: 'ref', storage: 'i32', table };
  },

  /** Up to `capacity` numbers or references. */
  list(item: Field<number, 'f64' | 'f32' | 'i32'>, capacity: number): Field<List> {
    if (!Number.isInteger(capacity) || capacity < 1 || capacity > 65535) {
      throw new FoiError('bad-argument', `a list holds 1 to 65535 items, not ${capacity}`);
    }
    return { ...item, capacity } as Field as Field<List>;
  },

  /** Marks a field as an index into something baked. */
  derived<Value, Kept extends Storage>(source: Field<Value, Kept>): Field<Value, Kept> {
    return { ...source, derived: true };
  },
};
