import { defineTable, field, type RowOf, type Table } from '@foi/hash';
import {
  contains,
  distance,
  FoiError,
  type CompiledMap,
  type Point,
  type Ring,
  type ZoneRules,
} from '@foi/sim';
import { Fence } from '../driving/fence';

/** The rules of one of the map's zones. There is a row for each, in the map's order. */
export const ZoneTable = defineTable('zone', {
  noSpawn: field.flag,
  noEntry: field.flag,
  ignoreCrime: field.flag,
});

export type Zone = RowOf<typeof ZoneTable>;

export interface Districts {
  readonly map: CompiledMap;
  readonly zones: Table<Zone>;
}

export function addZones({ map, zones }: Districts): void {
  for (const { noSpawn, noEntry, ignoreCrime } of map.data.zones)
    Object.assign(zones.add(), { noSpawn, noEntry, ignoreCrime });
}

/** Changes the given rules of every zone with a name. */
export function setZone({ map, zones }: Districts, name: string, rules: ZoneRules): void {
  const named = zones.rows.filter((_, i) => map.data.zones[i].name === name);
  if (named.length === 0)
    throw new FoiError('bad-argument', `the map has no zone named "${name}"; add one to its zones`);
  const given = Object.fromEntries(Object.entries(rules).filter((entry) => entry[1] !== undefined));
  for (const zone of named) Object.assign(zone, given);
}

/** Whether the point is in a zone that has the rule, on any floor. */
export function isRuled(
  { map, zones: { rows } }: Districts,
  rule: keyof ZoneRules,
  { x, z }: Point,
): boolean {
  for (let i = 0; i < rows.length; i++)
    if (rows[i][rule] && contains([map.data.zones[i].outline], x, z)) return true;
  return false;
}

const fence = new Fence();
/** Metres between the points of a walk that are tried. */
const PROBE_METRES = 0.5;

/** Whether any ground within so many metres of the point is in a zone where no unit may start. */
export function isBarredStart({ map, zones: { rows } }: Districts, { x, z }: Point, metres: number): boolean {
  fence.outlines = rows.flatMap(({ noSpawn, noEntry }, i) =>
    noSpawn || noEntry ? [map.data.zones[i].outline] : [],
  );
  fence.x = x;
  fence.z = z;
  fence.measure();
  return fence.gap < metres;
}

/** How many of the places on a walk come before it goes into a `noEntry` zone. One that begins in a zone may leave it. */
export function stepsBeforeZone({ map, zones: { rows } }: Districts, walk: readonly Point[]): number {
  fence.outlines = rows.flatMap(({ noEntry }, i) => (noEntry ? [map.data.zones[i].outline] : []));
  for (let i = 1, hasLeft = false; i < walk.length && fence.isUp; i++) {
    const [from, to] = [walk[i - 1], walk[i]];
    const parts = Math.ceil(distance(from, to) / PROBE_METRES);
    for (let part = 0; part <= parts; part++) {
      fence.x = from.x + ((to.x - from.x) * part) / parts;
      fence.z = from.z + ((to.z - from.z) * part) / parts;
      fence.measure();
      if (hasLeft && fence.gap < 0) return i;
      hasLeft ||= fence.gap > 0;
    }
  }
  return walk.length;
}

/** The outlines of the zones that police may not enter now. Call `update` at the start of a tick. */
export class NoGoAreas {
  readonly outlines: Ring[] = [];

  update({ map, zones: { rows } }: Districts): void {
    let count = 0;
    for (let i = 0; i < rows.length; i++)
      if (rows[i].noEntry) this.outlines[count++] = map.data.zones[i].outline;
    if (this.outlines.length > count) this.outlines.length = count;
  }
}
