import type { Ring } from '../math/plane';
import { snapRound } from './snap-round';
import { Triangulation } from './triangulation';
import type { Zones } from './zones';

/** Baking works in whole millimetres, where the side that a point lies on is never in doubt. */
export const UNITS_PER_METRE = 1000;

/** A sketch cut into triangles, with what lies to the left of each half-edge. */
export interface Overlay {
  triangles: Triangulation;
  weight: Float64Array;
  zone: Int32Array;
}

/** Closed outlines laid over each other. Each adds its weight to all that lies on its left, or marks a zone. */
export class Sketch {
  /** The weight outside every outline. */
  background = 0;
  private readonly segments: number[] = [];
  private readonly weights: number[] = [];
  private readonly borders: number[] = [];
  readonly zones: Zones;

  constructor(zones: Zones) {
    this.zones = zones;
  }

  addRing(ring: Ring, weight: number, zone = 0): void {
    if (ring.length === 0) return;
    let ax = toUnits(ring[ring.length - 1][0]);
    let az = toUnits(ring[ring.length - 1][1]);
    for (const point of ring) {
      const bx = toUnits(point[0]);
      const bz = toUnits(point[1]);
      this.addSegment(ax, az, bx, bz, weight, zone);
      ax = bx;
      az = bz;
    }
  }

  /** Adds one side of an outline, in millimetres. */
  addSegment(ax: number, az: number, bx: number, bz: number, weight: number, zone: number): void {
    if (ax === bx && az === bz) return;
    this.segments.push(ax | 0, az | 0, bx | 0, bz | 0);
    this.weights.push(weight);
    this.borders.push(zone);
  }

  overlay(): Overlay {
    const { xs, zs, chains } = snapRound(this.segments);
    const triangles = new Triangulation(xs, zs);
    const rise = new Float64Array(triangles.next.length);
    const border = new Int32Array(triangles.next.length >> 1);
    chains.forEach((chain, segment) => {
      for (let i = 1; i < chain.length; i++) {
        const edge = triangles.constrain(chain[i - 1], chain[i]);
        rise[edge] += this.weights[segment];
        rise[edge ^ 1] -= this.weights[segment];
        border[edge >> 1] = this.zones.across(border[edge >> 1], this.borders[segment]);
      }
    });
    return this.flood(triangles, rise, border);
  }

  private flood(triangles: Triangulation, rise: Float64Array, border: Int32Array): Overlay {
    const { next } = triangles;
    const weight = new Float64Array(next.length).fill(this.background);
    const zone = new Int32Array(next.length).fill(-1);
    const pending = [0];
    for (let entry = pending.pop(); entry !== undefined; entry = pending.pop()) {
      if (zone[entry] >= 0) continue;
      const itsWeight = weight[entry ^ 1] + rise[entry];
      const itsZone = this.zones.across(Math.max(zone[entry ^ 1], 0), border[entry >> 1]);
      for (let edge = entry; zone[edge] < 0; edge = next[edge]) {
        weight[edge] = itsWeight;
        zone[edge] = itsZone;
        if (zone[edge ^ 1] < 0 && next[edge ^ 1] >= 0) pending.push(edge ^ 1);
      }
    }
    return { triangles, weight, zone };
  }
}

function toUnits(metres: number): number {
  return Math.round(metres * UNITS_PER_METRE);
}
