import { STATION_SPACING, type RoadGraph } from '@foi/sim';

/** Metres from the middle of a road within which it is looked for: half of a wide one, and a pavement. */
const LOOK_METRES = 14 + STATION_SPACING;

/** Measures a point against the roads. Set `x` and `z`, and call `measure`. */
export class Carriageway {
  x = 0.5;
  z = 0.5;
  /** Metres beyond the nearest kerb. It is negative on the road, and large where there is none. */
  gap = 0.5;
  /** The way from the middle of that road to the point. */
  awayX = 0.5;
  awayZ = 0.5;

  measure({ links, stationIndex: index, stationLink, stationPlace }: RoadGraph): void {
    const { x, z } = this;
    const { starts, items, columns } = index;
    const west = index.column(x - LOOK_METRES);
    const east = index.column(x + LOOK_METRES);
    this.gap = LOOK_METRES;
    this.awayX = this.awayZ = 0;
    for (let row = index.row(z - LOOK_METRES), last = index.row(z + LOOK_METRES); row <= last; row++) {
      for (let i = starts[row * columns + west]; i < starts[row * columns + east + 1]; i++) {
        const { stations, width, offRoad } = links[stationLink[items[i]]];
        const place = stationPlace[items[i]];
        if (offRoad || place === 0) continue;
        const from = stations[place - 1];
        const runX = stations[place].x - from.x;
        const runZ = stations[place].z - from.z;
        const along = ((x - from.x) * runX + (z - from.z) * runZ) / (runX * runX + runZ * runZ + 1e-9);
        const share = Math.min(Math.max(along, 0), 1);
        const dx = x - from.x - runX * share;
        const dz = z - from.z - runZ * share;
        const metres = Math.sqrt(dx * dx + dz * dz) + 1e-9;
        if (metres - width / 2 >= this.gap) continue;
        this.gap = metres - width / 2;
        this.awayX = dx / metres;
        this.awayZ = dz / metres;
      }
    }
  }
}
