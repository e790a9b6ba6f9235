import type { Point, RoadGraph } from '@foi/sim';
import { NearStops } from '../driving/stations';
import type { Network } from './network';
import type { Way } from './way';

const SEARCH_METRES = 30;
/** A lane that runs the wrong way counts as this many metres further off. */
const TURNING_METRES = 12;

const stops = new NearStops();

/** A search for the nearest point of a lane. */
export class LaneSpot {
  /** Given: the way that the lane had better run, or no way at all. */
  dirX = 0.5;
  dirZ = 0.5;
  lane: Way | undefined = undefined;
  point = 0;
  private cost = 0.5;

  find(roads: RoadGraph, { lanesOn }: Network, at: Point): Way | undefined {
    this.lane = undefined;
    this.cost = Infinity;
    stops.find(roads, at, SEARCH_METRES, -1);
    for (let i = 0; i < stops.count; i++) {
      const lanes = lanesOn[stops.stops[i].link];
      for (let j = 0; lanes && j < lanes.length; j++) this.consider(lanes[j], at);
    }
    return this.lane;
  }

  private consider(lane: Way, { x, z }: Point): void {
    for (let i = 0; i < lane.last; i++) {
      const dx = lane.x[i] - x;
      const dz = lane.z[i] - z;
      const facing = lane.dirX[i] * this.dirX + lane.dirZ[i] * this.dirZ;
      const cost = Math.sqrt(dx * dx + dz * dz) - (facing * TURNING_METRES) / 2;
      if (cost >= this.cost) continue;
      this.cost = cost;
      this.lane = lane;
      this.point = i;
    }
  }
}
