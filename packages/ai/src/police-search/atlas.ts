import { boundsOf, type Bounds, type CompiledMap, type Station } from '@foi/sim';
import { perMap } from '../brain/per-map';
import { lanesOf, type Lane } from '../driving/lanes';
import { entranceOf, type Entrance } from '../police/premises';
import { WORDS } from './spread';

export interface Door extends Entrance {
  building: number;
}

/** What a search looks up about a map, and scratch space of that map's size. All its rooms share it. */
export class Atlas {
  readonly lanes: readonly Lane[];
  /** The doors in outside walls, and the bounds of each building. */
  readonly doors: readonly Door[];
  readonly bounds: readonly Bounds[];
  /** The x and z of each door, for a scan of them all. */
  readonly doorPlaces: Float64Array;
  /** For each link and each junction, a bit for each guess that a car there would see. */
  readonly onLink: Int32Array;
  readonly fromJunction: Int32Array;
  /** For each lane, its place among the legs of the last plan. */
  readonly legOfLane: Int32Array;
  /** The number of each link's first station. */
  private readonly firsts: Int32Array;

  constructor(readonly map: CompiledMap) {
    const { roads, geometry } = map;
    this.lanes = lanesOf(roads);
    this.doors = geometry.gates
      .filter(({ outer, kind, building }) => outer && kind === 'door' && building >= 0)
      .map((gate) => ({ ...entranceOf(gate), building: gate.building }));
    this.doorPlaces = new Float64Array(this.doors.flatMap(({ x, z }) => [x, z]));
    this.bounds = geometry.buildings.map(({ polygon }) => boundsOf(polygon[0]));
    this.onLink = new Int32Array(WORDS * roads.links.length);
    this.fromJunction = new Int32Array(WORDS * roads.junctions.length);
    this.legOfLane = new Int32Array(this.lanes.length);
    this.firsts = new Int32Array(roads.links.length);
    roads.stationLink.forEach((link, i) => (this.firsts[link] = i - roads.stationPlace[i]));
  }

  /** A guess's `road`, so many steps along a lane. */
  roadAt(lane: number, step: number): number {
    return 2 * (this.firsts[lane >> 1] + (lane & 1 ? this.lanes[lane].steps - step : step)) + (lane & 1);
  }

  laneOf(road: number): Lane {
    return this.lanes[2 * this.map.roads.stationLink[road >> 1] + (road & 1)];
  }

  stepOf(road: number): number {
    const place = this.map.roads.stationPlace[road >> 1];
    return road & 1 ? this.laneOf(road).steps - place : place;
  }

  stationOf(road: number): Station {
    const { links, stationLink, stationPlace } = this.map.roads;
    return links[stationLink[road >> 1]].stations[stationPlace[road >> 1]];
  }
}

export const atlasOf = perMap((map) => new Atlas(map));
