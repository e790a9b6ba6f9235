import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const escape: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A thief slips round a building before the police come. They search where the thief was, and give up.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: 0, minZ: 0, maxX: 400, maxZ: 260 },
    roads: [{ points: [[5, 20], [395, 20]], width: 10 }],
    buildings: [
      { footprint: [[10, 28], [198, 28], [198, 50], [10, 50]] },
      { footprint: [[200, 28], [390, 28], [390, 50], [200, 50]] },
      { footprint: [[205, 56], [300, 56], [300, 120], [205, 120]] },
    ],
  },
  seconds: 60,
  commands: [
    { type: 'addPlayer', as: 'thief', at: { x: 199, z: 24 } },
    { type: 'setStars', player: 'thief', stars: 1 },
    { type: 'walkTo', id: 'thief', to: { x: 280, z: 124 }, sprint: true },
  ],
  expect: [
    { event: 'dispatched', where: { player: 'thief' }, time: { max: 1 } },
    { event: 'sightLost', where: { player: 'thief' }, count: 1 },
    { event: 'exited', description: 'the crew searches on foot' },
    { event: 'evaded', where: { player: 'thief', stars: 1 }, count: 1 },
    { event: 'radio', where: { line: 'searchCalledOff' }, count: 1 },
    { event: 'arrested', count: 0 },
    { wanted: 'thief', has: { stars: 0 } },
    { actors: { police: true }, count: 0, description: 'the unit has gone' },
  ],
};
