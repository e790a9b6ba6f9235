import type { BuildingData } from '@foi/sim';
import type { Scenario } from '../scenario/scenario';

/** Six blocks by four, with lanes 2 m wide between them, but for a square where the hut is. */
// prettier-ignore
const blocks = Array.from({ length: 24 }, (_, i) => [20 * (i % 6), 20 * Math.floor(i / 6)])
  .filter(([x, z]) => x > 20 || z < 20 || z > 40)
  .map(([x, z]): BuildingData => ({ footprint: [[x + 1, z + 1], [x + 19, z + 1], [x + 19, z + 19], [x + 1, z + 19]] }));

// prettier-ignore
export const noRoads: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'In a town with no roads, crews, a negotiator and SWAT come on foot to a suspect in a hut.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 120, maxZ: 80 },
    buildings: [
      { footprint: [[8, 34], [20, 34], [20, 46], [8, 46]], doors: [{ at: [20, 43], name: 'front' }] },
      ...blocks,
    ],
  },
  seconds: 66,
  commands: [
    { type: 'addPlayer', as: 'suspect', at: { x: 17, z: 36 } },
    { type: 'setStars', player: 'suspect', stars: 6 },
  ],
  expect: [
    { event: 'dispatched', where: { entry: 'hidden', at: { near: { x: 17, z: 36 }, beyond: 60 } }, count: 7 },
    { event: 'exited', count: 0, description: 'nobody gets out of a car' },
    { event: 'radio', where: { line: 'talkOpens' } },
    { event: 'radio', where: { line: 'breach' } },
    { event: 'arrested', where: { player: 'suspect' } },
    { event: 'retired', count: 7, description: 'they all walk off' },
  ],
};
