import type { Body } from '@foi/sim';
import { claim, setBit, taken } from './claims';
import { DRIVING, Guess, GUESSES, WORDS, type Beat, type Spread } from './spread';

/** Guesses within this many metres on one floor are looked at together. A metre of height counts for several. */
const GROUP_METRES = 12;
const CLIMB = 5;
/** The metres that looking at a place is as much trouble as. */
const LOOK_METRES = 50;
/** What a guess is worth when another officer will look at it too, and what the place in hand gains for being so. */
const SHARED = 0.15;
const LOYALTY = 1.6;
/** One guess in so many is tried as the place to go. */
const EVERY = 3;

const guess = new Guess();
/** Where each guess is making for, and what it is worth. The last is the place in hand. */
const goals = new Float64Array(4 * (GUESSES + 1));
const group = new Int32Array(WORDS);

/** Gives a beat the yard or room with most of the spread for the walk. Returns whether any of it is on foot. */
export function planGround(spread: Spread, beat: Beat, from: Body, tick: number): boolean {
  const { x, y, z } = from;
  for (let i = 0; i < GUESSES; i++) {
    guess.load(spread, i);
    goals[4 * i] = guess.goalX;
    goals[4 * i + 1] = guess.goalY;
    goals[4 * i + 2] = guess.goalZ;
    goals[4 * i + 3] = guess.mode === DRIVING ? 0 : taken[i >> 5] & (1 << (i & 31)) ? SHARED : 1;
  }
  goals[4 * GUESSES] = beat.x;
  goals[4 * GUESSES + 1] = beat.y;
  goals[4 * GUESSES + 2] = beat.z;
  const hasPlace = beat.duty === 'ground' || beat.duty === 'kerb';
  let best = -1;
  let most = 0;
  for (let i = GUESSES; i >= 0; i--) {
    if (i === GUESSES ? !hasPlace : (i + (tick >> 2)) % EVERY !== 0 || goals[4 * i + 3] === 0) continue;
    let worth = 0;
    for (let other = 0; other < GUESSES; other++) if (isBeside(i, other)) worth += goals[4 * other + 3];
    const dx = goals[4 * i] - x;
    const dz = goals[4 * i + 2] - z;
    const metres = Math.sqrt(dx * dx + dz * dz) + CLIMB * Math.abs(goals[4 * i + 1] - y);
    worth *= (i === GUESSES ? LOYALTY : 1) / (LOOK_METRES + metres);
    if (worth <= most) continue;
    most = worth;
    best = i;
  }
  if (best < 0) return false;
  beat.x = goals[4 * best];
  beat.y = goals[4 * best + 1];
  beat.z = goals[4 * best + 2];
  group.fill(0);
  for (let other = 0; other < GUESSES; other++) if (isBeside(best, other)) setBit(group, 0, other);
  claim(beat, group, 0);
  return true;
}

function isBeside(a: number, b: number): boolean {
  const dx = goals[4 * a] - goals[4 * b];
  const dy = CLIMB * (goals[4 * a + 1] - goals[4 * b + 1]);
  const dz = goals[4 * a + 2] - goals[4 * b + 2];
  return dx * dx + dy * dy + dz * dz < GROUP_METRES * GROUP_METRES;
}
