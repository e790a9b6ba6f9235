import { laneEnd, TICKS_PER_SECOND, type Body, type Point } from '@foi/sim';
import type { Lane } from '../driving/lanes';
import type { Leg } from '../driving/leg';
import { routerOf } from '../driving/router';
import type { Atlas } from './atlas';
import { driveOn } from './by-road';
import { claim, countBits, setBit, taken } from './claims';
import { DRIVING, Guess, GUESSES, WORDS, type Beat, type Hunt, type Spread } from './spread';

/** Metres of road that a car thinks ahead, and that the goal it is given lies ahead at the least. */
const PLAN_METRES = 500;
const GOAL_METRES = 110;
const MAX_LEGS = 512;
/** m/s that a car closes on a guess at, and the most seconds that a guess is run ahead for that. */
const CLOSING = 22;
const AHEAD_SECONDS = 10;
/** After this many seconds a look is worth half as much. */
const HALF_SECONDS = 8;
/** What a look at a guess is worth when another car will have one too, against 4. */
const SHARED = 1;
/** The share of `sightRange` that a car is counted on to see down a street, which may bend by this share of its length. */
const VIEW_SHARE = 0.85;
const STRAIGHT = 0.98;
const NOBODY: readonly Point[] = [];

const guess = new Guess();
/** The `road` of each guess by the time that the car could be there. */
const roads = new Int32Array(GUESSES);
/** For each leg, the guesses that a car has seen by its end: from afar or near, and then from near. */
const seen = new Int32Array(2 * WORDS * MAX_LEGS);
const worths = new Float64Array(MAX_LEGS);
const befores = new Int32Array(MAX_LEGS);

/** Gives a car the route that soonest shows it most of the spread. Returns how many guesses it alone would see. */
export function planStreets(hunt: Hunt, atlas: Atlas, spread: Spread, beat: Beat, car: Body): number {
  if (markGuesses(hunt, atlas, spread, car) === 0) return -1;
  const router = routerOf(atlas.map);
  const { reached } = router;
  router.flood(car, PLAN_METRES, NOBODY);
  let best = -1;
  for (let i = 0; i < Math.min(router.reachedCount, MAX_LEGS); i++) {
    const { before } = reached[i];
    atlas.legOfLane[reached[i].lane.number] = i;
    befores[i] = before ? atlas.legOfLane[before.lane.number] : -1;
    weigh(atlas, reached[i], i);
    if (worths[i] > (best < 0 ? 0 : worths[best])) best = i;
  }
  if (best < 0) return headForSpread(atlas, beat);

  // A far goal would be reached by some other way of the same length.
  let goal = best;
  while (befores[goal] >= 0 && reached[befores[goal]].metres > GOAL_METRES) goal = befores[goal];
  beat.x = reached[goal].lane.end.x;
  beat.y = 0;
  beat.z = reached[goal].lane.end.z;
  let last = best;
  while (befores[last] >= 0 && reached[last].seconds > 2 * HALF_SECONDS) last = befores[last];
  claim(beat, seen, 2 * WORDS * last);
  let own = 0;
  for (let word = 0; word < WORDS; word++) own += countBits(seen[2 * WORDS * best + word] & ~taken[word]);
  return own;
}

/** Notes where each guess could be seen from by the time that the car is there. Returns how many could. */
function markGuesses(hunt: Hunt, atlas: Atlas, spread: Spread, car: Body): number {
  const { x, z } = car;
  const range = (VIEW_SHARE * hunt.police.sightRange) | 0;
  let count = 0;
  atlas.onLink.fill(0);
  atlas.fromJunction.fill(0);
  for (let i = 0; i < GUESSES; i++) {
    if (guess.load(spread, i).mode === DRIVING) {
      const metres = Math.sqrt((guess.x - x) * (guess.x - x) + (guess.z - z) * (guess.z - z));
      guess.owed += (TICKS_PER_SECOND * Math.min(metres / CLOSING, AHEAD_SECONDS)) | 0;
      driveOn(hunt, atlas, spread, guess);
    }
    const road = (roads[i] = guess.road);
    if (road < 0) continue;
    count++;
    setBit(atlas.onLink, atlas.laneOf(road).number >> 1, i);
    markDownStreet(atlas, road, i, range);
    markDownStreet(atlas, road ^ 1, i, range);
  }
  return count;
}

/** Marks the junctions in a straight line ahead of a place on a road. */
function markDownStreet(atlas: Atlas, road: number, index: number, range: number): void {
  const { x, z } = atlas.stationOf(road);
  let lane: Lane | undefined = atlas.laneOf(road);
  let along = (lane.steps - atlas.stepOf(road)) * lane.metresPerStep;
  for (let count = 0; lane && along < range && count < 6; count++) {
    const { end } = lane;
    if (Math.sqrt((end.x - x) * (end.x - x) + (end.z - z) * (end.z - z)) < STRAIGHT * along - 0.5) return;
    setBit(atlas.fromJunction, laneEnd(atlas.map.roads.links, lane.number), index);
    lane = straightOn(atlas, lane);
    if (lane) along += lane.steps * lane.metresPerStep;
  }
}

function straightOn({ lanes }: Atlas, { next, outX, outZ }: Lane): Lane | undefined {
  for (let i = 0; i < next.length; i++)
    if (lanes[next[i]].inX * outX + lanes[next[i]].inZ * outZ > 0.9) return lanes[next[i]];
  return undefined;
}

/** Adds to the worth of the legs before it what this one shows for the first time. A near look counts twice. */
function weigh(atlas: Atlas, { lane, fromStep, seconds }: Leg, leg: number): void {
  const before = befores[leg];
  const link = lane.number >> 1;
  const junction = laneEnd(atlas.map.roads.links, lane.number);
  let along = 0;
  let atEnd = 0;
  for (let word = 0; word < WORDS; word++) {
    const far = before < 0 ? 0 : seen[2 * WORDS * before + word];
    const near = before < 0 ? 0 : seen[2 * WORDS * before + WORDS + word];
    let passed = atlas.onLink[WORDS * link + word];
    for (let bit = 0; bit < 32 && fromStep > 0 && passed !== 0; bit++)
      if (passed & (1 << bit) && atlas.stepOf((roads[32 * word + bit] & ~1) | (lane.number & 1)) < fromStep)
        passed &= ~(1 << bit);
    const spied = atlas.fromJunction[WORDS * junction + word];
    along += worthOf(passed & ~far, word) + worthOf(passed & ~near, word);
    atEnd += worthOf(spied & ~far & ~passed, word);
    seen[2 * WORDS * leg + word] = far | passed | spied;
    seen[2 * WORDS * leg + WORDS + word] = near | passed;
  }
  const late = seconds / HALF_SECONDS;
  const midway = late - (0.5 * (lane.steps - fromStep) * lane.secondsPerStep) / HALF_SECONDS;
  worths[leg] = (before < 0 ? 0 : worths[before]) + along / (1 + midway * midway) + atEnd / (1 + late * late);
}

function worthOf(bits: number, word: number): number {
  return bits === 0 ? 0 : 4 * countBits(bits & ~taken[word]) + SHARED * countBits(bits & taken[word]);
}

/** All of it is further off than the car thinks ahead. */
function headForSpread(atlas: Atlas, beat: Beat): number {
  let i = 0;
  while (roads[i] < 0) i++;
  const { x, z } = atlas.stationOf(roads[i]);
  beat.x = x;
  beat.z = z;
  beat.claims.clear();
  return 0;
}
