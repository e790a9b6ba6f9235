import { Runway, TICK_SECONDS } from '@foi/sim';
import { Spot } from '../brain/spot';
import type { Npc } from '../npc/npc';

/** How long after the last news a target is taken to have kept going. */
const GUESS_SECONDS = 1;
const CAR_GUESS_SECONDS = 4;

const run = new Runway();
run.radius = 0.25;
run.height = 1.5;

/** Where a target will be. Set `lead` and call `guessPlace`. */
export const guess = Object.assign(new Spot(), { lead: 0.5 });

/** From the target to the NPC, or to its car, after `measureGap`. */
export const gap = { dx: 0.5, dz: 0.5, metres: 0.5 };

export function measureGap({ body, car, senses }: Npc): void {
  const own = car ? car.body : body;
  const dx = (gap.dx = own.x - senses.x);
  const dz = (gap.dz = own.z - senses.z);
  gap.metres = Math.sqrt(dx * dx + dz * dz) + 1e-6;
}

/** Carries the target on from where it was last sensed until `lead` seconds from now, but not through a wall. */
export function guessPlace({ senses, tick, world }: Npc): void {
  const { x, z, vx, vz } = senses;
  const most = senses.car ? CAR_GUESS_SECONDS : GUESS_SECONDS;
  const seconds = Math.min((tick - senses.sensedTick) * TICK_SECONDS, most) + guess.lead;
  run.toX = guess.x = x + vx * seconds;
  run.y = guess.y = senses.y;
  run.toZ = guess.z = z + vz * seconds;
  run.x = x;
  run.z = z;
  if ((vx * vx + vz * vz) * seconds * seconds < 0.25 || run.isClear(world.space)) return;
  guess.x = x + vx * seconds * run.share;
  guess.z = z + vz * seconds * run.share;
}
