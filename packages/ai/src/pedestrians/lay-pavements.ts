import { distance, type CompiledMap, type Link, type Point } from '@foi/sim';
import { perMap } from '../brain/per-map';
import { NO_GATE } from '../walking/stride';
import { Carriageway } from './carriageway';
import { Pavements, Slab } from './pavements';

/** Metres from the kerb that a pavement is tried at, in turn, and how far to either side one may then walk. */
const LINES = [
  { gap: 1.4, clearance: 0.45 },
  { gap: 0.9, clearance: 0.2 },
  { gap: 0.45, clearance: 0 },
];
/** Metres between the ends of two pavements that are joined. */
const JOIN_METRES = 12;
/** The longest crossing, how far from square it may land, and the least between two over one road. */
const CROSSING = { metres: 26, skew: 2, apart: 14 };
/** A piece with fewer slabs than this is not worth walking on. */
const LEAST_SLABS = 40;

/** The end of an unbroken run of slabs. `over` is the way across its road, if it is a place to cross. */
interface End {
  run: Slab[];
  slab: Slab;
  over: Point | undefined;
}

/** The pavements of a map: along each side of each road, round the corners, and over the road where they end. */
export const pavementsOf = perMap((map) => new Paver(map).lay());

class Paver {
  private readonly slabs: Slab[] = [];
  private readonly ends: End[] = [];
  private readonly road = new Carriageway();

  constructor(private readonly map: CompiledMap) {}

  lay(): Pavements {
    const { roads, space } = this.map;
    for (const link of roads.links) if (!link.offRoad) for (const side of [1, -1]) this.laySide(link, side);
    this.joinEnds();
    const draft = new Pavements(this.slabs, space.bounds);
    for (const end of this.ends) this.addCrossing(end, draft);
    for (const end of this.ends) this.addCrossing({ ...end, over: onwardFrom(end.slab) }, draft);
    for (const slab of this.slabs) slab.isStraight = isStraight(slab);
    return new Pavements(withoutScraps(this.slabs), space.bounds);
  }

  private laySide({ stations, width, from, to }: Link, side: number): void {
    const last = 2 * (stations.length - 1);
    let run: Slab[] = [];
    let over: Point | undefined;
    for (let i = 0; i <= last; i++) {
      // At each station, and half way to the next.
      const [a, b] = [stations[i >> 1], stations[(i + 1) >> 1]];
      const [before, after] = a === b ? [stations[i / 2 - 1] ?? a, stations[i / 2 + 1] ?? a] : [a, b];
      const scale = side / (distance(before, after) || 1);
      const out = { x: (after.z - before.z) * scale, z: (before.x - after.x) * scale };
      const slab = this.slabBeside({ x: (a.x + b.x) / 2, z: (a.z + b.z) / 2 }, out, width);
      const previous = run.at(-1);
      if (previous && !(slab && this.join(previous, slab))) {
        this.ends.push({ run, slab: previous, over });
        run = [];
      }
      if (!slab) continue;
      over = { x: -out.x, z: -out.z };
      this.slabs.push(slab);
      // A pavement that runs on past a junction has no corner there.
      const runsOn = (i === 0 || i === last) && this.map.roads.exits[i === 0 ? from : to].length > 1;
      if (run.push(slab) === 1 || i === last) this.ends.push({ run, slab, over: runsOn ? undefined : over });
    }
  }

  private slabBeside(middle: Point, out: Point, width: number): Slab | undefined {
    for (const { gap, clearance } of LINES) {
      const at = (metres: number): Point => ({
        x: middle.x + out.x * (width / 2 + metres),
        y: 0,
        z: middle.z + out.z * (width / 2 + metres),
      });
      if (!this.map.navigation.isWalkable(at(gap + clearance), NO_GATE)) continue;
      const spot = at(gap);
      // Another road is in the way, and a narrower pavement would only stand at its edge.
      return this.gapAt(spot) < 0.8 * gap ? undefined : new Slab(spot.x, spot.z, clearance);
    }
    return undefined;
  }

  private gapAt({ x, z }: Point): number {
    this.road.x = x;
    this.road.z = z;
    this.road.measure(this.map.roads);
    return this.road.gap;
  }

  private isClear(a: Point, b: Point): boolean {
    const { navigation } = this.map;
    return navigation.isWalkable(b, NO_GATE) && navigation.isWalkClear(a, b, NO_GATE);
  }

  /** Joins two slabs, if the straight way between them is open and off the road. */
  private join(a: Slab, b: Slab): boolean {
    if (!this.isPaved(a, b)) return false;
    a.beside.push(b);
    b.beside.push(a);
    return true;
  }

