import { TICKS_PER_SECOND } from '@foi/sim';
import { CRUISE, type Lane } from '../driving/lanes';
import type { Atlas } from './atlas';
import { CHOOSING, GUESSES, rollFor, SURE, type Guess, type Hunt, type Spread } from './spread';

/** The pace of the quickest and the slowest guess, against what the car was seen to do or else a good road's. */
const PACE = { most: 1.25, least: 0.8 };
/** m/s² that a car brakes at, and the m/s that it takes a sharp turn at. */
const BRAKING = 8;
const TURN_SPEED = 14;
/** Ticks lost to a right-angled turn, and to pulling up and getting out. */
const TURN_TICKS = 130;
const STOP_TICKS = 150;
/** How much a way on appeals, against 1 for going straight on and away from where they were seen. */
const APPEAL = { turn: 0.5, rash: 0.03, back: 0.25, deadEnd: 0.15, offRoad: 0.5 };
/** The share of `driveMetres` that anybody puts between themselves and where they were seen. */
const CLEAR_SHARE = 0.5;
const MOST_LANES = 12;

/** Drives a guess on for the ticks that it is owed, until it pulls up. The same guess always goes the same way. */
export function driveOn({ search }: Hunt, atlas: Atlas, spread: Spread, guess: Guess): void {
  const own = (spread.salt + guess.index) | 0;
  const clear = CLEAR_SHARE * search.driveMetres;
  const { x, z, vx, vz } = spread;
  const share = PACE.least + ((PACE.most - PACE.least) * guess.index) / GUESSES;
  const slowness = CRUISE / (share * Math.max(Math.sqrt(vx * vx + vz * vz), CRUISE));
  let lane = atlas.laneOf(guess.road);
  let step = atlas.stepOf(guess.road);
  for (let count = 0; count < MOST_LANES && guess.owed > 0; count++) {
    const ticksAStep = lane.secondsPerStep * TICKS_PER_SECOND * slowness + 1e-3;
    // It is as likely to pull up in any one metre as in any other.
    const stop =
      ((rollFor(own, ~lane.number) / SURE) * 1.5 * (search.driveMetres - clear)) /
      (lane.metresPerStep + 1e-3);
    const kerb = atlas.stationOf(atlas.roadAt(lane.number, Math.min(stop, lane.steps) | 0));
    const isClear = (kerb.x - x) * (kerb.x - x) + (kerb.z - z) * (kerb.z - z) > clear * clear;
    const stops = isClear && stop >= step && stop < lane.steps;
    const last = stops ? stop | 0 : lane.steps;
    const steps = Math.min(last - step, Math.ceil(guess.owed / ticksAStep)) | 0;
    step += steps;
    guess.owed -= (steps * ticksAStep) | 0;
    if (step < last) break;
    if (stops) {
      guess.mode = CHOOSING;
      guess.owed -= STOP_TICKS;
      break;
    }
    const next = turnOff(atlas, spread, lane, rollFor(own, lane.number));
    guess.owed -= (TURN_TICKS * (1 - lane.outX * next.inX - lane.outZ * next.inZ)) | 0;
    lane = next;
    step = 0;
  }
  guess.road = atlas.roadAt(lane.number, step);
  const station = atlas.stationOf(guess.road);
  guess.goalX = guess.x = station.x;
  guess.goalY = guess.y = station.y;
  guess.goalZ = guess.z = station.z;
}

/** One of the ways on from a lane's end, by their appeal. It turns round only where there is no other. */
function turnOff(atlas: Atlas, spread: Spread, lane: Lane, rolled: number): Lane {
  let sum = 0;
  for (let i = 0; i < lane.next.length; i++) sum += appealOf(atlas, spread, lane, atlas.lanes[lane.next[i]]);
  let left = (sum * rolled) / SURE;
  for (let i = 0; i < lane.next.length; i++) {
    left -= appealOf(atlas, spread, lane, atlas.lanes[lane.next[i]]);
    if (left < 0) return atlas.lanes[lane.next[i]];
  }
  return atlas.lanes[lane.number ^ 1];
}

function appealOf({ map }: Atlas, { x, z, vx, vz }: Spread, from: Lane, to: Lane): number {
  if (to.number === (from.number ^ 1)) return 0;
  const ahead = Math.max(from.outX * to.inX + from.outZ * to.inZ, 0);
  const dx = from.end.x - x;
  const dz = from.end.z - z;
  const isBack = dx * to.inX + dz * to.inZ < -20;
  const isRash = vx * vx + vz * vz - 2 * BRAKING * Math.sqrt(dx * dx + dz * dz) > TURN_SPEED * TURN_SPEED;
  const turn = isRash ? APPEAL.rash : APPEAL.turn;
  const appeal =
    (turn + (1 - turn) * ahead * ahead) *
    (isBack ? APPEAL.back : 1) *
    (to.isDeadEnd ? APPEAL.deadEnd : 1) *
    (map.roads.links[to.number >> 1].offRoad ? APPEAL.offRoad : 1);
  return (SURE * appeal) | 0;
}
