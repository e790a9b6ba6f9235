import { placeOf, type Vec3 } from '@foi/sim';
import { isSought } from '../police/record';
import type { Scene } from '../room/scene';

/** Where the police think that a suspect is. */
export interface SearchView {
  suspect: number;
  lastKnown: Vec3;
  /** Metres round it that they may have got to. */
  radius: number;
  identified: boolean;
}

/** Where one NPC thinks that somebody is, whom it cannot see. */
export interface HunchView {
  id: number;
  /** Where it last sensed, or was told of, its target or a noise. */
  at: Vec3;
  /** Where it is looking for them, if it is. */
  spot: Vec3 | null;
}

export function viewSearches({ records }: Scene): SearchView[] {
  return records.rows
    .filter((record) => isSought(record) && !record.isPlace)
    .map((record) => ({
      suspect: record.id,
      lastKnown: placeOf(record),
      radius: record.searchRadius,
      identified: record.identified,
    }));
}

export function viewHunches(scene: Scene): HunchView[] {
  return scene.senses.rows
    .filter(({ source, inSight }) => source !== 'none' && !inSight)
    .map((senses) => ({ id: senses.id, at: placeOf(senses), spot: spotOf(scene, senses.id) }));
}

function spotOf({ chasers, cruisers, world }: Scene, id: number): Vec3 | null {
  const cruiser = cruisers.get(world.bodies.get(id)?.car ?? 0);
  if (cruiser?.combing) return { x: cruiser.combX, y: 0, z: cruiser.combZ };
  const chaser = chasers.get(id);
  return chaser?.mode === 'search' ? { x: chaser.spotX, y: chaser.spotY, z: chaser.spotZ } : null;
}
