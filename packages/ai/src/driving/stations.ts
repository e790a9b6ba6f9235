import { hypot, type Link, type Point, type RoadGraph, type Station } from '@foi/sim';

/** A station, as a link and a place in it. */
export class Stop {
  link = 0;
  place = 0;
  metres = 0.5;
}

/** The most links that one search reports. */
const MAX_STOPS = 8;

/** A search for the links near a point: each one's nearest station, nearest first. */
export class NearStops {
  count = 0;
  readonly stops = Array.from({ length: MAX_STOPS }, () => new Stop());

  /** Looks within `radius`, and further only if that finds none. An `island` of -1 means any. */
  find(roads: RoadGraph, point: Point, radius: number, island: number): void {
    const { columns, rows, cellsPerMetre, minX, minZ } = roads.stationIndex;
    const everywhere = (columns + rows) / cellsPerMetre + Math.abs(point.x - minX) + Math.abs(point.z - minZ);
    this.count = 0;
    for (let reach = radius; this.count === 0 && roads.links.length > 0; reach *= 3) {
      this.scan(roads, point, reach, island);
      if (reach > everywhere) return;
    }
  }

  private scan(roads: RoadGraph, point: Point, radius: number, island: number): void {
    const index = roads.stationIndex;
    const { x, z } = point;
    const west = index.column(x - radius);
    const east = index.column(x + radius);
    for (let row = index.row(z - radius), south = index.row(z + radius); row <= south; row++) {
      const end = index.starts[row * index.columns + east + 1];
      for (let i = index.starts[row * index.columns + west]; i < end; i++) {
        const number = roads.stationLink[index.items[i]];
        const place = roads.stationPlace[index.items[i]];
        const link = roads.links[number];
        const station = link.stations[place];
        const metres = hypot(station.x - x, station.z - z);
        if (metres <= radius && (island < 0 || roads.islands[link.from] === island))
          this.keep(number, place, metres);
      }
    }
  }

  private keep(link: number, place: number, metres: number): void {
    const { stops } = this;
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
