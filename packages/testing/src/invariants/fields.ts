import type { Room } from '@foi/ai';
import { firstFault, type Invariant } from './invariant';

type Table = Room['state']['store']['tables'][number];
type Field = Table['definition']['fields'][string];

/** One field of a table, and the values that it must not hold. */
interface Column {
  table: Table;
  key: string;
  /** The field's getter, which is several times quicker than looking it up by name. A list has none. */
  read?(this: unknown): number;
  isBad(value: number): boolean;
}

function overFields(
  name: string,
  testFor: (field: Field, table: Table, room: Room) => Column['isBad'] | undefined,
): Invariant<Column[]> {
  const columnsOf = (room: Room): Column[] =>
    room.state.store.tables.flatMap((table) =>
      Object.entries(table.definition.fields).flatMap(([key, field]) => {
        const isBad = testFor(field, table, room);
        const read = Object.getOwnPropertyDescriptor(table.definition.rowClass.prototype, key)?.get;
        return isBad ? [{ table, key, read, isBad }] : [];
      }),
    );
  return {
    name,
    before: (room, last) => last ?? columnsOf(room),
    check: (_room, _events, columns) => firstFault(columns, faultIn),
  };
}

function faultIn({ table: { definition, rows }, key, read, isBad }: Column): string | undefined {
  for (const row of rows) {
    const list = read ? undefined : (row[key] as { length: number; get(index: number): number });
    for (let i = 0, count = list?.length ?? 1; i < count; i++) {
      const value = (list ? list.get(i) : read?.call(row)) as number;
      if (isBad(value)) return `${definition.name} ${row.id} ${list ? `${key}[${i}]` : key} is ${value}`;
    }
  }
  return undefined;
}

/** No number in the state is NaN, and none of a body's is infinite. */
export const noNaN = overFields('noNaN', ({ storage }, { definition }) => {
  if (storage !== 'f32' && storage !== 'f64') return undefined;
  return definition.name === 'body' ? (value) => !Number.isFinite(value) : Number.isNaN;
});

/** Every reference is 0 or the id of a row that exists. */
export const noDanglingId = overFields('noDanglingId', (field, _table, { state }) => {
  const referred = state.store.tables.find(({ definition }) => definition.name === field.table);
  return referred && ((id) => id !== 0 && !referred.get(id));
});
