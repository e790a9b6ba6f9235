import { distance, laneEnd, type RoadGraph, type Station } from '@foi/sim';
import { laneStation } from './stations';

/** m/s: the pace of a good road, by which routes are costed. */
export const CRUISE = 26;

/** A link in one direction, with what route searches need of it. */
export interface Lane {
  readonly number: number;
  readonly end: Station;
  /** The lanes that leave its end, the way back included. */
  readonly next: readonly number[];
  /** From its end, the only way out is back. */
  readonly isDeadEnd: boolean;
  /** The number of its last station. */
  readonly steps: number;
  readonly metresPerStep: number;
  readonly secondsPerStep: number;
  /** The way that it points at its start and at its end. */
  readonly inX: number;
  readonly inZ: number;
  readonly outX: number;
  readonly outZ: number;
}

/** The fastest that anyone should thread a gap with so many metres to spare on the tighter side. */
export function paceInGap(spare: number): number {
  return 7 + 9 * spare;
}

/** How many ways lead on from each junction, once every dead end has been peeled away from its tip. */
function throughWays({ links, exits }: RoadGraph): number[] {
  const ways = exits.map((lanes) => lanes.length);
  const tips = [...ways.keys()].filter((junction) => ways[junction] === 1);
  for (const tip of tips) {
    for (const lane of exits[tip]) if (--ways[laneEnd(links, lane)] === 1) tips.push(laneEnd(links, lane));
  }
  return ways;
}

export function lanesOf(roads: RoadGraph): Lane[] {
  const { links, exits } = roads;
  const ways = throughWays(roads);
  return Array.from({ length: 2 * links.length }, (_, number) => {
    const { stations, length, oneWay, offRoad } = links[number >> 1];
    const steps = stations.length - 1;
    const at = (step: number): Station => laneStation(links, number, step);
    const [first, second, last, lastButOne] = [at(0), at(1), at(steps), at(steps - 1)];
    const [inward, outward] = [distance(first, second) || 1, distance(lastButOne, last) || 1];
    const slowness = stations.reduce(
      (sum, { clearance }) => sum + 1 / Math.min(paceInGap(clearance - 1), CRUISE),
      0,
    );
    // A chase may cut across a lawn or go the wrong way up a street, but only to gain by it.
    const reluctance = offRoad ? 1.3 : oneWay && number & 1 ? 1.2 : 1;
    return {
      number,
      end: last,
      next: exits[laneEnd(links, number)],
      isDeadEnd: ways[laneEnd(links, number)] < 2,
      steps,
      metresPerStep: length / steps,
      secondsPerStep: (reluctance * (length / steps) * slowness) / stations.length,
      inX: (second.x - first.x) / inward,
      inZ: (second.z - first.z) / inward,
      outX: (last.x - lastButOne.x) / outward,
      outZ: (last.z - lastButOne.z) / outward,
    };
  });
}
