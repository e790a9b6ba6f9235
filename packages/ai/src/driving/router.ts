import {
  clearRun,
  distance,
  hypot,
  OpenList,
  STATION_SPACING,
  type CompiledMap,
  type Point,
  type Ring,
  type Station,
} from '@foi/sim';
import { perMap } from '../brain/per-map';
import { CAR_DRUM, keepApproachable } from './approach';
import { Fence } from './fence';
import { CRUISE, lanesOf, type Lane } from './lanes';
import { Leg, type Departure } from './leg';
import { laneStation, NearStops, stepOf, type Stop } from './stations';
import { Stretch } from './stretch';

/** Metres to look for roads to join or leave by. */
const NEAR_METRES = 18;
/** m/s over open ground, with its turns. */
export const OFF_ROAD_PACE = 12;
const BRAKING = 7.5;
const REVERSING = 1;
/** The cosine of a turn too sharp to take without stopping. */
const DOUBLING_BACK = -0.75;
const THREAT_METRES = 12;
const THREAT_SECONDS = 30;
const SNAG_METRES = 7;
const SNAG_SECONDS = 90;
/** Metres from a zone within which a station is barred, and the time that is worth losing to miss each such. */
export const EDGE_ROOM = 2.8;
const BARRED_SECONDS = 30;
const NO_OUTLINES: readonly Ring[] = [];

const stretch = new Stretch();

/** A map's router is scratch space that all its rooms share: no search depends on an earlier one. */
export const routerOf = perMap((map) => new Router(map));

/** Finds the quickest way by road, counting turns, and turns that come too soon to brake for. */
export class Router {
  /** The legs that the last search expanded, quickest first. */
  readonly reached: Leg[] = [];
  reachedCount = 0;

  private readonly lanes: Lane[];
  /** The ways on from lane `l` are those from `firstWay[l]` to the next lane's: where to, and the least that turn and lane take. */
  private readonly firstWay: Int32Array;
  private readonly wayTo: Int32Array;
  private readonly leastSeconds: Float64Array;
  private readonly legs: Leg[] = [];
  private legCount = 0;
  private readonly open = new OpenList();
  private readonly bestSeconds: Float64Array;
  private readonly entries = new NearStops();
  private readonly exits = new NearStops();
  private goal: Point | undefined;
  private threats: readonly Point[] = [];
  /** A place where the road is shut. */
  private snag: Point | undefined;
  private readonly fence = new Fence();
  private goalX = 0.5;
  private goalZ = 0.5;
  private speed = 0.5;
  /** From the departure to the start of the leg in hand, and the turn into it. */
  private seconds = 0.5;
  private metres = 0.5;
  private cosine = 0.5;

  constructor(private readonly map: CompiledMap) {
    this.lanes = lanesOf(map.roads);
    this.bestSeconds = new Float64Array(this.lanes.length).fill(Infinity);
    const ways = this.lanes.flatMap((lane) => lane.next.map((number) => [lane, this.lanes[number]]));
    this.firstWay = new Int32Array(this.lanes.length + 1);
    for (const { number, next } of this.lanes)
      this.firstWay[number + 1] = this.firstWay[number] + next.length;
    this.wayTo = Int32Array.from(ways, ([, next]) => next.number);
    this.leastSeconds = Float64Array.from(ways, ([lane, next]) => {
      this.seconds = this.speed = this.metres = 0;
      this.turnInto(lane, next);
      return this.seconds + next.steps * next.secondsPerStep - 1e-9;
    });
  }

  /** The last leg of the route to the best place to leave the road for the goal, if there are roads at all. */
  route(
    from: Departure,
    goal: Point,
    threats: readonly Point[],
    snag?: Point,
    barred = NO_OUTLINES,
  ): Leg | undefined {
    this.fence.outlines = barred;
    this.snag = snag;
    return this.search(from, goal, threats, Infinity);
  }

  /** Fills `reached` with every lane that can be entered within so many metres. */
  flood(from: Departure, metres: number, threats: readonly Point[], barred = NO_OUTLINES): void {
    this.snag = undefined;
    this.fence.outlines = barred;
    this.search(from, undefined, threats, metres);
  }

