import { membersOf } from '../police/unit';
import type { Scene } from '../room/scene';

/** Police who were sent together. */
export interface UnitView {
  /** The id that events know it by. */
  id: number;
  kind: string;
  /** Its car, its people and its dog. */
  members: number[];
  /** Its declared fields, by table, as `inspect` gives an actor's. */
  tables: Record<string, Record<string, unknown>>;
}

export function viewUnits(scene: Scene): UnitView[] {
  const tables = scene.tables.filter(
    ({ definition }) => (definition.owner ?? definition) === scene.units.definition,
  );
  return scene.units.rows.map((unit) => ({
    id: unit.callSign,
    kind: scene.kinds[unit.kind].name,
    members: membersOf(scene, unit).map(({ id }) => id),
    tables: rowsOf(tables, unit.id),
  }));
}

/** The rows that have an id, by table, as plain JSON. */
export function rowsOf(tables: Scene['tables'], id: number): UnitView['tables'] {
  const rows = tables.map((table) => [table.definition.name, table.get(id)]);
  return JSON.parse(JSON.stringify(Object.fromEntries(rows)));
}

/** The fields that hold actors' ids, as `table.field`. */
export function viewReferences({ world }: Scene): string[] {
  return world.store.tables.flatMap(({ definition: { name, fields } }) =>
    Object.keys(fields)
      .filter((key) => fields[key].table === 'body')
      .map((key) => `${name}.${key}`),
  );
}
