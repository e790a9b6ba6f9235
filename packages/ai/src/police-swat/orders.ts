import { defineTable, field, type RowOf } from '@foi/hash';
import {
  atan2,
  BodyTable,
  distance,
  THROWABLES,
  WEAPONS,
  type Point,
  type Vec3,
  type WorldState,
} from '@foi/sim';
import type { Precinct } from '../police/record';
import type { Unit } from '../police/unit';

/** What a team tells one of its members. It is written anew in every tick. */
export const OrdersTable = defineTable(
  'swatOrders',
  {
    task: field.enum(['wait', 'go', 'ram', 'getOut', 'board', 'drive']),
    /** Where to stand or drive to, how near, and how fast. */
    x: field.f32,
    y: field.f32,
    z: field.f32,
    within: field.f32,
    pace: field.f32,
    /** It may force the doors on its way. */
    forces: field.flag,
    /** The seat to take, in which van. */
    van: field.ref('body'),
    seat: field.u8,
    faces: field.flag,
    faceX: field.f32,
    faceZ: field.f32,
    /** For the driver, this is the sonic cannon. */
    shoots: field.flag,
    weapon: field.enum(WEAPONS),
    /** What to throw at the point faced, and how steeply. */
    throws: field.enum(['none', ...THROWABLES]),
    pitch: field.f32,
  },
  BodyTable,
);

export type Orders = RowOf<typeof OrdersTable>;

export function clearOrders(orders: Orders): void {
  orders.task = 'wait';
  orders.throws = 'none';
  orders.faces = orders.shoots = orders.forces = false;
}

export function sendTo(orders: Orders, place: Vec3, pace: number, within: number): void {
  orders.task = 'go';
  orders.x = place.x;
  orders.y = place.y;
  orders.z = place.z;
  orders.pace = pace;
  orders.within = within;
}

export function driveTo(orders: Orders, place: Vec3, speed: number, gap: number): void {
  sendTo(orders, place, speed, gap);
  orders.task = 'drive';
}

/** An item of a kind that one of a unit has thrown, and that has yet to go off. */
export function thrownBy(
  { world, members }: Precinct,
  unit: Unit,
  kind: Orders['throws'],
): WorldState['items']['rows'][number] | undefined {
  const { rows } = world.items;
  for (let i = 0; i < rows.length; i++)
    if (rows[i].item === kind && members.get(rows[i].by)?.unit === unit.id) return rows[i];
  return undefined;
}

export function face(orders: Orders, place: Point): void {
  orders.faces = true;
  orders.faceX = place.x;
  orders.faceZ = place.z;
}

/** Has it stand and throw in an arc that clears cover, and that is over the place when the fuse runs out. */
export function lob(orders: Orders, { tuning }: WorldState, item: Orders['throws'], place: Point): void {
  const { speed, fuseSeconds, loft } = tuning.throwing;
  const level = Math.min(distance(orders.body, place) / (speed * fuseSeconds), 0.85);
  face(orders, place);
  orders.task = 'wait';
  orders.throws = item;
  orders.pitch = atan2(Math.sqrt(1 - level * level), level) - loft;
}
