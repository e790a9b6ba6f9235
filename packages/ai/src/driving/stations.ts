import type { Link, Point, RoadGraph, Station } from '@foi/sim';

/** A station, as a link and a place in it. */
export class Stop {
  link = 0;
  place = 0;
  metres = 0.5;
}

/** The most links that one search reports. */
const MAX_STOPS = 8;

const places = new WeakMap<RoadGraph, Float64Array>();

/** Where the stations are, in the order of their index, so that a scan reads one run of memory. */
export function placesOf(roads: RoadGraph): Float64Array {
  const known = places.get(roads);
  if (known) return known;
  const { links, stationIndex, stationLink, stationPlace } = roads;
  const packed = new Float64Array(2 * stationIndex.items.length);
  for (let i = 0; i < stationIndex.items.length; i++) {
    const item = stationIndex.items[i];
    const { x, z } = links[stationLink[item]].stations[stationPlace[item]];
    packed[2 * i] = x;
    packed[2 * i + 1] = z;
  }
  places.set(roads, packed);
  return packed;
}

/** A search for the links near a point: each one's nearest station, nearest first. */
export class NearStops {
  count = 0;
  private radius = 0.5;
  private metres = 0.5;
  readonly stops = Array.from({ length: MAX_STOPS }, () => new Stop());

  /** Looks within `radius`, and further only if that finds none. An `island` of -1 means any. */
  find(roads: RoadGraph, point: Point, radius: number, island: number): void {
    const { columns, rows, cellsPerMetre, minX, minZ } = roads.stationIndex;
    const everywhere = (columns + rows) / cellsPerMetre + Math.abs(point.x - minX) + Math.abs(point.z - minZ);
    this.count = 0;
    for (this.radius = radius; this.count === 0 && roads.links.length > 0; this.radius *= 3) {
      this.scan(roads, point, island);
      if (this.radius > everywhere) return;
    }
  }

  /** Looks within `radius`, and no further. */
  findWithin(roads: RoadGraph, point: Point, radius: number): void {
    this.count = 0;
    this.radius = radius;
    if (roads.links.length > 0) this.scan(roads, point, -1);
  }

  private scan(roads: RoadGraph, point: Point, island: number): void {
    const { radius } = this;
    const index = roads.stationIndex;
    const packed = placesOf(roads);
    const { x, z } = point;
    const west = index.column(x - radius);
    const east = index.column(x + radius);
    for (let row = index.row(z - radius), south = index.row(z + radius); row <= south; row++) {
      const end = index.starts[row * index.columns + east + 1];
      for (let i = index.starts[row * index.columns + west]; i < end; i++) {
        const dx = packed[2 * i] - x;
        const dz = packed[2 * i + 1] - z;
        if (dx * dx + dz * dz > radius * radius) continue;
        const link = roads.stationLink[index.items[i]];
        this.metres = Math.sqrt(dx * dx + dz * dz);
        if (island < 0 || roads.islands[roads.links[link].from] === island)
          this.keep(link, roads.stationPlace[index.items[i]]);
      }
    }
  }

  private keep(link: number, place: number): void {
    const { stops, metres } = this;
    let at = 0;
    while (at < this.count && stops[at].link !== link) at++;
    if (at === MAX_STOPS) at--;
    if (at < this.count && stops[at].metres <= metres) return;
    if (at === this.count) this.count++;
    const stop = stops[at];
    stop.link = link;
    stop.place = place;
    stop.metres = metres;
    for (; at > 0 && stops[at - 1].metres > metres; at--) stops[at] = stops[at - 1];
    stops[at] = stop;
  }
}

/** The station `step` along a lane, counted from the lane's start. */
export function laneStation(links: readonly Link[], lane: number, step: number): Station {
  const { stations } = links[lane >> 1];
  return stations[lane & 1 ? stations.length - 1 - step : step];
}

/** How many steps along a lane a place in its link is. */
export function stepOf(links: readonly Link[], lane: number, place: number): number {
  return lane & 1 ? links[lane >> 1].stations.length - 1 - place : place;
}
