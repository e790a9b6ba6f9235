import {
  boundsOf,
  boundsRing,
  MAP_LIMITS,
  signedArea,
  type Bounds,
  type Polygon,
  type Ring,
  type Vec2,
} from '@foi/sim';
import { countCorners, traceRegions, type Cells } from '../grid/trace';
import { checkPoints } from '../limits';
import { Tagged } from '../osm/tags';
import { unite } from '../shapes/areas';
import { decodeTiles } from './decode';
import { checkReach, isArea, moved, shapesInCell, type Figure } from './figures';
import { checkCount, MOST_TILES, type Layer } from './layers';
import type { Reading, Thing } from './objects';

/** The cells that a map covers, and their size. */
export interface Sheet {
  cells: Bounds;
  /** A cell's width and height in pixels. */
  cell: Vec2;
  metresPerPixel: number;
}

export interface Mass {
  polygon: Polygon;
  height: number | undefined;
}

/** What a tile puts in its cell: the whole of it, or shapes. */
interface Stamp {
  height: number | undefined;
  tags: Tagged;
  grid?: Cells;
  shapes: Figure[];
}

/** Shapes are merged within squares of this many cells a side, which keeps the cost in step with the area. */
const PATCH = 16;
/** Merging leaves far fewer points than the shapes had. */
const MERGE_ALLOWANCE = 4;

/** The cells of an infinite map that have a tile in them, as two corners for each chunk. */
export function usedCells(layers: readonly Layer[]): Vec2[] {
  return layers.flatMap((layer) =>
    layer.chunks.flatMap((chunk): Vec2[] => {
      const used = boundsOf([]);
      decodeTiles(chunk, layer, `Tiled ${layer.label}`).forEach((gid, i) => {
        if (gid === 0) return;
        const [x, z] = [chunk.x + (i % chunk.width), chunk.y + Math.floor(i / chunk.width)];
        [used.minX, used.maxX] = [Math.min(used.minX, x), Math.max(used.maxX, x + 1)];
        [used.minZ, used.maxZ] = [Math.min(used.minZ, z), z + 1];
      });
      return used.minX < used.maxX ? [...boundsRing(used)] : [];
    }),
  );
}

/** Gathers the tiles that block, and merges those of one height. All that it returns is in metres. */
export class TileSolids {
  /** The open lines among the tiles' shapes. */
  readonly lines: Thing[] = [];
  private readonly grids = new Map<string, { cells: Cells; offset: Vec2; height: number | undefined }>();
  private readonly patches = new Map<string, { rings: Ring[]; height: number | undefined }>();
  private points = 0;

  constructor(
    private readonly reading: Reading,
    private readonly sheet: Sheet,
  ) {
    const { layers, collision } = reading;
    for (const layer of layers)
      if (!collision.isByLayerAlone || collision.isSolid(layer)) this.addLayer(layer);
  }

  masses(): Mass[] {
    const {
      cells: { minX, minZ },
      cell,
      metresPerPixel,
    } = this.sheet;
    const grids = [...this.grids.values()];
    checkPoints(
      grids.reduce((sum, { cells }) => sum + countCorners(cells), 0),
      'crop the Tiled map',
    );
    const whole = grids.flatMap(({ cells, offset, height }) => {
      const place = ([x, z]: Vec2): Vec2 => [
        ((minX + x) * cell[0] + offset[0]) * metresPerPixel,
        ((minZ + z) * cell[1] + offset[1]) * metresPerPixel,
      ];
      return traceRegions(cells).map((rings) => ({ polygon: rings.map((ring) => ring.map(place)), height }));
    });
    const parts = [...this.patches.values()].flatMap(({ rings, height }) =>
      unite(rings).map((polygon) => ({ polygon, height })),
    );
    return [...whole, ...parts];
  }

