import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import type { Vec3 } from '../math/plane';
import { THROWABLES } from './gear';

// What a world holds besides bodies. What ends by itself is never refused a row: when its table is full, `claim`
// reuses the row that would have ended first.

const THING_FIELDS = {
  x: field.f32,
  y: field.f32,
  z: field.f32,
  /** Who caused it. */
  by: field.ref('body'),
  sinceTick: field.i32,
  untilTick: field.i32,
};

/** Something thrown or dropped. */
export const ItemTable = defineTable('item', {
  ...THING_FIELDS,
  item: field.enum([...THROWABLES, 'shield']),
  vx: field.f32,
  vy: field.f32,
  vz: field.f32,
  resting: field.flag,
});

export const CloudTable = defineTable('cloud', {
  ...THING_FIELDS,
  kind: field.enum(['gas', 'smoke']),
  radius: field.f32,
});

/** A patch of burning ground. */
export const FireTable = defineTable('fire', THING_FIELDS);

export const NoiseTable = defineTable('noise', {
  ...THING_FIELDS,
  kind: field.enum(['shot', 'siren', 'crash', 'blast', 'door']),
  /** Metres at which it can be heard. */
  range: field.f32,
});

/** A spike strip, by its middle and the way that it lies. It stays until it is removed, so a full table refuses one. */
export const StripTable = defineTable('strip', {
  x: field.f32,
  y: field.f32,
  z: field.f32,
  dirX: field.f32,
  dirZ: field.f32,
  halfLength: field.f32,
  by: field.ref('body'),
  /** Lowered, it does no harm. */
  raised: field.flag,
});

/** The most of each at a time. */
export const THING_LIMITS = { items: 64, clouds: 32, fires: 32, noises: 64, strips: 64 };

export type Item = RowOf<typeof ItemTable>;
export type Cloud = RowOf<typeof CloudTable>;
export type Fire = RowOf<typeof FireTable>;
export type Strip = RowOf<typeof StripTable>;
export type Noise = RowOf<typeof NoiseTable>;

/** A row for a new thing at a place, from `tick` for so many ticks. */
export function claim<Row extends Fire>(
  table: Table<Row>,
  at: Vec3,
  by: number,
  tick: number,
  ticks: number,
): Row {
  if (table.free === 0) table.remove(table.rows.reduce((a, b) => (b.untilTick < a.untilTick ? b : a)).id);
  return begin(table.add(), at, by, tick, ticks);
}

export function begin<Row extends Fire>(row: Row, at: Vec3, by: number, tick: number, ticks: number): Row {
  row.x = at.x;
  row.y = at.y;
  row.z = at.z;
  row.by = by;
  row.sinceTick = tick;
  row.untilTick = tick + ticks;
  return row;
}

/** A plain copy of a place, for an event or a view. Adding 0 turns -0 into 0, which JSON would do too. */
export function placeOf({ x, y, z }: Vec3): Vec3 {
  return { x: x + 0, y: y + 0, z: z + 0 };
}
