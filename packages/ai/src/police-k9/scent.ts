import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import type { Body, Vec3 } from '@foi/sim';
import { CrimeRecordTable, type CrimeRecord } from '../police/record';

/** The marks that one trail keeps, and the metres between them. */
const MARKS = 96;
const SPACING = 2.5;
/** Marks further apart than this many metres are two trails, with a car ride or a teleport between. */
const BREAK_METRES = 3 * SPACING;
/** The most trails at a time. A suspect beyond that leaves none until one is free. */
export const MAX_TRAILS = 16;

const marks = field.list(field.f32, MARKS);

/** Where a wanted player has been on foot. It is in the world for a dog to find, and the book cannot read it. */
export const ScentTable = defineTable(
  'scent',
  {
    /** How many marks have been laid. Mark `n` is at `n % MARKS`, until it is overwritten. */
    laid: field.i32,
    x: marks,
    y: marks,
    z: marks,
    /** When each was laid. One that begins a trail after a ride has it negated, less 1. */
    ticks: field.list(field.i32, MARKS),
    riding: field.flag,
  },
  CrimeRecordTable,
);

export type Scent = RowOf<typeof ScentTable>;

export function layScent(scents: Table<Scent>, { id, body }: CrimeRecord, tick: number): void {
  const scent = scents.get(id) ?? (body.car === 0 && scents.free > 0 ? scents.add(id) : undefined);
  if (!scent) return;
  if (body.car) scent.riding = true;
  if (body.car) return;
  const last = (scent.laid + MARKS - 1) % MARKS;
  const metres = scent.laid > 0 ? metresTo(scent, last, body) : Infinity;
  const begins = scent.riding || metres > BREAK_METRES;
  // Where they stay, the scent stays fresh.
  if (!begins && metres < SPACING) return scent.ticks.set(last, scent.ticks.get(last) < 0 ? -tick - 1 : tick);
  const at = scent.laid++ % MARKS;
  if (scent.ticks.length === at) for (const list of [scent.x, scent.y, scent.z, scent.ticks]) list.push(0);
  scent.x.set(at, body.x);
  scent.y.set(at, body.y);
  scent.z.set(at, body.z);
  scent.ticks.set(at, begins ? -tick - 1 : tick);
  scent.riding = false;
}

function metresTo(scent: Scent, at: number, body: Body): number {
  const dx = scent.x.get(at) - body.x;
  const dy = scent.y.get(at) - body.y;
  const dz = scent.z.get(at) - body.z;
  return Math.sqrt(dx * dx + 9 * dy * dy + dz * dz);
}

/** Whether a mark has been laid, and has not faded since `oldestTick`. */
export function lasts(scent: Scent, mark: number, oldestTick: number): boolean {
  if (mark < Math.max(scent.laid - MARKS, 0) || mark >= scent.laid) return false;
  return tickOfMark(scent, mark) >= oldestTick;
}

export function tickOfMark(scent: Scent, mark: number): number {
  const tick = scent.ticks.get(mark % MARKS);
  return tick < 0 ? -tick - 1 : tick;
}

/** The freshest mark within so many metres of a nose, or -1. */
export function sniff(scent: Scent, nose: Body, metres: number, oldestTick: number): number {
  for (let mark = scent.laid - 1; lasts(scent, mark, oldestTick); mark--)
    if (metresTo(scent, mark % MARKS, nose) < metres) return mark;
  return -1;
}

/** Whether the trail goes on unbroken from a mark to the next. */
export function goesOn(scent: Scent, mark: number, oldestTick: number): boolean {
  return lasts(scent, mark + 1, oldestTick) && scent.ticks.get((mark + 1) % MARKS) >= 0;
}

export function readMark(scent: Scent, mark: number, into: Vec3): Vec3 {
  into.x = scent.x.get(mark % MARKS);
  into.y = scent.y.get(mark % MARKS);
  into.z = scent.z.get(mark % MARKS);
  return into;
}
