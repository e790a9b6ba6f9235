import {
  distance,
  OpenList,
  PathQuery,
  PathResult,
  type Navigation,
  type Passable,
  type Vec3,
} from '@foi/sim';
import type { Obstacles } from './obstacles';
import { scratchPoint } from './stride';
import { BERTH } from './sweep';

const MAX_MET = 48;
const MAX_BENDS = 16;
const MAX_LEGS = 1024;
/** The nodes that finding the way round a wall between two places may take. */
const WALL_NODES = 30;
/** Metres from an obstacle to its corners. The wider ones lead round a post or a short wall that it stands against. */
const BERTHS = [BERTH, 2, 4.5];

// The places that a detour can go by: its two ends, four round each obstacle, and corners of walls as they turn up.
export const START = 0;
export const END = 1;
const FIRST_CORNER = 2;
const FIRST_BEND = FIRST_CORNER + 4 * MAX_MET;
const PLACES = FIRST_BEND + MAX_BENDS;
const UNREACHED = -1;

/**
 * Finds the shortest way round standing obstacles, which the mesh does not know. It is A* over straight legs, and
 * tries the corners of an obstacle or a wall only once that has got in a leg's way.
 */
export class Detour {
  readonly places = Array.from({ length: PLACES }, scratchPoint);
  /** For each place on the way found, the next, and the gate on the leg to it or -1. */
  readonly after = new Int32Array(PLACES);
  readonly gates = new Int32Array(PLACES);
  /** The work done, in nodes. Each search adds to it. */
  work = 0;
  private readonly before = new Int32Array(PLACES);
  private readonly metres = new Float64Array(PLACES);
  /** For each place and obstacle, whether legs from the one to the corners of the other have been offered. */
  private readonly tried = new Uint8Array(PLACES * MAX_MET);
  /** The obstacles that have got in the way, by their places among the standing ones. */
  private readonly met = new Int32Array(MAX_MET);
  private metCount = 0;
  private readonly open = new OpenList();
  private readonly query = new PathQuery();
  private readonly leg = new PathResult();
  private legs = 0;
  private bends = 0;
  private berth = 0.5;

  constructor() {
    this.open.grow(MAX_LEGS + 1);
  }

  /** Searches between `places[START]` and `places[END]`, and returns whether there is a way. */
  find(navigation: Navigation, passable: Passable, obstacles: Obstacles): boolean {
    this.query.passable = passable;
    for (let i = 0; i < BERTHS.length; i++) {
      this.berth = BERTHS[i];
      if (this.search(navigation, obstacles)) return true;
    }
    return false;
  }

  private search(navigation: Navigation, obstacles: Obstacles): boolean {
    const { open, places, before } = this;
    this.legs = this.bends = this.metCount = open.size = 0;
    before.fill(UNREACHED);
    this.metres[START] = 0;
    this.reach(START, START);
    while (open.size > 0 && before[END] === UNREACHED) {
      const leg = open.pop();
      const from = (leg / PLACES) | 0;
      const to = leg % PLACES;
      if (before[to] !== UNREACHED) continue;
      this.work++;
      const which = obstacles.firstBetween(places[from], places[to]);
      if (which >= 0) this.offerCorners(from, which, obstacles);
      else if (this.missesWalls(from, to, navigation)) this.reach(from, to);
    }
    if (before[END] === UNREACHED) return false;
    for (let place = END; place !== START; place = before[place]) this.after[before[place]] = place;
    return true;
  }

  private reach(from: number, to: number): void {
    this.before[to] = from;
    this.metres[to] = this.metres[from] + distance(this.places[from], this.places[to]);
    this.tried.fill(0, to * MAX_MET, (to + 1) * MAX_MET);
    this.offer(to, END);
  }

  private offer(from: number, to: number): void {
    if (this.before[to] !== UNREACHED || this.legs === MAX_LEGS) return;
    const { places } = this;
    const metres = distance(places[from], places[to]) + distance(places[to], places[END]);
    this.legs++;
    this.open.push(from * PLACES + to, this.metres[from] + metres);
  }

  private offerCorners(from: number, standing: number, obstacles: Obstacles): void {
    const { met, tried } = this;
    let which = 0;
    while (which < this.metCount && met[which] !== standing) which++;
    if (which === MAX_MET) return;
    if (which === this.metCount) {
      met[this.metCount++] = standing;
      const { x, y, z, dirX, dirZ, halfLength, halfWidth } = obstacles.standing[standing];
      for (let i = 0; i < 4; i++) {
        const along = (i & 1 ? 1 : -1) * (halfLength + this.berth);
        const across = (i & 2 ? 1 : -1) * (halfWidth + this.berth);
        const corner = this.places[FIRST_CORNER + 4 * which + i];
        corner.x = x + along * dirX + across * dirZ;
        corner.y = y;
        corner.z = z + along * dirZ - across * dirX;
      }
    }
    if (tried[from * MAX_MET + which]) return;
    tried[from * MAX_MET + which] = 1;
    for (let i = 0; i < 4; i++) this.offer(from, FIRST_CORNER + 4 * which + i);
  }

  /** Where a wall is in the leg's way, offers a leg to the first corner of the way round that. */
  private missesWalls(from: number, to: number, navigation: Navigation): boolean {
    const { query, leg, places } = this;
    if (to !== END && to < FIRST_BEND && !navigation.isWalkable(places[to], query.passable)) return false;
    query.from = places[from];
    query.to = places[to];
    query.maxNodes = WALL_NODES;
    navigation.plan(query, leg);
    this.work += leg.expanded + 2;
    this.gates[to] = leg.count > 1 ? leg.gates[0] : -1;
    if (leg.count <= 2) return leg.status === 'complete';

    let bend = FIRST_BEND;
    while (bend < FIRST_BEND + this.bends && !isSecondCorner(leg, places[bend])) bend++;
    if (bend === PLACES) return false;
    if (bend === FIRST_BEND + this.bends) this.bends++;
    readCorner(leg, 1, places[bend]);
    this.offer(from, bend);
    return false;
  }
}

function isSecondCorner({ corners }: PathResult, { x, z }: Vec3): boolean {
  return corners[3] === x && corners[5] === z;
}

export function readCorner({ corners }: PathResult, corner: number, out: Vec3): void {
  out.x = corners[3 * corner];
  out.y = corners[3 * corner + 1];
  out.z = corners[3 * corner + 2];
}
