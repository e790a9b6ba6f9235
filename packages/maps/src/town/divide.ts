import type { Notes } from '../notes';
import { areaOf, intersect, subtract } from '../shapes/areas';
import { capsule, edgesOf } from '../shapes/lines';
import { canBeEntered } from './doors';
import { HEADROOM, WALKER_RADIUS } from './frontage';
import { Obstacles } from './obstacles';
import { isSubstantial } from './solids';
import type { Barrier, Solid } from './town';

/** Square metres of floor to stand on, under which a part is only a nook. */
const LEAST_PART = 4;
/** Metres from that floor out to its walls, into a square corner. */
const REACH = 1.5 * WALKER_RADIUS;

/**
 * A narrow neck, a wall or an overlapping building may divide a building. Each part then becomes a building of its own,
 * and so gets its own door and stairs.
 */
export function divide(solids: readonly Solid[], walls: readonly Barrier[], notes: Notes): Solid[] {
  const obstacles = new Obstacles(solids, walls, HEADROOM);
  return solids.flatMap((solid) => {
    const floors = canBeEntered(solid) ? obstacles.piecesOf(solid, WALKER_RADIUS) : [];
    const parts = floors.filter((floor) => areaOf(floor) >= LEAST_PART);
    if (parts.length < 2) return [solid];
    notes.add('Buildings divided where no walk joins their parts', solid.id);
    let rest = [solid.polygon];
    const pieces = parts.flatMap((part) => {
      const grown = [...part, ...part.flatMap(edgesOf).map((edge) => capsule(edge, REACH))];
      const taken = intersect(rest.flat(), grown);
      rest = subtract(rest.flat(), grown);
      return taken;
    });
    return [...pieces, ...rest].filter(isSubstantial).map((polygon) => ({ ...solid, polygon }));
  });
}
