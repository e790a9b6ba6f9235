import type { MapData } from '@foi/sim';

/** What an importer returns. */
export interface ImportedMap {
  map: MapData;
  /** What was dropped or mended, one line for each kind of fault. */
  notes: string[];
}
