import { BOX_SIZE, packBox } from '../collision/box';
import { CellIndex } from '../collision/cell-index';
import { distance, type Bounds } from '../math/plane';
import type { Link } from './road-graph';
import type { Station } from './survey';

/** A road graph while it is being put together. */
export class GraphBuilder {
  readonly junctions: Station[] = [];
  readonly links: Link[] = [];
  readonly exits: number[][] = [];
  private readonly numbers = new Map<Station, number>();

  /** Its end stations become junctions, unless they already are. */
  link(stations: readonly Station[], width: number, oneWay: boolean, offRoad: boolean): void {
    const from = this.junction(stations[0]);
    const to = this.junction(stations[stations.length - 1]);
    const length = stations.reduce(
      (sum, station, i) => (i ? sum + distance(stations[i - 1], station) : 0),
      0,
    );
    this.exits[from].push(2 * this.links.length);
    this.exits[to].push(2 * this.links.length + 1);
    this.links.push({ from, to, stations, length, width, oneWay, offRoad });
  }

  private junction(station: Station): number {
    if (!this.numbers.has(station)) {
      this.numbers.set(station, this.junctions.push(station) - 1);
      this.exits.push([]);
    }
    return this.numbers.get(station) as number;
  }
}

/** An index whose cells list the stations within `margin` of them, by their place in `stations`. */
export function indexStations(
  stations: readonly Station[],
  bounds: Bounds,
  cellSize: number,
  margin: number,
): CellIndex {
  const boxes = new Float64Array(BOX_SIZE * stations.length);
  stations.forEach(({ x, z }, i) => packBox(boxes, i, [x, z], [x, z], 0));
  return new CellIndex(bounds, cellSize, margin, boxes, [...stations.keys()]);
}
