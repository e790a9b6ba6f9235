import { check, checkMapSize, within, type MapData, type Ring } from '@foi/sim';
import * as v from 'valibot';
import type { ImportedMap } from '../imported';
import { checkArea, checkPoints } from '../limits';
import { readGrid } from './read-grid';
import { countCorners, traceRegions } from './trace';

export interface GridOptions {
  /** Metres along a side of a cell. Default 1. */
  cellSize?: number;
}

const optionsSchema = v.strictObject({ cellSize: v.optional(within(0.01, 1000, 'm'), 1) });

/** Turns a Moving AI map, or bare rows of `.` and `#`, into buildings. Column is x and row is z. */
export function fromGrid(text: string, options: GridOptions = {}): ImportedMap {
  const { cellSize } = check(optionsSchema, options, 'fromGrid options');
  const { cells, notes } = readGrid(text);
  const bounds = { minX: 0, minZ: 0, maxX: cells.width * cellSize, maxZ: cells.height * cellSize };
  checkArea(bounds, 'change the cellSize option');
  checkPoints(countCorners(cells), 'crop the grid');

  const scale = (ring: Ring): Ring => ring.map(([x, z]) => [x * cellSize, z * cellSize]);
  const map: MapData = {
    format: 'foi-map',
    version: 1,
    bounds,
    buildings: traceRegions(cells).map(([outline, ...holes]) => ({
      footprint: scale(outline),
      holes: holes.map(scale),
    })),
  };
  checkMapSize(map, 'crop the grid or lower the cellSize option');
  return { map, notes };
}