  private isPaved(a: Slab, b: Slab): boolean {
    const parts = Math.floor(distance(a, b) / 1.25) + 1;
    const least = 0.25 + Math.min(a.clearance, b.clearance);
    for (let i = 1; i < parts && parts > 2; i++)
      if (this.gapAt({ x: a.x + ((b.x - a.x) * i) / parts, z: a.z + ((b.z - a.z) * i) / parts }) < least)
        return false;
    return this.isClear(a, b);
  }

  /** The nearest pairs first, each end once. */
  private joinEnds(): void {
    const runs = new Map(this.ends.map(({ slab, run }) => [slab, run]));
    const ends = new Pavements([...runs.keys()], this.map.space.bounds);
    const pairs = ends.slabs.flatMap((a) => {
      const near = ends.found.slice(0, ends.gather(a, JOIN_METRES));
      const others = near.filter((b) => b.index > a.index && runs.get(a) !== runs.get(b));
      return others.map((b) => ({ a, b, metres: distance(a, b) }));
    });
    for (const { a, b } of pairs.sort((one, other) => one.metres - other.metres))
      if (a.beside.length < 2 && b.beside.length < 2 && !this.join(a, b)) this.joinRound(a, b);
  }

  /** Round the outside of a bend, by way of one more slab. */
  private joinRound(a: Slab, b: Slab): void {
    const middle = { x: (a.x + b.x) / 2, z: (a.z + b.z) / 2 };
    for (const { gap, clearance } of LINES) {
      const shift = gap - this.gapAt(middle);
      const corner = new Slab(
        middle.x + this.road.awayX * shift,
        middle.z + this.road.awayZ * shift,
        clearance,
      );
      if (!this.isPaved(a, corner) || !this.isPaved(corner, b)) continue;
      this.slabs.push(corner);
      this.join(a, corner);
      this.join(corner, b);
      return;
    }
  }

  /** Square across the road, from the first slab at an end that has another facing it. */
  private addCrossing({ run, slab: end, over }: End, draft: Pavements): void {
    if (!over) return;
    for (const slab of (run[0] === end ? run : run.toReversed()).slice(0, 4)) {
      const near = draft.found.slice(0, draft.gather(slab, CROSSING.metres));
      const along = ({ x, z }: Point): number => (x - slab.x) * over.x + (z - slab.z) * over.z;
      const aside = ({ x, z }: Point): number => Math.abs((x - slab.x) * over.z - (z - slab.z) * over.x);
      const isTwin = (other: Slab): boolean =>
        aside(other) < CROSSING.apart &&
        Math.abs(along(other)) < 3 &&
        other.across.some((far) => along(far) - along(other) > 0.85 * distance(far, other));
      if (near.some(isTwin)) return;
      const facing = near.filter(
        (other) => along(other) > 2.5 && aside(other) < CROSSING.skew && !run.includes(other),
      );
      const far = facing.sort((a, b) => along(a) + 2 * aside(a) - along(b) - 2 * aside(b)).at(0);
      if (!far || !this.isSquare(slab, far) || !this.isClear(slab, far)) continue;
      slab.across.push(far);
      far.across.push(slab);
      return;
    }
  }

  /** Whether the way between two slabs goes over roads, and never along one. */
  private isSquare(a: Slab, b: Slab): boolean {
    const metres = distance(a, b);
    const [dirX, dirZ] = [(b.x - a.x) / metres, (b.z - a.z) / metres];
    let slanting = 0;
    for (let along = 0.37; along < metres; along++) {
      const gap = this.gapAt({ x: a.x + dirX * along, z: a.z + dirZ * along });
      if (gap < 0.5 && Math.abs(this.road.awayX * dirX + this.road.awayZ * dirZ) < 0.8) slanting++;
    }
    return slanting < 2;
  }
}

function isStraight(slab: Slab): boolean {
  const [a, b] = slab.beside;
  if (slab.beside.length !== 2 || slab.across.length > 0) return false;
  return distance(a, b) > 0.99 * (distance(a, slab) + distance(slab, b));
}

/** The way straight on from a pavement that stops, as at the mouth of an alley. */
function onwardFrom(slab: Slab): Point | undefined {
  if (slab.beside.length !== 1) return undefined;
  const [before] = slab.beside;
  const metres = distance(slab, before) || 1;
  return { x: (slab.x - before.x) / metres, z: (slab.z - before.z) / metres };
}

function withoutScraps(slabs: readonly Slab[]): Slab[] {
  const seen = new Set<Slab>();
  return slabs.flatMap((first) => {
    if (seen.has(first)) return [];
    const piece = new Set([first]);
    for (const slab of piece) {
      seen.add(slab);
      for (const next of [...slab.beside, ...slab.across]) piece.add(next);
    }
    return piece.size < LEAST_SLABS ? [] : [...piece];
  });
}
