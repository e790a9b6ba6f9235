import { laneEnd, TICK_SECONDS, type CompiledMap, type Point } from '@foi/sim';
import { perMap } from '../brain/per-map';
import type { Lane } from '../driving/lanes';
import type { Departure, Leg } from '../driving/leg';
import { routerOf } from '../driving/router';

/** Where a car was last seen and how it moved, and in which tick. A `CrimeRecord` is one. */
export interface LastSeen extends Departure {
  seenTick: number;
}

/** One way that a suspect might come to a junction: along `lane`, from its station `fromStep` to `lane.end`. */
export class Passage {
  lane!: Lane;
  fromStep = 0;
  junction = 0;
  /** The passage before it on the quickest way here. */
  before: Passage | undefined = undefined;
  /** From now until they would be at the junction. Below 0, they would have passed it. */
  seconds = 0.5;
  /** By road from where they were seen. */
  metres = 0.5;
  /** From 0 to 1: how likely they are to come along this lane. */
  chance = 0.5;
  /** The router's cost of getting to the lane's start and to its end, which counts what a driver would not try. */
  costIn = 0.5;
  costOut = 0.5;
}

/** How much a way on appeals, against 1 for going straight on along a road. */
const APPEAL = { turn: 0.45, deadEnd: 0.1, offRoad: 0.5, rash: 0.02 };
/** A turn that costs this many seconds is one that they are too fast for, or a U-turn. */
const RASH_SECONDS = 6;
const NOBODY: readonly Point[] = [];

/** A map's forecast is scratch space that all its rooms share: read it before the next is made. */
export const forecastOf = perMap((map) => new RouteForecast(map));

/** The junctions ahead of a fleeing car, with when it would reach each and how likely that is. */
export class RouteForecast {
  /** The first `count` hold, each after the one before it. There is at most one for a lane. */
  readonly passages: Passage[] = [];
  count = 0;
  /** For each lane, its place in `passages`, if that passage is of this lane. */
  private readonly places: Int32Array;

  constructor(private readonly map: CompiledMap) {
    this.places = new Int32Array(2 * map.roads.links.length);
  }

  /** Looks so many whole metres down the roads. With no roads, it finds nothing. */
  make(seen: LastSeen, tick: number, metres: number): void {
    const router = routerOf(this.map);
    router.flood(seen, metres, NOBODY);
    this.count = 0;
    for (let i = 0; i < router.reachedCount; i++) this.add(router.reached[i], tick - seen.seenTick);
    this.shareOutStarts();
    for (let i = 0; i < this.count; i++) this.shareOut(this.passages[i]);
  }

  along(lane: number): Passage | undefined {
    const place = this.places[lane];
    return place < this.count && this.passages[place].lane.number === lane ? this.passages[place] : undefined;
  }

  /** The next passage of the likeliest route, or with none given, its first. */
  likeliestAfter(passage?: Passage): Passage | undefined {
    let best: Passage | undefined;
    for (let i = 0; i < this.count; i++) {
      const next = this.passages[i];
      if (next.before === passage && (!best || next.chance > best.chance)) best = next;
    }
    return best;
  }

  private add(leg: Leg, ticksAgo: number): void {
    const { lane } = leg;
    if (this.along(lane.number)) return;
    if (this.count === this.passages.length)
      while (this.passages.length < 2 * this.count + 64) this.passages.push(new Passage());
    const passage = this.passages[this.count];
    passage.before = leg.before && this.along(leg.before.lane.number);
    passage.lane = lane;
    passage.fromStep = leg.fromStep;
    passage.junction = laneEnd(this.map.roads.links, lane.number);
    passage.seconds = leg.seconds - ticksAgo * TICK_SECONDS;
    passage.metres = leg.metres;
    passage.chance = 0;
    passage.costIn = leg.seconds - (leg.toStep - leg.fromStep) * lane.secondsPerStep;
    passage.costOut = leg.seconds;
    this.places[lane.number] = this.count++;
  }

  /** Of the lanes near the car, it is all but surely in the one that takes least time to join. */
  private shareOutStarts(): void {
    const { passages, count } = this;
    let sum = 0;
    for (let i = 0; i < count; i++) {
      const cost = 0.5 + passages[i].costIn;
      if (!passages[i].before) sum += passages[i].chance = 1 / (cost * cost * cost);
    }
    for (let i = 0; i < count; i++) passages[i].chance /= sum;
  }

  /** Splits a passage's chance among the ways on from it: first adding up their appeal, and then giving each its share. */
  private shareOut(from: Passage): void {
    const { lane } = from;
    const { links } = this.map.roads;
    let sum = 0;
    for (let round = 0; round < 2; round++) {
      for (let i = 0; i < lane.next.length; i++) {
        const next = this.along(lane.next[i]);
        if (!next || next.costOut <= from.costOut) continue;
        const cosine = lane.outX * next.lane.inX + lane.outZ * next.lane.inZ;
        const isRash = next.lane.number === (lane.number ^ 1) || next.costIn - from.costOut > RASH_SECONDS;
        const appeal =
          (isRash ? APPEAL.rash : APPEAL.turn + (1 - APPEAL.turn) * Math.max(cosine, 0)) *
          (next.lane.isDeadEnd ? APPEAL.deadEnd : 1) *
          (links[next.lane.number >> 1].offRoad ? APPEAL.offRoad : 1);
        if (round === 0) sum += appeal;
        else next.chance += (from.chance * appeal) / sum;
      }
    }
  }
}
