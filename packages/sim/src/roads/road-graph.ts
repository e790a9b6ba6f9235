import type { CellIndex } from '../collision/cell-index';
import type { Station } from './survey';

export { Runway } from './runway';

/** A way between two junctions that a car fits along. A one-way street runs from `from` to `to`. */
export interface Link {
  from: number;
  to: number;
  /** From junction to junction, both included. */
  stations: readonly Station[];
  length: number;
  width: number;
  oneWay: boolean;
  /** A short cut over open ground, and no road. */
  offRoad: boolean;
}

export interface RoadGraph {
  readonly junctions: readonly Station[];
  readonly links: readonly Link[];
  /** For each junction, the lanes that leave it. Lane `2 * i` runs along link `i`, and `2 * i + 1` against it. */
  readonly exits: readonly (readonly number[])[];
  /** For each junction, the piece of the network that it is in. The one with the most road is 0. */
  readonly islands: Int32Array;
  /** Every station of every link, in a row: its link, and its place in that link. */
  readonly stationLink: Int32Array;
  readonly stationPlace: Int32Array;
  /** Finds those stations by position. */
  readonly stationIndex: CellIndex;
}

/** The junction that a lane leads to. */
export function laneEnd(links: readonly Link[], lane: number): number {
  const link = links[lane >> 1];
  return lane & 1 ? link.from : link.to;
}
