import { hypot, ScratchPoint, seesAcross, seesBody, type Body, type Point, type WorldState } from '@foi/sim';
import type { Npc } from '../npc/npc';
import { CrimeRecordTable, type CrimeRecord } from '../police/record';
import { MemberTable } from '../police/unit';

/** Metres within which a player knows where the police are. */
const SIREN_METRES = 130;
const NOBODY: readonly Threat[] = [];

/** Where one of the police is. A plan measures from it many times, which is slow through a row. */
export class Threat extends ScratchPoint {
  readonly id: number;

  constructor({ id, x, y, z }: Body) {
    super();
    this.id = id;
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

/** The police cars, and those on foot, that a player at a point would know of, by their sirens or on a minimap. */
export function policeNear({ store }: WorldState, { x, z }: Body): readonly Threat[] {
  const { rows } = store.table(MemberTable);
  let near: Threat[] | undefined;
  for (let i = 0; i < rows.length; i++) {
    const { body } = rows[i];
    if (!body.car && body.stance !== 'dead' && hypot(body.x - x, body.z - z) < SIREN_METRES)
      (near ??= []).push(new Threat(body));
  }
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
  const { x, z } = point;
  let least = most;
  for (let i = 0; i < threats.length; i++) least = Math.min(least, hypot(threats[i].x - x, threats[i].z - z));
  return least;
}