  private search(
    from: Departure,
    goal: Point | undefined,
    threats: readonly Point[],
    limit: number,
  ): Leg | undefined {
    const { open, legs, lanes, bestSeconds, firstWay, wayTo, leastSeconds } = this;
    for (let i = 0; i < this.legCount; i++) bestSeconds[legs[i].lane.number] = Infinity;
    this.legCount = this.reachedCount = open.size = this.exits.count = 0;
    this.goal = goal;
    this.goalX = goal?.x ?? 0;
    this.goalZ = goal?.z ?? 0;
    this.threats = threats;
    this.depart(from);

    while (open.size > 0) {
      const leg = legs[open.pop()];
      if (leg.arrives) return leg;
      const { lane } = leg;
      if (leg.seconds > bestSeconds[lane.number]) continue;
      this.reached[this.reachedCount++] = leg;
      if (leg.metres > limit) continue;
      for (let way = firstWay[lane.number], end = firstWay[lane.number + 1]; way < end; way++) {
        const number = wayTo[way];
        // Most ways lead where a quicker one has been, which these arrays tell with no look at the lane.
        if (leg.seconds + leastSeconds[way] >= bestSeconds[number] && !this.isExit(number >> 1)) continue;
        const next = lanes[number];
        this.seconds = leg.seconds;
        this.metres = leg.metres;
        this.turnInto(lane, next);
        this.enter(next, 0, leg, lane.end);
      }
    }
    return undefined;
  }

  private turnInto(lane: Lane, next: Lane): void {
    this.cosine = lane.outX * next.inX + lane.outZ * next.inZ;
    this.addTurn(lane.end);
  }

  private isExit(link: number): boolean {
    const { count, stops } = this.exits;
    for (let i = 0; i < count; i++) if (stops[i].link === link) return true;
    return false;
  }

  private depart(from: Departure): void {
    const { entries, exits, goal } = this;
    const { roads } = this.map;
    this.speed = Math.max(from.vx * from.dirX + from.vz * from.dirZ, 0);
    entries.find(roads, from, NEAR_METRES, -1);
    if (entries.count === 0) return;
    const inView = keepApproachable(this.map, entries, from);
    if (goal) {
      exits.find(roads, goal, NEAR_METRES, roads.islands[roads.links[entries.stops[0].link].from]);
      keepApproachable(this.map, exits, goal);
    }
    for (let i = 0; i < entries.count; i++) {
      this.join(from, entries.stops[i], 2 * entries.stops[i].link, inView);
      this.join(from, entries.stops[i], 2 * entries.stops[i].link + 1, inView);
    }
  }

  /** Joins a lane some way ahead of its nearest station, as a car merges and does not turn on the spot. */
  private join(from: Departure, stop: Stop, number: number, inView: boolean): void {
    const { space, roads } = this.map;
    const lane = this.lanes[number];
    const nearest = stepOf(roads.links, number, stop.place);
    const lead = inView ? 4 + 0.2 * this.speed + stop.metres : 0;
    let step = Math.min(nearest + Math.ceil(lead / (lane.metresPerStep + 1e-9)), lane.steps) | 0;
    for (let i = 0; i < this.exits.count; i++) {
      const exit =
        this.exits.stops[i].link === stop.link ? stepOf(roads.links, number, this.exits.stops[i].place) : -1;
      if (exit >= nearest && exit < step) step = exit;
    }
    while (step > nearest && clearRun(space, from, laneStation(roads.links, number, step), CAR_DRUM) < 1)
      step--;

    const entry = laneStation(roads.links, number, step);
    const previous = laneStation(roads.links, number, Math.max(step - 1, 0));
    const following = laneStation(roads.links, number, Math.min(step + 1, lane.steps));
    const laneX = following.x - previous.x;
    const laneZ = following.z - previous.z;
    const laneLength = hypot(laneX, laneZ) || 1;
    const metres = distance(from, entry);
    // From right beside the station, the way to it says nothing.
    const wayX = metres > 3 ? (entry.x - from.x) / metres : from.dirX;
    const wayZ = metres > 3 ? (entry.z - from.z) / metres : from.dirZ;
    this.seconds = inView ? metres / CRUISE + stop.metres / CRUISE : stop.metres / OFF_ROAD_PACE;
    this.metres = 0;
    this.cosine = wayX * from.dirX + wayZ * from.dirZ;
    // A car that is reversing has begun its turn, and is not to be sent forward again to save one.
    if (from.vx * from.dirX + from.vz * from.dirZ < -REVERSING) this.cosine = Math.abs(this.cosine);
    this.addTurn(entry);
    this.metres = metres;
    this.cosine = (wayX * laneX + wayZ * laneZ) / laneLength;
    this.addTurn(entry);
    this.enter(lane, step, undefined, from);
  }

