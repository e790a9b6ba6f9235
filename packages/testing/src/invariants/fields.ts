import type { Room } from '@foi/ai';
import { firstFault, type Invariant } from './invariant';

type Table = Room['state']['store']['tables'][number];
type Field = Table['definition']['fields'][string];

/** One field of a table, and the values that it must not hold. */
interface Column {
  key: string;
  /** The buffer as this field's numbers, which is many times quicker to read than the rows. A list has none. */
  values?: Table['memory'][Field['storage']];
  /** The table that it refers to. With none, it must be a number. */
  referred?: Table;
  mustBeFinite?: boolean;
}

type Sheet = { table: Table; columns: Column[] };

function overFields(
  name: string,
  ruleFor: (field: Field, table: Table, room: Room) => Pick<Column, 'referred' | 'mustBeFinite'> | undefined,
): Invariant<Sheet[]> {
  const sheetOf = (room: Room, table: Table): Sheet => ({
    table,
    columns: Object.entries(table.definition.fields).flatMap(([key, field]) => {
      const rule = ruleFor(field, table, room);
      const values = field.capacity ? undefined : table.memory[field.storage];
      return rule ? [{ key, values, referred: rule.referred, mustBeFinite: rule.mustBeFinite }] : [];
    }),
  });
  return {
    name,
    before: (room, last) => last ?? room.state.store.tables.map((table) => sheetOf(room, table)),
    check: (_room, _events, sheets) => firstFault(sheets, faultIn),
  };
}

function isBad({ referred, mustBeFinite }: Column, value: number): boolean {
  if (referred) return value !== 0 && !referred.get(value);
  return mustBeFinite ? !Number.isFinite(value) : Number.isNaN(value);
}

function faultIn({ table, columns }: Sheet): string | undefined {
  const { rows, used } = table;
  if (rows.length === 0) return undefined;
  for (const column of columns) {
    const { key, values } = column;
    if (values) {
      const { places, stride } = table.definition;
      const step = (stride / values.BYTES_PER_ELEMENT) | 0;
      const first = (((8 * table.startOf(0)) / values.BYTES_PER_ELEMENT) | 0) + places[key];
      for (let slot = 0; slot < used; slot++) {
        const value = values[first + slot * step];
        const row = isBad(column, value) && table.inSlot(slot);
        if (row) return `${table.definition.name} ${row.id} ${key} is ${value}`;
      }
      continue;
    }
    for (const row of rows) {
      const list = row[key] as { length: number; get(index: number): number };
      for (let i = 0, count = list.length; i < count; i++)
        if (isBad(column, list.get(i)))
          return `${table.definition.name} ${row.id} ${key}[${i}] is ${list.get(i)}`;
    }
  }
  return undefined;
}

/** No number in the state is NaN, and none of a body's is infinite. */
export const noNaN = overFields('noNaN', ({ storage }, { definition }) => {
  if (storage !== 'f32' && storage !== 'f64') return undefined;
  return { mustBeFinite: definition.name === 'body' };
});

/** Every reference is 0 or the id of a row that exists. */
export const noDanglingId = overFields('noDanglingId', (field, _table, { state }) => {
  const referred = state.store.tables.find(({ definition }) => definition.name === field.table);
  return referred && { referred };
});
