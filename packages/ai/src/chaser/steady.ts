import { TICK_SECONDS, TICKS_PER_SECOND } from '@foi/sim';
import { SKIP, type Transition } from '../brain/define-brain';
import type { Npc } from '../npc/npc';
import { SENSE_TICKS } from '../perception/perceive';
import { WalkGoal } from '../walking/walker';
import { gap, measureGap } from './guess';
import type { Chaser } from './state';

// In a running chase, one thought mostly repeats the last. So a chaser leaves out a few turns of looking and
// thinking, for as long as its target keeps its course and nothing happens to either of them.

/** m/s between which a target's course can be counted on. */
const SPEED = { least: 2, most: 20 };
/** Metres from the target within which it misses no turn, and beyond which it counts as far. */
const METRES = { close: 6, far: 20 };
/** The turns from one thought to the next. */
const TURNS = { near: 3, far: 4, driving: 2 };
/** Metres within which a goal has to move along with the target, or it would be reached. */
const NEAR_GOAL = 6;

const goal = new WalkGoal();

/** Call it at the end of a thought in a chase that is going well. */
export function settleIntoChase(self: Chaser, npc: Npc): void {
  const { senses, tick, car } = npc;
  const { vx, vz } = senses;
  const squared = vx * vx + vz * vz;
  if (squared < SPEED.least * SPEED.least || squared > SPEED.most * SPEED.most) return;
  if (senses.sensedTick !== tick || self.leaving || self.claimCar || npc.blazes.length > 0) return;
  measureGap(npc);
  if (gap.metres < METRES.close || (car ? self.tactic === 'ram' : self.posted)) return;
  const turns = car ? TURNS.driving : gap.metres > METRES.far ? TURNS.far : TURNS.near;
  const until = tick + turns * SENSE_TICKS;
  // A burst starts and ends on time.
  const burstEnd = self.burstTick - ((TICKS_PER_SECOND * self.pauseSeconds) | 0);
  const change = tick < burstEnd ? burstEnd : self.burstTick;
  senses.steadyUntil = change > tick ? Math.min(until, change) : until;
}

/** All that it does in a turn that is left out. */
export function keepUp(npc: Npc): Transition<never> {
  const { walker, senses } = npc;
  if (npc.car || walker.status !== 'walking' || walker.toGo > walker.within + NEAR_GOAL) return SKIP;
  goal.x = walker.goalX + senses.vx * SENSE_TICKS * TICK_SECONDS;
  goal.y = walker.goalY;
  goal.z = walker.goalZ + senses.vz * SENSE_TICKS * TICK_SECONDS;
  goal.pace = walker.pace;
  goal.within = walker.within;
  npc.walk(goal);
  return SKIP;
}
