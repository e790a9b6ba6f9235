import { turn } from './turn';

/** Segments joined wherever they meet, so that no two cross and none runs over a point. */
export interface Arrangement {
  /** Every point once, with neighbours in the list near each other in the plane. */
  xs: number[];
  zs: number[];
  /** For each segment, the points that it now runs through, in order. */
  chains: number[][];
}

interface Work extends Arrangement {
  segments: readonly number[];
}

/** The whole-numbered points from the minima to the maxima, both included. */
type Box = readonly [minX: number, minZ: number, maxX: number, maxZ: number];

const FEW_SEGMENTS = 20;

/** Segments that lie on each other never part, so halving has to stop at some size. */
const SMALL_BOX = 256;

/**
 * Snap rounding: each end and each crossing claims the unit square around it, and every segment bends through
 * the middle of each claimed square that it touches. That provably makes no new crossing. `segments` holds
 * `x, z, x, z` for each, in whole numbers less than 2^25 apart, so that every test here is exact.
 */
export function snapRound(segments: readonly number[]): Arrangement {
  const work: Work = { segments, xs: [], zs: [], chains: [] };
  const all: number[] = [];
  let [minX, minZ, maxX, maxZ] = [segments[0], segments[1], segments[0], segments[1]];
  for (let at = 0; at < segments.length; at += 4) {
    all.push(at);
    work.chains.push([]);
    minX = Math.min(minX, segments[at], segments[at + 2]);
    maxX = Math.max(maxX, segments[at], segments[at + 2]);
    minZ = Math.min(minZ, segments[at + 1], segments[at + 3]);
    maxZ = Math.max(maxZ, segments[at + 1], segments[at + 3]);
  }
  if (all.length > 0) divide(work, all, [minX, minZ, maxX, maxZ]);
  work.chains.forEach((chain, segment) => putInOrder(work, chain, 4 * segment));
  return work;
}

function divide(work: Work, inside: number[], box: Box): void {
  const [minX, minZ, maxX, maxZ] = box;
  if (inside.length <= FEW_SEGMENTS || Math.max(maxX - minX, maxZ - minZ) <= SMALL_BOX) {
    const first = work.xs.length;
    claimPoints(work, inside, box);
    for (const at of inside) bend(work, at, first);
    return;
  }
  const wide = maxX - minX > maxZ - minZ;
  const middle = wide ? (minX + maxX) >> 1 : (minZ + maxZ) >> 1;
  const low: Box = wide ? [minX, minZ, middle, maxZ] : [minX, minZ, maxX, middle];
  const high: Box = wide ? [middle + 1, minZ, maxX, maxZ] : [minX, middle + 1, maxX, maxZ];
  const { segments } = work;
  const axis = wide ? 0 : 1;
  const inLow: number[] = [];
  const inHigh: number[] = [];
  for (const at of inside) {
    const startsLow = segments[at + axis] <= middle;
    if (startsLow === segments[at + 2 + axis] <= middle) {
      (startsLow ? inLow : inHigh).push(at);
    } else {
      if (lineTouches(segments, at, low)) inLow.push(at);
      if (lineTouches(segments, at, high)) inHigh.push(at);
    }
  }
  divide(work, inLow, low);
  divide(work, inHigh, high);
}

function lineTouches(segments: readonly number[], at: number, box: Box): boolean {
  const dx = segments[at + 2] - segments[at];
  const dz = segments[at + 3] - segments[at + 1];
  const off = dx * (box[1] + box[3] - 2 * segments[at + 1]) - dz * (box[0] + box[2] - 2 * segments[at]);
  return Math.abs(off) <= Math.abs(dx) * (box[3] - box[1] + 1) + Math.abs(dz) * (box[2] - box[0] + 1);
}

function claimPoints(work: Work, inside: number[], box: Box): void {
  const { segments } = work;
  const first = work.xs.length;
  for (let i = 0; i < inside.length; i++) {
    const at = inside[i];
    const ax = segments[at];
    const az = segments[at + 1];
    const bx = segments[at + 2];
    const bz = segments[at + 3];
    claim(work, first, box, ax, az);
    claim(work, first, box, bx, bz);
    for (let j = 0; j < i; j++) {
      const other = inside[j];
      const cx = segments[other];
      const cz = segments[other + 1];
      const dx = segments[other + 2];
      const dz = segments[other + 3];
      if (turn(ax, az, bx, bz, cx, cz) * turn(ax, az, bx, bz, dx, dz) >= 0) continue;
      const before = turn(cx, cz, dx, dz, ax, az);
      const after = turn(cx, cz, dx, dz, bx, bz);
      if (before * after >= 0) continue;
      const part = Math.abs(before);
      const whole = part + Math.abs(after);
      claim(work, first, box, roundBetween(ax, bx, part, whole), roundBetween(az, bz, part, whole));
    }
  }
}

/** The whole number nearest to `part / whole` of the way from `a` to `b`; a half rounds up. */
function roundBetween(a: number, b: number, part: number, whole: number): number {
  const rough = ((b - a) * part) / whole;
  const below = Math.floor(rough);
  const isClose = Math.abs(rough - below - 0.5) < 1e-6;
  const roundsUp = isClose
    ? BigInt(2 * (b - a)) * BigInt(part) >= BigInt(2 * below + 1) * BigInt(whole)
    : rough - below > 0.5;
  return (a + below + (roundsUp ? 1 : 0)) | 0;
}

function claim({ xs, zs }: Work, first: number, box: Box, x: number, z: number): void {
  if (x < box[0] || z < box[1] || x > box[2] || z > box[3]) return;
  for (let point = xs.length - 1; point >= first; point--) if (xs[point] === x && zs[point] === z) return;
  xs.push(x);
  zs.push(z);
}

function bend({ segments, xs, zs, chains }: Work, at: number, first: number): void {
  const ax = segments[at];
  const az = segments[at + 1];
  const dx = segments[at + 2] - ax;
  const dz = segments[at + 3] - az;
  const reach = Math.abs(dx) + Math.abs(dz);
  for (let point = first; point < xs.length; point++) {
    const x = xs[point] - ax;
    const z = zs[point] - az;
    const off = 2 * (dx * z - dz * x);
    // Of its four corners a square owns only the lowest, to agree with how a half rounds.
    if (Math.abs(off) >= reach && off !== dx - dz) continue;
    if (x * (x - dx) <= 0 && z * (z - dz) <= 0) chains[at >> 2].push(point);
  }
}

function putInOrder({ segments, xs, zs }: Work, chain: number[], at: number): void {
  const steps = (point: number): number =>
    Math.abs(xs[point] - segments[at]) + Math.abs(zs[point] - segments[at + 1]);
  if (chain.length > 2) chain.sort((a, b) => steps(a) - steps(b));
  else if (steps(chain[0]) > 0) chain.reverse();
}
