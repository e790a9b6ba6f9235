import { distance, seesAcross, seesBody, type Body, type Point, type WorldState } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { CrimeRecordTable, type CrimeRecord } from '../police/record';
import { MemberTable } from '../police/unit';

/** Metres within which a player knows where the police are. */
const SIREN_METRES = 130;
const NOBODY: readonly Body[] = [];

/** The police cars, and those on foot, that a player at a point would know of, by their sirens or on a minimap. */
export function policeNear({ store }: WorldState, point: Point): readonly Body[] {
  let near: Body[] | undefined;
  for (const { body } of store.table(MemberTable).rows)
    if (!body.car && body.stance !== 'dead' && distance(body, point) < SIREN_METRES) (near ??= []).push(body);
  return near ?? NOBODY;
}

/** What a player's screen would show, for the bot that is thinking. */
class Minimap {
  /** Its record while it has stars. A fair bot reads only what `view().wanted` has. */
  wanted: CrimeRecord | undefined = undefined;
  /** How many officers and dogs are about, the nearest, and the metres to that one. */
  count = 0;
  nearest: Body | undefined = undefined;
  metres = 0.5;

  read({ body, world: { store } }: Npc): void {
    const record = store.table(CrimeRecordTable).get(body.id);
    const { rows } = store.table(MemberTable);
    this.wanted = record?.stars ? record : undefined;
    this.count = 0;
    this.nearest = undefined;
    this.metres = Infinity;
    for (let i = 0; i < rows.length && this.wanted; i++) {
      const other = rows[i].body;
      const dx = other.x - body.x;
      const dz = other.z - body.z;
      const metres = Math.sqrt(dx * dx + dz * dz);
      if (other.kind === 'car' || other.stance === 'dead' || metres >= SIREN_METRES) continue;
      this.count++;
      if (metres >= this.metres) continue;
      this.nearest = other;
      this.metres = metres;
    }
  }
}

export const minimap = new Minimap();

/** The nearest officer or dog on their feet that the bot can see within so many metres. */
export function policeInSight({ body, world }: Npc, within = SIREN_METRES): Body | undefined {
  const { rows } = world.store.table(MemberTable);
  let nearest: Body | undefined;
  let least = within * within;
  for (let i = 0; i < rows.length && minimap.metres < within; i++) {
    const other = rows[i].body;
    const dx = other.x - body.x;
    const dz = other.z - body.z;
    if (other.kind === 'car' || other.stance === 'dead' || other.stance === 'down') continue;
    if (dx * dx + dz * dz >= least || !seesBody(world, body, other)) continue;
    nearest = other;
    least = dx * dx + dz * dz;
  }
  return nearest;
}

export function isExposed({ space }: WorldState, point: Point, threats: readonly Point[]): boolean {
  return threats.some((threat) => seesAcross(space, threat, point));
}

/** Metres from a point to the nearest of the threats, or `most`. */
export function metresFrom(threats: readonly Point[], point: Point, most: number): number {
  return threats.reduce((least, threat) => Math.min(least, distance(threat, point)), most);
}
