import type { MapData } from '@foi/sim';

/** A house of two floors on a straight road, with a locked front door and a back door. */
// prettier-ignore
export const townHouse: MapData = {
  format: 'foi-map',
  version: 1,
  bounds: { minX: -110, minZ: -30, maxX: 110, maxZ: 50 },
  roads: [{ points: [[-105, 0], [105, 0]], width: 10 }],
  buildings: [
    {
      footprint: [[-10, 14], [10, 14], [10, 28], [-10, 28]],
      floors: 2,
      doors: [
        { at: [-4, 14], name: 'front', locked: true },
        { at: [-4, 28], name: 'back' },
        { at: [0, 17], name: 'hall' },
        { at: [0, 17], name: 'bedroom', floor: 1 },
      ],
      walls: [{ points: [[0, 14], [0, 28]], floor: 0 }, { points: [[0, 14], [0, 28]], floor: 1 }],
      stairs: [{ from: [8, 19], to: [8, 25] }],
    },
  ],
};
