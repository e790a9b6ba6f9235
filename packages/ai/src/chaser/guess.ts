import { clearRun, TICK_SECONDS, type Drum } from '@foi/sim';
import type { Npc } from '../npc/npc';

/** How long after the last news a target is taken to have kept going. */
const GUESS_SECONDS = 1;
const CAR_GUESS_SECONDS = 4;
const BODY: Drum = { radius: 0.25, height: 1.5 };

/** Where a target will be. Set `lead` and call `guessPlace`. */
export const guess = { x: 0.5, y: 0.5, z: 0.5, lead: 0.5 };

/** Carries the target on from where it was last sensed until `lead` seconds from now, but not through a wall. */
export function guessPlace({ senses, tick, world }: Npc): void {
  const { x, z, vx, vz } = senses;
  const seconds =
    Math.min((tick - senses.sensedTick) * TICK_SECONDS, senses.car ? CAR_GUESS_SECONDS : GUESS_SECONDS) +
    guess.lead;
  guess.x = x + vx * seconds;
  guess.y = senses.y;
  guess.z = z + vz * seconds;
  if ((vx * vx + vz * vz) * seconds * seconds < 0.25) return;
  const share = clearRun(world.space, senses, guess, BODY);
  guess.x = x + vx * seconds * share;
  guess.z = z + vz * seconds * share;
}
