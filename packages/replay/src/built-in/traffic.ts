import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const traffic: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A thief steps into the traffic and takes the first car that stops. Its driver runs.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 240, maxZ: 140 },
    roads: [
      { points: [[20, 20], [220, 20], [220, 120], [20, 120], [20, 20]], width: 10 },
      { points: [[120, 20], [120, 120]], width: 10, oneWay: true },
    ],
    buildings: [
      { footprint: [[30, 30], [110, 30], [110, 110], [30, 110]] },
      { footprint: [[130, 30], [210, 30], [210, 110], [130, 110]] },
    ],
  },
  seconds: 35,
  population: { pedestrians: { count: 0 } },
  commands: [
    { type: 'addPlayer', as: 'thief', at: { x: 70, z: 22.5 } },
    { type: 'setInput', id: 'thief', controls: { interact: true } },
  ],
  expect: [
    { event: 'carjacked', where: { by: 'thief' }, count: 1 },
    { event: 'modeChanged', where: { to: 'flee' }, description: 'the driver runs' },
    { event: 'crash', count: 0, description: 'the other cars go round, and nobody crashes' },
  ],
};
