import type { Table } from '@foi/hash';
import { useHands, type Person, type WorldState } from '@foi/sim';
import type { NpcRow } from './trigger';

/**
 * The world leaves a hosted person's hands to the host. A brain's are not the host's to work, so a hosted NPC still
 * shoots, throws and works doors, and asks the host for its seats.
 */
export function workHostedHands(world: WorldState, npcs: Table<NpcRow>): void {
  const { rows, ids } = world.hosted;
  for (let i = 0; i < rows.length; i++)
    if (npcs.get(ids[i])) useHands(world, world.people.get(ids[i]) as Person);
}
