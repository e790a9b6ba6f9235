import type { Scenario } from '../scenario/scenario';

// prettier-ignore
export const k9Track: Scenario = {
  format: 'foi-scenario',
  version: 1,
  description: 'A suspect slips away through back yards, and a police dog follows the scent to where he hides.',
  map: {
    format: 'foi-map',
    version: 1,
    bounds: { minX: -110, minZ: -20, maxX: 110, maxZ: 60 },
    roads: [{ points: [[-105, 0], [105, 0]], width: 10 }],
    walls: [
      { points: [[-110, 10], [-1, 10]], height: 3 },
      { points: [[1, 10], [110, 10]], height: 3 },
      { points: [[-30, 20], [30, 20]], height: 3 },
      { points: [[0, 32], [60, 32]], height: 3 },
      { points: [[-20, 44], [20, 44], [20, 52], [4, 52]], height: 3 },
    ],
  },
  seconds: 50,
  tuning: { police: { unseenWithin: 0, spawnDistance: 90 } },
  commands: [
    { type: 'addPlayer', as: 'suspect', at: { x: 0, z: 8 } },
    { type: 'dispatch', unit: 'k9', target: 'suspect' },
    { type: 'walkTo', id: 'suspect', to: { x: 32, z: 24 }, sprint: true },
    { time: 7, type: 'walkTo', id: 'suspect', to: { x: 17, z: 47 }, sprint: true },
  ],
  expect: [
    { event: 'sightLost', where: { player: 'suspect' } },
    { event: 'radio', where: { line: 'dogReleased' } },
    { event: 'radio', where: { line: 'dogFound' } },
    { event: 'barked', where: { player: 'suspect', at: { near: { x: 0, z: 8 }, beyond: 25 } } },
    { event: 'hit', where: { target: 'suspect', cause: 'bite', effect: 'down' } },
    { event: 'arrested', where: { player: 'suspect' } },
  ],
};
