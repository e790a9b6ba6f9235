import { atan2, clearRun, distance, hypot, TAU } from '@foi/sim';
import type { CarBuild, CompiledMap, Drum, Placement, Vec3 } from '@foi/sim';
import { laneStation } from '../driving/stations';

/** Metres beyond the carriageway within which cars and strips reach to a wall, and that cars cover without one. */
const VERGE = { cars: 5, strips: 16, open: 2.5 };
/** Metres between two cars, and between a car and a wall: room for an officer, and none for a car. */
const SPACING = 0.8;
/** Metres before the cars that their strips lie, and that are left clear in line with the weak spot. */
export const STRIP_AHEAD = 9;
const STRIP_LANE = 3;
const LEAST_STRIP = 1;
/** Metres behind its car that a crew stands, and between the two. */
const COVER = { behind: 1.3, apart: 1.3 };

const PROBE: Drum = { radius: 0.1, height: 1.5 };

/** The ground across a road at one station. */
export class Crossing {
  /** The middle of what cars must shut: from wall to wall, or without a wall, to a little beyond the carriageway. */
  readonly x: number;
  readonly z: number;
  readonly halfWidth: number;
  /** The way that the lane runs. */
  readonly dirX: number;
  readonly dirZ: number;
  /** Metres from that middle that strips reach to the left and to the right. */
  readonly left: number;
  readonly right: number;
  /** How many of those two ends are at no wall. */
  readonly openEnds: number;

  constructor(
    { roads: { links }, space }: CompiledMap,
    readonly lane: number,
    step: number,
  ) {
    const [before, here, after] = [-1, 0, 1].map((more) => laneStation(links, lane, step + more));
    const length = distance(before, after) || 1;
    const dirX = (this.dirX = (after.x - before.x) / length);
    const dirZ = (this.dirZ = (after.z - before.z) / length);
    const road = links[lane >> 1].width / 2;
    const most = road + VERGE.strips;
    const shares = [most, -most].map((left) =>
      clearRun(space, here, { x: here.x + dirZ * left, z: here.z - dirX * left }, PROBE),
    );
    const reaches = shares.map((share) => (share < 1 ? share * most : road + VERGE.cars));
    const [left, right] = shares.map((share) =>
      share * most < road + VERGE.cars ? share * most : road + VERGE.open,
    );
    const shift = (left - right) / 2;
    this.x = here.x + dirZ * shift;
    this.z = here.z - dirX * shift;
    this.halfWidth = (left + right) / 2;
    this.left = reaches[0] - shift;
    this.right = reaches[1] + shift;
    this.openEnds = shares.filter((share) => share === 1).length;
  }

  /** All the way across, from right to left. */
  span(): Span {
    return [this.at(-this.right), this.at(this.left)];
  }

  /** The place so many metres to the left of its middle, and farther down the road. */
  at(left: number, beyond = 0): Vec3 {
    const { x, z, dirX, dirZ } = this;
    return { x: x + dirZ * left + dirX * beyond, y: 0, z: z - dirX * left + dirZ * beyond };
  }
}

export type Span = readonly [from: Vec3, to: Vec3];

export interface Layout {
  cars: { at: Placement; posts: Placement[] }[];
  weakSpot: Vec3;
  strips: Span[];
}

/**
 * Fills a crossing with as few cars as close it, and leaves one gap. They stand broadside where that fits, and are
 * angled where it does not. `luck`, from 0 to 1, picks the gap's place. With too many cars or too little room, there is none.
 */
export function layOut(
  crossing: Crossing,
  { halfLength, halfWidth }: CarBuild,
  mostCars: number,
  gap: number,
  luck: number,
): Layout | undefined {
  const [length, width] = [2 * halfLength, 2 * halfWidth];
  const room = 2 * crossing.halfWidth - gap;
  const count = Math.max(Math.ceil(room / (length + SPACING)), 1);
  const slot = room / count - SPACING;
  if (count > mostCars || slot < width) return undefined;

  // Turned by this much from broadside, a car covers just its slot.
  const diagonal = hypot(length, width);
  const aside = Math.sqrt(diagonal * diagonal - slot * slot);
  const turn = slot > length - 0.3 ? 0 : atan2(width, length) + atan2(aside, slot);
  const depth = turn === 0 ? halfWidth : (width * slot + length * aside) / diagonal / 2 + halfWidth / 2;
  const way = atan2(crossing.dirX, crossing.dirZ);
  const before = 1 + Math.floor(luck * (count - 1));
  const middle = -crossing.halfWidth + before * (slot + SPACING) + gap / 2;
  const cars = Array.from({ length: count }, (_, i) => {
    const side = i < before ? -1 : 1;
    const rank = i < before ? before - 1 - i : i - before;
    const left = middle + side * (gap / 2 + slot / 2 + rank * (slot + SPACING));
    // Each has its tail to the gap, and its nose toward the suspect, so that a blow there swings it open.
    const at = { ...crossing.at(left), heading: way + side * (TAU / 4 + turn) };
    const outermost = left + (side * slot) / 2 - side * 0.3;
    const posts = [0, COVER.apart].map((inward) => ({
      ...crossing.at(outermost - side * inward, Math.min(depth, diagonal / 2) + COVER.behind),
      heading: way + TAU / 2,
    }));
    return { at, posts };
  });
  const strips = [-crossing.right, crossing.left]
    .filter((end) => Math.abs(end - middle) - STRIP_LANE / 2 >= LEAST_STRIP)
    .map((end): Span => [
      crossing.at(middle + (Math.sign(end - middle) * STRIP_LANE) / 2, -STRIP_AHEAD),
      crossing.at(end, -STRIP_AHEAD),
    ]);
  return { cars, weakSpot: crossing.at(middle), strips };
}