  private addLayer(layer: Layer): void {
    const { minX, minZ, maxX, maxZ } = this.sheet.cells;
    const isSolid = layer.chunks.length > 0 && this.reading.collision.isSolid(layer);
    const stamps = new Map<number, Stamp | null>();
    for (const chunk of layer.chunks) {
      const gids = decodeTiles(chunk, layer, `Tiled ${layer.label}`);
      for (let i = 0; i < gids.length; i++) {
        const gid = gids[i];
        if (gid === 0) continue;
        let stamp = stamps.get(gid);
        if (stamp === undefined) stamps.set(gid, (stamp = this.stampOf(gid, layer, isSolid)));
        const x = chunk.x + (i % chunk.width);
        const z = chunk.y + Math.floor(i / chunk.width);
        if (!stamp || x < minX || x >= maxX || z < minZ || z >= maxZ) continue;
        if (stamp.grid) stamp.grid.blocked[(z - minZ) * stamp.grid.width + x - minX] = 1;
        else this.addShapes(stamp, x, z, layer.offset);
      }
    }
  }

  private stampOf(gid: number, layer: Layer, isSolid: boolean): Stamp | null {
    const { tileOf, collision, notes } = this.reading;
    const { cell } = this.sheet;
    const tile = tileOf(gid);
    const shapes = shapesInCell(tile, gid, cell).filter(({ form }) => form !== 'point');
    const isOff = !isSolid && collision.says(layer.properties) === false;
    if (isOff || !(collision.says(tile.properties) ?? (isSolid || shapes.length > 0))) return null;
    const tags = new Tagged(layer.label, new Map([...layer.properties, ...tile.properties]), notes);
    const height = tags.number('height', 0.01);
    const isWhole = shapes.length === 0 || (shapes.length === 1 && fills(shapes[0], cell));
    return { height, tags, shapes, grid: isWhole ? this.gridFor(layer.offset, height) : undefined };
  }

  private gridFor(offset: Vec2, height: number | undefined): Cells {
    const key = `${offset} ${height}`;
    const known = this.grids.get(key);
    if (known) return known.cells;
    const { minX, minZ, maxX, maxZ } = this.sheet.cells;
    const count = (maxX - minX) * (maxZ - minZ);
    checkCount(count * (this.grids.size + 1), MOST_TILES, 'cells, counted once for each height and offset');
    const cells = { width: maxX - minX, height: maxZ - minZ, blocked: new Uint8Array(count) };
    this.grids.set(key, { cells, offset, height });
    return cells;
  }

  private addShapes({ shapes, height, tags }: Stamp, x: number, z: number, offset: Vec2): void {
    const { cell, metresPerPixel } = this.sheet;
    const [left, top] = [x * cell[0] + offset[0], z * cell[1] + offset[1]];
    for (const shape of shapes) {
      this.points += shape.points.length;
      checkCount(this.points, MERGE_ALLOWANCE * MAP_LIMITS.points, "points or more in its tiles' shapes");
      const figure = moved(shape, ([u, w]) => [(left + u) * metresPerPixel, (top + w) * metresPerPixel]);
      checkReach(figure, tags.id);
      if (!isArea(figure)) {
        this.lines.push({ kind: 'solid', name: '', tags, figure });
        continue;
      }
      const key = `${Math.floor(x / PATCH)} ${Math.floor(z / PATCH)} ${height}`;
      const patch = this.patches.get(key) ?? { rings: [], height };
      // A flip reverses a ring, which would then cancel one that it overlaps.
      patch.rings.push(signedArea(figure.points) < 0 ? figure.points.toReversed() : figure.points);
      this.patches.set(key, patch);
    }
  }
}

/** Whether a shape is its cell, give or take the pixel that drawing by hand leaves. */
function fills({ points }: Figure, [width, height]: Vec2): boolean {
  const { minX, minZ, maxX, maxZ } = boundsOf(points);
  const slack = Math.min(width, height) / 16;
  const isFlush = [minX, minZ, maxX - width, maxZ - height].every((gap) => Math.abs(gap) < slack);
  return isFlush && Math.abs(signedArea(points)) > 0.98 * (maxX - minX) * (maxZ - minZ);
}
