import type { Room } from '@foi/ai';
import { firstFault, type Invariant } from './invariant';

type Table = Room['state']['store']['tables'][number];
type Field = Table['definition']['fields'][string];

/** One field of a table, and the values that it must not hold. */
interface Column {
  table: Table;
  key: string;
  isList: boolean;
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
        return isBad ? [{ table, key, isList: field.capacity !== undefined, isBad }] : [];
      }),
    );
  return {
    name,
    before: (room, last) => last ?? columnsOf(room),
    check: (_room, _events, columns) => firstFault(columns, faultIn),
  };
}

function faultIn({ table, key, isList, isBad }: Column): string | undefined {
  for (const row of table.rows) {
    const value = row[key] as number | { toJSON(): number[] };
    const bad = typeof value === 'number' ? value : value.toJSON().find(isBad);
    if (bad !== undefined && isBad(bad))
      return `${table.definition.name} ${row.id} ${key} ${isList ? 'holds' : 'is'} ${bad}`;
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
