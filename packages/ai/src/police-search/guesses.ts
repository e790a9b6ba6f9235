import { ScratchPoint, toTicks } from '@foi/sim';
import type { Atlas } from './atlas';
import { driveOn } from './by-road';
import { eyes } from './eyes';
import { chooseGoal, roadBeside, walkOn } from './on-foot';
import {
  CHOOSING,
  DRIVING,
  Guess,
  GUESSES,
  HIDING,
  makeRoom,
  roll,
  SURE,
  WALKING,
  type Hunt,
  type Spread,
} from './spread';

/** So many guesses are visited in one tick of every few, and each is visited once in `VISIT_TICKS`. */
export const BATCH_TICKS = 4;
const BATCH = 16;
const VISIT_TICKS = (BATCH_TICKS * GUESSES) / BATCH;
/** A guess on foot moves in strides of this long, and so many do in one batch at the most. */
const STRIDE_TICKS = 3 * VISIT_TICKS;
const MOST_STRIDES = 6;
/** One that is further behind the clock than this is not where it seems to be, and cannot be ruled out. */
const LATE_TICKS = toTicks(2);
/** Metres above the ground at which somebody is looked for: at a wheel or on the move, and keeping low. */
const HEIGHT = { up: 1.3, low: 1 };
/** Metres from a road within which a car is taken to make for it, and beyond which it may well stay where it is. */
const ROAD_METRES = { reach: 120, off: 15 };
/** m/s below which somebody has no way that they are going. */
export const STILL = 2;
/** m/s below which a car may be pulling up. */
const UNHURRIED = 20;
const CHANCE = {
  /** That somebody who was not getting anywhere stays there. */
  stay: 0.3 * SURE,
  /** That a guess which is ruled out sets out afresh, in case all the others are wrong too. */
  afresh: 0.08 * SURE,
  /** That one which is hiding moves on, at each visit. */
  stir: 0.005 * SURE,
};

const guess = new Guess();
const point = new ScratchPoint();

/** Has every guess set out from the spread's place. */
export function setOutAll(hunt: Hunt, atlas: Atlas, spread: Spread): void {
  point.x = spread.x;
  point.z = spread.z;
  let road = roadBeside(atlas, point);
  if (road < 0 && spread.car) road = roadBeside(atlas, point, ROAD_METRES.reach);
  if (road >= 0) {
    const here = atlas.stationOf(road);
    const isLast = atlas.stepOf(road) === atlas.laneOf(road).steps;
    const other = atlas.stationOf(isLast ? road - 2 : road + 2);
    const along = (other.x - here.x) * spread.vx + (other.z - here.z) * spread.vz;
    if (along < 0 !== isLast) road++;
  }
  spread.road = road + 1;
  spread.salt = GUESSES * roll(spread);
  makeRoom(spread);
  for (let i = 0; i < GUESSES; i++) {
    setOut(hunt, atlas, spread, i);
    guess.save(spread);
  }
}

function setOut({ tick }: Hunt, atlas: Atlas, spread: Spread, index: number): void {
  const { x, y, z, vx, vz, earliestTick, latestTick } = spread;
  const road = spread.road - 1;
  const isStill = vx * vx + vz * vz < STILL * STILL;
  // At its next visit it is credited with a whole round, of which only a part has gone by.
  const early =
    BATCH_TICKS * ((((tick / BATCH_TICKS) | 0) - ((index / BATCH) | 0) + GUESSES) % (GUESSES / BATCH));
  guess.index = index;
  guess.goalX = guess.x = x;
  guess.goalY = guess.y = y;
  guess.goalZ = guess.z = z;
  guess.owed = (tick - early - latestTick + ((latestTick - earliestTick) * roll(spread)) / SURE) | 0;
  guess.road = road;
  guess.mode = isStill && roll(spread) < CHANCE.stay ? HIDING : CHOOSING;
  // A car with no road to take is looked for as somebody on foot is.
  if (!spread.car || road < 0 || guess.mode === HIDING) return;
  const station = atlas.stationOf(road);
  const isOffRoad = Math.abs(station.x - x) + Math.abs(station.z - z) > ROAD_METRES.off;
  const slowness = isOffRoad ? 1 : 1 - (vx * vx + vz * vz) / (UNHURRIED * UNHURRIED);
  if (roll(spread) < CHANCE.stay * slowness) return;
  guess.mode = DRIVING;
  if ((isStill || isOffRoad) && roll(spread) < SURE / 3) guess.road ^= 1;
}

/** Moves the next batch of guesses on, and puts a likelier one in the place of each that an officer can see is wrong. */
export function visitGuesses(hunt: Hunt, atlas: Atlas, spread: Spread): void {
  const first = (BATCH * ((hunt.tick / BATCH_TICKS) | 0)) % GUESSES;
  let strides = 0;
  for (let i = first; i < first + BATCH; i++) {
    guess.load(spread, i).owed += VISIT_TICKS;
    if (guess.mode === DRIVING) driveOn(hunt, atlas, spread, guess);
    if (guess.mode === HIDING) guess.owed = 0;
    if (guess.mode === HIDING && roll(spread) < CHANCE.stir) guess.mode = CHOOSING;
    if (guess.mode === CHOOSING) chooseGoal(hunt, atlas, spread, guess);
    if (guess.mode === WALKING && guess.owed >= STRIDE_TICKS && strides++ < MOST_STRIDES)
      walkOn(hunt, atlas, spread, guess);
    if (guess.owed < LATE_TICKS && isRuledOut(hunt, atlas, spread)) replace(hunt, atlas, spread, i);
    guess.save(spread);
  }
}

/** An officer sees the place where it would be, or where it would have left its car. */
function isRuledOut(hunt: Hunt, atlas: Atlas, spread: Spread): boolean {
  // Somebody is being looked at, who may yet turn out to be the suspect.
  if (spread.glimpseTick === hunt.tick) return false;
  eyes.at.x = guess.x;
  eyes.at.y = guess.y + (guess.mode === HIDING ? HEIGHT.low : HEIGHT.up);
  eyes.at.z = guess.z;
  if (eyes.whoSees(hunt) || hunt.isSeenFromAir(eyes.at)) return true;
  if (!spread.car || guess.mode === DRIVING || guess.road < 0 || guess.road === spread.road - 1) return false;
  const kerb = atlas.stationOf(guess.road);
  eyes.at.x = kerb.x;
  eyes.at.y = kerb.y + HEIGHT.up;
  eyes.at.z = kerb.z;
  return eyes.whoSees(hunt) !== 0;
}

/** A copy of another guess goes its own way from there. */
function replace(hunt: Hunt, atlas: Atlas, spread: Spread, index: number): void {
  if (roll(spread) < CHANCE.afresh) return setOut(hunt, atlas, spread, index);
  guess.load(spread, (index + 1 + (roll(spread) % (GUESSES - 1))) % GUESSES).index = index;
  if (guess.mode === DRIVING || roll(spread) < SURE / 2) return;
  guess.owed = Math.max(guess.owed, guess.mode === HIDING ? STRIDE_TICKS : 0);
  guess.mode = CHOOSING;
}
