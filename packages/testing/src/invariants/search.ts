import { inBounds } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';

/** The search catches up with the book within this many ticks. */
const LAG_TICKS = 16;
/** Metres that a guess may be rounded by. */
const ROUNDING = 1;

/** The police guess from their latest word of a suspect, and only at places on the map. */
export const searchRule: Invariant = {
  name: 'searchRule',
  check(room) {
    const { scene, map, tick } = room;
    if (scene.spreads.rows.length === 0 || tick % LAG_TICKS !== 0) return undefined;
    const { minX, minZ, maxX, maxZ } = map.data.bounds;
    const bounds = {
      minX: minX - ROUNDING,
      minZ: minZ - ROUNDING,
      maxX: maxX + ROUNDING,
      maxZ: maxZ + ROUNDING,
    };
    return firstFault(room.debugView(['spreads']).spreads, ({ suspect, guesses }) => {
      const spread = scene.spreads.get(suspect);
      const seenTick = scene.records.get(suspect)?.seenTick ?? 0;
      if (spread?.seenTick !== seenTick && tick - seenTick > LAG_TICKS && guesses.length > 0)
        return `the search for ${suspect} ignores where they were in tick ${seenTick}`;
      // A hosted suspect may have left the map.
      const lost =
        spread && inBounds(bounds, spread) ? guesses.find(({ at }) => !inBounds(bounds, at)) : undefined;
      return (
        lost && `${suspect} is looked for off the map, at ${lost.at.x.toFixed(1)}, ${lost.at.z.toFixed(1)}`
      );
    });
  },
};