  /** Adds to `seconds` the time lost to a turn by `cosine`, at `metres` from the departure. */
  private addTurn({ clearance }: Station): void {
    const { cosine } = this;
    const speed = Math.sqrt(Math.max(this.speed * this.speed - 2 * BRAKING * this.metres, 0));
    if (cosine < DOUBLING_BACK) {
      this.seconds +=
        0.3 * speed + (clearance > 3.4 ? 7 : 12) + (this.threats.length > 0 ? THREAT_SECONDS / 2 : 0);
      return;
    }
    const pace = (6 + clearance) / Math.sqrt(1.000001 - cosine);
    const slowing = Math.max(CRUISE - pace, 0);
    // Too fast to make the turn is all but forbidden: trying ends in a wall.
    this.seconds += (0.18 * slowing * slowing) / CRUISE + (speed > pace + 1 ? 20 + speed - pace : 0);
  }

  private enter(lane: Lane, step: number, before: Leg | undefined, at: Point): void {
    const { exits, bestSeconds, seconds } = this;
    const { links } = this.map.roads;
    for (let i = 0; i < exits.count; i++) {
      const exit = exits.stops[i];
      const last = exit.link === lane.number >> 1 ? stepOf(links, lane.number, exit.place) : -1;
      if (last < step) continue;
      const danger = this.danger(at, laneStation(links, lane.number, last));
      this.seconds = seconds + danger + exit.metres / OFF_ROAD_PACE;
      this.push(lane, step, last, before, true).metresOff = exit.metres;
    }
    if (seconds + (lane.steps - step) * lane.secondsPerStep >= bestSeconds[lane.number]) return;
    this.seconds = seconds + this.danger(at, lane.end);
    const leg = this.push(lane, step, lane.steps, before, false);
    bestSeconds[lane.number] = Math.min(leg.seconds, bestSeconds[lane.number]);
  }

  private push(lane: Lane, fromStep: number, toStep: number, before: Leg | undefined, arrives: boolean): Leg {
    const { open, legs, goal, seconds, metres } = this;
    const node = this.legCount++;
    if (node === legs.length) {
      while (legs.length < 2 * node + 64) legs.push(new Leg());
      open.grow(legs.length + 1);
    }
    const leg = legs[node];
    leg.lane = lane;
    leg.fromStep = fromStep;
    leg.toStep = toStep;
    leg.before = before;
    leg.seconds = seconds + (toStep - fromStep) * lane.secondsPerStep;
    if (this.fence.isUp) leg.seconds += BARRED_SECONDS * this.countBarred(leg);
    leg.metres = metres + (toStep - fromStep) * lane.metresPerStep;
    leg.arrives = arrives;
    const rest = goal && !arrives ? hypot(lane.end.x - this.goalX, lane.end.z - this.goalZ) : 0;
    open.push(node, leg.seconds + rest / CRUISE);
    return leg;
  }

  private countBarred({ lane, fromStep, toStep }: Leg): number {
    const { fence } = this;
    let count = 0;
    for (let step = fromStep; step <= toStep; step++) {
      const station = laneStation(this.map.roads.links, lane.number, step);
      fence.x = station.x;
      fence.z = station.z;
      fence.measure();
      if (fence.gap < EDGE_ROOM) count++;
      else step += ((fence.gap - EDGE_ROOM) / (1.5 * STATION_SPACING)) | 0;
    }
    return count;
  }

  /** The time that it is worth losing not to drive past the threats that lie between two points. */
  private danger({ x, z }: Point, to: Station): number {
    const { snag, threats } = this;
    if (snag === undefined && threats.length === 0) return 0;
    stretch.x = x;
    stretch.z = z;
    stretch.length = hypot((stretch.dx = to.x - x), (stretch.dz = to.z - z)) + 1e-9;
    let seconds = snag && stretch.passes(snag, SNAG_METRES) ? SNAG_SECONDS : 0;
    for (let i = 0; i < threats.length; i++)
      if (stretch.passes(threats[i], THREAT_METRES))
        seconds += to.clearance > 5 ? THREAT_SECONDS / 3 : THREAT_SECONDS;
    return seconds;
  }
}
