import { FoiError } from './error';
import type { Field, Fields } from './field';
import { layOut, type Layout } from './layout';
import { defineRowClass, type RowClass } from './row';

/** A table's declaration: the one source of its type, layout, hash, snapshot and diff. */
export interface TableDefinition<Row = unknown, Name extends string = string> extends Layout {
  readonly name: Name;
  readonly fields: Fields;
  /** The table whose rows these rows are attached to, and whose ids they share. */
  readonly owner: TableDefinition | undefined;
  readonly rowClass: RowClass;
  /** Carries the type only; never set. */
  readonly row?: Row;
}

/** What a row of these fields reads as. */
export type Values<Declared extends Fields> = {
  -readonly [Name in keyof Declared]: Declared[Name] extends Field<infer Value> ? Value : never;
} & { readonly id: number };

export type RowOf<Definition> = Definition extends TableDefinition<infer Row> ? Row : never;

/** Declares a table whose rows get ids of their own. */
export function defineTable<Name extends string, Declared extends Fields>(
  name: Name,
  fields: Declared,
): TableDefinition<Values<Declared>, Name>;
/** Declares a table whose rows are attached to those of `owner`. A row reaches its owner by that table's name. */
export function defineTable<Name extends string, Declared extends Fields, Owner, OwnerName extends string>(
  name: Name,
  fields: Declared,
  owner: TableDefinition<Owner, OwnerName>,
): TableDefinition<Values<Declared> & { readonly [Key in OwnerName]: Owner }, Name>;
export function defineTable(name: string, fields: Fields, owner?: TableDefinition): TableDefinition {
  for (const key of Object.keys(fields)) {
    if (['id', 'toJSON', owner?.name].includes(key) || key.startsWith('$') || key in Object.prototype) {
      throw new FoiError('bad-argument', `${name}.${key} is a name that rows already use; rename the field`);
    }
  }
  const layout = layOut(fields);
  const rowClass = defineRowClass(name, layout, owner?.name);
  return Object.freeze({ ...layout, name, fields: Object.freeze({ ...fields }), owner, rowClass });
}
