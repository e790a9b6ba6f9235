import type { Room } from '@foi/ai';
import { distance, TICK_SECONDS } from '@foi/sim';

/** Metres from every player that a unit must start, and within which none may see it do so. */
const LEAST_METRES = 60;
const UNSEEN_METRES = 150;

/** Whether a unit that was dispatched in the last step started too near a player or in their sight, going by the view. */
export function isUnfairStart(room: Room, unit: number): boolean {
  // Dispatch comes before the step, so everybody is put back by what they moved in it.
  const before = room.view().actors.map((actor) => ({
    ...actor,
    x: actor.x - actor.vx * TICK_SECONDS,
    z: actor.z - actor.vz * TICK_SECONDS,
  }));
  const newcomers = before.filter(({ id, car }) => id === unit || car === unit);
  return before
    .filter(({ role }) => role === 'player')
    .some((player) =>
      newcomers.some((newcomer) => {
        const metres = distance(player, newcomer);
        return metres < LEAST_METRES || (metres <= UNSEEN_METRES && room.lineOfSight(player, newcomer));
      }),
    );
}
