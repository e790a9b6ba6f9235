import { boundsOf, type CompiledMap, type Ring } from '@foi/sim';
import { perMap } from '../brain/per-map';

/** Metres along a cell's side, and round each building that count as part of it. */
const CELL = 16;
const MARGIN = 16;

/** How high a map's buildings and walls stand, coarsely. Set `x` and `z`, and `measure` sets `top`. */
export class Skyline {
  x = 0.5;
  z = 0.5;
  top = 0.5;
  private readonly tops: Float32Array;
  private readonly minX: number;
  private readonly minZ: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor({ data: { bounds, buildings, walls } }: CompiledMap) {
    this.minX = bounds.minX - MARGIN;
    this.minZ = bounds.minZ - MARGIN;
    this.columns = Math.ceil((bounds.maxX + MARGIN - this.minX) / CELL);
    this.rows = Math.ceil((bounds.maxZ + MARGIN - this.minZ) / CELL);
    this.tops = new Float32Array(this.columns * this.rows);
    for (const { footprint, height } of buildings) this.raise(footprint, height);
    for (const { points, height } of walls)
      for (let i = 1; i < points.length; i++) this.raise([points[i - 1], points[i]], height);
  }

  measure(): void {
    const column = Math.floor((this.x - this.minX) / CELL);
    const row = Math.floor((this.z - this.minZ) / CELL);
    const isOver = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    this.top = isOver ? this.tops[row * this.columns + column] : 0;
  }

  private raise(outline: Ring, height: number): void {
    const { minX, minZ, maxX, maxZ } = boundsOf(outline, MARGIN);
    const { tops, columns, rows } = this;
    const [west, north] = [minX - this.minX, minZ - this.minZ].map((at) =>
      Math.max(Math.floor(at / CELL), 0),
    );
    for (let row = north; row < rows && row * CELL <= maxZ - this.minZ; row++)
      for (let column = west; column < columns && column * CELL <= maxX - this.minX; column++)
        tops[row * columns + column] = Math.max(tops[row * columns + column], height);
  }
}

export const skylineOf = perMap((map) => new Skyline(map));
