import type { Field, Fields, List, Store } from '@foi/hash';
import { check, finite, whole, within } from '@foi/sim';
import * as v from 'valibot';

/** Values for some of a brain's fields to start with. A list is given as an array. */
export type GivenState = Record<string, number | boolean | string | readonly number[] | undefined>;

const MAX_F32 = 3.4e38;

const NUMBERS = {
  f64: finite,
  f32: within(-MAX_F32, MAX_F32),
  i32: whole(-0x8000_0000, 0x7fff_ffff),
  u16: whole(0, 0xffff),
  u8: whole(0, 0xff),
};

function schemaOf(store: Store, { kind, storage, names = [], table, capacity }: Field): v.GenericSchema {
  if (kind === 'flag') return v.boolean();
  if (kind === 'enum') return v.picklist(names);
  const rows = store.tables.find(({ definition }) => definition.name === table);
  const isKnown = (id: number): boolean => !rows || id === 0 || rows.get(id) !== undefined;
  const item = v.pipe(NUMBERS[storage], v.check(isKnown, `must be 0 or the id of a ${table}`));
  if (!capacity) return item;
  return v.pipe(v.array(item), v.maxLength(capacity, `must have at most ${capacity} items`));
}

/** Throws unless each value is one that its field can hold. */
export function checkState(store: Store, fields: Fields, state: GivenState, subject: string): void {
  const entries = Object.entries(fields).map(([name, each]) => [name, v.optional(schemaOf(store, each))]);
  check(v.strictObject(Object.fromEntries(entries)), state, subject);
}

export function writeState(row: object, state: object): void {
  const values = row as Record<string, unknown>;
  for (const [name, value] of Object.entries(state)) {
    if (Array.isArray(value)) for (const item of value) (values[name] as List).push(item);
    else if (value !== undefined) values[name] = value;
  }
}
