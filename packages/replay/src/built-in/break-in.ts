import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const breakIn: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A burglar rams a locked door, crosses a house and climbs its stairs.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 60, maxZ: 50 },
    roads: [{ points: [[0, 40], [60, 40]] }],
    buildings: [
      {
        footprint: [[20, 14], [38, 14], [38, 26], [20, 26]],
        floors: 2,
        doors: [{ at: [24, 26], locked: true, name: 'front' }, { at: [29, 23], name: 'hall' }],
        walls: [{ points: [[29, 14], [29, 26]], floor: 0 }],
        stairs: [{ from: [36, 23], to: [36, 17] }],
        windows: [{ at: [33, 26] }, { at: [20, 20] }],
      },
    ],
  },
  seconds: 30,
  commands: [
    { type: 'addPlayer', as: 'burglar', at: { x: 12, z: 34 }, ram: true },
    { type: 'walkTo', id: 'burglar', to: { x: 23, y: 3, z: 17 }, doors: 'force' },
  ],
  expect: [
    { event: 'rammed', where: { name: 'front', by: 'burglar' } },
    { event: 'door', where: { name: 'hall', state: 'open' } },
    { event: 'gaveUp', count: 0 },
    { actor: 'burglar', has: { at: { near: { x: 23, y: 3, z: 17 }, within: 1 } } },
  ],
};
